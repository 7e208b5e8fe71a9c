"""Union-find: nearly O(V + E) time for V nodes and E edges.

Invariant: two nodes have the same root if and only if the edges so far connect them.
"""


def countComponents(n: int, edges: list[list[int]]) -> int:
    parent, size = list(range(n)), [1] * n

    def find(node: int) -> int:
        if parent[node] != node:
            parent[node] = find(parent[node])  # path compression
        return parent[node]

    count = n
    for a, b in edges:
        small, large = find(a), find(b)
        if small == large:
            continue
        if size[small] > size[large]:  # union by size
            small, large = large, small
        parent[small] = large
        size[large] += size[small]
        count -= 1
    return count
