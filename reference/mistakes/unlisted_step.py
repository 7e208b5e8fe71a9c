"""Stepping to words that are not listed.

Each changed word is tested for having been seen, but not for being in the
list, so the search walks through any string at all.

Fix: Queue a changed word only if it is listed.

Why it matters: The list is the whole problem. Without it the answer is just
the number of letters that differ, found very slowly.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    seen = {startGene}
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        if gene == endGene:
            return steps
        for i in range(len(gene)):
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant not in seen:
                    seen.add(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
# -                 if mutant not in seen:
# +                 if mutant in bank and mutant not in seen:
