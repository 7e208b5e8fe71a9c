from collections import deque


class Solution:
    def updateMatrix(self, mat):
        rows, cols = len(mat), len(mat[0])
        dist = [[rows * cols] * cols for _ in mat]
        for i in range(rows):
            for j in range(cols):
                if mat[i][j] == 0:
                    queue, seen = deque([(i, j, 0)]), {(i, j)}
                    while queue:
                        r, c, d = queue.popleft()
                        dist[r][c] = min(dist[r][c], d)
                        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                            if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                                seen.add((nr, nc))
                                queue.append((nr, nc, d + 1))
        return dist
