"""Searching a huge graph from one end.

Each layer is several times the size of the one before, so the last few
layers are nearly all of the work. With branching b and distance d, one
search visits about b^d words.

Fix: Keep a frontier at each end, and always grow the smaller by one whole
layer. That visits about 2·b^(d/2).

Why it matters: "What if there are a million words?" is a standard
follow-up, and this is the answer that it looks for. It works because the
goal is known and every step can be reversed.

Kata: huge_ladder
Verdict: too_slow
"""

from collections.abc import Container
from string import ascii_lowercase


def hugeLadderLength(begin: str, end: str, words: Container[str]) -> int:
    if end not in words:
        return 0
    near, far = {begin}, {end}
    seen, length = near | far, 1
    while near:
        grown = set()
        for word in near:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    candidate = head + letter + tail
                    if candidate in far:
                        return length + 1
                    if candidate not in seen and candidate in words:
                        seen.add(candidate)
                        grown.add(candidate)
        near = grown
        length += 1
    return 0


# The fix:
# @@
# -         near = grown
# +         near, far = sorted((grown, far), key=len)
