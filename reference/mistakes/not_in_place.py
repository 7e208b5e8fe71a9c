"""Building a new grid when the given one must change.

An in-place problem reads the argument after the call, and ignores what you
return. `board = ...` only makes your own name refer to a new list, so the
caller's grid stays as it was. In C++, a parameter without `&` is a copy.

Fix: Assign to the cells, or copy the result back with `board[:] = ...`.

Why it matters: The search is correct, and printing `board` inside the
function shows the right answer, but every test still fails. Interviewers
expect you to know the difference between rebinding and mutating.

Kata: surrounded_regions
Verdict: wrong
"""


def solve(board: list[list[str]]) -> None:
    rows, cols = range(len(board)), range(len(board[0]))
    opened = {(r, c) for r in rows for c in cols if board[r][c] == "O"}
    inner = {(r, c) for r in rows[1:-1] for c in cols[1:-1]}
    safe = opened - inner
    stack = list(safe)
    while stack:
        r, c = stack.pop()
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cell in opened and cell not in safe:
                safe.add(cell)
                stack.append(cell)
    result = [["O" if (r, c) in safe else "X" for c in cols] for r in rows]
    board = result


# The fix:
# @@
# -     board = result
# +     board[:] = result
