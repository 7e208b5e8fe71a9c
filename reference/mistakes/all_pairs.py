"""Finding neighbours by comparing with every word.

Each word is compared with the whole list, up front or each time that one is
taken from the queue. Nearly all of those comparisons find nothing, and
their number grows as N².

Fix: File the words under their wildcard patterns once, and look the
neighbours up.

Why it matters: It is the natural first idea, and the question is set to see
whether you get past it. Name it, give its cost, and offer buckets before
you write any code.

Kata: word_ladder
Verdict: too_slow
"""

from collections import deque


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    if endWord not in wordList:
        return 0

    seen = {beginWord}
    queue = deque([(beginWord, 1)])
    while queue:
        word, length = queue.popleft()
        if word == endWord:
            return length
        for neighbor in wordList:
            changes = sum(a != b for a, b in zip(word, neighbor))
            if changes == 1 and neighbor not in seen:
                seen.add(neighbor)
                queue.append((neighbor, length + 1))
    return 0


# The fix:
# @@
# - from collections import deque
# + from collections import defaultdict, deque
# @@
#           return 0
# +     buckets = defaultdict(list)
# +     for word in wordList:
# +         for i in range(len(word)):
# +             buckets[word[:i] + "*" + word[i + 1 :]].append(word)
# @@
# -         for neighbor in wordList:
# -             changes = sum(a != b for a, b in zip(word, neighbor))
# -             if changes == 1 and neighbor not in seen:
# -                 seen.add(neighbor)
# -                 queue.append((neighbor, length + 1))
# +         for i in range(len(word)):
# +             for neighbor in buckets.pop(word[:i] + "*" + word[i + 1 :], []):
# +                 if neighbor not in seen:
# +                     seen.add(neighbor)
# +                     queue.append((neighbor, length + 1))
