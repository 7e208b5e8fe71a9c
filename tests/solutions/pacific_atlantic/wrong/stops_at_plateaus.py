from collections import deque


def pacificAtlantic(heights: list[list[int]]) -> list[list[int]]:
    rows, cols = len(heights), len(heights[0])

    def drains_to(shore_row: int, shore_col: int) -> set[tuple[int, int]]:
        visited = {(shore_row, c) for c in range(cols)} | {(r, shore_col) for r in range(rows)}
        queue = deque(visited)
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                is_inside = 0 <= r < rows and 0 <= c < cols
                if is_inside and (r, c) not in visited and heights[r][c] > heights[row][col]:
                    visited.add((r, c))
                    queue.append((r, c))
        return visited

    pacific, atlantic = drains_to(0, 0), drains_to(rows - 1, cols - 1)
    return [[r, c] for r, c in pacific & atlantic]
