"""An exception with no known cause.

The call raised, and no small edit mends it. The traceback shows where a
bad value was used, which may be well after the line that made it.

Fix: Print what each name on that line holds, then go back to where the
surprising one was set. Here, `min` is given nothing at a dead end.

Why it matters: Inputs with no answer are the first that an interviewer
tries. Decide what each step does when it finds nothing.

Kata: genetic_mutation
Verdict: crashed
"""


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if startGene == endGene:
        return 0
    counts = [
        minMutation(gene, endGene, [it for it in bank if it != gene])
        for gene in bank
        if sum(a != b for a, b in zip(gene, startGene)) == 1
    ]
    return 1 + min(counts)


# The fix:
# @@
# -     return 1 + min(counts)
# +     return min((n + 1 for n in counts if n >= 0), default=-1)
