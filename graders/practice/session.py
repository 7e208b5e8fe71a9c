"""A workspace with its history and clock, and what a learner does there to a kata."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from graders.catalog.base.kata import Kata
from graders.practice import saved
from graders.practice.clock import Clock
from graders.practice.file_states import digest_of
from graders.practice.history.facts import Attempt, EventKind
from graders.practice.history.store import History
from graders.practice.workspace import Workspace
from graders.record import Result, Verdict

if TYPE_CHECKING:
    from graders.practice.hints import Hints


class Session:
    def __init__(self, workspace: Workspace, clock: Clock) -> None:
        self.workspace = workspace
        self.clock = clock
        self.history = History(workspace)

    def running_at(self, kata: Kata) -> Attempt | None:
        attempt = self.history.attempts.running()
        return attempt if attempt and attempt.kata == kata.name else None

    def begin_attempt(
        self, kata: Kata, minutes: float | None = None, sitting_id: int | None = None
    ) -> tuple[Attempt, saved.SavedWork | None]:
        """Starts the clock on a blank stub. Also returns where any old code went."""
        kept = None

        def blank() -> None:
            nonlocal kept
            kept = saved.blank(self.workspace, kata, "practice", self.clock.now())

        attempt = self.history.attempts.begin(
            kata.name,
            seed=1 + int.from_bytes(os.urandom(4), "big") % 999_999,  # never the default seed
            at=self.clock.now(),
            countdown=60 * (minutes or kata.par_minutes),
            par=60 * kata.par_minutes,
            sitting_id=sitting_id,
            boot_time=self.clock.boot_time(),
            prepare=blank,
        )
        return attempt, kept

    def note(self, kata: Kata, kind: EventKind, number: int | None = None) -> bool:
        """Returns whether the event fell in a running attempt at this kata."""
        return self.history.attempts.note(kata.name, kind, self.clock.now(), number)

    def next_hint(self, kata: Kata, hints: "Hints") -> int | None:
        """Its number, from 1. After the last hint it is the last again."""
        return hints.next_number(self.history.attempts.hints_read(kata.name))

    def begin_grading(
        self, kata: Kata, command: str, attempt: Attempt | None = None
    ) -> "PendingGrading":
        return PendingGrading(self, self.workspace.solution_path(kata), command, attempt)


class PendingGrading:
    """Made just before a grading, so that the time the grader takes is not the learner's."""

    def __init__(self, session: Session, path: Path, command: str, attempt: Attempt | None) -> None:
        self.attempt = attempt
        self._history = session.history
        self._command = command
        self._at = session.clock.now()
        if attempt:
            self._at += session.clock.set_back_since(session.history.attempts.boot_time_at(attempt))
        self._digest = digest_of(path)

    def record(self, result: Result, *, strict: bool = False) -> None:
        """An untouched stub is not held against anyone."""
        if result.verdict is not Verdict.NOT_STARTED:
            self._history.gradings.add(
                result,
                at=self._at,
                command=self._command,
                digest=self._digest,
                attempt=self.attempt,
                strict=strict,
            )
