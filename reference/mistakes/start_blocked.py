"""Starting from a state that is forbidden.

Every code is tested against the dead ends as it is queued, except the
first, which is put in by hand.

Fix: Test the start too, before the search.

Why it matters: The first state always bypasses the loop's tests. Asking
whether it can be invalid is a clarifying question that earns credit.

Kata: open_lock
Verdict: wrong
"""


def openLock(deadends: list[str], target: str) -> int:
    seen = set(deadends)
    seen.add("0000")
    found = [("0000", 0)]
    for code, turns in found:
        if code == target:
            return turns
        for i, digit in enumerate(map(int, code)):
            for new in ((digit + 1) % 10, (digit - 1) % 10):
                turned = f"{code[:i]}{new}{code[i + 1 :]}"
                if turned not in seen:
                    seen.add(turned)
                    found.append((turned, turns + 1))
    return -1


# The fix:
# @@
#       seen = set(deadends)
# +     if "0000" in seen:
# +         return -1
