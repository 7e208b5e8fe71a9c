"""Listing ladders that are not the shortest.

The search goes on after the end word's layer, and the end word takes
parents from later layers too. Every ladder is real, but some are too long.

Fix: Stop as soon as the layer that holds the end word is complete.

Why it matters: "All shortest" is two conditions, and it is easy to lose one
while you work on the other. Say when the search stops, and why not one word
sooner.

Kata: all_mutations
Verdict: wrong
"""

from collections import defaultdict


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    unseen, layer = set(bank), {start}
    parents = defaultdict(list)
    while layer:
        unseen -= layer
        reached = set()
        for gene in layer:
            for mutant in mutants(gene) & unseen:
                parents[mutant].append(gene)
                reached.add(mutant)
        layer = reached - {end}

    def paths_to(gene: str) -> list[list[str]]:
        if gene == start:
            return [[gene]]
        return [[*it, gene] for p in parents[gene] for it in paths_to(p)]

    return paths_to(end)


def mutants(gene: str) -> set[str]:
    return {gene[:i] + c + gene[i + 1 :] for i in range(8) for c in "ACGT"}


# The fix:
# @@
# -     while layer:
# +     while layer and end not in parents:
