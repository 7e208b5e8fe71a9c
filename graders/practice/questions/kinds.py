"""The three kinds of question. An id is stored in the history, so it never changes."""

from dataclasses import dataclass

from graders.practice.questions.big_o import parse_big_o


@dataclass(frozen=True)
class Recognition:
    """A problem statement: is it a shortest path on an unweighted implicit graph?"""

    id: str
    statement: str
    method: str  # "BFS", or what a near miss needs instead
    reason: str
    state: str = ""
    step: str = ""
    kata: str | None = None  # the one that it describes
    limit: int = 60

    @property
    def is_bfs(self) -> bool:
        return self.method == "BFS"


@dataclass(frozen=True)
class Complexity:
    """Typed freely, and checked by the kit."""

    id: str
    prompt: str
    accepted: tuple[str, ...]  # with more than one, the reason says why each counts
    reason: str
    limit: int = 60

    @property
    def truth(self) -> str:
        return f"It is {' or '.join(self.accepted)}."

    def accepts(self, typed: str) -> bool:
        """Raises Unreadable if it is no expression at all."""
        return parse_big_o(typed) in map(parse_big_o, self.accepted)


@dataclass(frozen=True)
class Spoken:
    """Free prose, which the learner checks against the key points afterwards."""

    id: str
    prompt: str
    key_points: tuple[str, ...]
    needed: int
    limit: int
    kata: str | None = None  # where to practise it


Question = Recognition | Complexity | Spoken
