"""A tiny input that takes too long.

Time ran out on an input that needs next to no work. No loop was seen to
repeat itself, so it may be endless, or only far longer than it need be.

Fix: Print from inside each loop, to see which one keeps going. Then make
its length depend on the input, and not on all that could exist.

Why it matters: A search is cheap because it touches only what it can
reach. Here that is ten genes at most, and not all 65,536.

Kata: genetic_mutation
Verdict: too_slow
"""

from itertools import product


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    steps = {startGene: 0}
    for _ in range(4**8):
        for gene in map("".join, product("ACGT", repeat=8)):
            for near, count in list(steps.items()):
                changes = sum(a != b for a, b in zip(gene, near))
                if changes == 1 and gene in bank:
                    steps[gene] = min(steps.get(gene, 99), count + 1)
    return steps.get(endGene, -1)


# The fix:
# @@
# - from itertools import product
# -
# -
# @@
# -     for _ in range(4**8):
# -         for gene in map("".join, product("ACGT", repeat=8)):
# +     for _ in bank:
# +         for gene in bank:
