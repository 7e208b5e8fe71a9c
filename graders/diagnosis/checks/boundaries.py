"""Checks for bugs at a boundary: the edge of a grid, a blocked start, or a wheel that wraps."""

import re

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.diagnosis.audits import audit
from graders.diagnosis.checks.base import PYTHON, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import small_failures
from graders.inputs.grids import Grids
from graders.repair.kinds import EditKind
from graders.tracing.invariants import Invariant


@check("bad-bounds", on=WRONG, needs=SearchAnswer, languages=PYTHON, fixed_by=[EditKind.BOUND])
def negative_index(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a negative index in the queue."""
    for run in small_failures(context, 3) if context.observed.kata.inputs.is_indexed else ():
        for violation in audit(context, run).violations[:1]:
            if violation.invariant is Invariant.IN_BOUNDS and re.search(r"-\d", violation.title):
                message = "In Python, an index of -1 is not an error: it reads the opposite edge."
                return Evidence(run, violation.title, message)
    return None


@check(
    "bad-bounds",
    on=WRONG,
    needs=Grids,
    yields_to=["one-source-at-a-time"],
    fixed_by=[EditKind.BOUND, EditKind.ORDER, EditKind.VARIABLE],
    fits_any_edit=True,
)
def only_square_grids(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect code that passes on every square grid, but on few of the others."""
    runs = context.observed.small_runs
    square = [run.is_right for run in runs if 1 < len(run.args[0]) == len(run.args[0][0])]
    others = [run.is_right for run in runs if len(run.args[0]) != len(run.args[0][0])]
    if len(square) < 8 or not all(square) or sum(others) > len(others) * 0.6 or not others:
        return None
    return Evidence(
        context.observed.failure,
        "your code fails on grids that are not square",
        f"Your code passes on all {len(square)} square grids, from 2×2 up, in the small tests.",
        "Check where your code needs the number of rows, and where the number of columns.",
    )


def _run_kata_checks(context: CheckContext, kata: Kata, id: str, title: str) -> Evidence | None:
    """Run the kata's `KataCheck` pairs for this bug. Return evidence if one of them reveals it."""
    for pair in (pair for pair in kata.own_checks() if pair.id == id):
        run, control = context.prober.run(pair.probe), context.prober.run(pair.control)
        shows_the_bug = run.outcome.returned and pair.wrong_answer in (None, run.value)
        if control.is_right and not run.is_right and shows_the_bug:
            return Evidence(run, title, pair.message)
    return None


@check(
    "start-blocked",
    on=WRONG,
    yields_to=["crash"],
    exclusive=False,
    fixed_by=[EditKind.BLOCKED_START, EditKind.MOVED, EditKind.MISSING_CHECK],
    fits_any_edit=True,
)
def start_blocked(context: CheckContext, kata: Kata) -> Evidence | None:
    title = "your code finds a path even when the start is blocked"
    evidence = _run_kata_checks(context, kata, "start-blocked", title)
    return evidence and evidence._replace(advice="Check the start itself, before any move.")


@check(
    "no-wraparound",
    on=WRONG,
    fixed_by=[EditKind.WRAPAROUND, EditKind.NUMBER, EditKind.OFFSET],
    fits_any_edit=True,
)
def no_wraparound(context: CheckContext, kata: Kata) -> Evidence | None:
    title = "your code fails when a wheel must wrap around between 9 and 0"
    return _run_kata_checks(context, kata, "no-wraparound", title)


@check(
    "bad-bounds",
    on=WRONG,
    fixed_by=[EditKind.BOUND, EditKind.MISSING_CHECK, EditKind.SPECIAL_CASE],
    fits_any_edit=True,
)
def wraps_between_rows(context: CheckContext, kata: Kata) -> Evidence | None:
    title = "the answer is too low, as if a move could wrap to the next row"
    return _run_kata_checks(context, kata, "bad-bounds", title)
