"""Trusting the list to hold no repeats.

A word that is listed twice is filed twice, so its ladders come out twice.
The limits rule this out, but real word lists are not so tidy.

Fix: Make a set of the words before you index them.

Why it matters: "Are the words unique?" is worth asking. If the answer is
no, a set settles it.

Kata: all_mutations
Verdict: passed
"""

from collections import defaultdict


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    buckets = defaultdict(list)
    for gene in bank if start in bank else [start, *bank]:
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
# -     for gene in bank if start in bank else [start, *bank]:
# +     for gene in {start, *bank}:
