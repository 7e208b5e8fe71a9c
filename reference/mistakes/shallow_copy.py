"""Linking a copy to the original nodes.

The code makes new nodes, but gives them the original nodes as neighbors.
A change to either graph then shows in the other.

Fix: Look each neighbor up in the map, and link its copy.

Why it matters: The result prints just like a deep copy, so a test that
compares only values misses the bug. Be ready to explain the difference.

Kata: clone_graph
Verdict: wrong
"""


class Node:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.neighbors: list[Node] = []


def cloneGraph(node: Node | None) -> Node | None:
    if node is None:
        return None
    copies = {node: Node(node.val)}
    stack = [node]
    while stack:
        current = stack.pop()
        for neighbor in current.neighbors:
            if neighbor not in copies:
                copies[neighbor] = Node(neighbor.val)
                stack.append(neighbor)
            copies[current].neighbors.append(neighbor)
    return copies[node]


# The fix:
# @@
# -             copies[current].neighbors.append(neighbor)
# +             copies[current].neighbors.append(copies[neighbor])
