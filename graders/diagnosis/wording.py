"""Puts a solution's calls, and what came of them, into words."""

from graders.diagnosis.observations import Observations
from graders.inputs.base import Args
from graders.judging import Run, brief, ending_text
from graders.languages.python.calls import python_call
from graders.text import clip


def call_text(seen: Observations, args: Args) -> str:
    """Python that the learner can paste into their own file."""
    entry = seen.entry
    text = python_call(seen.kata.signature, args, entry.callee)
    for name, node in entry.methods.items():
        text = text.replace(f".{name}(", f".{node.name}(")
    if entry.takes_self and not entry.owner:
        text = text.replace(f"{entry.callee}(", f"{entry.callee}(None, ", 1)
    return text


def on_input(seen: Observations, args: Args) -> str:
    """Names an input as the counterexample does, and says so if it is a different one."""
    if seen.failure and seen.failure.args == args:
        return "On the failing input"
    call = "; ".join(call_text(seen, args).split("\n"))
    which = "another input," if seen.failure else "the input"
    return f"On {which} `{clip(call, 160)}`,"


def tell(seen: Observations, run: Run) -> str:
    """What happened in a run, as a sentence without its full stop."""
    kata = seen.kata
    on = on_input(seen, run.args)
    if not run.outcome.returned:
        return f"{on} it {ending_text(run.outcome)}"
    expected = kata.answer.shown(kata.answer.sole(run.expected))
    given, wanted = (brief(value, 1_000) for value in (kata.answer.sole(run.value), expected))
    if max(len(given), len(wanted)) > 60 and run.objection:  # too long to compare by eye
        return f"{on} the answer is wrong. {run.objection.removesuffix('.')}"
    return f"{on} it returned {clip(given, 60)}, not {clip(wanted, 60)}"
