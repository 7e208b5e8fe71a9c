"""Subtly wrong solutions, and right ones that are hard on the grader."""

import pytest

from graders.catalog import find_kata
from graders.grading.grader import grade
from graders.record import Verdict
from graders.sandbox import calibration
from tests.kit import SOLUTIONS, grade_text, labelled, mismatch

pytestmark = pytest.mark.portable


@pytest.mark.sweep
@pytest.mark.parametrize("row", labelled("verdicts"), ids=lambda it: it["path"].stem)
def test_it_gets_its_verdict(row):
    assert mismatch(row, grade(row["path"], repair=False)) is None


@pytest.mark.sweep
def test_a_failure_on_the_whole_dictionary_is_shown_on_a_few_words(tmp_path):
    text = find_kata("did_you_mean").reference.read_text("utf-8")
    text += "\nwhole = Speller.suggest\n"
    text += "Speller.suggest = lambda self, word: None if len(word) == 11 else whole(self, word)\n"
    result = grade_text(tmp_path, text, repair=False)
    (_, known), _ = result.counterexample.args
    assert (result.verdict, len(known)) == (Verdict.WRONG, 1)


def test_a_tie_at_two_edits_needs_no_luck_with_the_english_list():
    result = grade(SOLUTIONS / "verdicts" / "dym_first_ring.py", repair=False)
    assert [it.name for it in result.cases if it.problem] == ["ties at two edits"]


@pytest.mark.sweep
def test_the_counterexample_does_not_depend_on_the_machines_speed(monkeypatch):
    found, real = [], calibration.slowness()
    for factor in (1, 4):
        monkeypatch.setattr(calibration, "slowness", lambda *_, factor=factor: real * factor)
        found.append(grade(SOLUTIONS / "verdicts" / "seen_cap.py", repair=False).counterexample)
    assert found[0] == found[1]
    assert 190 < len(found[0].args[2]) < 260
