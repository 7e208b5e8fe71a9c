"""One BFS per island: O(cells) time and space.

Invariant: a land cell becomes water when it is enqueued, so it is dequeued and counted once.
"""

from collections import deque


def maxAreaOfIsland(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])

    def sink(start_row: int, start_col: int) -> int:
        grid[start_row][start_col] = 0
        queue = deque([(start_row, start_col)])
        area = 0
        while queue:
            row, col = queue.popleft()
            area += 1
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                    grid[r][c] = 0
                    queue.append((r, c))
        return area

    largest = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 1:
                largest = max(largest, sink(row, col))
    return largest
