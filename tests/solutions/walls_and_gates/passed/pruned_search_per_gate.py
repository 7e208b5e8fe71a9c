class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        for row in range(rows):
            for col in range(cols):
                queue = deque([(row, col)] if rooms[row][col] == 0 else [])
                while queue:
                    r, c = queue.popleft()
                    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                        if 0 <= nr < rows and 0 <= nc < cols and rooms[nr][nc] > rooms[r][c] + 1:
                            rooms[nr][nc] = rooms[r][c] + 1
                            queue.append((nr, nc))
