"""Searching for an end word that is not listed.

The answer is right, but when the end word is missing from the list the
search visits all that it can reach before it says so.

Fix: Return at once if the end word is not listed.

Why it matters: Two lines turn a full search into a look-up, and show that
you thought about the edge cases before the loop.

Kata: genetic_mutation
Verdict: passed
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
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
    return -1


# The fix:
# @@
#   def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
# +     if endGene not in bank:
# +         return -1
