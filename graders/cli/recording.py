"""Enters what `kata grade` finds in the history. A bad history never gets in its way."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from graders.catalog import find_kata
from graders.catalog.base.kata import Kata
from graders.practice.clock import Clock
from graders.practice.workspace import Workspace, workspace_holding
from graders.record import Result, Verdict

if TYPE_CHECKING:
    from graders.practice.session import PendingGrading, Session


class Recording:
    """For a file that is no workspace's katas/NAME.py, this does nothing."""

    def __init__(
        self, session: "Session | None" = None, pending: "PendingGrading | None" = None
    ) -> None:
        self._session, self._pending = session, pending
        self._attempt = pending.attempt if pending else None

    @property
    def is_timed(self) -> bool:
        return self._attempt is not None

    def note_a_hint(self) -> bool:
        """Returns whether it fell in a timed attempt."""
        if self._session is None or self._attempt is None:
            return False
        from graders.practice.history.facts import EventKind

        return self._session.note(find_kata(self._attempt.kata), EventKind.HINT)

    def shown(self, result: Result, *, strict: bool) -> Result:
        """While the clock runs the diff is a hint, which only `kata fix` gives."""
        is_running = self.is_timed and not result.passes(strict=strict)
        return result.without_repair() if is_running else result

    def seed(self, asked_for: int | None) -> int:
        if self._attempt is None:
            return asked_for or 0
        if asked_for not in (None, self._attempt.seed):
            print("kata: a submission uses its attempt's seed, not --seed.", file=sys.stderr)
        return self._attempt.seed

    def record(self, result: Result, *, strict: bool) -> None:
        if self._pending is None:
            return
        from graders.screens.history import history_is_optional

        attempt, self._attempt = self._attempt, None
        with history_is_optional():
            self._pending.record(result, strict=strict)
            self._attempt = None if result.verdict is Verdict.NOT_STARTED else attempt

    def print_outcome(self, *, stderr: bool) -> None:
        """After a recorded submission: the debrief, or the time that is left."""
        if self._session is None or self._attempt is None:
            return
        from graders.screens.console import make_console
        from graders.screens.debrief import print_debrief, submission_notice
        from graders.screens.history import history_is_optional

        console = make_console(stderr=stderr)
        with history_is_optional():
            attempt = self._session.history.attempts.refreshed(self._attempt)
            if attempt.ended_at is None:
                console.print(submission_notice(attempt, self._session.clock.now()), style="yellow")
            else:
                print_debrief(console, self._session, attempt)


class Recordings:
    """Lasts for one command, so that each history is checked, and complained about, only once."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sessions: dict[Workspace, Session | None] = {}

    def begin(self, path: Path, kata: Kata | None) -> Recording:
        workspace = kata and workspace_holding(path, kata)
        if not (kata and workspace):
            return Recording()
        from graders.practice.session import Session
        from graders.screens.history import history_is_optional

        if session := self._sessions.setdefault(workspace, Session(workspace, self._clock)):
            with history_is_optional():
                return Recording(
                    session, session.begin_grading(kata, "grade", session.running_at(kata))
                )
            self._sessions[workspace] = None
        return Recording()
