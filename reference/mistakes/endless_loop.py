"""Looping with nothing to end the loop.

Time runs out on an input of a few words, so this is not slowness: some loop
never ends. Here the search waits for the end word, and goes on after its
layers are empty.

Fix: Stop when the goal is found, and also when there is nothing left to
try.

Why it matters: For each `while`, be ready to say what makes it stop. Then
try the input that has no answer.

Kata: genetic_mutation
Verdict: too_slow
"""


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    unseen, layer, steps = set(bank), {startGene}, 0
    while True:
        if endGene in layer:
            return steps
        unseen -= layer
        layer = {g for g in unseen for old in layer if is_step(old, g)}
        steps += 1


def is_step(old: str, new: str) -> bool:
    return sum(a != b for a, b in zip(old, new)) == 1


# The fix:
# @@
# -     while True:
# +     while layer:
# @@
#           steps += 1
# +     return -1
