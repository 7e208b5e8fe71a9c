"""Starts timed attempts, and records them and the grader's results in a workspace's history."""

import os
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import permissions_of, write_atomically
from graders.languages.base import Language
from graders.languages.names import language_id
from graders.languages.registry import language_of
from graders.practice import saved
from graders.practice.clock import Clock, local_time
from graders.practice.file_states import content_of, digest
from graders.practice.hints import Hints
from graders.practice.history.database import HistoryError
from graders.practice.history.models import Attempt, EventKind, Mode, PlantedBug
from graders.practice.history.store import History
from graders.practice.workspace import Workspace, find_workspace
from graders.record import Finding, Result, Severity, Verdict

# These notes are about inputs that no test has, so repeating them teaches nothing.
_SHOWN_ONCE = ("end-checked-late",)


class AttemptOptions(NamedTuple):
    mode: Mode = Mode.PRACTICE
    minutes: float | None = None  # None for the kata's target time
    sitting_id: int | None = None
    source: str | None = None  # None for a blank stub
    seed: int | None = None  # None for a random seed
    planted_bug: PlantedBug | None = None


def fresh_seed() -> int:
    return 1 + int.from_bytes(os.urandom(4), "big") % 999_999  # never the default seed


def cannot_run(kata: Kata) -> KataError:
    return KataError(
        "You cannot run code in this interview.",
        f"Trace an example by hand. Then submit, once: `kata grade {kata.name}`.",
    )


class Session:
    """A workspace together with its history and clock. Commands act through it."""

    def __init__(self, workspace: Workspace, clock: Clock) -> None:
        self.workspace = workspace
        self.clock = clock
        self.history = History(workspace)

    def with_language(self, language: str | None) -> "Session":
        session = copy(self)
        session.workspace = self.workspace.with_language(language)
        return session

    def workspace_for(self, kata: Kata) -> Workspace:
        """Return the workspace, set to the language that commands should use for this kata.

        An explicitly chosen language comes first, then that of a running attempt.
        """
        if not self.workspace.language:
            with suppress(HistoryError):  # a command that needs the history reports this
                if attempt := self.running_at(kata):
                    return self.workspace.with_language(attempt.language)
        return self.workspace.with_language(language_id(self.workspace.solution_path(kata)))

    def solution_path(self, kata: Kata) -> Path:
        return self.workspace_for(kata).solution_path(kata)

    def language_for(self, kata: Kata) -> Language:
        return language_of(self.solution_path(kata))

    def running_at(self, kata: Kata) -> Attempt | None:
        """Return the running attempt, if it is for this kata."""
        attempt = self.history.attempts.running()
        return attempt if attempt and attempt.kata == kata.name else None

    def begin_attempt(
        self, kata: Kata, options: AttemptOptions
    ) -> tuple[Attempt, saved.SavedWork | None]:
        """Write the starting file and start the timer. Return the attempt and any saved code."""
        kept, now, workspace = None, self.clock.now(), self.workspace_for(kata)

        def write_file() -> None:
            nonlocal kept
            if options.source is None:
                kept = saved.reset_to_stub(workspace, kata, "practice", now)
            else:
                kept = saved.replace(workspace, kata, options.source.encode(), "practice", now)

        attempt = self.history.attempts.begin(
            kata.name,
            seed=options.seed or fresh_seed(),
            at=now,
            countdown=60 * (options.minutes or kata.target_minutes),
            kata_target_seconds=60 * kata.target_minutes,
            sitting_id=options.sitting_id,
            boot_time=self.clock.boot_time(),
            mode=options.mode,
            language=language_id(workspace.solution_path(kata)),
            planted_bug=options.planted_bug,
            prepare=write_file,
        )
        return attempt, kept

    def record_event(self, kata: Kata, kind: EventKind, number: int | None = None) -> bool:
        """Record an event, such as a hint. Return whether an attempt at this kata is running."""
        return self.history.attempts.record_event(kata.name, kind, self.clock.now(), number)

    def refuse_in_an_exam(self, kata: Kata) -> None:
        """Raise KataError if an exam on this kata is running."""
        if (attempt := self.running_at(kata)) and attempt.mode.is_exam:
            run = f"`kata run {kata.name}` runs your cases. " if attempt.may_run else ""
            raise KataError(
                f"Help is not available during your exam on {kata.name}.",
                f"{run}`kata practice --stop` ends the exam.",
            )

    def refuse_if_no_run(self, kata: Kata) -> None:
        """Raise KataError if this kata is being solved in an interview with --no-run."""
        if (attempt := self.running_at(kata)) and not attempt.may_run:
            raise cannot_run(kata)

    def take_hint(self, kata: Kata, hints: Hints, *, take_all: bool = False) -> Hints:
        """Record and return the next unread hint. It is empty if all have been read."""
        attempts = self.history.attempts
        taken = hints if take_all else hints.next_after(attempts.hints_read(kata.name))
        if not taken.is_empty:
            number, keys = taken.as_read
            now, listed = self.clock.now(), " ".join(sorted(keys))
            attempts.record_event(kata.name, EventKind.HINT, now, number or None, listed)
        return taken

    def begin_grading(
        self, kata: Kata, command: str, attempt: Attempt | None = None
    ) -> "PendingGrading":
        return PendingGrading(self, kata, command, attempt)


