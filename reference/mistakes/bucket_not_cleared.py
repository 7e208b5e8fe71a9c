"""Reading the same group again and again.

Each index is queued only once, but each one reads the whole list of indices
with its value. A group of N costs N * N, though the first reading already
found all of it.

Fix: Empty a group, or mark it as used, once you have been through it.

Why it matters: "Each state is visited once" does not make a search linear.
Its edges count too, and a shared list is a great many edges.

Kata: jump_game
Verdict: too_slow
"""

from collections import defaultdict, deque


def minJumps(arr: list[int]) -> int:
    groups = defaultdict(list)
    for index, value in enumerate(arr):
        groups[value].append(index)
    seen = {0}
    queue = deque([(0, 0)])
    while True:
        index, jumps = queue.popleft()
        if index == len(arr) - 1:
            return jumps
        for other in [index - 1, index + 1, *groups[arr[index]]]:
            if other >= 0 and other not in seen:
                seen.add(other)
                queue.append((other, jumps + 1))


# The fix:
# @@
#                   queue.append((other, jumps + 1))
# +         groups[arr[index]] = []
