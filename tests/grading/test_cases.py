"""The rules for time limits. The solution is real, but the times of its large test are made up."""

import math
import threading

import pytest

from graders.catalog import all_katas, find_kata
from graders.catalog.base.cases import Case
from graders.diagnosis.growth import Curve
from graders.errors import Cancelled, KataError
from graders.grading import cases, limits
from graders.grading.cases import CaseRunner
from graders.grading.grader import grade
from graders.languages.registry import prepare
from graders.record import Status, Verdict
from graders.resources import REFERENCE
from graders.sandbox import calibration
from graders.sandbox.messages import Ending, Outcome
from tests.kit import changed_reference, genes, grade_text, save

KATA = find_kata("word_ladder")
CORRIDOR = next(case for case in KATA.cases() if case.large_limit)
LINEAR, QUADRATIC = KATA.reference, REFERENCE / "mistakes" / "list_membership.py"
KILLED = Outcome(Ending.OUT_OF_TIME, 9.0)


def took(share):
    return Outcome(Ending.RETURNED, share * CORRIDOR.large_limit, value=5_001)


@pytest.mark.parametrize(
    ("path", "slowness", "outcomes", "status"),
    [
        pytest.param(LINEAR, [1], [took(1.4)], Status.PASSED, id="linear, within the grace"),
        pytest.param(LINEAR, [1], [took(1.6)], Status.TOO_SLOW, id="linear, returned too late"),
        pytest.param(QUADRATIC, [1], [took(0.6)], Status.TOO_SLOW, id="quadratic, just under"),
        pytest.param(QUADRATIC, [1], [took(0.4)], Status.PASSED, id="quadratic, far under"),
        pytest.param(LINEAR, [1], [KILLED], Status.TOO_SLOW, id="far over"),
        pytest.param(LINEAR, [1, 3], [KILLED, took(2)], Status.PASSED, id="machine slowed"),
        pytest.param(QUADRATIC, [1, 3], [KILLED], Status.TOO_SLOW, id="no excuse for quadratic"),
        pytest.param(QUADRATIC, [3], [took(1.2)], Status.PASSED, id="slow machine"),
    ],
)
def test_counted_work_decides_a_close_call(path, slowness, outcomes, status, monkeypatch):
    readings, speed = iter(slowness), calibration.MachineSpeed()
    submission, unused = prepare(path, KATA), list(outcomes)
    monkeypatch.setattr(calibration, "slowness", lambda *_: next(readings, slowness[-1]))
    with submission.sandbox(speed) as sandbox:
        sandbox.run = lambda *_, **__: [unused.pop(0)]
        with CaseRunner(submission, sandbox, 0, calibration.MachineSpeed()) as runner:
            result = runner.run_case(CORRIDOR).result()
    assert (result.status, unused) == (status, [])
    assert result.seconds <= result.limit or status is Status.TOO_SLOW


@pytest.mark.portable
@pytest.mark.parametrize("portable", ["", "1"])
@pytest.mark.sweep
def test_a_hopeless_run_is_stopped_early_and_the_later_tests_are_skipped(portable, monkeypatch):
    monkeypatch.setenv("KATA_PORTABLE", portable)
    monkeypatch.setattr(Curve, "forecast", lambda *_: math.inf)
    monkeypatch.setattr(limits, "GRACE", 1_000)  # so that only the count can stop it
    result = grade(REFERENCE / "mistakes" / "all_pairs.py", repair=False)
    first, *later = [case for case in result.cases if case.is_large]
    assert first.status is Status.TOO_SLOW and first.seconds < first.limit / 100
    assert {case.status for case in later} == {Status.SKIPPED}


