"""Stepping between words that are not neighbours.

The neighbour test lets too much through. Here the key drops a letter
without saying where, so AC and CA both file under A, and look one step
apart.

Fix: Keep the position in the key, by putting a wildcard where the letter
was.

Why it matters: Buckets are right because two words share a pattern exactly
when they differ in one position. An interviewer may ask you to argue both
halves of that.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def patterns(gene: str) -> set[str]:
    return {gene[:i] + gene[i + 1 :] for i in range(len(gene))}


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    keys = {gene: patterns(gene) for gene in [startGene, *bank]}
    steps = {startGene: 0}
    queue = deque([startGene])
    while queue:
        gene = queue.popleft()
        for other in bank:
            if other not in steps and keys[gene] & keys[other]:
                steps[other] = steps[gene] + 1
                queue.append(other)
    return steps.get(endGene, -1)


# The fix:
# @@
# -     return {gene[:i] + gene[i + 1 :] for i in range(len(gene))}
# +     return {gene[:i] + "*" + gene[i + 1 :] for i in range(len(gene))}
