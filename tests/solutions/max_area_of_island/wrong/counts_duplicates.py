from collections import deque


def maxAreaOfIsland(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])

    def sink(start_row: int, start_col: int) -> int:
        queue = deque([(start_row, start_col)])
        area = 0
        while queue:
            row, col = queue.popleft()
            grid[row][col] = 0
            area += 1
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                    queue.append((r, c))
        return area

    largest = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 1:
                largest = max(largest, sink(row, col))
    return largest
