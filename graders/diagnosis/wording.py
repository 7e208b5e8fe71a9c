"""Describes a call to the solution, and its result, for the message of a finding."""

from graders.diagnosis.observations import Observations
from graders.inputs.base import Args
from graders.judging import Run
from graders.linked import InvalidStructure
from graders.sandbox.endings import ending_text
from graders.text import clip, one_line

_LONGEST_VALUE = 60  # characters; two longer values are too hard to compare by eye


def on_input(observed: Observations, args: Args) -> str:
    """Return the start of a sentence about an input, such as "On the failing input,"."""
    if observed.failure and observed.failure.args == args:
        return "On the failing input,"
    call = clip(one_line(observed.submission.call_text(args)), 160)
    return f"On `{call}`,"


def describe_run(observed: Observations, run: Run) -> str:
    """Return what happened in a failed run, as a sentence without its period."""
    answer, opening = observed.kata.answer, on_input(observed, run.args)
    if not run.outcome.returned:
        return f"{opening} your code {ending_text(run.outcome)}"
    changed, reason = observed.kata.signature.changes, run.failure_reason.removesuffix(".")
    if isinstance(run.value, InvalidStructure):
        return f"{opening} {reason[0].lower()}{reason[1:]}"
    values = answer.unwrap(run.value), answer.for_display(answer.unwrap(run.expected))
    actual, expected = map(observed.language.literal, values)
    if max(len(actual), len(expected)) > _LONGEST_VALUE and reason:
        result = f"left a wrong answer in `{changed}`" if changed else "returned a wrong answer"
        return f"{opening} your code {result}. {reason}"
    actual, expected = clip(actual, _LONGEST_VALUE), clip(expected, _LONGEST_VALUE)
    verb = f"left `{changed}` as" if changed else "returned"
    return f"{opening} your code {verb} {actual} instead of {expected}"


def as_sentence(title: str) -> str:
    """Return a title with a capital and a period. The names in it keep their case."""
    return f"{title[:1].upper()}{title[1:]}."
