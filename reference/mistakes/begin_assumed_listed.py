"""Assuming that the begin word is in the list.

The graph is built from the list alone, or the begin word is removed from it
without a check. The begin word need not be listed, and then the search
cannot start.

Fix: Give the begin word its place in the graph, whether it is listed or
not.

Why it matters: The two ends follow different rules: the end word must be
listed, and the begin word may be. Asking about both is one of the
clarifying questions that interviewers wait for.

Kata: genetic_mutation
Verdict: crashed
"""

from collections import deque


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    graph = {gene: mutations(gene, bank) for gene in bank}
    steps = {startGene: 0}
    queue = deque([startGene])
    while queue:
        gene = queue.popleft()
        for other in graph[gene]:
            if other not in steps:
                steps[other] = steps[gene] + 1
                queue.append(other)
    return steps.get(endGene, -1)


def mutations(gene: str, bank: list[str]) -> list[str]:
    return [g for g in bank if sum(a != b for a, b in zip(gene, g)) == 1]


# The fix:
# @@
# -     graph = {gene: mutations(gene, bank) for gene in bank}
# +     graph = {gene: mutations(gene, bank) for gene in [startGene, *bank]}
