from collections import deque

EMPTY = 2**31 - 1


def wallsAndGates(rooms: list[list[int]]) -> None:
    rows, cols = len(rooms), len(rooms[0])
    queue = deque([(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0])
    seen = set()
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and rooms[r][c] in (0, EMPTY) and (r, c) not in seen:
                rooms[r][c] = rooms[row][col] + 1
                seen.add((r, c))
                queue.append((r, c))
