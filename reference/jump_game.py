"""Breadth-first search over the indices, with a bucket of them for each value.

Invariant: a bucket is thrown away once it is read, since all of it is then seen. O(n).
"""

from collections import defaultdict, deque


def minJumps(arr: list[int]) -> int:
    buckets = defaultdict(list)
    for index, value in enumerate(arr):
        buckets[value].append(index)

    seen = {0}
    queue = deque([(0, 0)])
    while True:
        index, jumps = queue.popleft()
        if index == len(arr) - 1:
            return jumps
        for other in [index - 1, index + 1, *buckets.pop(arr[index], [])]:
            if other >= 0 and other not in seen:
                seen.add(other)
                queue.append((other, jumps + 1))
