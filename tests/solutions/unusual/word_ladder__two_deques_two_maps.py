class Solution:
    def sweep(self, q, mine, theirs):
        for _ in range(len(q)):
            cur = q.popleft()
            for j in range(self.n):
                for nb in self.combo.get(cur[:j] + '#' + cur[j+1:], []):
                    if nb in theirs:
                        return mine[cur] + theirs[nb]
                    if nb not in mine:
                        mine[nb] = mine[cur] + 1
                        q.append(nb)

    def ladderLength(self, s: str, t: str, arr: List[str]) -> int:
        if t not in arr:
            return 0
        if s == t:
            return 1
        self.n, self.combo = len(s), {}
        for w in arr:
            for j in range(self.n):
                self.combo.setdefault(w[:j] + '#' + w[j+1:], []).append(w)
        qa, qb = deque([s]), deque([t])
        da, db = {s: 1}, {t: 1}
        while qa and qb:
            res = self.sweep(qa, da, db) if len(qa) <= len(qb) else self.sweep(qb, db, da)
            if res:
                return res
        return 0
