"""Grades one file from start to finish. `grade` is the entry point."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.diagnosis.observations import Observations
from graders.grading.backstop import Backstop
from graders.grading.cases import CaseRun, CaseRunner
from graders.languages.base import LoadRefused, Submission
from graders.languages.names import language_id
from graders.languages.registry import prepare
from graders.record import Result, Status, Verdict
from graders.sandbox.calibration import MachineSpeed


def is_started(path: Path, kata: Kata) -> bool:
    """Return whether the file holds more than a stub, without running it."""
    try:
        return path.is_file() and not prepare(path, kata).is_stub
    except LoadRefused:
        return True


def grade(
    path: Path,
    kata: Kata | None = None,
    *,
    seed: int = 0,
    growth: bool = False,
    replay: bool = False,
    repair: bool = True,
    with_milestones: bool = False,
    early_pass: bool = False,
    on_verdict: Callable[[Result], None] = lambda _: None,
    on_progress: Callable[[str], None] | None = None,
    cancel: threading.Event | None = None,
) -> Result:
    """Run the hidden tests on a file, diagnose it, and return the result.

    If the diagnosis will be slow, `on_verdict` first gets the result so far. With `early_pass` it
    also gets a pass at once, before any warning is known. Raises KataError if the file cannot be
    opened, and Cancelled once `cancel` is set.
    """
    try:
        submission = prepare(path, kata)
    except LoadRefused as refusal:
        name, title = (refusal.kata.name, refusal.kata.title) if refusal.kata else (None, path.name)
        refused = Result(name, title, str(path), seed, Verdict.NOT_LOADED, refusal.text)
        return refused._replace(findings=(refusal.finding,), language=language_id(path))
    kata = submission.kata
    result = Result(
        kata.name, kata.title, str(path), seed, Verdict.NOT_STARTED, submission.text
    )._replace(language=submission.language.id)
    announce = on_progress or (lambda _: None)
    if kata.problem_file:
        announce("making the tests")
        kata.require_tests()
        replay = with_milestones = False  # both describe a search
    if submission.is_stub:
        return result

    submission.make_ready(announce)
    # Importing the diagnosis takes as long as starting a worker, so the two are done at once.
    from graders.grading.diagnosis import Diagnosis, DiagnosisOptions

    speed = MachineSpeed()
    backstop = Backstop(speed, cancel or threading.Event())
    with (
        submission.sandbox(speed, backstop.should_stop) as sandbox,
        CaseRunner(submission, sandbox, seed, speed) as runner,
    ):
        announce("loading")
        loaded = sandbox.load()
        if loaded.fatal is not None:
            hangs = loaded.failures[loaded.fatal].exceeded_limit
            verdict = Verdict.TOO_SLOW if hangs else Verdict.NOT_LOADED
            return result._replace(verdict=verdict, findings=(submission.fatal_finding(loaded),))
        cases = runner.run_all(announce)
        crashes = (run.outcome for case in cases for run in case.failures if run.outcome.error)
        if missing := next(filter(None, map(submission.missing_feature, crashes)), None):
            return result._replace(verdict=Verdict.NOT_LOADED, findings=(missing,))
        observed = _observations(submission, cases)
        unchecked = (
            submission.unchecked_notes(sandbox) if observed.verdict is Verdict.PASSED else ()
        )
        result = result._replace(
            verdict=observed.verdict,
            cases=tuple(case.result() for case in cases),
            findings=(*submission.loading_notes(loaded), *unchecked),
        )
        if early_pass and result.passes():
            on_verdict(result)
        diagnosis = Diagnosis(sandbox, runner, observed, result, announce, backstop)
        return diagnosis.run(DiagnosisOptions(repair, growth, with_milestones, replay), on_verdict)


def _verdict(cases: Sequence[CaseRun]) -> Verdict:
    """Return the verdict. A wrong answer or a crash outranks slowness: it must be fixed first."""
    statuses = [case.status for case in cases]
    for status in statuses:
        if status in (Status.WRONG, Status.CRASHED):
            return Verdict(status.value)
    return Verdict.TOO_SLOW if Status.TOO_SLOW in statuses else Verdict.PASSED


def _observations(submission: Submission, cases: Sequence[CaseRun]) -> Observations:
    small_runs = [run for case in cases if not case.case.large_limit for run in case.runs]
    large_failures = [run for case in cases if case.case.large_limit for run in case.failures]
    slow = (case.case for case in cases if case.status is Status.TOO_SLOW)
    family = next((case.like[0] if case.like else case.plotted_on for case in slow), "")
    return Observations(submission, _verdict(cases), small_runs, large_failures, slow_family=family)
