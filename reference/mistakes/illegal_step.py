"""Returning something that is not a ladder.

The search is right, but the ladder is put together wrongly: it is
backwards, lacks an end, or joins words that are not neighbours. Here the
walk over parents is never turned round.

Fix: Reverse each ladder after walking back from the end word.

Why it matters: "Now return the ladder" is the usual follow-up, and
rebuilding it is the only new part. Check its first word, its last word and
its length.

Kata: all_mutations
Verdict: wrong
"""


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    unseen, layer = set(bank), {start}
    parents: dict[str, set[str]] = {}
    while layer and end not in layer:
        unseen -= layer
        reached = {m for gene in layer for m in mutants(gene) & unseen}
        parents |= {gene: mutants(gene) & layer for gene in reached}
        layer = reached

    paths = [[end]] if layer else []
    while paths and paths[0][-1] != start:
        paths = [[*path, p] for path in paths for p in parents[path[-1]]]
    return paths


def mutants(gene: str) -> set[str]:
    return {gene[:i] + c + gene[i + 1 :] for i in range(8) for c in "ACGT"}


# The fix:
# @@
# -     return paths
# +     return [path[::-1] for path in paths]
