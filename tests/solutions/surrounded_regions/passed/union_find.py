class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, cols, parent = len(board), len(board[0]), {}

        def find(x):
            if parent.setdefault(x, x) != x:
                parent[x] = find(parent[x])
            return parent[x]

        cells = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"]
        for r, c in cells:
            if r in (0, rows - 1) or c in (0, cols - 1):
                parent[find((r, c))] = find("border")
            for nr, nc in (r + 1, c), (r, c + 1):
                if nr < rows and nc < cols and board[nr][nc] == "O":
                    parent[find((r, c))] = find((nr, nc))
        for r, c in cells:
            if find((r, c)) != find("border"):
                board[r][c] = "X"
