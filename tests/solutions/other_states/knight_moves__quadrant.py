from collections import deque


class Solution:
    def minKnightMoves(self, x, y):
        x, y = abs(x), abs(y)
        jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        q = deque([(0, 0)])
        seen = set()
        steps = 0
        while q:
            for _ in range(len(q)):
                pos = q.popleft()
                if pos == (x, y):
                    return steps
                if pos not in seen:
                    seen.add(pos)
                    for dx, dy in jumps:
                        a, b = pos[0] + dx, pos[1] + dy
                        if -2 <= a <= x + 2 and -2 <= b <= y + 2:
                            q.append((a, b))
            steps += 1
