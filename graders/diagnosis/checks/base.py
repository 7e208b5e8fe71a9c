"""The `check` decorator, and the evidence that a check returns."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from graders.catalog.base.kata import Kata
from graders.diagnosis.context import CheckContext
from graders.diagnosis.observations import Observations
from graders.inputs.base import Args
from graders.judging import Run
from graders.record import Severity, Verdict
from graders.repair.kinds import EditKind

PASSED = (Verdict.PASSED,)
WRONG_ANSWER = (Verdict.WRONG,)
WRONG = (Verdict.WRONG, Verdict.CRASHED)
SLOW = (Verdict.TOO_SLOW,)
FAILED = WRONG + SLOW
PYTHON = ("python",)

# Only these checks run on a learner's own problem. The others assume a graph, and speak of one.
_FOR_ANY_PROBLEM = frozenset(
    {
        *("crash", "dangling-reference", "deep-recursion", "exits", "python-2", "return-shape"),
        *("costly-line", "endless-loop", "list-membership", "out-of-memory", "runaway", "too-slow"),
        *("input-changed", "left-running", "leftover-print", "state-leak", "waits"),
    }
)


class Evidence(NamedTuple):
    """What a check saw. Until the cause is proved, its advice and `lines` are not shown."""

    run: Run | None  # if given, the finding first says what happened in this run
    title: str  # one line that stands alone, with no capital and no period
    message: str = ""  # like the title, it names no cause unless `is_proved`
    advice: str = ""
    lines: Sequence[tuple[int | None, str]] = ()  # each with a label, the main one first
    is_proved: bool = False  # the trace or the count shows the cause, not just a symptom
    severity: Severity | None = None  # overrides the check's own
    replay_input: Args | None = None  # an input on which a replay shows the bug
    seen_at: Sequence[tuple[int | None, str]] = ()  # where a symptom shows; needs no proof
    is_wrong_method: bool = False  # so only a fix that passes every test may take its place


Experiment = Callable[[CheckContext, Any], Evidence | None]


class Check(NamedTuple):
    """An experiment that detects one bug, and the rules for running it. See `check`."""

    id: str
    experiment: Experiment
    verdicts: Collection[Verdict]
    needs: type[Any]
    languages: Collection[str]
    severity: Severity
    yields_to: Collection[str]
    explained_by: Collection[str]
    exclusive: bool
    fixed_by: Collection[EditKind]
    fits_any_edit: bool

    def part_of(self, kata: Kata) -> Any:
        """Return the kata, its input type or its answer type, whichever this check needs."""
        parts = (kata, kata.inputs, kata.answer)
        return next((part for part in parts if isinstance(part, self.needs)), None)

    def applies_to(self, observed: Observations) -> bool:
        if self.languages and observed.language.id not in self.languages:
            return False
        if observed.kata.problem_file and self.id not in _FOR_ANY_PROBLEM:
            return False
        return observed.verdict in self.verdicts and self.part_of(observed.kata) is not None

    def runs_after(self, other: "Check") -> bool:
        """Return whether this check must run after the other, on some verdict that both run on."""
        return other.id in self.yields_to and not set(self.verdicts).isdisjoint(other.verdicts)


def check(
    id: str,
    *,
    on: Collection[Verdict],
    needs: type[Any] = Kata,
    languages: Collection[str] = (),
    severity: Severity = Severity.ERROR,
    yields_to: Collection[str] = (),
    explained_by: Collection[str] = (),
    exclusive: bool = True,
    fixed_by: Collection[EditKind] = (),
    fits_any_edit: bool = False,
) -> Callable[[Experiment], Check]:
    """Make a check from a function that returns evidence of the bug, or None.

    on: The verdicts to run on.
    needs: An input type or answer type. The function gets that part of each kata that has one.
    languages: The languages to run in. The default is all.
    yields_to: Ids of checks that run first, because their bugs can look like this one.
        Otherwise, checks run in the order in which they are defined.
    explained_by: As `yields_to`, but if one of those finds its bug, this check is skipped.
    exclusive: Whether an error from this check stops the search for other errors.
    fixed_by: Edits to try early. A fix takes this check's id only if it is one of these.
    fits_any_edit: Any one-edit fix may take the id, because the id names only a symptom.
    """
    order = (*yields_to, *explained_by), explained_by, exclusive
    return lambda experiment: Check(
        id, experiment, on, needs, languages, severity, *order, fixed_by, fits_any_edit
    )
