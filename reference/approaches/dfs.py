"""Recursive DFS: O(cells) time and space.

Invariant: a land cell becomes water before its neighbors are searched, so it is counted once.
"""


def maxAreaOfIsland(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])

    def sink(row: int, col: int) -> int:
        if not (0 <= row < rows and 0 <= col < cols) or grid[row][col] == 0:
            return 0
        grid[row][col] = 0
        area = 1
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            area += sink(row + dr, col + dc)
        return area

    return max(sink(row, col) for row in range(rows) for col in range(cols))
