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
    from graders.practice.desk import Desk, HandIn


class Entry:
    """For a file that is no workspace's katas/NAME.py, this does nothing."""

    def __init__(self, desk: "Desk | None" = None, hand_in: "HandIn | None" = None) -> None:
        self._desk, self._hand_in = desk, hand_in
        self._attempt = hand_in.attempt if hand_in else None

    @property
    def is_timed(self) -> bool:
        return self._attempt is not None

    def note_a_hint(self) -> bool:
        """Returns whether it fell in a timed attempt."""
        if self._desk is None or self._attempt is None:
            return False
        from graders.practice.history.facts import EventKind

        return self._desk.note(find_kata(self._attempt.kata), EventKind.HINT)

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
        if self._hand_in is None:
            return
        from graders.practice.history.database import history_is_optional

        attempt, self._attempt = self._attempt, None
        with history_is_optional():
            self._hand_in.record(result, strict=strict)
            self._attempt = None if result.verdict is Verdict.NOT_STARTED else attempt

    def print_outcome(self, *, stderr: bool) -> None:
        """After a recorded submission: the debrief, or the time that is left."""
        if self._desk is None or self._attempt is None:
            return
        from graders.practice.debrief import print_debrief, submission_notice
        from graders.practice.history.database import history_is_optional
        from graders.report.console import make_console

        console = make_console(stderr=stderr)
        with history_is_optional():
            attempt = self._desk.history.attempts.refreshed(self._attempt)
            if attempt.ended_at is None:
                console.print(submission_notice(attempt, self._desk.clock.now()), style="yellow")
            else:
                print_debrief(console, self._desk, attempt)


class Ledger:
    """Lasts for one command, so that each history is checked, and complained about, only once."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._desks: dict[Workspace, Desk | None] = {}

    def open_entry(self, path: Path, kata: Kata | None) -> Entry:
        workspace = kata and workspace_holding(path, kata)
        if not (kata and workspace):
            return Entry()
        from graders.practice.desk import Desk
        from graders.practice.history.database import history_is_optional

        if desk := self._desks.setdefault(workspace, Desk(workspace, self._clock)):
            with history_is_optional():
                return Entry(desk, desk.hand_in(kata, "grade", desk.running_at(kata)))
            self._desks[workspace] = None
        return Entry()
