"""Carrying whole paths through the search.

The queue holds a path for every way of reaching each word. Their number
doubles at each fork that joins again, even where none of them leads to the
end word.

Fix: Keep each word once, with its parents. Build the ladders backwards from
the end word, where there are no dead ends.

Why it matters: It is the shortest code for all ladders, and exponential
even when the answer is one line. The cost that you should be able to
promise is the search plus the size of the output.

Kata: all_mutations
Verdict: too_slow
"""


def findMutations(start: str, end: str, bank: list[str]) -> list[list[str]]:
    if end not in bank:
        return []
    unseen, layer = set(bank), {start}
    paths = [[start]]
    while layer and end not in layer:
        unseen -= layer
        paths = [[*p, m] for p in paths for m in mutants(p[-1]) & unseen]
        layer = {path[-1] for path in paths}
    return [path for path in paths if path[-1] == end]


def mutants(gene: str) -> set[str]:
    return {gene[:i] + c + gene[i + 1 :] for i in range(8) for c in "ACGT"}


# The fix:
# @@
# -     paths = [[start]]
# +     parents: dict[str, set[str]] = {}
# @@
# -         paths = [[*p, m] for p in paths for m in mutants(p[-1]) & unseen]
# -         layer = {path[-1] for path in paths}
# -     return [path for path in paths if path[-1] == end]
# +         reached = {m for gene in layer for m in mutants(gene) & unseen}
# +         parents |= {gene: mutants(gene) & layer for gene in reached}
# +         layer = reached
# +     paths = [[end]] if layer else []
# +     while paths and paths[0][0] != start:
# +         paths = [[p, *path] for path in paths for p in parents[path[0]]]
# +     return paths
