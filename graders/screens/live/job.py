"""One grading in the background, so that a screen keeps ticking and can drop a stale run."""

import threading
from concurrent.futures import Future
from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.grading.grader import grade
from graders.practice.session import PendingGrading
from graders.record import Result


class Job:
    """With a `pending` it runs the hidden tests, and without one only the examples."""

    def __init__(self, path: Path, kata: Kata, pending: PendingGrading | None) -> None:
        self.kata = kata
        self.pending = pending
        self.stage = ""
        self.has_shown_verdict = False
        self._verdict: Result | None = None
        self._cancel = threading.Event()
        self._result: Future[Result] = Future()
        self._thread = threading.Thread(target=self._run, args=(path,), daemon=True)
        self._thread.start()

    def is_done(self, wait: float = 0.0) -> bool:
        self._thread.join(wait)
        return self._result.done()

    def take_verdict(self) -> Result | None:
        """The result so far, just once, as soon as the verdict is known."""
        if self._verdict is None or self.has_shown_verdict:
            return None
        self.has_shown_verdict = True
        return self._verdict

    def result(self) -> Result:
        """Raises whatever the grader raised."""
        return self._result.result()

    def drop(self) -> None:
        """Returns once the grader has ended its workers."""
        self._cancel.set()
        self._thread.join()
        if self.pending and self.pending.attempt and self._verdict and self.has_shown_verdict:
            self.pending.record(self._verdict)  # a verdict that was seen is a submission

    def _run(self, path: Path) -> None:
        attempt = self.pending.attempt if self.pending else None
        try:
            result = grade(
                path,
                self.kata,
                seed=attempt.seed if attempt else 0,
                examples_only=self.pending is None,
                on_progress=self._set_stage,
                on_verdict=self._set_verdict,
                cancel=self._cancel,
            )
        except BaseException as error:
            self._result.set_exception(error)
        else:
            self._result.set_result(result)

    def _set_verdict(self, result: Result) -> None:
        self._verdict = result

    def _set_stage(self, stage: str) -> None:
        self.stage = stage
