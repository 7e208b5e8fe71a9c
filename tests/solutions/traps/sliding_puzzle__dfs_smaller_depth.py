# Depth-first search that revisits a board only at a smaller depth.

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
        depth = {}
        def walk(state, moves):
            depth[state] = moves
            for after in slides(state):
                if moves + 1 < min(depth.get(after, 720), depth.get(goal, 720)):
                    walk(after, moves + 1)
        walk(start, 0)
        return depth.get(goal, -1)
