class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def save(r, c):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                for a, b in (1, 0), (-1, 0), (0, 1), (0, -1):
                    save(r + a, c + b)

        for r in range(rows):
            for c in range(cols):
                if r in (0, rows - 1) or c in (0, cols - 1):
                    save(r, c)
        board[:] = [["O" if cell == "S" else "X" for cell in row] for row in board]
