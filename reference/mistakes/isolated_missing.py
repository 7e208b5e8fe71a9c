"""Leaving out the words that have no neighbour.

A word gets its entry when its first edge is added, so a word with no edge
never gets one.

Fix: Give every word its entry first, and add the edges afterwards.

Why it matters: A graph is its nodes as well as its edges. Code that counts
the words or the components will be wrong, with no error to say so.

Kata: word_graph
Verdict: wrong
"""

from collections import defaultdict


def buildGraph(words: list[str]) -> dict[str, set[str]]:
    graph: dict[str, set[str]] = defaultdict(set)
    for i in range(max(map(len, words), default=0)):
        buckets = defaultdict(list)
        for word in words:
            if i < len(word):
                buckets[word[:i] + "*" + word[i + 1 :]].append(word)
        for bucket in buckets.values():
            if len(bucket) == 1:
                continue
            for word in bucket:
                graph[word].update(it for it in bucket if it != word)
    return graph


# The fix:
# @@
# -     graph: dict[str, set[str]] = defaultdict(set)
# +     graph: dict[str, set[str]] = {word: set() for word in words}
