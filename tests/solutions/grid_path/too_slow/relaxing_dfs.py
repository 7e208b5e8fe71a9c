class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        best = {}

        def visit(r, c, length):
            if not (0 <= r < n and 0 <= c < n) or grid[r][c]:
                return
            if (r, c) in best and best[r, c] <= length:
                return
            best[r, c] = length
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    visit(r + dr, c + dc, length + 1)

        visit(0, 0, 1)
        return best.get((n - 1, n - 1), -1)
