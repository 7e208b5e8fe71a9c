"""Listing the same ladder twice.

One link is recorded twice, so each ladder through it comes out twice. Here
the begin word is added to a list that may hold it already. A word that is
expanded twice does the same.

Fix: Make sure that each word is indexed once and expanded once.

Why it matters: Removing repeats from the answer hides the cause and keeps
its cost. An interviewer will want to know where the second copy came from.

Kata: all_mutations
Verdict: wrong
"""

from collections import defaultdict


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    buckets = defaultdict(list)
    for gene in [start, *bank]:
        for pattern in patterns(gene):
            buckets[pattern].append(gene)

    def around(gene: str) -> list[str]:
        return [other for it in patterns(gene) for other in buckets[it]]

    layers, seen = [{start}], {start}
    while layers[-1] and end not in seen:
        layers.append({m for g in layers[-1] for m in around(g)} - seen)
        seen |= layers[-1]

    paths = [[end]] if end in seen else []
    for layer in reversed(layers[:-1]):
        paths = [[g, *p] for p in paths for g in around(p[0]) if g in layer]
    return paths


def patterns(gene: str) -> list[str]:
    return [gene[:i] + "*" + gene[i + 1 :] for i in range(len(gene))]


# The fix:
# @@
# -     for gene in [start, *bank]:
# +     for gene in {start, *bank}:
