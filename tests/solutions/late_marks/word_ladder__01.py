from collections import deque

class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        visited = set()
        q = deque([(beginWord, 1)])
        while q:
            word, steps = q.popleft()
            if word in visited:
                continue
            visited.add(word)
            if word == endWord:
                return steps
            for i in range(len(word)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    nw = word[:i] + c + word[i+1:]
                    if nw in words and nw not in visited:
                        q.append((nw, steps + 1))
        return 0
