class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        seen = set()

        def visit(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
                return
            if grid[r][c] == "0" or (r, c) in seen:
                return
            seen.add((r, c))
            visit(r + 1, c)
            visit(r, c + 1)
            visit(r - 1, c)
            visit(r, c - 1)

        count = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == "1" and (r, c) not in seen:
                    count += 1
                    visit(r, c)
        return count
