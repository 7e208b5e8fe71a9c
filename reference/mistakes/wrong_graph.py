"""Building a graph that differs from the input.

A correct search gives wrong answers on the wrong graph. The usual causes
are an undirected edge that is stored one way, a second edge that replaces
the first, and a node that is left out because it has no edges.

Fix: Give every node a list, and append each edge: once if it is directed,
and to both ends if it is not.

Why it matters: Examples often list each edge from its lower node, so the
bug hides until an edge is written the other way around.

Kata: connected_components
Verdict: wrong
"""


def countComponents(n: int, edges: list[list[int]]) -> int:
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
    seen = set()

    def visit(node: int) -> None:
        seen.add(node)
        for other in neighbors[node]:
            if other not in seen:
                visit(other)

    count = 0
    for node in range(n):
        if node not in seen:
            visit(node)
            count += 1
    return count


# The fix:
# @@
#           neighbors[a].append(b)
# +         neighbors[b].append(a)
