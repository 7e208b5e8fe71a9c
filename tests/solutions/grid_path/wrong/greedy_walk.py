class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        r, c, length = 0, 0, 1
        while (r, c) != (n - 1, n - 1):
            grid[r][c] = 1
            for dr, dc in ((1, 1), (1, 0), (0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0), (-1, -1)):
                if 0 <= r + dr < n and 0 <= c + dc < n and grid[r + dr][c + dc] == 0:
                    r, c = r + dr, c + dc
                    break
            else:
                return -1
            length += 1
        return length
