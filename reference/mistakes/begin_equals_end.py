"""Missing the ladder of no steps.

Only neighbours are compared with the end word, so a search that starts on
it does not notice. The limits rule this input out. If pressed, the answer
is 1 word, or 0 steps.

Fix: Test for the goal when a word is taken from the queue, which covers the
first word too.

Why it matters: "What if they are the same?" is a favourite last question.
Either say at the start that you assume they differ, or handle it.

Kata: genetic_mutation
Verdict: passed
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen = set(bank) - {startGene}
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        for i in range(len(gene)):
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant in unseen:
                    if mutant == endGene:
                        return steps + 1
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
#           gene, steps = queue.popleft()
# +         if gene == endGene:
# +             return steps
# @@
# -                     if mutant == endGene:
# -                         return steps + 1
