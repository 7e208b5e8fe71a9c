"""Counting parents instead of ladders.

Each parent adds 1 to a word's count. But a parent that is reached in three
ways brings three ladders with it, so every fork but the last is forgotten.

Fix: Add the parent's own count.

Why it matters: Counting is dynamic programming over the layers. State the
recurrence first: the ways to a word are the sum of the ways to its parents.

Kata: count_ladders
Verdict: wrong
"""

from collections import Counter, defaultdict


def countLadders(beginWord: str, endWord: str, wordList: list[str]) -> int:
    if endWord not in wordList:
        return 0
    buckets = defaultdict(set)
    for word in wordList:
        for i in range(len(word)):
            buckets[word[:i], word[i + 1 :]].add(word)

    seen: set[str] = set()
    ways = Counter([beginWord])
    while ways and endWord not in ways:
        seen.update(ways)
        onward: Counter[str] = Counter()
        for word in ways:
            for i in range(len(word)):
                for neighbor in buckets[word[:i], word[i + 1 :]] - seen:
                    onward[neighbor] += 1
        ways = onward
    return ways[endWord]


# The fix:
# @@
# -                     onward[neighbor] += 1
# +                     onward[neighbor] += ways[word]
