"""Not putting a letter back after trying a position.

The word is held as a list and changed in place. When the loop moves on, the
position keeps the last letter that was tried, so later candidates differ
from the word in several places.

Fix: Restore the word's own letter before you go to the next position.

Why it matters: In Java or C++ you will change a character array in place,
and this is the line that gets forgotten.

Kata: genetic_mutation
Verdict: wrong
"""


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    unseen = set(bank) - {startGene}
    found = [(startGene, 0)]
    for gene, steps in found:
        if gene == endGene:
            return steps
        letters = list(gene)
        for i in range(len(gene)):
            for letter in "ACGT":
                letters[i] = letter
                if (mutant := "".join(letters)) in unseen:
                    unseen.remove(mutant)
                    found.append((mutant, steps + 1))
    return -1


# The fix:
# @@
#                       found.append((mutant, steps + 1))
# +             letters[i] = gene[i]
