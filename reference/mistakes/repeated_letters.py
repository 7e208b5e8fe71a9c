"""Changing a letter by its value, not its position.

`replace` changes every copy of a letter, and `index` finds only the first.
Words such as hot never show it; a word such as book does.

Fix: Build each pattern from the slices on either side of the position.

Why it matters: The usual examples have no repeated letter, so the slip
survives every test that you do by hand.

Kata: buckets
Verdict: wrong
"""

from collections import defaultdict


def buildBuckets(wordList: list[str]) -> dict[str, list[str]]:
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word)):
            buckets[word.replace(word[i], "*")].append(word)
    return buckets


# The fix:
# @@
# -             buckets[word.replace(word[i], "*")].append(word)
# +             buckets[word[:i] + "*" + word[i + 1 :]].append(word)
