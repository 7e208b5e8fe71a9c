"""Recursing with no way to stop.

The calls go far deeper than any route in the input, until the stack
overflows. Some path through the function never reaches its base case. Here
each call passes on the word that it was given, not its parent.

Fix: Make every call take a step toward the base case.

Why it matters: Raising the recursion limit only delays the crash. Name the
base case, and say what gets smaller with each call.

Kata: all_mutations
Verdict: crashed
"""

from collections import defaultdict


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    unseen, layer = set(bank), {start}
    parents = defaultdict(list)
    while layer and end not in parents:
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
        return [[*it, p] for p in parents[gene] for it in paths_to(gene)]

    return paths_to(end)


def mutants(gene: str) -> set[str]:
    return {gene[:i] + c + gene[i + 1 :] for i in range(8) for c in "ACGT"}


# The fix:
# @@
# -         return [[*it, p] for p in parents[gene] for it in paths_to(gene)]
# +         return [[*it, gene] for p in parents[gene] for it in paths_to(p)]
