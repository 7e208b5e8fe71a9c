"""Settling a word's cost when it is pushed.

The heap is there, but a word is marked at its first push, as in
breadth-first search. A cheaper way to it can turn up later, and is then
turned away.

Fix: Mark a word when it is popped, and skip any later entries for it.

Why it matters: It is the exact reverse of the rule for breadth-first
search. Explaining why each rule holds shows that you understand both
algorithms, and have not just memorised them.

Kata: weighted_ladder
Verdict: wrong
"""

from collections import defaultdict
from heapq import heappop, heappush


def cheapestLadder(
    beginWord: str, endWord: str, wordList: list[str], cost: dict[str, int]
) -> int:
    if endWord not in wordList:
        return -1
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word)):
            buckets[word[:i], word[i + 1 :]].append(word)

    done = {beginWord}
    queue = [(0, beginWord)]
    while queue:
        spent, word = heappop(queue)
        if word == endWord:
            return spent
        for i in range(len(word)):
            for other in buckets.pop((word[:i], word[i + 1 :]), []):
                if other not in done:
                    done.add(other)
                    heappush(queue, (spent + cost[other[i]], other))
    return -1


# The fix:
# @@
# -     done = {beginWord}
# +     done = set()
# @@
#               return spent
# +         if word in done:
# +             continue
# +         done.add(word)
# @@
# -                     done.add(other)
