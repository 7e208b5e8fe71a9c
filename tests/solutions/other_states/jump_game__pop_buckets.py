from collections import deque


def minJumps(arr):
    buckets = {}
    for index, value in enumerate(arr):
        buckets.setdefault(value, []).append(index)

    jumps = [None] * len(arr)
    jumps[0] = 0
    todo = deque([0])
    while jumps[-1] is None:
        index = todo.popleft()
        for target in (index - 1, index + 1, *buckets.pop(arr[index], ())):
            if 0 <= target < len(arr) and jumps[target] is None:
                jumps[target] = jumps[index] + 1
                todo.append(target)
    return jumps[-1]
