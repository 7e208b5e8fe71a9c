"""Making a word its own neighbour.

A word is in every one of its own buckets. Read them without care, and it
becomes a neighbour of itself.

Fix: Leave the word out when you read its buckets.

Why it matters: A visited set hides this in a search, so it is easy to carry
into a graph that others will use. There it makes every degree and every
edge count wrong.

Kata: word_graph
Verdict: wrong
"""

from collections import defaultdict


def buildGraph(words: list[str]) -> dict[str, set[str]]:
    graph: dict[str, set[str]] = {word: set() for word in words}
    for i in range(max(map(len, words), default=0)):
        buckets = defaultdict(list)
        for word in words:
            if i < len(word):
                buckets[word[:i] + "*" + word[i + 1 :]].append(word)
        for bucket in buckets.values():
            if len(bucket) == 1:
                continue
            for word in bucket:
                graph[word].update(bucket)
    return graph


# The fix:
# @@
# -                 graph[word].update(bucket)
# +                 graph[word].update(it for it in bucket if it != word)
