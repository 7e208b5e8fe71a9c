"""From a file to its result record."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.catalog.base.kata import Args, Kata
from graders.diagnosis import diagnose
from graders.diagnosis.findings import write_findings
from graders.diagnosis.lab import Lab
from graders.diagnosis.observations import Observations
from graders.diagnosis.prober import Prober
from graders.diagnosis.registry import Detection
from graders.diagnosis.replay import replay_search
from graders.grading.cases import CaseRun, CaseRunner
from graders.grading.counterexample import write_up
from graders.grading.loading import Refused, Submission, fatal_finding, loading_notes, prepare
from graders.grading.shrink import smallest_failure
from graders.record import Counterexample, Finding, Result, Severity, Status, Verdict
from graders.sandbox.calibration import Pace
from graders.sandbox.messages import Ending
from graders.sandbox.process import warm_up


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
    repair: bool = True,
    with_milestones: bool = False,
    on_verdict: Callable[[Result], None] = lambda _: None,
    on_progress: Callable[[str], None] | None = None,
    cancel: threading.Event | None = None,
) -> Result:
    """Raises KataError if the file cannot be opened, and Cancelled once `cancel` is set.

    Where a diagnosis will take a while, `on_verdict` first gets the result as far as it is known.
    """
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
        with runner.prober(submission, sandbox) as prober:
            lab = Lab.of(_with_smallest_failure(seen, prober, announce), prober)
            result = result._replace(counterexample=_counterexample(lab))
            if result.verdict is not Verdict.PASSED:
                on_verdict(result)
            announce("looking for faults")
            detections = diagnose(lab)
            notes, result = (
                result.findings,
                _with_findings(result, write_findings(lab.seen, detections)),
            )
            if repair and not result.passes(strict=True):
                from graders.grading.repairing import as_repair, find_mend

                if result.verdict is Verdict.PASSED:
                    on_verdict(result)
                announce("searching for a repair")
                if mend := find_mend(submission, sandbox, runner, lab, detections):
                    result = result._replace(
                        findings=notes, repair=None if mend.leaves else as_repair(submission, mend)
                    )
                    result = _with_findings(result, write_findings(lab.seen, detections, mend))
            if growth or _is_a_matter_of_size(lab):
                announce("measuring growth")
                is_explained = any(
                    it.proved and it.severity is Severity.ERROR for it in result.findings
                )
                result = result._replace(growth=lab.growth.describe(is_explained=is_explained))
            if with_milestones:
                from graders.diagnosis.milestones import milestones

                result = result._replace(milestones=milestones(lab))
            if replay:
                announce("replaying the search")
                result = result._replace(
                    replay=replay_search(lab, _worth_replaying(lab.seen, detections))
                )
            return result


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


def _counterexample(lab: Lab) -> Counterexample | None:
    failure, example = lab.seen.failure, write_up(lab.seen)
    search = failure and failure.status is Status.WRONG and lab.seen.kata.search(failure.args)
    if failure and example and search and search.is_small() and not lab.seen.earlier_calls:
        return example._replace(search=replay_search(lab, failure.args).search)
    return example


def _with_findings(result: Result, findings: Sequence[Finding]) -> Result:
    ordered = sorted([*findings, *result.findings], key=lambda f: list(Severity).index(f.severity))
    return result._replace(findings=tuple(ordered))


def _is_a_matter_of_size(lab: Lab) -> bool:
    """Growth says nothing of an endless loop, or of a budget of look-ups."""
    seen = lab.seen
    overspent = any(run.outcome.ending is Ending.OVER_BUDGET for run in seen.load_failures)
    is_slow = seen.verdict is Verdict.TOO_SLOW and not overspent
    return is_slow and (bool(lab.growth.counted) or not seen.failure)


def _worth_replaying(seen: Observations, detections: Sequence[Detection]) -> Args:
    exhibits = (it.evidence.exhibit for it in detections)
    exhibit = next(filter(None, exhibits), seen.kata.examples[0].args)
    return seen.failure.args if seen.failure else exhibit
