"""Returning the right answer in the wrong type.

The content is right, but it comes as something else: iterators for lists, a
flat list, a ladder for its length, or printed text. Here `reversed` gives
an iterator, not a list.

Fix: Return exactly the type in the signature.

Why it matters: A caller cannot index an iterator or read it twice, and a
judge just says "wrong". Read the signature once more before you say that
you are done.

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
    return [reversed(path) for path in paths]  # type: ignore[misc]  # this is the mistake


def mutants(gene: str) -> set[str]:
    return {gene[:i] + c + gene[i + 1 :] for i in range(8) for c in "ACGT"}


# The fix:
# @@
# -     return [reversed(path) for path in paths]
# +     return [path[::-1] for path in paths]
