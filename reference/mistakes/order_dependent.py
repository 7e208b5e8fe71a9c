"""Depending on the order of the list.

The answer changes when the list is shuffled. Edges run only one way, a word
overwrites another in its bucket, or, as here, removing from a list while
looping over it skips the next item.

Fix: Loop over a copy, or keep the words in a set and remove them after the
loop.

Why it matters: Examples tend to list the words in ladder order, which hides
it. Reversing the list is a test that takes ten seconds.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen = [gene for gene in bank if gene != startGene]
    queue = deque([(startGene, 0)])
    while queue:
        gene, steps = queue.popleft()
        if gene == endGene:
            return steps
        for other in unseen:
            if sum(a != b for a, b in zip(gene, other)) == 1:
                unseen.remove(other)
                queue.append((other, steps + 1))
    return -1


# The fix:
# @@
# -         for other in unseen:
# +         for other in unseen.copy():
