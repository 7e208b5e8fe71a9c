"""The rules for time limits, against a sandbox whose times are made up."""

import threading

import pytest

from graders.catalog import find_kata
from graders.errors import Cancelled, KataError
from graders.grading.cases import CaseRunner
from graders.record import Status
from graders.sandbox import calibration
from graders.sandbox.messages import Ending, Outcome
from tests.kit import genes, grade_text

KATA = find_kata("word_ladder")
BLOCK = next(case for case in KATA.cases() if case.name.startswith("dense block"))


class Scripted:
    def __init__(self, *outcomes):
        self.outcomes = list(outcomes)

    def run(self, inputs, limits, **options):
        return [self.outcomes.pop(0)]


def took(share):
    return Outcome(Ending.RETURNED, share * BLOCK.load_limit, value=0)


KILLED = Outcome(Ending.OUT_OF_TIME, 9.0)


@pytest.mark.parametrize(
    ("slowness", "outcomes", "status"),
    [
        ([1], [took(0.9)], Status.PASSED),
        ([1], [took(1.2), took(0.9)], Status.PASSED),
        ([1], [took(1.2), took(1.1)], Status.TOO_SLOW),
        ([1], [KILLED], Status.TOO_SLOW),
        ([1, 3], [KILLED, took(2)], Status.PASSED),
        ([3], [took(2)], Status.PASSED),
    ],
    ids=[
        "under",
        "just over once",
        "just over twice",
        "far over",
        "machine slowed",
        "slow machine",
    ],
)
def test_when_a_load_case_is_run_again(slowness, outcomes, status, monkeypatch):
    readings = iter(slowness)
    monkeypatch.setattr(calibration, "slowness", lambda: next(readings, slowness[-1]))
    sandbox = Scripted(*outcomes)
    assert CaseRunner(KATA, 0, calibration.Pace(), print).run_case(sandbox, BLOCK).status is status
    assert not sandbox.outcomes


def test_no_limit_falls_below_a_quarter_second_and_the_multiplier_scales_all(monkeypatch):
    monkeypatch.setattr(calibration, "slowness", lambda: 0.1)
    assert calibration.Pace().limit(0.5) == 0.25
    monkeypatch.setenv("KATA_TIME_SCALE", "3")
    assert calibration.Pace().limit(10) == pytest.approx(3)


@pytest.mark.parametrize("text", ["fast", "0", "-1", "nan", "inf"])
def test_a_bad_multiplier_is_refused(text, monkeypatch):
    monkeypatch.setenv("KATA_TIME_SCALE", text)
    with pytest.raises(KataError, match="KATA_TIME_SCALE"):
        calibration.Pace()


def test_a_grading_can_be_cancelled(tmp_path):
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        grade_text(tmp_path, genes(), cancel=cancel, on_progress=lambda _: cancel.set())