def sessions_for(path: Path | None, clock: Clock) -> list[Session]:
    """Return the sessions of the workspaces around the current folder and around `path`.

    Both matter, because a copy of a kata's file may be graded from outside its workspace.
    """
    workspaces = find_workspace(), find_workspace(path.absolute().parent) if path else None
    return [Session(workspace, clock) for workspace in dict.fromkeys(workspaces) if workspace]


class PendingGrading:
    """A file that is being graded, whose result is recorded once it is known.

    Create this just before grading. It captures the time and the code, so that the grader's time is
    not added to the learner's.
    """

    def __init__(self, session: Session, kata: Kata, command: str, attempt: Attempt | None) -> None:
        self.attempt = attempt
        self._history = session.history
        self._command = command
        self._at = session.clock.now()
        if attempt:
            self._at += session.clock.set_back_since(session.history.attempts.boot_time_at(attempt))
        self._path = session.solution_path(kata)
        self._log_dir = session.workspace.log_dir(kata.name)
        self._content = content_of(self._path)
        self._recorded: Result | None = None

    def shown(self, result: Result, *, strict: bool = False) -> Result:
        """Return the result without what a timed attempt hides. Call this before `record`."""
        if self.attempt and not result.passes(strict=strict):
            return visible_during_attempt(result, self.attempt.mode)
        with suppress(KataError):  # recording will report it
            unseen = [finding for finding in result.findings if not self._is_repeat(finding)]
            return result._replace(findings=tuple(unseen))
        return result

    def record(self, result: Result, *, strict: bool = False) -> None:
        """Add the result to the history, unless the file is an untouched stub.

        The result may be only the verdict: a second call then adds the diagnosis to it.
        A bug hunt's findings are dropped, so that they do not count as the learner's bugs.
        """
        if result.verdict is Verdict.NOT_STARTED:
            return
        if self.attempt and self.attempt.mode is Mode.FIND_BUG:
            result = result._replace(findings=())
        if self._recorded:
            self._history.gradings.add_diagnosis(result, at=self._at, digest=digest(self._content))
            return
        self._history.gradings.add(
            result,
            at=self._at,
            command=self._command,
            digest=digest(self._content),
            attempt=self.attempt,
            strict=strict,
            keep_code=lambda number: self._keep_code(result, number),
        )
        self._recorded = result

    def _is_repeat(self, finding: Finding) -> bool:
        is_shown_once = finding.id in _SHOWN_ONCE and finding.severity is Severity.NOTE
        own = self._recorded.findings.count(finding) if self._recorded else 0
        return is_shown_once and self._history.gradings.times_found(finding.id) > own

    def _keep_code(self, result: Result, number: int) -> str | None:
        stamp = f"{local_time(self._at):{saved.STAMP}}"
        name = f"{number:03}_{stamp}_{result.verdict.value}{self._path.suffix}"
        is_as_graded = content_of(self._path) == self._content or not result.source
        code = self._content if is_as_graded else result.source
        try:
            write_atomically(self._log_dir / name, code, mode=permissions_of(self._path))
        except KataError:  # still record the verdict, without the code
            return None
        return name


def visible_during_attempt(result: Result, mode: Mode) -> Result:
    """Return the result without the parts that this mode hides until the attempt ends."""
    if result.verdict is Verdict.NOT_STARTED:
        return result
    if mode.is_exam:
        return result.verdict_only()
    if mode is Mode.FIND_BUG and result.cases:
        return result.without_diagnosis()
    return result.without_repair()
