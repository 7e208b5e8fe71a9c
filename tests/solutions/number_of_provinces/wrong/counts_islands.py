def findCircleNum(isConnected):
    n = len(isConnected)

    def sink(i, j):
        if not (0 <= i < n and 0 <= j < n and isConnected[i][j]):
            return 0
        isConnected[i][j] = 0
        for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            sink(a, b)
        return 1

    return sum(sink(i, j) for i in range(n) for j in range(n))
