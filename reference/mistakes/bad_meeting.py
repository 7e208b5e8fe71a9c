"""Letting two searches pass each other.

A search from both ends has to notice when one side steps onto the other's
frontier. Here that frontier is already marked as seen, so it is skipped
before the test for a meeting.

Fix: Test for a meeting first, and only then skip what has been seen.

Why it matters: Searching from both ends is the optimisation that candidates
offer most, and the meeting is where it breaks. Trace chains of one, two and
three steps.

Kata: genetic_mutation
Verdict: wrong
"""


def minMutation(startGene: str, endGene: str, bank: list[str]) -> int:
    if endGene not in bank:
        return -1
    near, far = {startGene}, {endGene}
    seen, steps = near | far, 0
    while near:
        grown = set()
        for gene in near:
            for other in [startGene, *bank]:
                if other in seen or not is_step(gene, other):
                    continue
                if other in far:
                    return steps + 1
                seen.add(other)
                grown.add(other)
        near, far, steps = far, grown, steps + 1
    return -1


def is_step(old: str, new: str) -> bool:
    return sum(a != b for a, b in zip(old, new)) == 1


# The fix:
# @@
# -                 if other in seen or not is_step(gene, other):
# +                 if not is_step(gene, other):
# @@
# -                 seen.add(other)
# -                 grown.add(other)
# +                 if other not in seen:
# +                     seen.add(other)
# +                     grown.add(other)
