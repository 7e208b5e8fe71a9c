"""The parts of a mock interview on one kata."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from graders.catalog.interviews.clarifications import Clarification


class Editorial(NamedTuple):
    """The explanation that is shown with the reference solution."""

    idea: str
    why: str  # why the idea is correct
    pitfall: str
    cost: str  # the time complexity
    alternatives: Sequence[str]


class ComplexityPrompt(NamedTuple):
    """A complexity question and its accepted answers, in the variables that `big_o` parses."""

    prompt: str
    accepted: tuple[str, ...]


class RecognitionPrompt(NamedTuple):
    """A quiz question that disguises the kata. The correct answer is BFS."""

    id: str  # stored in the history, so it never changes
    statement: str
    state: str
    step: str
    reason: str


class FollowUpPrompt(NamedTuple):
    """A quiz question that asks for the kata as a follow-up to Word Ladder."""

    prompt: str
    key_points: tuple[str, ...]


class InterviewScript(NamedTuple):
    """What the interviewer says about one kata."""

    kata: str
    problem: str  # vague on purpose, so that the candidate has to ask for the details
    answers: Mapping[Clarification, str]
    editorial: Editorial
    complexity: ComplexityPrompt
    follow_ups: Mapping[str, str]  # the sentence that introduces each follow-up kata
    recognition: RecognitionPrompt | None = None
    as_follow_up: FollowUpPrompt | None = None
    # The problem's own names, such as its parameters, in the variables of the complexity question.
    sizes: Mapping[str, str] = MappingProxyType({})
