"""One BFS for each component: O(V + E) time for V nodes and E edges.

Invariant: between searches, `seen` holds exactly the components that have been counted.
"""

from collections import deque


def countComponents(n: int, edges: list[list[int]]) -> int:
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
        neighbors[b].append(a)

    seen = set()
    count = 0
    for start in range(n):
        if start in seen:
            continue
        count += 1
        seen.add(start)
        queue = deque([start])
        while queue:
            node = queue.popleft()
            for neighbor in neighbors[node]:
                if neighbor not in seen:
                    seen.add(neighbor)
                    queue.append(neighbor)
    return count
