"""Grades files one at a time, on warm workers. `kata watch` and `kata lsp` share it."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.languages.registry import language_of
from graders.practice.file_states import content_of
from graders.practice.history.database import HistoryError
from graders.practice.history.models import Attempt
from graders.practice.job import Job, JobOptions
from graders.practice.session import Session
from graders.practice.workspace import workspace_holding


class Purpose(Enum):
    SAVE = auto()  # the hidden tests or, in a timed attempt, only the examples
    EXAMPLES = auto()
    SUBMIT = auto()
    HINT = auto()  # the hidden tests, and which steps the code already has
    REPORT = auto()  # the hidden tests, and a replay of the search


class Request(NamedTuple):
    session: Session  # set to the file's language
    kata: Kata
    path: Path
    purpose: Purpose
    content: bytes  # of the file, when the request was made

    @classmethod
    def of(cls, session: Session, kata: Kata, path: Path, purpose: Purpose) -> "Request":
        return cls(session, kata, path, purpose, content_of(path))

    def replaces(self, older: "Request", *, has_verdict: bool = False) -> bool:
        """Return whether this makes an older request pointless.

        A submission always gets its verdict, and only another submission cuts its diagnosis short.
        """
        if older.path != self.path:
            return False
        is_changed = older.content != self.content
        if older.purpose is Purpose.SUBMIT:
            return is_changed and has_verdict and self.purpose is Purpose.SUBMIT
        grades_again = self.purpose in (Purpose.SAVE, Purpose.SUBMIT)
        return is_changed or (grades_again and older.purpose is Purpose.SAVE)

    def repeats(self, older: "Request") -> bool:
        """Return whether this is a second click while the first is under way."""
        is_same_code = (older.path, older.content) == (self.path, self.content)
        return is_same_code and older.purpose is self.purpose


class Running(NamedTuple):
    request: Request
    job: Job
    attempt: Attempt | None  # at this kata, when the job began


class GradingQueue:
    """Runs one job at a time, so that they do not slow each other. Only `close` ever waits."""

    def __init__(self, on_change: Callable[[], object] = lambda: None) -> None:
        """`on_change` is called from a job's thread, at each stage, verdict and end."""
        self.running: Running | None = None
        self._stopping: Job | None = None
        self._waiting: list[Request] = []
        self._on_change = on_change

    def add(self, request: Request) -> None:
        """Queue a request, and cancel those that it replaces."""
        self._waiting = [older for older in self._waiting if not request.replaces(older)]
        if self.running:
            older, job, _ = self.running
            if request.replaces(older, has_verdict=job.has_shown_verdict):
                self._stopping, self.running = job, None
                job.stop()
        unfinished = [*self._waiting, *([self.running.request] if self.running else [])]
        if not any(map(request.repeats, unfinished)):
            self._waiting.append(request)

    @property
    def next_request(self) -> Request | None:
        """The request that can start now. None if there is none, or a job has yet to end."""
        is_busy = self.running or (self._stopping and not self._stopping.is_done())
        return self._waiting[0] if self._waiting and not is_busy else None

    def start_next(self) -> Running:
        """Start `next_request`."""
        self.running = self._start(self._waiting.pop(0))
        return self.running

    def report_if_finished(self, show: Callable[[Job], object]) -> bool:
        """If the job has ended, pass it to `show` and return true.

        The workers for the next job start only afterward, or their start-up would delay the result.
        """
        if not (self.running and self.running.job.is_done()):
            return False
        finished, self.running = self.running, None
        try:
            show(finished.job)
        finally:
            language_of(finished.request.path).warm_up()
        return True

    def close(self) -> None:
        """Cancel everything, and wait until the workers have stopped."""
        self._waiting.clear()
        for job in (self._stopping, self.running.job if self.running else None):
            if job:
                job.cancel()
        self._stopping = self.running = None

    def _start(self, request: Request) -> Running:
        session, kata, path, purpose, _ = request
        attempt, pending = readable_attempt(session, kata), None
        # In a timed attempt a save runs only the examples, or it would be a free submission.
        runs_tests = purpose is not Purpose.EXAMPLES and not (attempt and purpose is Purpose.SAVE)
        if runs_tests and workspace_holding(path, kata):  # a copy has no place in the history
            if purpose is Purpose.SAVE:
                pending = session.begin_grading(kata, "watch")
            elif purpose is Purpose.SUBMIT:
                pending = session.begin_grading(kata, "grade", attempt)
        options = JobOptions(
            path,
            runs_tests=runs_tests,
            seed=attempt.seed if attempt else 0,
            may_run=not attempt or attempt.may_run or purpose is Purpose.SUBMIT,
            with_milestones=purpose is Purpose.HINT,
            replay=purpose is Purpose.REPORT,
            early_pass=purpose is Purpose.SAVE,  # a submission also waits for any warning
            on_change=self._on_change,
        )
        return Running(request, Job(session.workspace, kata, pending, options), attempt)


def readable_attempt(session: Session, kata: Kata) -> Attempt | None:
    """Return the running attempt at this kata. A damaged history is reported on the next write."""
    try:
        return session.running_at(kata)
    except HistoryError:
        return None
