def validTree(n, edges):
    parent, rank = list(range(n)), [0] * n
    for one, other in edges:
        one, other = parent[parent[parent[one]]], parent[parent[parent[other]]]
        if one == other:
            return False
        if rank[one] < rank[other]:
            one, other = other, one
        parent[other] = one
        rank[one] += rank[one] == rank[other]
    return len(edges) == n - 1
