"""Giving up inside the loop.

The answer for "no route" is indented one level too far, so it is returned
as soon as the first state has been expanded.

Fix: Return it only after the loop, when the queue is empty.

Why it matters: Without an editor, indentation is easy to get wrong. Walk
one example through your code before you call it done.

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
        return -1
    return -1


# The fix:
# @@
#                       queue.append((mutant, steps + 1))
# -         return -1
