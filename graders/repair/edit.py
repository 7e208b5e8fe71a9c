"""Edits as changes to text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from graders.repair.kinds import EditKind

_ALMOST_ALWAYS_BUGS = frozenset(
    {
        EditKind.IDENTITY,
        EditKind.IN_PLACE,
        EditKind.SPLIT_STRING,
        EditKind.SHARED,
        EditKind.SWAP,
        EditKind.DIRECTION,
    }
)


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

    def only_removes(self, text: str) -> bool:
        is_a_part = all(new in text[start:end] and start < end for start, end, new in self.splices)
        return is_a_part or self.kind in (EditKind.EXTRA, EditKind.EXTRA_CHECK)

    def covers(self, other: "Edit") -> bool:
        """Return whether the other edit's first change is inside text that this edit replaces."""
        start, end, _ = other.splices[0]
        return any(splice.start <= start and end <= splice.end + 1 for splice in self.splices)

    @property
    def is_surely_needed(self) -> bool:
        """Whether the original code is almost always a bug, such as `is` between strings."""
        return self.kind in _ALMOST_ALWAYS_BUGS and self.cost <= 1

    @property
    def is_addition(self) -> bool:
        return all(start == end and "\n" in text for start, end, text in self.splices)


class Batch(NamedTuple):
    """How many candidates are compiled together, and what that costs in the search's budget."""

    size: int
    price: int


def spliced(text: str, splices: Iterable[Splice]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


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


def line_before(text: str, splices: Iterable[Splice], line: int) -> int:
    """Map a line number in the spliced text back to a line number in the original `text`."""
    shift = 0
    for start, end, new in sorted(splices):
        first = text.count("\n", 0, start) + 1
        removed, added = text.count("\n", start, end), new.count("\n")
        if line < first + shift:
            break
        if line < first + shift + added:
            return max(first + min(line - first - shift, removed - 1), 1)
        shift += added - removed
    return line - shift
