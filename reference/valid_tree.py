"""A graph is a tree if it has n - 1 edges and is connected: O(V + E) time, by one BFS.

Invariant: every node in `seen` has a path to node 0, and is enqueued once.
"""

from collections import deque


def validTree(n: int, edges: list[list[int]]) -> bool:
    if len(edges) != n - 1:
        return False
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
        neighbors[b].append(a)

    seen = {0}
    queue = deque([0])
    while queue:
        node = queue.popleft()
        for neighbor in neighbors[node]:
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append(neighbor)
    return len(seen) == n
