"""Searching breadth-first when steps have costs.

A plain queue hands out words by their number of steps. The ladder with the
fewest steps then wins, though a longer one may be cheaper.

Fix: Use a heap that is ordered by total cost. That is Dijkstra's algorithm.

Why it matters: This follow-up tests whether you know why breadth-first
search worked: every step cost the same. Say so, and the heap follows.

Kata: weighted_ladder
Verdict: wrong
"""

from collections import defaultdict, deque


def cheapestLadder(
    beginWord: str, endWord: str, wordList: list[str], cost: dict[str, int]
) -> int:
    if endWord not in wordList:
        return -1
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word)):
            buckets[word[:i], word[i + 1 :]].append(word)

    done = set()
    queue = deque([(0, beginWord)])
    while queue:
        spent, word = queue.popleft()
        if word == endWord:
            return spent
        if word in done:
            continue
        done.add(word)
        for i in range(len(word)):
            for other in buckets.pop((word[:i], word[i + 1 :]), []):
                if other not in done:
                    queue.append((spent + cost[other[i]], other))
    return -1


# The fix:
# @@
# - from collections import defaultdict, deque
# + from collections import defaultdict
# + from heapq import heappop, heappush
# @@
# -     queue = deque([(0, beginWord)])
# +     queue = [(0, beginWord)]
# @@
# -         spent, word = queue.popleft()
# +         spent, word = heappop(queue)
# @@
# -                     queue.append((spent + cost[other[i]], other))
# +                     heappush(queue, (spent + cost[other[i]], other))
