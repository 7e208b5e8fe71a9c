"""Neighbours meet in wildcard buckets, and no pair is compared: O(N·L²) time, plus the edges.

Invariant: each word is joined to all the earlier words in its buckets, and they to it.
"""


def buildGraph(words: list[str]) -> dict[str, set[str]]:
    graph: dict[str, set[str]] = {word: set() for word in words}
    buckets: dict[str, tuple[str, ...]] = {}  # most hold one word, and a tuple is the lightest
    for word in words:
        for i in range(len(word)):
            pattern = word[:i] + "*" + word[i + 1 :]
            earlier = buckets.get(pattern, ())
            for other in earlier:
                graph[word].add(other)
                graph[other].add(word)
            buckets[pattern] = (*earlier, word)
    return graph
