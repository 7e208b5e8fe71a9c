"""The inputs and results of the search for a fix."""

from collections.abc import Sequence, Set
from enum import Enum
from typing import NamedTuple, Protocol

from graders.inputs.base import Args
from graders.judging import Run
from graders.repair.edit import Edit, Edits
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest

LATE_MARK_FIXES = frozenset({EditKind.LATE_MARK, EditKind.REQUEUED})
SPEEDUPS = frozenset(
    {EditKind.LIST_SCAN, EditKind.REPEATED_WORK, EditKind.UNCLEARED, EditKind.SHIFT}
    | {EditKind.NO_PRUNING, EditKind.LARGER_SIDE, EditKind.FINISHED}
)
OPTIMIZATIONS = LATE_MARK_FIXES | SPEEDUPS  # they change no answer


class Flaw(Enum):
    """Why a candidate failed when it was graded in full."""

    WRONG = "wrong"
    SLOW = "slow"
    WARNING = "warning"
    EVASIVE = "evasive"  # it passes only by no longer searching from both ends


class Candidate(NamedTuple):
    edits: Edits
    cost: float
    steps: int  # lines run on the sample
    is_reviewed: bool = False


class Verified(NamedTuple):
    flaw: Flaw | None
    counterexample: BudgetedTest | None = None


class Referee(Protocol):
    """Decides on a candidate that passes the screening suite."""

    def review(self, edits: Edits, idle_lines: Set[int]) -> float:
        """Return the extra cost of a workaround. See `review.objection`."""

    def verify(self, edits: Edits) -> Verified: ...

    def loads(self, edits: Edits) -> bool:
        """Return whether the edited file compiles as it is. A shared build is more lenient."""


class RepairGoal(NamedTuple):
    """What to optimize in a solution whose answers on small inputs are already right."""

    edit_kinds: Set[EditKind]
    performance_test: BudgetedTest | None = None  # an edit of any other kind must pass this
    lines: Set[int] = frozenset()  # if set, only edits to these slow lines count

    def admits(self, edit: Edit) -> bool:
        if edit.kind in OPTIMIZATIONS or edit.kind in self.edit_kinds:
            return edit.kind in self.edit_kinds
        is_at_a_slow_line = not self.lines or not self.lines.isdisjoint(edit.lines)
        return self.performance_test is not None and is_at_a_slow_line


class Outcomes(NamedTuple):
    """What a search learned."""

    best: Edits | None  # passes every small test
    flaws: dict[frozenset[Edit], Flaw | None]  # of each candidate that was verified
    partial: dict[Edits, float]  # the progress of candidates that broke nothing


class Bug(NamedTuple):
    """One edit of a repair, with the evidence that it is needed."""

    edit: Edit
    effect: Flaw | None  # of leaving this edit out. None if it is only wrong on sight
    run: Run | None = None  # a failure of the code with all the other edits, which this one fixes
    explains: Sequence[Args] = ()  # inputs on which that code fails just as the learner's file does


class Repair(NamedTuple):
    """Edits that fix all of a file's bugs, or some of them."""

    bugs: tuple[Bug, ...]
    remaining_flaw: Flaw | None  # None if every test passes
    failures: tuple[Run, ...] = ()  # of the edited code on small inputs

    @property
    def edits(self) -> Edits:
        return tuple(bug.edit for bug in self.bugs)
