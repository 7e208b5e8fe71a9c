"""Counting per word instead of per layer.

The count goes up for each state that is taken, or the layer's size is read
again while the layer grows. That is right on a bare chain, and wrong once a
layer holds two states.

Fix: Fix the layer's size first, take that many, and count once. Or queue
each state with its distance.

Why it matters: Small examples are often chains, so they hide it. Trace one
input with a side branch, and say what the counter means at the top of the
loop.

Kata: genetic_mutation
Verdict: wrong
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    seen = {startGene}
    queue = deque([startGene])
    steps = 0
    while queue:
        gene = queue.popleft()
        if gene == endGene:
            return steps
        for other in mutations(gene, bank):
            if other not in seen:
                seen.add(other)
                queue.append(other)
        steps += 1
    return -1


def mutations(gene: str, bank: list[str]) -> list[str]:
    return [g for g in bank if sum(a != b for a, b in zip(gene, g)) == 1]


# The fix:
# @@
# -         gene = queue.popleft()
# -         if gene == endGene:
# -             return steps
# -         for other in mutations(gene, bank):
# -             if other not in seen:
# -                 seen.add(other)
# -                 queue.append(other)
# +         for _ in range(len(queue)):
# +             gene = queue.popleft()
# +             if gene == endGene:
# +                 return steps
# +             for other in mutations(gene, bank):
# +                 if other not in seen:
# +                     seen.add(other)
# +                     queue.append(other)
