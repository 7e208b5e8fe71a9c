"""Leaving a letter out of the alphabet.

One letter is never tried: a slip in a typed alphabet, or a `range` that
stops one short. Only the ladders that need that letter are lost.

Fix: Try every letter. For words, use `string.ascii_lowercase` instead of
typing or counting them.

Why it matters: Most tests pass, and the search is the last place where the
fault is. A named constant leaves nothing to get wrong under pressure.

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
            for letter in "ACGU":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant in unseen:
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
# -             for letter in "ACGU":
# +             for letter in "ACGT":
