"""Ranking the suggestions wrongly.

The suggestion is near enough, but it is not the one that ranks first:
fewest edits, then highest frequency, then the alphabet. Here a tie goes to
the last in the alphabet.

Fix: Put the whole ranking in one key, and negate the part that runs the
other way.

Why it matters: Users see only the first suggestion, so the ranking is the
product. Ask how ties are broken, and test one.

Kata: did_you_mean
Verdict: wrong
"""

from string import ascii_lowercase as LETTERS


def edits(word: str) -> set[str]:
    cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    return (
        {head + tail[1:] for head, tail in cuts}
        | {head + c + tail[1:] for head, tail in cuts for c in LETTERS}
        | {head + c + tail for head, tail in cuts for c in LETTERS}
    )


class Speller:
    def __init__(self, frequencies: dict[str, int]) -> None:
        self.counts = frequencies

    def suggest(self, word: str) -> str | None:
        known = self.counts.keys()
        found = (
            known & {word}
            or known & edits(word)
            or {far for near in edits(word) for far in known & edits(near)}
        )
        if not found:
            return None
        return max(found, key=lambda it: (self.counts[it], it))


# The fix:
# @@
# -         return max(found, key=lambda it: (self.counts[it], it))
# +         return min(found, key=lambda it: (-self.counts[it], it))
