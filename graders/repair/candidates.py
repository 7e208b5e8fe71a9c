"""The inputs, intermediate records and results of the search for a fix."""

from collections.abc import Set
from enum import Enum
from typing import NamedTuple

from graders.judging import Run
from graders.repair.edit import Edit, Splice, splices_before
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest

LATE_MARK_FIXES = frozenset({EditKind.LATE_MARK, EditKind.REQUEUED})
SPEEDUPS = frozenset(
    {EditKind.LIST_SCAN, EditKind.REPEATED_WORK, EditKind.UNCLEARED, EditKind.SHIFT}
)
OPTIMIZATIONS = LATE_MARK_FIXES | SPEEDUPS | {EditKind.LARGER_SIDE}  # they change no answer


class VerificationFailure(Enum):
    """Why a candidate failed when it was graded in full."""

    WRONG = "wrong"
    SLOW = "slow"
    EVASIVE = "evasive"  # it passes only by no longer searching from both ends
    WARNING = "warning"


class Verified(NamedTuple):
    flaw: VerificationFailure | None
    failure: Run | None = None  # on a small input


class Candidate(NamedTuple):
    """The solution with up to two edits applied: a possible fix."""

    text: str
    reachable_source: str
    edits: tuple[Edit, ...] = ()  # their line numbers refer to the original file
    cost: float = 0.0
    steps: int = 0  # lines executed on the whole screening suite
    is_for_a_warning: bool = False  # the last edit only removes a warning

    def merged(self, original: str) -> "Candidate":
        """Return the candidate with its two edits as one, if the second rewrites the first."""
        match self.edits:
            case [first, second] if first.lines == second.lines and not splices_before(
                first.splices, second.splices
            ):
                whole = Splice(0, len(original), self.text)
                return self._replace(
                    edits=(second._replace(splices=(whole,), subject=first.subject),)
                )
        return self


class Repair(NamedTuple):
    """Edits after which every small input gets the right answer."""

    candidate: Candidate
    remaining_failure: VerificationFailure | None  # None if every test passes


class RepairGoal(NamedTuple):
    """What to optimize in a solution whose answers on small inputs are already right."""

    edit_kinds: Set[EditKind]
    performance_test: BudgetedTest | None = None  # an edit of any other kind must pass this
    lines: Set[int] = frozenset()  # if set, only edits to these slow lines count
