from collections import deque


def snakesAndLadders(board):
    squares = [None]
    for lap, row in enumerate(board[::-1]):
        squares += row[::-1] if lap % 2 else row
    last = len(squares) - 1
    queue, seen = deque([(1, 0)]), {1}
    while queue:
        at, moves = queue.popleft()
        if at == last:
            return moves
        for rolled in range(at + 1, min(at + 6, last) + 1):
            landing = rolled if squares[rolled] == -1 else squares[rolled]
            if landing <= at:
                continue
            if landing not in seen:
                seen.add(landing)
                queue.append((landing, moves + 1))
    return -1
