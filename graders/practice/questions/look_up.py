"""Finds the sentence of a statement that bears most on a question that no brief foresaw."""

import re
from collections import Counter
from collections.abc import Sequence

_FILLERS = frozenset(
    """a about allowed always an and any are at be by can could do does each every for from have how
    i if in is it just may me my need of ok on one only or our should some that the there this to
    too want we what when where which will with would you""".split()  # noqa: SIM905
)
_SYNONYMS = {
    "duplicat": "repeat", "twice": "repeat", "unique": "repeat", "distinct": "repeat",
    "same": "differ", "equal": "differ", "empty": "hold", "represent": "hold", "target": "end",
    "goal": "end", "begin": "start", "answer": "return", "output": "return", "viable": "bank",
}  # fmt: skip


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.?]) ", " ".join(text.split()))


def look_up(question: str, sentences: Sequence[str]) -> str | None:
    """A word counts for more, the fewer sentences have it."""
    stems = {sentence: _stems(sentence) for sentence in sentences}
    spread, asked = Counter(it for own in stems.values() for it in own), _stems(question)
    scores = {it: sum(1 / spread[stem] for stem in own & asked) for it, own in stems.items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= 0.3 else None


def _stems(text: str) -> set[str]:
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())
    meanings = (
        next((meant for word, meant in _SYNONYMS.items() if it.startswith(word)), it)
        for it in words
        if it not in _FILLERS
    )
    return {it.removesuffix("s")[:5] for it in meanings}
