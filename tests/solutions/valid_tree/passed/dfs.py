def validTree(n, edges):
    graph = [[] for _ in range(n)]
    for a, b in edges:
        graph[a].append(b)
        graph[b].append(a)
    seen = set()

    def dfs(node, parent):
        if node in seen:
            return False
        seen.add(node)
        return all(dfs(other, node) for other in graph[node] if other != parent)

    return dfs(0, -1) and len(seen) == n
