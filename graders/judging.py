"""One input, run and judged: the unit that grading and diagnosis both work in."""

from typing import Any, NamedTuple

from graders.catalog.base.cases import Trial
from graders.catalog.base.kata import Kata
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.record import Status
from graders.sandbox.messages import Ending, Foreign, Outcome
from graders.text import clip, literal


class Run(NamedTuple):
    trial: Trial
    outcome: Outcome
    status: Status
    objection: str = ""

    @property
    def args(self) -> Args:
        return self.trial.args

    @property
    def expected(self) -> Any:
        return self.trial.expected

    @property
    def graph(self) -> Graph | None:
        return self.trial.graph

    @property
    def value(self) -> Any:
        return self.outcome.value

    @property
    def is_right(self) -> bool:
        return self.status is Status.PASSED

    @property
    def never_ends(self) -> bool:
        """It ran until time, memory or the stack gave out."""
        return (
            self.outcome.ending in (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
            or self.outcome.error == "RecursionError"
        )

    @property
    def problem(self) -> str:
        """What went wrong, or "" if the expected and actual values say it all."""
        if isinstance(self.value, Foreign):
            return f"It returned {self.value.kind}."
        return self.objection if self.outcome.returned else f"It {ending_text(self.outcome)}."


def judge(kata: Kata, trial: Trial, outcome: Outcome) -> Run:
    if not outcome.returned:
        return Run(trial, outcome, Status.TOO_SLOW if outcome.ran_away else Status.CRASHED)
    objection = kata.answer.objection(trial, outcome.value)
    return Run(
        trial, outcome, Status.PASSED if objection is None else Status.WRONG, objection or ""
    )


def brief(value: Any, limit: int = 60) -> str:
    return clip(literal(value), limit)


def ending_text(outcome: Outcome) -> str:
    """How a call failed to return, as a verb phrase."""
    if outcome.ending is Ending.RAISED:
        detail = f": {outcome.detail.rstrip('.')}" if outcome.detail else ""
        return f"raised {outcome.error}{detail}"
    return {
        Ending.DIED: f"ended the Python process, with {outcome.detail}",
        Ending.OUT_OF_TIME: "ran for too long, and was stopped",
        Ending.OUT_OF_MEMORY: "used up the memory limit",
        Ending.OVER_BUDGET: f"used up its budget of {outcome.detail or 'steps'}",
        Ending.IDLE: "sat waiting instead of computing, and was stopped",
    }[outcome.ending]
