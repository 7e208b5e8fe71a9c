"""A keyword search for the text that is closest to a question."""

import re
from collections import Counter
from collections.abc import Sequence

_STOP_WORDS = frozenset(
    """a about allowed always an and any are as at be by can could do does each every for from have
    how i if in is it just may me my need of ok on one only or our should some that the there this
    to too want we what when where which will with would you""".split()  # noqa: SIM905
)
_SYNONYMS = {
    "duplicat": "repeat", "twice": "repeat", "unique": "repeat", "distinct": "repeat",
    "same": "differ", "equal": "differ", "empty": "hold", "represent": "hold", "target": "end",
    "goal": "end", "begin": "start", "answer": "return", "output": "return", "viable": "bank",
    "contain": "hold", "shut": "block", "route": "path", "dictionar": "list",
    "source": "start", "destination": "end", "vert": "node", "matrix": "grid",
}  # fmt: skip
_MIN_SCORE = 0.3  # one shared word is enough if at most three sentences contain it


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?]) ", " ".join(text.split()))


def best_sentence(question: str, sentences: Sequence[str]) -> str | None:
    """Return the sentence that best matches the question, or None."""
    scores = dict(zip(sentences, similarities(question, sentences)))
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _MIN_SCORE else None


def clear_match(question: str, texts: Sequence[str]) -> int | None:
    """Return the index of the one text that is clearly about the question, or None.

    It has most of the question's words, at least two, and more of them than any other text.
    """
    asked = _stems(question)
    counts = [len(_stems(text) & asked) for text in texts]
    most = max(counts)
    is_clear = most > max(len(asked) / 2, 1) and counts.count(most) == 1
    return counts.index(most) if is_clear else None


def similarities(question: str, texts: Sequence[str]) -> list[float]:
    """Score each text by the words that it shares with the question. Rare words count for more."""
    asked = _stems(question)
    shared = [_stems(text) & asked for text in texts]
    counts = Counter(stem for stems in shared for stem in stems)
    return [sum(1 / counts[stem] for stem in sorted(stems)) for stems in shared]


def _stems(text: str) -> set[str]:
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())
    canonical = (
        next((synonym for prefix, synonym in _SYNONYMS.items() if word.startswith(prefix)), word)
        for word in words
        if word not in _STOP_WORDS
    )
    return {word.removesuffix("s")[:5] for word in canonical}
