"""Using a node or its parent in place of its root.

In union-find, only the root stands for a set. Linking another node cuts it
off from its old set. Two nodes of one set can have different parents, even
with path compression, which shortens only the paths that `find` follows.

Fix: Call `find` before you compare, link, count or group nodes.

Why it matters: In a tree of depth 1, the parent is the root. The bug shows
only after two sets of several nodes have been merged.

Kata: connected_components
Verdict: wrong
"""


def countComponents(n: int, edges: list[list[int]]) -> int:
    parent = list(range(n))

    def find(node: int) -> int:
        while parent[node] != node:
            node = parent[node]
        return node

    for a, b in edges:
        if find(a) != find(b):
            parent[a] = find(b)
    return len({find(node) for node in range(n)})


# The fix:
# @@
# -             parent[a] = find(b)
# +             parent[find(a)] = find(b)
