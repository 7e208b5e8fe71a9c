"""BFS with a map from each node to its copy: O(V + E) time and space.

Invariant: a node is copied when it is enqueued, so the map is also the visited set.
"""

from collections import deque


class Node:
    def __init__(self, val: int = 0, neighbors: "list[Node] | None" = None) -> None:
        self.val = val
        self.neighbors = neighbors or []


def cloneGraph(node: Node | None) -> Node | None:
    if node is None:
        return None
    copy_of = {node: Node(node.val)}
    queue = deque([node])
    while queue:
        original = queue.popleft()
        for neighbor in original.neighbors:
            if neighbor not in copy_of:
                copy_of[neighbor] = Node(neighbor.val)
                queue.append(neighbor)
            copy_of[original].neighbors.append(copy_of[neighbor])
    return copy_of[node]
