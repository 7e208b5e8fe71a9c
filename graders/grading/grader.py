"""From a file to its result record."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.diagnosis import diagnose
from graders.diagnosis.growth import describe_growth
from graders.diagnosis.lab import Lab
from graders.diagnosis.replay import replay_search
from graders.grading.cases import CaseRun, CaseRunner
from graders.grading.counterexample import write_up
from graders.grading.loading import Refused, Submission, fatal_finding, loading_notes, prepare
from graders.grading.shrink import Smallest, smallest_failure
from graders.record import Result, Severity, Status, Verdict
from graders.sandbox.calibration import Pace
from graders.sandbox.messages import Ending
from graders.sandbox.process import warm_up
from graders.sandbox.supervisor import Sandbox


def is_started(path: Path, kata: Kata) -> bool:
    """Whether the file holds more than a stub. Runs none of it."""
    try:
        return path.is_file() and not prepare(path, kata).entry.is_stub
    except Refused:
        return True


def grade(
    path: Path,
    kata: Kata | None = None,
    *,
    seed: int = 0,
    examples_only: bool = False,
    growth: bool = False,
    replay: bool = False,
    on_progress: Callable[[str], None] | None = None,
    cancel: threading.Event | None = None,
) -> Result:
    """Raises KataError if the file cannot be opened, and Cancelled once `cancel` is set."""
    try:
        submission = prepare(path, kata)
    except Refused as refusal:
        name, title = (refusal.kata.name, refusal.kata.title) if refusal.kata else (None, path.name)
        refused = Result(name, title, str(path), seed, Verdict.NOT_LOADED, refusal.text)
        return refused._replace(findings=(refusal.finding,))
    kata = submission.kata
    result = Result(
        kata.name, kata.title, str(path), seed, Verdict.NOT_STARTED, submission.source.text
    )
    if submission.entry.is_stub:
        return result

    warm_up(1 if examples_only else 2)
    pace = Pace()
    announce = on_progress or (lambda _: None)
    with submission.sandbox(pace, (cancel or threading.Event()).is_set) as sandbox:
        announce("loading")
        loaded = sandbox.load()
        if loaded.fatal is not None:
            hangs = loaded.failures[loaded.fatal].ran_away
            verdict = Verdict.TOO_SLOW if hangs else Verdict.NOT_LOADED
            return result._replace(verdict=verdict, findings=(fatal_finding(submission, loaded),))
        runner = CaseRunner(kata, seed, pace, announce)
        cases = runner.run_all(sandbox, kata.cases()[: 1 if examples_only else None])
        result = result._replace(
            verdict=_verdict(cases),
            cases=tuple(case.result() for case in cases),
            findings=tuple(loading_notes(submission, loaded)),
        )
        with open_lab(submission, sandbox, runner) as lab:
            if examples_only:
                return _with_first_failure(result, lab, cases[0])
            return _explained(result, lab, cases, announce, growth=growth, replay=replay)


def open_lab(submission: Submission, sandbox: Sandbox, runner: CaseRunner) -> Lab:
    kata, source, entry, _ = submission
    limits = runner.short_limits(), runner.small_limits(), runner.load_limits(1.0)
    return Lab(kata, source, entry, sandbox, *limits, runner.pace.slowness)


def _verdict(cases: Sequence[CaseRun]) -> Verdict:
    """A wrong answer or a crash outranks slowness: it is the thing to fix first."""
    statuses = [case.status for case in cases]
    for status in statuses:
        if status in (Status.WRONG, Status.CRASHED):
            return Verdict(status.value)
    return Verdict.TOO_SLOW if Status.TOO_SLOW in statuses else Verdict.PASSED


def _with_first_failure(result: Result, lab: Lab, examples: CaseRun) -> Result:
    shown = (write_up(lab, Smallest(run)) for run in examples.failures)
    return result._replace(counterexample=next(shown, None))


def _explained(
    result: Result,
    lab: Lab,
    cases: Sequence[CaseRun],
    announce: Callable[[str], None],
    *,
    growth: bool,
    replay: bool,
) -> Result:
    lab.verdict = result.verdict
    lab.survey = [run for case in cases if not case.case.load_limit for run in case.runs]
    lab.load_failures = [run for case in cases if case.case.load_limit for run in case.failures]
    # An input that is merely too large to finish in time has no smaller form that fails.
    failures = [
        run
        for run in lab.survey + [run for run in lab.load_failures if run.status != Status.TOO_SLOW]
        if run.status.value == result.verdict.value and not run.is_right
    ]
    counterexample = None
    if failures:
        announce("shrinking the failure")
        smallest = smallest_failure(lab, failures, lab.survey)
        lab.failure, lab.earlier_calls = smallest
        counterexample = write_up(lab, smallest)

    announce("looking for faults")
    findings = sorted(
        [*diagnose(lab), *result.findings], key=lambda f: list(Severity).index(f.severity)
    )
    result = result._replace(findings=tuple(findings), counterexample=counterexample)

    # Growth says nothing of an endless loop, or of a budget of look-ups.
    overspent = any(run.outcome.ending is Ending.OVER_BUDGET for run in lab.load_failures)
    is_a_matter_of_size = not overspent and (lab.curves or not failures)
    if growth or (result.verdict is Verdict.TOO_SLOW and is_a_matter_of_size):
        announce("measuring growth")
        result = result._replace(growth=describe_growth(lab))
    if replay:
        announce("replaying the search")
        shown = lab.failure.args if lab.failure else lab.exhibit or lab.kata.examples[0].args
        result = result._replace(replay=replay_search(lab, shown))
    return result
