class Solution:
    def islandsAndTreasure(self, grid: List[List[int]]) -> None:
        rows, cols, INF = len(grid), len(grid[0]), 2147483647

        def nearest(row, col):
            queue, seen = deque([(row, col, 0)]), {(row, col)}
            while queue:
                r, c, steps = queue.popleft()
                if grid[r][c] == 0:
                    return steps
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != -1:
                        if (nr, nc) not in seen:
                            seen.add((nr, nc))
                            queue.append((nr, nc, steps + 1))
            return INF

        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == INF:
                    grid[row][col] = nearest(row, col)
