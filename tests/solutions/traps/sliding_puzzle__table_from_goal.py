# Tabulates every distance from the goal, then looks the board up.
from collections import deque

class Solution:
    def slidingPuzzle(self, board):
        start, goal = tuple(board[0] + board[1]), (1, 2, 3, 4, 5, 0)
        beside = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]
        def slides(state):
            gap = state.index(0)
            for j in beside[gap]:
                tiles = list(state)
                tiles[gap], tiles[j] = tiles[j], 0
                yield tuple(tiles)
        table = {goal: 0}
        queue = deque([goal])
        while queue:
            state = queue.popleft()
            for after in slides(state):
                if after not in table:
                    table[after] = table[state] + 1
                    queue.append(after)
        return table.get(start, -1)
