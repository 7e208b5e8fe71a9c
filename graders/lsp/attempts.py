"""Follows the timed attempts, which a terminal can also start, pause and end."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from graders.catalog import lookup
from graders.errors import KataError
from graders.lsp.editor import Editor
from graders.lsp.solution_file import SolutionFile
from graders.lsp.wording import attempt_summary, plain_text
from graders.practice.grading_queue import readable_attempt
from graders.practice.history.models import Attempt
from graders.practice.session import Session
from graders.terminal.debrief import print_debrief


class AttemptTracker:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._sessions: dict[Path, Session] = {}  # both by the workspace's root
        self._announced: dict[Path, Attempt | None] = {}
        self._ended: list[tuple[Session, Attempt]] = []  # and not yet summarized

    def follow(self, session: Session) -> None:
        self._sessions.setdefault(session.workspace.root, session)

    def refresh(self, files: Iterable[SolutionFile]) -> None:
        """Reload the attempts, and tell the editor about any change."""
        for file in files:
            self._refresh_file(file)
        for session in self._sessions.values():
            with suppress(KataError):  # a damaged history is reported on the next write
                self._announce(session)

    def summarize_ended(self) -> None:
        """Show the summary of each attempt that has ended since the last call."""
        while self._ended:
            session, attempt = self._ended.pop(0)
            with suppress(KataError):
                self._summarize(session, session.history.attempts.refreshed(attempt))

    def _summarize(self, session: Session, attempt: Attempt) -> None:
        if attempt.sitting_id is None:  # a mock interview goes on, and has its own summary
            self._editor.log(plain_text(lambda console: print_debrief(console, session, attempt)))
        self._editor.say(attempt_summary(attempt))

    def _refresh_file(self, file: SolutionFile) -> None:
        before, file.attempt = file.attempt, readable_attempt(file.session, file.kata)
        if attempt_id(before) == attempt_id(file.attempt):
            return
        if file.attempt or (file.result and file.result.is_diagnosis_withheld):
            file.forget()
            self._editor.publish(file, only_if_changed=True)
        self._editor.refresh_lenses()

    def _announce(self, session: Session) -> None:
        root, attempts = session.workspace.root, session.history.attempts
        before, running = self._announced.get(root), attempts.running()
        if running == before:
            return
        self._announced[root] = running
        has_ended = before is not None and attempt_id(running) != before.id
        countdown = running and _countdown(session, running)
        self._editor.notify("kata/attempt", {"running": countdown, "hasEnded": has_ended})
        if before and has_ended:
            self._ended.append((session, before))


def attempt_id(attempt: Attempt | None) -> int | None:
    return attempt.id if attempt else None


def _countdown(session: Session, attempt: Attempt) -> dict[str, object] | None:
    if (kata := lookup(attempt.kata)) is None:  # an own problem whose file is gone
        return None
    return {
        "kata": attempt.kata,
        "uri": session.with_language(attempt.language).solution_path(kata).as_uri(),
        "seconds": attempt.countdown,
        "secondsLeft": attempt.countdown - attempt.seconds(session.clock.now()),
        "submissions": attempt.submissions,
        "isPaused": attempt.is_paused,
        "isExam": attempt.mode.is_exam,
    }
