"""Marking a word when it leaves the queue.

Until a word is taken from the queue nothing says that it is already
waiting, so every neighbour pushes it again. The answers stay right, but the
queue grows with the edges instead of the words.

Fix: Mark each word as you push it, and the first before the loop. Drop the
skip at the pop, which would now skip every word. To find all ladders, queue
a word once per layer and keep every parent.

Why it matters: Judges often accept it, so the habit survives until an
interviewer asks how long the queue can get. Without the skip for repeats,
the copies multiply with every layer.

Kata: word_ladder
Verdict: passed
"""

from collections import defaultdict, deque


class Solution:
    def ladderLength(
        self, beginWord: str, endWord: str, wordList: list[str]
    ) -> int:
        if endWord not in wordList:
            return 0

        buckets = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                buckets[word[:i] + "*" + word[i + 1 :]].append(word)

        visited = set()
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            if word in visited:
                continue
            visited.add(word)
            for i in range(len(word)):
                for neighbor in buckets[word[:i] + "*" + word[i + 1 :]]:
                    if neighbor not in visited:
                        queue.append((neighbor, length + 1))
        return 0


# The fix:
# @@
# -         visited = set()
# +         visited = {beginWord}
# @@
# -             if word in visited:
# -                 continue
# -             visited.add(word)
# @@
#                       if neighbor not in visited:
# +                         visited.add(neighbor)
