class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        d = [[v * (m + n) for v in r] for r in mat]
        for i in range(m):
            for j in range(n):
                if i: d[i][j] = min(d[i][j], d[i - 1][j] + 1)
                if j: d[i][j] = min(d[i][j], d[i][j - 1] + 1)
        for i in range(m - 1, -1, -1):
            for j in range(n - 1, -1, -1):
                if i + 1 < m: d[i][j] = min(d[i][j], d[i + 1][j] + 1)
                if j + 1 < n: d[i][j] = min(d[i][j], d[i][j + 1] + 1)
        return d
