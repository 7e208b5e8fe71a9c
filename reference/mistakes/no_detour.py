"""Only moving toward the end word.

Each step must put one more letter right, or the answer is just the number
of letters that differ. The only ladder may have to go sideways first, or
spoil a letter that was right.

Fix: Follow every neighbour, however far from the end word it looks.

Why it matters: Greedy is the tempting wrong answer here. Have the reason
ready: the word that looks closest need not lie on any ladder.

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
            if gene[i] == endGene[i]:
                continue
            for letter in "ACGT":
                mutant = gene[:i] + letter + gene[i + 1 :]
                if mutant in unseen:
                    unseen.remove(mutant)
                    queue.append((mutant, steps + 1))
    return -1


# The fix:
# @@
# -             if gene[i] == endGene[i]:
# -                 continue
