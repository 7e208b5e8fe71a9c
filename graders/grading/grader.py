"""From a file to its result record."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.diagnosis import diagnose
from graders.diagnosis.lab import Lab
from graders.diagnosis.observations import Observations
from graders.diagnosis.prober import ProbeLimits, Prober
from graders.diagnosis.replay import replay_search
from graders.grading.cases import CaseRun, CaseRunner
from graders.grading.counterexample import write_up
from graders.grading.loading import Refused, Submission, fatal_finding, loading_notes, prepare
from graders.grading.shrink import smallest_failure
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
        seen = _observations(submission, cases)
        if examples_only:
            first = next(iter(cases[0].failures), None)
            return result._replace(counterexample=write_up(seen._replace(failure=first)))
        with open_prober(submission, sandbox, runner) as prober:
            lab = Lab.of(_with_smallest_failure(seen, prober, announce), prober)
            result = result._replace(counterexample=write_up(lab.seen))
            return _explained(result, lab, announce, growth=growth, replay=replay)


def open_prober(submission: Submission, sandbox: Sandbox, runner: CaseRunner) -> Prober:
    kata, source, entry, _ = submission
    limits = ProbeLimits(runner.short_limits(), runner.small_limits(), runner.load_limits(1.0))
    return Prober(kata, source, entry, sandbox, limits, runner.pace.slowness)


def _verdict(cases: Sequence[CaseRun]) -> Verdict:
    """A wrong answer or a crash outranks slowness: it is the thing to fix first."""
    statuses = [case.status for case in cases]
    for status in statuses:
        if status in (Status.WRONG, Status.CRASHED):
            return Verdict(status.value)
    return Verdict.TOO_SLOW if Status.TOO_SLOW in statuses else Verdict.PASSED


def _observations(submission: Submission, cases: Sequence[CaseRun]) -> Observations:
    survey = [run for case in cases if not case.case.load_limit for run in case.runs]
    overloaded = [run for case in cases if case.case.load_limit for run in case.failures]
    return Observations(*submission[:3], _verdict(cases), survey, overloaded)


def _with_smallest_failure(
    seen: Observations, prober: Prober, announce: Callable[[str], None]
) -> Observations:
    # An input that is merely too large to finish in time has no smaller form that fails.
    large = [run for run in seen.load_failures if run.status != Status.TOO_SLOW]
    failures = [
        run
        for run in (*seen.survey, *large)
        if run.status.value == seen.verdict.value and not run.is_right
    ]
    if not failures:
        return seen
    announce("shrinking the failure")
    failure, earlier = smallest_failure(seen.kata, prober, failures, seen.survey)
    return seen._replace(failure=failure, earlier_calls=earlier)


def _explained(
    result: Result, lab: Lab, announce: Callable[[str], None], *, growth: bool, replay: bool
) -> Result:
    seen = lab.seen
    announce("looking for faults")
    found, exhibit = diagnose(lab)
    findings = sorted([*found, *result.findings], key=lambda f: list(Severity).index(f.severity))
    result = result._replace(findings=tuple(findings))

    # Growth says nothing of an endless loop, or of a budget of look-ups.
    overspent = any(run.outcome.ending is Ending.OVER_BUDGET for run in seen.load_failures)
    is_a_matter_of_size = not overspent and (lab.growth.was_used or not seen.failure)
    if growth or (result.verdict is Verdict.TOO_SLOW and is_a_matter_of_size):
        announce("measuring growth")
        is_explained = any(finding.severity is Severity.ERROR for finding in found)
        result = result._replace(growth=lab.growth.describe(is_explained=is_explained))
    if replay:
        announce("replaying the search")
        shown = seen.failure.args if seen.failure else exhibit or seen.kata.examples[0].args
        result = result._replace(replay=replay_search(lab, shown))
    return result
