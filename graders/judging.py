"""Compares the outcome of a call with the expected answer."""

from typing import Any, NamedTuple

from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.kata import Kata
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.linked import InvalidStructure
from graders.record import Status
from graders.sandbox.endings import ending_text
from graders.sandbox.messages import Ending, OpaqueValue, Outcome
from graders.text import clip, stable_repr


class Run(NamedTuple):
    """One input, what the solution did with it, and whether that was right."""

    solved_input: SolvedInput
    outcome: Outcome
    status: Status
    failure_reason: str = ""

    @property
    def args(self) -> Args:
        return self.solved_input.args

    @property
    def expected(self) -> Any:
        return self.solved_input.expected

    @property
    def graph(self) -> Graph | None:
        return self.solved_input.graph

    @property
    def value(self) -> Any:
        return self.outcome.value

    @property
    def is_right(self) -> bool:
        return self.status is Status.PASSED

    @property
    def never_ends(self) -> bool:
        """Whether the call ran out of time, memory or stack."""
        return (
            self.outcome.ending in (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
            or self.outcome.has_overflowed
        )

    @property
    def problem(self) -> str:
        """A sentence on what went wrong, or "" if the expected and actual values are enough."""
        if isinstance(self.value, OpaqueValue):
            return f"Your code returned {self.value.kind}."
        if self.outcome.returned:
            return self.failure_reason
        return f"Your code {ending_text(self.outcome)}."


def judge(kata: Kata, solved_input: SolvedInput, outcome: Outcome) -> Run:
    """Return the run, with its status: passed, wrong, crashed or too slow."""
    if not outcome.returned:
        status = Status.TOO_SLOW if outcome.exceeded_limit else Status.CRASHED
        return Run(solved_input, outcome, status)
    if isinstance(outcome.value, InvalidStructure):
        return Run(solved_input, outcome, Status.WRONG, outcome.value.problem)
    reason = kata.answer.failure_reason(solved_input, outcome.value)
    status = Status.PASSED if reason is None else Status.WRONG
    return Run(solved_input, outcome, status, reason or "")


def short_literal(value: Any, limit: int = 60) -> str:
    """Return the value as a Python literal of at most `limit` characters."""
    return clip(stable_repr(value), limit)
