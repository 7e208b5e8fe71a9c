"""Giving up after a fixed number of steps.

The search stops at a depth that seemed enough, such as the length of a
word. A ladder can change one position many times, and may pass through
every word in the list.

Fix: Stop when there is nothing left to visit.

Why it matters: A cap is a guess about the input, and you will be asked to
justify it. The visited set already guarantees that the search ends.

Kata: genetic_mutation
Verdict: wrong
"""


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen, layer, steps = set(bank), {startGene}, 0
    while layer and steps <= 8:
        if endGene in layer:
            return steps
        unseen -= layer
        layer = {g for g in unseen for old in layer if is_step(old, g)}
        steps += 1
    return -1


def is_step(old: str, new: str) -> bool:
    return sum(a != b for a, b in zip(old, new)) == 1


# The fix:
# @@
# -     while layer and steps <= 8:
# +     while layer:
