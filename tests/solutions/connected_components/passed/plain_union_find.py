def countComponents(n, edges):
    parent = list(range(n))

    def find(node):
        return node if parent[node] == node else find(parent[node])

    for a, b in edges:
        parent[find(a)] = find(b)
    return len({find(node) for node in range(n)})
