"""What the repair search is asked for, what it works on, and what it comes back with."""

from collections.abc import Set
from enum import Enum
from typing import NamedTuple

from graders.diagnosis.repair.edit import Edit, Splice, splices_before
from graders.diagnosis.repair.screening import Hurdle
from graders.diagnosis.slips import Slip
from graders.judging import Run

MARKS = frozenset({Slip.LATE_MARK, Slip.REQUEUED})
SAVINGS = frozenset({Slip.LIST_SCAN, Slip.REPEATED_WORK, Slip.UNCLEARED, Slip.SHIFT})
CURES = MARKS | SAVINGS | {Slip.LARGER_SIDE}  # they leave the answers as they are


class Flaw(Enum):
    """What verification found."""

    WRONG = "wrong"
    SLOW = "slow"
    EVASIVE = "evasive"  # it passes by giving up the learner's method
    WARNING = "warning"


class Verified(NamedTuple):
    flaw: Flaw | None
    failure: Run | None = None  # on a small input


class Draft(NamedTuple):
    text: str
    essentials: str
    edits: tuple[Edit, ...] = ()  # their lines are the learner's own
    cost: float = 0.0
    steps: int = 0  # that it ran on the whole course
    is_for_a_warning: bool = False  # the last edit is: the answers were right before it

    def merged(self, original: str) -> "Draft":
        """A second edit that only rewrites the first is no second mistake."""
        match self.edits:
            case [first, second] if first.lines == second.lines and not splices_before(
                first.splices, second.splices
            ):
                whole = Splice(0, len(original), self.text)
                return self._replace(
                    edits=(second._replace(splices=(whole,), subject=first.subject),)
                )
        return self


class Mend(NamedTuple):
    """Edits after which every small input gets the right answer."""

    draft: Draft
    leaves: Flaw | None  # None for a whole repair


class Aim(NamedTuple):
    """For a solution whose small answers are right already."""

    cures: Set[Slip]
    gauge: Hurdle | None = None  # where it does far too much work; any edit may try to clear it
    lines: Set[int] = frozenset()  # if the work was seen to be done there, edits elsewhere evade it
