"""Returning the wrong value for "no route".

Every route is found, but "there is none" comes back as the wrong one of 0,
-1, `None` and `[]`. Word Ladder wants 0. Genetic Mutation wants -1, since 0
steps would mean that the ends are equal.

Fix: Use this problem's value at every way out of the function.

Why it matters: It shows a solution recalled from the sister problem. Ask
what to return when there is no answer, and write that line first.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen = set(bank) - {startGene}
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        if gene == endGene:
            return steps
        for i in range(len(gene)):
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant in unseen:
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return 0


# The fix:
# @@
# -     return 0
# +     return -1
