def findCircleNum(isConnected):
    n = len(isConnected)
    parent = list(range(n))

    def find(node):
        return node if parent[node] == node else find(parent[node])

    for i in range(n):
        for j in range(n):
            if isConnected[i][j]:
                parent[find(i)] = find(j)
    return sum(parent[i] == i for i in range(n))
