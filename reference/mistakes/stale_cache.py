"""Keeping an answer after the words have changed.

An answer is remembered and given again after more words have arrived. Any
new word can create a ladder or shorten one.

Fix: Cache nothing, or forget every answer whenever a word is added.

Why it matters: Offer a cache, and the next question is when it goes out of
date. Have the answer before you offer it.

Kata: stream_ladder
Verdict: wrong
"""

from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]


class LadderStream:
    def __init__(self) -> None:
        self.buckets: dict[str, list[str]] = defaultdict(list)
        self.answers: dict[tuple[str, str], int] = {}

    def addWord(self, word: str) -> None:
        for pattern in patterns(word):
            self.buckets[pattern].append(word)

    def ladderLength(self, beginWord: str, endWord: str) -> int:
        if (beginWord, endWord) in self.answers:
            return self.answers[beginWord, endWord]
        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue and endWord not in length:
            word = queue.popleft()
            for pattern in patterns(word):
                for neighbor in self.buckets.get(pattern, []):
                    if neighbor not in length:
                        length[neighbor] = length[word] + 1
                        queue.append(neighbor)
        self.answers[beginWord, endWord] = length.get(endWord, 0)
        return length.get(endWord, 0)


# The fix:
# @@
# -         self.answers: dict[tuple[str, str], int] = {}
# @@
# -         if (beginWord, endWord) in self.answers:
# -             return self.answers[beginWord, endWord]
# @@
# -         self.answers[beginWord, endWord] = length.get(endWord, 0)
