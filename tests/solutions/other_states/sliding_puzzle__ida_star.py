class Solution:
    def slidingPuzzle(self, board):
        p = board[0] + board[1]
        t = [v for v in p if v]
        if sum(t[i] > t[j] for j in range(5) for i in range(j)) & 1:
            return -1

        def gap(i, j):
            return abs(i // 3 - j // 3) + abs(i % 3 - j % 3)

        def go(z, prev, left):
            h = sum(gap(i, v - 1) for i, v in enumerate(p) if v)
            if h == 0: return True
            if h > left: return False
            for k in range(6):
                if k != prev and gap(k, z) == 1:
                    p[z], p[k] = p[k], 0
                    ok = go(k, z, left - 1)
                    p[k], p[z] = p[z], 0
                    if ok: return True
            return False

        lim = 0
        while not go(p.index(0), -1, lim):
            lim += 1
        return lim
