class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, cols, seen, best = len(grid), len(grid[0]), set(), 0
        for start in product(range(rows), range(cols)):
            stack, area = [start], 0
            while stack:
                r, c = stack.pop()
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] and (r, c) not in seen:
                    seen.add((r, c))
                    area += 1
                    stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            best = max(best, area)
        return best
