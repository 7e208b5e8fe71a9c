"""The kinds of question. A question's id is stored in the history, so never change it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from graders.catalog import find_kata
from graders.catalog.interviews.clarifications import (
    MODIFY_INPUT,
    Clarification,
    match_clarifications,
)
from graders.practice.questions.big_o import BigO, parse_big_o
from graders.practice.questions.sentence_search import best_sentence, split_sentences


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
    limit: int = 60

    @property
    def answer_text(self) -> str:
        return f"It is {' or '.join(self.accepted)}."

    def accepts(self, typed: str) -> bool:
        """Return whether the answer is correct. Raise BigOSyntaxError if it cannot be parsed."""
        return self.parse(typed) in map(self.parse, self.accepted)

    def parse(self, text: str) -> BigO:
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

    def asked_in(self, line: str) -> list[Clarification]:
        """Return the prepared questions that a typed line asks."""
        return match_clarifications(line, self.answers)

    def fallback_answer(self, line: str) -> str | None:
        """Return a sentence that may answer a question with no prepared answer, or None."""
        if MODIFY_INPUT.match_score(line.lower()):
            return "You may change the input, but tell me if you do."
        statement = find_kata(self.kata).statement
        sentences = [*split_sentences(statement.text), *statement.constraints]
        return best_sentence(line, sentences + split_sentences(" ".join(self.answers.values())))


Question = RecognitionQuestion | ComplexityQuestion | OpenQuestion | ClarifyingRound
