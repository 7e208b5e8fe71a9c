"""Checks that report a crash or a timeout when no other check has found its cause."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import PYTHON, SLOW, WRONG, Evidence, check
from graders.diagnosis.checks.runtime import is_tiny
from graders.diagnosis.context import CheckContext
from graders.diagnosis.growth import SUPERLINEAR, Curve
from graders.diagnosis.methods.loops import whole_copies
from graders.judging import Run
from graders.record import Status
from graders.repair.kinds import EditKind
from graders.sandbox.messages import SWALLOWED, Ending
from graders.syntax.nodes import Comprehension, Loop

_MOST_OF_THE_WORK = 0.6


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
    if run and run.status is not Status.CRASHED:  # such a name is a bug, whatever else is wrong
        run = next(filter(_uses_an_undefined_name, context.observed.failures), None)
    line = run and run.status is Status.CRASHED and context.prober.last_line(run)
    if not run or not line or run.outcome.has_overflowed:
        return None
    error, detail = run.outcome.error, run.outcome.detail
    if _uses_an_undefined_name(run):
        name = "`{}`".format(detail.split("'")[1]) if "'" in detail else "a name"
        advice = f"Check the spelling, and define the name where line {line} can see it."
        return Evidence(
            run, f"{name} is not defined", "", advice, [(line, "used here")], is_proved=True
        )
    what = run.outcome.crash_text or (f"crashed with {error}" if error else "crashed")
    return Evidence(run, f"line {line} {what}")


def _uses_an_undefined_name(run: Run) -> bool:
    return run.outcome.error == "NameError" and "is not defined" in run.outcome.detail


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
    path = context.observed.submission.program.path
    frames = [frame for frame in run.outcome.stack if frame.file == path and frame.repeats > 1]
    seen_at = [(frame.line, "calls itself here") for frame in frames[-1:]]
    return Evidence(run, "the recursion goes too deep, and overflows the stack", seen_at=seen_at)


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


@check(
    "too-slow",
    on=SLOW,
    explained_by=["all-pairs"],
    yields_to=["visited-on-dequeue"],
)
def too_slow(context: CheckContext, kata: Kata) -> Evidence | None:
    """Report how the work grows, and the place that does most of it."""
    curve = context.growth.most_telling(may_time=True)
    if curve is None or not curve.is_steep:
        steep = (other for other in context.growth.polynomial() if other.is_steep)
        curve = next(steep, None) or context.growth.timed
    if curve is None:
        return _loop_at_the_time_limit(context) or _memory_on_a_large_test(context)
    title = f"the running time grows {curve.manner}"
    if curve.unit == "seconds":
        hot = [(line, f"takes {share:.0%} of the time") for line, share in curve.hot_lines()]
        timed = Evidence(None, title, curve.growth_text, seen_at=hot)
        return timed if hot else _repeated_copy(context, curve) or timed
    if not (place := _busiest_loop(context, curve)):
        return Evidence(None, title, curve.growth_text)
    line, share = place
    return Evidence(
        None,
        f"most of the work is in the loop on line {line}, and it grows {curve.manner}",
        curve.growth_text,
        seen_at=[(line, f"does {share:.0%} of the work")],
    )


def _busiest_loop(context: CheckContext, curve: Curve) -> tuple[int, float] | None:
    """Return the line and share of a loop that iterates too often and does most of the work."""
    code = context.observed.submission.code
    (small, _), (large, _) = curve.points[-2:]
    before, after = (work.by_line for work in curve.works[-2:])
    shares = {
        line: curve.share_of(set(map(code.line_of, code.scopes.reach(loop))))
        for loop in code.all(Loop, Comprehension)
        if (line := code.line_of(loop)) in before
        if after.get(line, 0) >= before[line] * (large / small) ** SUPERLINEAR
    }
    busiest = max(shares.items(), key=lambda pair: pair[1], default=None)
    return busiest if busiest and busiest[1] >= _MOST_OF_THE_WORK else None


def _repeated_copy(context: CheckContext, curve: Curve) -> Evidence | None:
    """Report a copy that is made for about every state. A count of steps misses its cost."""
    code, counted = context.observed.submission.code, context.growth.usual
    for copy, name in whole_copies(code):
        line = code.line_of(copy)
        if counted and counted.works[-1].by_line.get(line, 0) >= counted.points[-1][0] / 4:
            return Evidence(
                None,
                f"line {line} copies all of `{name}` again and again",
                f"{curve.growth_text} The number of statements that run does not grow that fast.",
                seen_at=[(line, f"copies `{name}`")],
            )
    return None


def _memory_on_a_large_test(context: CheckContext) -> Evidence | None:
    """Report that a large test failed for lack of memory, not of time."""
    observed = context.observed
    if not any(run.outcome.ending is Ending.OUT_OF_MEMORY for run in observed.large_failures):
        return None
    message = f"The limit is {observed.kata.resource_limits.memory_mb:,} MB."
    return Evidence(None, "your code runs out of memory on a large test", message)


def _loop_at_the_time_limit(context: CheckContext) -> Evidence | None:
    """Report the outermost loop that was running when a test's time ran out."""
    observed = context.observed
    code, path = observed.submission.code, observed.submission.program.path
    stopped = (run.outcome for run in [*observed.failures, *observed.large_failures])
    outcome = next((own for own in stopped if own.ending is Ending.OUT_OF_TIME), None)
    lines = [frame.line for frame in outcome.stack if frame.file == path] if outcome else []
    loops = [loop for line in lines for loop in code.all(Loop) if line in code.lines_of(loop)]
    if not loops:
        return None
    line = code.line_of(loops[0])
    title = f"the loop on line {line} is still running when the time is up"
    return Evidence(None, title, seen_at=[(line, "stopped in this loop")])
