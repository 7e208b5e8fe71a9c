import heapq
from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        if endWord not in wordList:
            return 0
        n = len(beginWord)
        groups = defaultdict(list)
        for w in wordList:
            for i in range(n):
                groups[w[:i] + "?" + w[i + 1:]].append(w)

        def h(w):
            return sum(a != b for a, b in zip(w, endWord))

        g = {beginWord: 1}
        closed = set()
        heap = [(1 + h(beginWord), beginWord)]
        while heap:
            _, w = heapq.heappop(heap)
            if w in closed:
                continue
            closed.add(w)
            if w == endWord:
                return g[w]
            for i in range(n):
                for x in groups[w[:i] + "?" + w[i + 1:]]:
                    if g[w] + 1 < g.get(x, float("inf")):
                        g[x] = g[w] + 1
                        heapq.heappush(heap, (g[x] + h(x), x))
        return 0
