class Solution:
    def minMutation(self, startGene, endGene, bank):
        def near(a, b):
            return sum(map(str.__ne__, a, b)) == 1

        def go(level, rest, steps):
            if not level:
                return -1
            if endGene in level:
                return steps
            rest = [g for g in rest if g not in level]
            return go([g for g in rest if any(near(g, x) for x in level)], rest, steps + 1)

        return go([startGene], bank, 0)
