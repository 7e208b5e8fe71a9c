"""The labelled failures in tests/solutions: each gets its real cause, or none."""

import pytest

from graders.grading.grader import grade
from graders.record import Severity
from tests.kit import grade_text, labelled

pytestmark = pytest.mark.sweep(one_in=2)


def each_of(folder):
    rows = [pytest.param(it, id=it["path"].stem) for it in labelled(folder)]
    return pytest.mark.parametrize("row", rows)


def assert_any_repair_holds(result, folder):
    if result.repair:
        assert result.findings[0].line in result.repair.lines
        mended = grade_text(folder, result.repair.source, seed=7, repair=False)
        assert mended.passes(strict=True), mended.findings


@each_of("causes")
def test_a_cause_is_the_real_one_or_is_not_claimed(row, tmp_path):
    result = grade(row["path"])
    assert result.verdict.value in row["verdict"].split("|")
    first = result.findings[0] if result.findings else None
    if row["finding"] != "?":
        assert first.proved and first.id in row["finding"].split("|")
    if first and first.proved:
        assert str(first.line) in row["line"].split("|")
    assert not any(it.lines for it in result.findings if not it.proved)
    if row["file"] == "all_ladders_level_not_removed.py":  # its rebuild recurses, and is right
        assert len(first.lines) == 1
    assert_any_repair_holds(result, tmp_path)


@each_of("late_marks")
def test_a_late_mark_is_found_and_moved(row, tmp_path):
    result = grade(row["path"])
    faults = [it for it in result.findings if it.severity is not Severity.NOTE]
    assert [it.id for it in faults] == ["visited-on-dequeue"]
    assert str(faults[0].line) in row["line"].split("|")
    assert result.repair
    assert_any_repair_holds(result, tmp_path)
