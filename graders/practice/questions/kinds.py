"""The kinds of question. A question's id is stored in the history, so never change it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum

from graders.catalog.interviews.clarifications import Clarification
from graders.practice.questions.big_o import BigO, BigOSyntaxError, in_variables, parse_big_o
from graders.practice.questions.interviewer import Interviewer


class Algorithm(Enum):
    """An alternative to BFS: its name, and a pattern for the ways that people type it."""

    DIJKSTRA = "Dijkstra's algorithm", r"d[ijy]+k?st?ra|heap|priority|weighted|bellman|a\*"
    DYNAMIC = "dynamic programming", r"dp\b|dynamic|memo|tabul"
    DEPTH_FIRST = "depth-first search", r"dfs|depth|back.?track|topo|kahn"
    UNION_FIND = "union-find", r"union|dsu|disjoint|uf\b"

    def __str__(self) -> str:
        return self.value[0]

    @staticmethod
    def named_in(text: str) -> "Algorithm | None":
        """Return the first algorithm that the text names, so that listing them all cannot pass."""
        starts = {
            algorithm: match.start()
            for algorithm in Algorithm
            if (match := re.search(rf"\b(?:{algorithm.value[1]})", text.lower()))
        }
        return min(starts, key=starts.__getitem__, default=None)


@dataclass(frozen=True)
class RecognitionQuestion:
    """Asks whether a problem is a shortest path on an unweighted implicit graph."""

    id: str
    statement: str
    method: Algorithm | None  # None if it is BFS
    reason: str
    state: str = ""
    step: str = ""
    kata: str | None = None  # a kata that practices this problem
    alternative: Algorithm | None = None  # another algorithm that is accepted
    limit: int = 60

    @property
    def is_bfs(self) -> bool:
        return self.method is None


@dataclass(frozen=True)
class ComplexityQuestion:
    """Asks for a big-O expression, which is checked automatically."""

    id: str
    prompt: str
    accepted: tuple[str, ...]  # any of these is correct
    reason: str
    sizes: Mapping[str, str] = field(default_factory=dict)  # as in an InterviewScript
    limit: int = 60

    @property
    def answer_text(self) -> str:
        return f"It is {' or '.join(self.accepted)}."

    def accepts(self, typed: str) -> bool:
        return not self.readings(typed).isdisjoint(map(self._parse, self.accepted))

    def readings(self, typed: str) -> set[BigO]:
        """Return what an answer means in the question's variables, and in the problem's names."""
        readings = set()
        for text in (typed, in_variables(typed, self.sizes)) if self.sizes else (typed,):
            with suppress(BigOSyntaxError):
                readings.add(self._parse(text))
        return readings

    def _parse(self, text: str) -> BigO:
        """Parse an expression, in which V and E are allowed if the answer uses them."""
        return parse_big_o(text, of_a_graph=any("V" in answer for answer in self.accepted))


@dataclass(frozen=True)
class OpenQuestion:
    """Asks for an explanation, which the learner then checks against the key points."""

    id: str
    prompt: str
    key_points: tuple[str, ...]
    needed: int  # key points to pass
    limit: int  # seconds
    kata: str | None = None  # a kata that practices the answer


@dataclass(frozen=True)
class ClarifyingRound:
    """States a problem vaguely, and answers the learner's clarifying questions."""

    id: str
    problem: str
    kata: str
    answers: Mapping[Clarification, str]
    limit: int = 120

    @property
    def needed(self) -> int:
        """Return how many of the questions the learner must ask to pass."""
        return min((len(self.answers) + 1) // 2, 4)

    @property
    def interviewer(self) -> Interviewer:
        return Interviewer(self.kata, self.answers)


Question = RecognitionQuestion | ComplexityQuestion | OpenQuestion | ClarifyingRound
