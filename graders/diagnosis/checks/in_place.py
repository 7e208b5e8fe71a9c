"""The check for code that must change its argument, but leaves it as it was."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import return_line
from graders.judging import Run, judge
from graders.repair.kinds import EditKind
from graders.syntax.changed_parameter import changed_parameter, rebindings

_ADVICE = EditKind.NOT_IN_PLACE.value.advice


@check("not-in-place", on=WRONG, fixed_by=[EditKind.NOT_IN_PLACE])
def not_in_place(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect an answer that is returned, or is assigned to the parameter's name."""
    run, code = context.observed.failure, context.observed.submission.code
    if not (kata.signature.changes and run and run.outcome.returned):
        return None
    parameter = changed_parameter(code)
    name = parameter.name if parameter else kata.signature.changes
    is_never_changed = all(_is_unchanged(kata, own) for own in context.observed.small_runs)
    ignored = run.outcome.ignored_value
    if ignored is not None and ignored != run.value:
        is_right = judge(kata, run.solved_input, run.outcome._replace(value=ignored)).is_right
        if is_right or (is_never_changed and kata.answer.is_well_formed(ignored)):
            title = f"your code returns a new value instead of changing `{name}` in place"
            message = "What it returns is correct, but the caller reads only the argument."
            lines = [return_line(context, run)]
            return Evidence(run, title, message if is_right else "", _ADVICE, lines, is_proved=True)
    # An assignment under a condition may not have run.
    bodies = [function.body for function in code.entries]
    certain = [own for own in rebindings(code) if own.statement.parent in bodies]
    if certain and is_never_changed:
        return Evidence(
            run,
            f"assigning to `{name}` rebinds the name, and does not change the caller's value",
            f"The argument `{name}` is unchanged after every call.",
            _ADVICE,
            [(code.line_of(certain[0]), f"`{name}` now refers to another object")],
            is_proved=True,
        )
    return None


def _is_unchanged(kata: Kata, run: Run) -> bool:
    given = dict(zip(kata.signature.parameters, run.args))[kata.signature.changes or ""]
    return not run.outcome.returned or bool(run.value == given)
