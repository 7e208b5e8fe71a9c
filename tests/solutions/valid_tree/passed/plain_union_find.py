def validTree(n, edges):
    parent = list(range(n))

    def find(node):
        return node if parent[node] == node else find(parent[node])

    for a, b in edges:
        if find(a) == find(b):
            return False
        parent[find(a)] = find(b)
    return len(edges) == n - 1
