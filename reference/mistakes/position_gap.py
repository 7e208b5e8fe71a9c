"""Never changing the first or the last position.

The loop over positions stops one short, or starts one late. Words that
differ only there never meet.

Fix: Loop over every position. A slice that starts past the end is empty, so
the last needs no special care.

Why it matters: It usually comes from a fear that `word[i + 1 :]` will
overrun. List the patterns of one three-letter word aloud: there must be
three.

Kata: buckets
Verdict: wrong
"""

from collections import defaultdict


def buildBuckets(wordList: list[str]) -> dict[str, list[str]]:
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word) - 1):
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)
    return buckets


# The fix:
# @@
# -         for i in range(len(word) - 1):
# +         for i in range(len(word)):
