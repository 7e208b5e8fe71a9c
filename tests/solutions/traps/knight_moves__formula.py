# Rounds a lower bound up to the right parity, with two special squares.

class Solution:
    def minKnightMoves(self, x, y):
        small, big = sorted((abs(x), abs(y)))
        if (small, big) == (0, 1):
            return 3
        if (small, big) == (2, 2):
            return 4
        moves = max((big + 1) // 2, (big + small + 2) // 3)
        return moves + (moves + big + small) % 2
