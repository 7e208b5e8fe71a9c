"""Runs the grader in a background thread, so that a screen or an editor stays responsive."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from graders.catalog import latest_version
from graders.catalog.base.kata import Kata
from graders.grading.grader import grade
from graders.grading.run_inputs import RunResult, examples_of, fits_language, try_inputs
from graders.practice.own_cases import read_cases
from graders.practice.session import PendingGrading, cannot_run
from graders.practice.workspace import Workspace, relative_path
from graders.record import Result


class JobReport(NamedTuple):
    result: Result | None  # of the hidden tests
    run_result: RunResult
    case_errors: list[str]  # invalid inputs in the learner's cases file


class JobOptions(NamedTuple):
    path: Path | None = None  # by default, the workspace's file for the kata
    runs_tests: bool = False  # even if the result is not to be recorded
    seed: int = 0  # unless this is a submission, which uses the seed of its attempt
    may_run: bool = True  # if not, the job fails with the reason
    with_milestones: bool = False
    replay: bool = False
    early_pass: bool = False
    on_change: Callable[[], object] = lambda: None  # called from the job's thread


_DEFAULT_OPTIONS = JobOptions()


class Job:
    """One cancellable background run of the learner's code.

    With `pending` or `runs_tests` it runs the hidden tests, and otherwise the examples. It also
    runs the learner's own cases, except in a submission for a timed attempt.
    """

    def __init__(
        self,
        workspace: Workspace,
        kata: Kata,
        pending: PendingGrading | None,
        options: JobOptions = _DEFAULT_OPTIONS,
    ) -> None:
        self.kata = kata
        self.pending = pending
        self.runs_tests = pending is not None or options.runs_tests
        self._options = options
        self.stage = ""
        self.has_shown_verdict = False
        self._workspace = workspace
        self._verdict: Result | None = None
        self._cancel = threading.Event()
        self._report: Future[JobReport] = Future()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def is_done(self, wait: float | None = 0.0) -> bool:
        self._thread.join(wait)
        return self._report.done()

    def take_verdict(self) -> Result | None:
        """Return the result without its diagnosis, once only, as soon as the verdict is known."""
        if self._verdict is None or self.has_shown_verdict:
            return None
        self.has_shown_verdict = True
        return self._verdict

    def report(self) -> JobReport:
        """Wait for the run and return its report. Re-raise any error from the grader."""
        return self._report.result()

    def stop(self) -> None:
        """Ask the run to stop, without waiting for it."""
        self._cancel.set()

    def cancel(self) -> None:
        """Stop the run, and wait until the grader has stopped its workers."""
        self.stop()
        self._thread.join()

    def _run(self) -> None:
        try:
            self._report.set_result(self._work())
        except BaseException as error:
            self._report.set_exception(error)
        self._options.on_change()

    def _work(self) -> JobReport:
        if not self._options.may_run:
            raise cannot_run(self.kata)
        kata = latest_version(self.kata)
        path = relative_path(self._options.path or self._workspace.solution_path(kata))
        result, attempt = None, self.pending.attempt if self.pending else None
        if self.runs_tests:
            result = grade(
                path,
                kata,
                seed=attempt.seed if attempt else self._options.seed,
                replay=self._options.replay,
                with_milestones=self._options.with_milestones,
                early_pass=self._options.early_pass,
                on_progress=self._set_stage,
                on_verdict=self._set_verdict,
                cancel=self._cancel,
            )
        if attempt:
            return JobReport(result, RunResult(), [])
        own = read_cases(self._workspace, kata)
        inputs = own.inputs if self.runs_tests else examples_of(kata) + own.inputs
        inputs = [given for given in inputs if fits_language(path, kata, given)]
        run_result = (
            try_inputs(path, kata, inputs, self._cancel, self._set_stage) if inputs else RunResult()
        )
        return JobReport(result, run_result, own.errors)

    def _set_verdict(self, result: Result) -> None:
        self._verdict = result
        self._options.on_change()

    def _set_stage(self, stage: str) -> None:
        self.stage = stage
        self._options.on_change()
