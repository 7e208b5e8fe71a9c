"""Leaving the begin word unmarked.

Every word is marked as it is queued, except the first. If the begin word is
listed, its neighbours queue it again and it is expanded twice.

Fix: Mark the begin word before the loop.

Why it matters: Here it costs one wasted step, but it breaks the rule that a
word is queued once. When the follow-up asks for the ladder itself, it gives
the begin word a parent, and the walk back may never end.

Kata: genetic_mutation
Verdict: passed
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen = set(bank)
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
# -     unseen = set(bank)
# +     unseen = set(bank) - {startGene}
