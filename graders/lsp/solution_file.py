"""A solution that is open in the editor, and what is known about it."""

from pathlib import Path
from typing import NamedTuple

from graders.catalog import lookup, own_problem
from graders.catalog.base.kata import Kata
from graders.languages.names import is_source, language_id
from graders.languages.registry import guess_kata, language_of
from graders.lsp.diagnostics import Marks
from graders.practice.clock import Clock
from graders.practice.grading_queue import Purpose, Request, readable_attempt
from graders.practice.history.models import Attempt
from graders.practice.own_problems import use_own_problems
from graders.practice.session import Session
from graders.practice.workspace import find_workspace, workspace_holding
from graders.record import Result


class VerifiedFix(NamedTuple):
    before: str  # the fix applies only to exactly this text
    after: str
    bugs: int


class SolutionFile:
    def __init__(self, uri: str, path: Path, kata: Kata, session: Session) -> None:
        self.uri, self.path, self.kata, self.session = uri, path, kata, session
        self.is_a_copy = workspace_holding(path, kata) is None  # such as word_ladder_2.py
        self.attempt: Attempt | None = readable_attempt(session, kata)  # when last checked
        self.forget()

    def forget(self) -> None:
        """Drop all results. They must not carry over into a timed attempt."""
        self.graded = self.ran = self.hints = Marks()  # by the tests, by the examples, on request
        self.result: Result | None = None  # as it was shown
        self.fix: VerifiedFix | None = None

    @property
    def is_in_an_exam(self) -> bool:
        return self.attempt is not None and self.attempt.mode.is_exam

    @property
    def may_run(self) -> bool:
        return self.attempt is None or self.attempt.may_run

    @property
    def can_be_submitted(self) -> bool:
        """Whether grading it would be no way around the rules of a running attempt."""
        is_attempted = self.attempt and self.attempt.language == language_id(self.path)
        return self.attempt is None or bool(is_attempted and not self.is_a_copy)

    def request(self, purpose: Purpose) -> Request:
        return Request.of(self.session, self.kata, self.path, purpose)


def find_solution(uri: str, path: Path, clock: Clock) -> SolutionFile | None:
    """Return the solution at this path, if it is anywhere under a workspace's katas/.

    This runs no code. Raises ProblemError if it solves an own problem whose file is broken.
    """
    path = path.parent.resolve() / path.name
    workspace = find_workspace(path.parent)
    if not (workspace and is_source(path) and path.is_relative_to(workspace.katas_dir)):
        return None
    use_own_problems(near=path)
    kata = own_problem(path.stem) or lookup(path.stem) or lookup(path.parent.name)
    if kata is None and path.is_file():
        kata = guess_kata(path)
    if kata is None or path.name in language_of(path).editor_files(kata):
        return None
    return SolutionFile(uri, path, kata, Session(workspace.with_language(language_id(path)), clock))
