"""Stopping a wheel at 0 and 9.

The digits are treated as a line with two ends. They form a circle, so 9 is
one turn from 0.

Fix: Turn the wheel modulo 10.

Why it matters: The search is the easy half. Most wrong answers to a
disguised BFS come from getting a state's neighbours wrong.

Kata: open_lock
Verdict: wrong
"""


def openLock(deadends: list[str], target: str) -> int:
    seen = set(deadends)
    if "0000" in seen:
        return -1
    seen.add("0000")
    found = [("0000", 0)]
    for code, turns in found:
        if code == target:
            return turns
        for i, digit in enumerate(map(int, code)):
            for new in (min(digit + 1, 9), max(digit - 1, 0)):
                turned = f"{code[:i]}{new}{code[i + 1 :]}"
                if turned not in seen:
                    seen.add(turned)
                    found.append((turned, turns + 1))
    return -1


# The fix:
# @@
# -             for new in (min(digit + 1, 9), max(digit - 1, 0)):
# +             for new in ((digit + 1) % 10, (digit - 1) % 10):
