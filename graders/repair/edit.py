"""Edits as changes to text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from graders.repair.kinds import EditKind

_ALMOST_ALWAYS_BUGS = frozenset(
    {
        EditKind.IDENTITY,
        EditKind.IN_PLACE,
        EditKind.SPLIT_STRING,
        EditKind.SHARED,
        EditKind.SWAP,
        EditKind.STRING_IDENTITY,
    }
)
_MAX_PITFALL_COST = 1.4  # edits that can be tried anywhere, such as `+ 1`, start above this
_TOGETHER = 0.3  # added to the cost of an edit that is made in several places
_TOKEN = re.compile(r"\w+|[<>=!+\-*/&|]+|.", re.DOTALL)


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Edit(NamedTuple):
    kind: EditKind
    cost: float  # how unlikely the bug is: 1 is common, 6 is very rare
    splices: tuple[Splice, ...]
    lines: tuple[int, ...]  # the main one first; for an added statement, the line before it
    title: str  # names the bug in the learner's own terms, without giving the fix away
    subject: str = ""  # the original code that is changed, if that is only part of a statement
    site: int = 0  # the line that must run for the edit to have an effect; 0 if there is none

    def overlaps(self, other: "Edit") -> bool:
        """Return whether both change the same text. Two insertions at one place do not."""
        return any(
            own.start < theirs.end and theirs.start < own.end
            for own in self.splices
            for theirs in other.splices
        )

    @property
    def is_surely_needed(self) -> bool:
        """Whether the original code is almost always a bug, such as `is` between strings."""
        return self.kind in _ALMOST_ALWAYS_BUGS and self.cost <= 1

    @property
    def is_a_pitfall(self) -> bool:
        """Whether the original code is a well-known trap, so that a little evidence is enough."""
        return self.cost <= _MAX_PITFALL_COST

    @property
    def is_removal(self) -> bool:
        return all(splice.text in ("", "pass", "{}") for splice in self.splices)

    @property
    def is_addition(self) -> bool:
        """Whether the edit only adds whole lines."""
        return all(start == end and "\n" in (new[:1], new[-1:]) for start, end, new in self.splices)


Edits = tuple[Edit, ...]  # to one text, and not overlapping


def splices_of(edits: Iterable[Edit]) -> list[Splice]:
    return [splice for edit in edits for splice in edit.splices]


def without(edits: Edits, edit: Edit) -> Edits:
    return tuple(other for other in edits if other != edit)


def together(edits: Sequence[Edit]) -> list[Edit]:
    """Return one edit that makes all of these. Return none if there are fewer than two."""
    if len(edits) < 2:
        return []
    splices = tuple(dict.fromkeys(splices_of(edits)))
    lines = tuple(dict.fromkeys(line for edit in edits for line in edit.lines))
    cost = max(edit.cost for edit in edits) + _TOGETHER
    return [edits[0]._replace(cost=cost, splices=splices, lines=lines)]


def singly_and_together(edits: Sequence[Edit]) -> Iterator[Edit]:
    """Yield each edit, and then all of them as one, since a habit repeats its bug."""
    yield from edits
    yield from together(edits)


def narrowed(text: str, splice: Splice) -> Splice:
    """Return the splice without the tokens that it keeps at either end, so that fewer overlap."""
    start, end, _ = splice
    old, new = _TOKEN.findall(text, start, end), _TOKEN.findall(splice.text)
    while old and new and old[-1] == new[-1]:
        end -= len(old.pop())
        new.pop()
    while old and new and old[0] == new[0]:
        start += len(old.pop(0))
        new.pop(0)
    return Splice(start, end, "".join(new))


def splices_before(first: Sequence[Splice], later: Sequence[Splice]) -> tuple[Splice, ...] | None:
    """Shift `later` splices to apply without the `first` ones. Return None if they overlap."""
    moved = []
    for start, end, text in later:
        shift = 0
        for earlier in sorted(first):
            if end <= earlier.start + shift:
                break
            if start < earlier.start + shift + len(earlier.text):
                return None
            shift += len(earlier.text) - (earlier.end - earlier.start)
        moved.append(Splice(start - shift, end - shift, text))
    return tuple(moved)


def splices_after(first: Sequence[Splice], others: Sequence[Splice]) -> tuple[Splice, ...]:
    """Shift splices of the original text to apply once the `first` ones have been made."""
    moved = []
    for splice in others:
        shift = sum(len(own.text) - (own.end - own.start) for own in first if own < splice)
        moved.append(Splice(splice.start + shift, splice.end + shift, splice.text))
    return tuple(moved)
