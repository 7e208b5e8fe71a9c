"""What a file holds before its words are checked, and a tally of what was left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

# Column titles and JSON keys, once normalised.
WORD_LABELS = frozenset(
    ["word", "words", "wordlist", "word list", "word_list", "lemma", "term", "token", "headword"]
)
COUNT_LABELS = frozenset(["count", "counts", "freq", "frequency", "occurrences", "n"])


class Reason(Enum):
    """Why an entry was skipped, worded for one entry and for several."""

    HEADING = ("title or header", "titles or headers")
    TOTAL = ("row of totals", "rows of totals")
    COMMENT = ("comment", "comments")
    BLANK = ("blank", "blanks")
    REPEAT = ("repeat", "repeats")
    PHRASE = ("with a space", "with spaces")
    NOT_LETTERS = ("with a non-letter", "with non-letters")
    NOT_TEXT = ("that is not text", "that are not text")
    TOO_LONG = ("too long to be a word", "too long to be words")


@dataclass
class Remarks:
    """All that the reader of a file owes its user: what it skipped, and what it assumed."""

    skipped: Counter[Reason] = field(default_factory=Counter)
    examples: dict[Reason, str] = field(default_factory=dict)
    assumptions: list[str] = field(default_factory=list)

    def skip(self, reason: Reason, example: str = "", times: int = 1) -> None:
        if times:
            self.skipped[reason] += times
            self.examples.setdefault(reason, example)


@dataclass(frozen=True)
class Entries:
    """Normalised candidates for words. `counts` is empty, or has one number for each."""

    texts: Sequence[str]
    counts: Sequence[float] = ()
