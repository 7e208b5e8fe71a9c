"""Copying a node more than once.

The code reaches a node again, does not find its copy, and makes another.
Here the copy is stored only after the recursion, so the first edge that
leads back starts the same work again, without end.

Fix: Store each copy in the map as soon as you create it, and look there
before you create one.

Why it matters: The map is also the visited set. In an undirected graph
every edge leads back, so even two nodes are enough to show the bug.

Kata: clone_graph
Verdict: crashed
"""


class Node:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.neighbors: list[Node] = []


def cloneGraph(node: Node | None) -> Node | None:
    copies: dict[Node, Node] = {}

    def clone(original: Node) -> Node:
        if original in copies:
            return copies[original]
        copy = Node(original.val)
        copy.neighbors = [clone(near) for near in original.neighbors]
        copies[original] = copy
        return copy

    return clone(node) if node else None


# The fix:
# @@
#           copy = Node(original.val)
# +         copies[original] = copy
# @@
#           copy.neighbors = [clone(near) for near in original.neighbors]
# -         copies[original] = copy
