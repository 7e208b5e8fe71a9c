# Recurses towards the origin with a cache.
from functools import lru_cache

class Solution:
    def minKnightMoves(self, x, y):
        @lru_cache(None)
        def fewest(a, b):
            if a + b == 0:
                return 0
            if a + b == 2:
                return 2
            return 1 + min(fewest(abs(a - 2), abs(b - 1)), fewest(abs(a - 1), abs(b - 2)))
        return fewest(abs(x), abs(y))
