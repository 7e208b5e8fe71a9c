from collections import deque

class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        seen = set()
        queue = deque([(startGene, 0)])
        while queue:
            gene, steps = queue.popleft()
            if gene == endGene:
                return steps
            if gene in seen:
                continue
            seen.add(gene)
            for c in "ACGT":
                for i in range(8):
                    m = gene[:i] + c + gene[i + 1:]
                    if m in bank and m not in seen:
                        queue.append((m, steps + 1))
        return -1
