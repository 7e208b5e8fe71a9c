from collections import defaultdict, deque


class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        buckets = defaultdict(list)
        for w in wordList:
            for i in range(len(w)):
                buckets[w[:i] + "*" + w[i + 1:]].append(w)
        level, parents = {}, defaultdict(list)
        q = deque([(beginWord, None, 0)])
        while q:
            word, parent, d = q.popleft()
            if word in level:
                if level[word] == d:
                    parents[word].append(parent)
                continue
            level[word] = d
            parents[word].append(parent)
            for i in range(len(word)):
                for x in buckets[word[:i] + "*" + word[i + 1:]]:
                    if x not in level:
                        q.append((x, word, d + 1))

        def build(w):
            if w is None:
                return [[]]
            return [p + [w] for parent in parents[w] for p in build(parent)]

        return build(endWord)
