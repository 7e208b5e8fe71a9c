from collections import deque


def solve(board: list[list[str]]) -> None:
    rows, cols = len(board), len(board[0])
    border = [(r, c) for r in range(rows) for c in (0, cols - 1)]
    border += [(r, c) for r in (0, rows - 1) for c in range(cols)]
    safe = {(r, c) for r, c in border if board[r][c] == "O"}
    queue = deque(safe)
    while queue:
        row, col = queue.popleft()
        safe.add((row, col))
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O" and (r, c) not in safe:
                queue.append((r, c))
    for row in range(rows):
        for col in range(cols):
            if (row, col) not in safe:
                board[row][col] = "X"
