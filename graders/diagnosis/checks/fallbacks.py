"""Checks that report a crash or a timeout when no other check has found its cause."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import PYTHON, SLOW, WRONG, Evidence, check
from graders.diagnosis.checks.runtime import is_tiny
from graders.diagnosis.context import CheckContext
from graders.record import Status
from graders.repair.kinds import EditKind
from graders.sandbox.messages import SWALLOWED, Ending


@check(
    "crash",
    on=WRONG,
    yields_to=["python-2", "old-signature", "begin-assumed-listed"],
    explained_by=["end-not-checked", "begin-equals-end"],
    exclusive=False,
)
def crash(context: CheckContext, kata: Kata) -> Evidence | None:
    """Report the line that raised. Only an undefined name proves that the bug is on that line."""
    run = context.observed.failure
    line = run and run.status is Status.CRASHED and context.prober.last_line(run)
    if not run or not line or run.outcome.has_overflowed:
        return None
    error, detail = run.outcome.error, run.outcome.detail
    if error == "NameError" and "is not defined" in detail:
        name = "`{}`".format(detail.split("'")[1]) if "'" in detail else "a name"
        advice = f"Check the spelling, and define the name where line {line} can see it."
        return Evidence(
            run, f"{name} is not defined", "", advice, [(line, "used here")], is_proved=True
        )
    what = run.outcome.crash_text or (f"crashed with {error}" if error else "crashed")
    return Evidence(run, f"line {line} {what}")


@check(
    "deep-recursion",
    on=WRONG,
    yields_to=["no-visited"],
    fixed_by=[EditKind.VARIABLE, EditKind.ORDER],
)
def deep_recursion(context: CheckContext, kata: Kata) -> Evidence | None:
    """Report a stack overflow."""
    run = context.observed.failure
    if not run or not run.outcome.has_overflowed:
        return None
    return Evidence(run, "the recursion goes too deep, and overflows the stack")


@check("runaway", on=SLOW, yields_to=["endless-loop"], explained_by=["visited-on-dequeue"])
def runaway(context: CheckContext, kata: Kata) -> Evidence | None:
    """Report a timeout on a tiny input, or inside one call of a built-in."""
    run = context.observed.failure
    if not run or run.outcome.ending is not Ending.OUT_OF_TIME:
        return None
    if run.outcome.was_stuck and context.observed.language.id in PYTHON:
        return Evidence(run, "time runs out inside a single call of a built-in function")
    if not is_tiny(kata, run):
        return None
    message = (
        "This input needs very little work. Your code either never ends, or does far too much."
    )
    if run.outcome.error == SWALLOWED:
        message += " A bare `except` caught each of the grader's attempts to stop your code."
    return Evidence(run, "your code runs out of time on a tiny input", message)
