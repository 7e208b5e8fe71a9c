from collections import defaultdict, deque
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)
        words.discard(beginWord)
        parents = defaultdict(set)
        q = deque([beginWord])
        while q and endWord not in parents:
            for _ in range(len(q)):
                w = q.popleft()
                for i in range(len(w)):
                    for c in ascii_lowercase:
                        x = w[:i] + c + w[i + 1:]
                        if x in words:
                            parents[x].add(w)
                            q.append(x)
            words -= set(q)
        res = []

        def dfs(w, path):
            if w == beginWord:
                res.append(path[::-1])
                return
            for p in parents[w]:
                dfs(p, path + [p])

        dfs(endWord, [endWord])
        return res
