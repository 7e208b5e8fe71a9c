"""Answering an easier question.

Some rules hold for the examples, but not for every graph: that n - 1 edges
make a tree, that every edge joins two components, that a cycle has only
two courses, or that accounts with one name belong to one person.

Fix: Follow the edges, with BFS, DFS or union-find. A count can reject an
input early, but it cannot tell which nodes are connected.

Why it matters: An interviewer will ask why the rule holds. Try to break it
first, with a triangle and an isolated node.

Kata: valid_tree
Verdict: wrong
"""


def validTree(n: int, edges: list[list[int]]) -> bool:
    return len(edges) == n - 1


# The fix:
# @@
# -     return len(edges) == n - 1
# +     neighbors: list[list[int]] = [[] for _ in range(n)]
# +     for a, b in edges:
# +         neighbors[a].append(b)
# +         neighbors[b].append(a)
# +     seen, stack = {0}, [0]
# +     while stack:
# +         for other in neighbors[stack.pop()]:
# +             if other not in seen:
# +                 seen.add(other)
# +                 stack.append(other)
# +     return len(edges) == n - 1 and len(seen) == n
