# Builds each layer as a set and subtracts what was already seen.
from collections import defaultdict

class Solution:
    def minJumps(self, arr):
        n = len(arr)
        groups = defaultdict(list)
        for i, value in enumerate(arr):
            groups[value].append(i)
        front, seen = {0}, {-1, 0, n}
        steps = 0
        while n - 1 not in front:
            grown = set()
            for i in front:
                grown.update((i - 1, i + 1), groups.pop(arr[i], ()))
            front = grown - seen
            seen |= front
            steps += 1
        return steps
