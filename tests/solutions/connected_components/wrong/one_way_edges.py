def countComponents(n, edges):
    graph = [[] for _ in range(n)]
    for a, b in edges:
        graph[a].append(b)
    seen = set()

    def dfs(node):
        seen.add(node)
        for other in graph[node]:
            if other not in seen:
                dfs(other)

    count = 0
    for node in range(n):
        if node not in seen:
            dfs(node)
            count += 1
    return count
