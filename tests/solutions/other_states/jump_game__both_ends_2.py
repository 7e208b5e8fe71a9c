from collections import defaultdict


class Solution:
    def minJumps(self, arr):
        n = len(arr)
        if n == 1:
            return 0
        g = defaultdict(list)
        for i, v in enumerate(arr):
            g[v].append(i)
        A, B = {0}, {n - 1}
        vis = A | B
        res = 0
        while True:
            if len(A) > len(B):
                A, B = B, A
            res += 1
            C = {j for i in A for j in (i - 1, i + 1) if 0 <= j < n}
            for v in {arr[i] for i in A}:
                C.update(g.pop(v, ()))
            if not C.isdisjoint(B):
                return res
            A = C - vis
            vis |= A