def test_a_solution_that_is_slow_on_every_input_passes_on_fewer(monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "SMALL_CASE_SECONDS", 0)
    monkeypatch.setattr(calibration, "SHORTEST_LIMIT", 0.02)
    spin = "end_at = time.process_time() + 0.002\nwhile time.process_time() < end_at: pass"
    result = grade_text(tmp_path, genes(spin))
    assert result.verdict is Verdict.PASSED
    [case] = [case for case in result.cases if case.name == "tiny random graphs"]
    assert case.inputs <= 10 and "no time to run" in case.problem
    assert all(case.seconds <= case.limit for case in result.cases)


@pytest.mark.sweep
def test_after_a_runaway_the_count_stops_a_call_and_not_the_short_clock(monkeypatch, tmp_path):
    monkeypatch.setattr(
        limits.CaseLimits, "short", lambda self, _: self.small()._replace(seconds=1e-3)
    )
    monkeypatch.setenv("KATA_TIME_SCALE", "4")
    heavy = "for _ in range(300_000): pass\nwhile start == end: pass"
    submission = prepare(save(tmp_path, genes(heavy)), find_kata("genetic_mutation"))
    speed = calibration.MachineSpeed()
    with submission.sandbox(speed) as sandbox, CaseRunner(submission, sandbox, 0, speed) as runner:
        ends = Case("ends", lambda _: [("AAAAAAAA", "AAAAAAAC", ["AAAAAAAC"])])
        spins = Case("spins", lambda _: [("AAAAAAAA", "AAAAAAAA", ["AAAAAAAA"])])
        statuses = [runner.run_case(case).status for case in (ends, spins, ends)]
        assert statuses == [Status.PASSED, Status.TOO_SLOW, Status.PASSED]
        assert runner.prober().run(submission.kata.first_example).is_right


def test_cutting_cases_short_after_many_failures_changes_no_status(monkeypatch, tmp_path):
    text = changed_reference("word_ladder", "return 0", "return -1")
    monkeypatch.setattr(cases, "_ENOUGH_FAILURES", 1)
    cut = grade_text(tmp_path, text, repair=False).cases
    monkeypatch.setattr(cases, "_ENOUGH_FAILURES", math.inf)
    whole = grade_text(tmp_path, text, repair=False).cases
    assert [case.status for case in cut] == [case.status for case in whole]
    assert {case.status for case in whole} >= {Status.PASSED, Status.WRONG}
    assert sum(case.inputs for case in cut) < sum(case.inputs for case in whole)


@pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
def test_no_katas_cases_can_outlast_the_stated_bound(kata):
    seconds = limits.ALL_SMALL_CASES_SECONDS + limits.SMALL_CASE_SECONDS
    for case in kata.all_cases():
        if case.large_limit:
            seconds += case.large_limit * limits.GRACE + kata.resource_limits.setup_seconds
        else:
            seconds += limits.LATE_CASE_SECONDS + kata.resource_limits.small_seconds
    assert seconds <= 100


def test_a_few_interrupted_samples_do_not_move_the_calibration(monkeypatch):
    samples = iter([9.0, calibration.BASELINE_SECONDS, calibration.BASELINE_SECONDS] * 99)
    monkeypatch.setattr(calibration, "_sample", lambda: next(samples))
    assert calibration.slowness() == 1


def test_no_limit_falls_below_a_quarter_second_and_the_multiplier_scales_all(monkeypatch):
    monkeypatch.setattr(calibration, "slowness", lambda: 0.1)
    assert calibration.MachineSpeed().limit(0.5) == 0.25
    monkeypatch.setenv("KATA_TIME_SCALE", "3")
    assert calibration.MachineSpeed().limit(10) == pytest.approx(3)


@pytest.mark.parametrize("text", ["fast", "0", "-1", "nan", "inf"])
def test_a_bad_multiplier_is_refused(text, monkeypatch):
    monkeypatch.setenv("KATA_TIME_SCALE", text)
    with pytest.raises(KataError, match="KATA_TIME_SCALE"):
        calibration.MachineSpeed()


def test_a_grading_can_be_cancelled(tmp_path):
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        grade_text(tmp_path, genes(), cancel=cancel, on_progress=lambda _: cancel.set())
