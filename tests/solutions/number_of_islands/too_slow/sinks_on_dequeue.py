from collections import deque


def numIslands(grid: list[list[str]]) -> int:
    rows, cols = len(grid), len(grid[0])

    def sink(start_row: int, start_col: int) -> None:
        queue = deque([(start_row, start_col)])
        while queue:
            row, col = queue.popleft()
            grid[row][col] = "0"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                    queue.append((r, c))

    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == "1":
                islands += 1
                sink(row, col)
    return islands
