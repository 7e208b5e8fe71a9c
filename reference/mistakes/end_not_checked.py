"""Accepting an end word that is not listed.

Each candidate is compared with the end word before anyone asks whether it
is in the list. The last step can then land on a word that does not exist.

Fix: Return at once if the end word is not listed.

Why it matters: It is the edge case that interviewers try first. Ask about
it before you start, and the guard is the first thing that you write.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    unseen = set(bank) - {startGene}
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        for i in range(len(gene)):
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant == endGene:
                    return steps + 1
                if mutant in unseen:
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
#       unseen = set(bank) - {startGene}
# +     if endGene not in unseen:
# +         return -1
