# Scans the whole grid again each minute.

class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        minutes = 0
        while True:
            turning = set()
            for r in range(m):
                for c in range(n):
                    if grid[r][c] != 2:
                        continue
                    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                        if 0 <= nr < m and 0 <= nc < n and grid[nr][nc] == 1:
                            turning.add((nr, nc))
            if not turning:
                return -1 if any(1 in row for row in grid) else minutes
            for r, c in turning:
                grid[r][c] = 2
            minutes += 1
