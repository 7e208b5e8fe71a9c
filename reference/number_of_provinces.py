"""One BFS for each province: O(N²) time for N cities, because each row is scanned once.

Invariant: between searches, `seen` holds exactly the provinces that have been counted.
"""

from collections import deque


def findCircleNum(isConnected: list[list[int]]) -> int:
    seen = set()
    provinces = 0
    for start in range(len(isConnected)):
        if start in seen:
            continue
        provinces += 1
        seen.add(start)
        queue = deque([start])
        while queue:
            city = queue.popleft()
            for other, has_road in enumerate(isConnected[city]):
                if has_road and other not in seen:
                    seen.add(other)
                    queue.append(other)
    return provinces
