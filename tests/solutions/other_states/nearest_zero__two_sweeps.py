class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        out = [[(m + n) * v for v in row] for row in mat]
        for i in range(m):
            for j in range(n):
                if i:
                    out[i][j] = min(out[i][j], out[i - 1][j] + 1)
                if j:
                    out[i][j] = min(out[i][j], out[i][j - 1] + 1)
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                if i + 1 < m:
                    out[i][j] = min(out[i][j], out[i + 1][j] + 1)
                if j + 1 < n:
                    out[i][j] = min(out[i][j], out[i][j + 1] + 1)
        return out
