from functools import lru_cache


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        @lru_cache(maxsize=None)
        def moves(a, b):
            if a + b == 0:
                return 0
            if a + b == 2:
                return 2
            return 1 + min(moves(abs(a - 1), abs(b - 2)), moves(abs(a - 2), abs(b - 1)))

        return moves(abs(x), abs(y))
