"""Counting steps for words, or words for steps.

The search is sound, but every answer is off by the same 1. Word Ladder
counts the words of a ladder, with both ends. Genetic Mutation counts the
steps between them.

Fix: Start at 1 to count words, and at 0 to count steps.

Why it matters: The two problems share a search and differ in this one
number, so a memorised solution gets it wrong. Ask whether both ends count,
and try a one-step ladder before you say that you are done.

Kata: word_ladder
Verdict: wrong
"""

from collections import defaultdict, deque


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    if endWord not in wordList:
        return 0
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word)):
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)

    seen = {beginWord}
    queue = deque([(beginWord, 0)])
    while queue:
        word, length = queue.popleft()
        if word == endWord:
            return length
        for i in range(len(word)):
            for neighbor in buckets.pop(word[:i] + "*" + word[i + 1 :], []):
                if neighbor not in seen:
                    seen.add(neighbor)
                    queue.append((neighbor, length + 1))
    return 0


# The fix:
# @@
# -     queue = deque([(beginWord, 0)])
# +     queue = deque([(beginWord, 1)])
