"""Storing under one pattern and looking up another.

The buckets are filled with one spelling of the pattern and read with
another: a different wildcard, or slices that differ by one. No look-up ever
hits, so not even one step is found.

Fix: Spell the pattern the same way in both places. Better still, build it
in one function.

Why it matters: A `defaultdict` or a default value turns every miss into an
empty list, so nothing crashes and the search looks guilty. Print the
buckets for three words before you debug the queue.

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
            buckets[word[:i] + "_" + word[i + 1 :]].append(word)

    seen = {beginWord}
    queue = deque([(beginWord, 1)])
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
# -             buckets[word[:i] + "_" + word[i + 1 :]].append(word)
# +             buckets[word[:i] + "*" + word[i + 1 :]].append(word)
