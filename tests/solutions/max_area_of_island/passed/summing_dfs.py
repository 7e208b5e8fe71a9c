class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}

        def area(r, c):
            if (r, c) not in land:
                return 0
            land.remove((r, c))
            return 1 + sum(area(r + a, c + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))

        return max([area(r, c) for r, c in list(land)], default=0)
