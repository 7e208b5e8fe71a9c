"""Labelled solutions to the katas that are no word ladders."""

import pytest

from graders.grading.grader import grade
from tests.kit import accusations, labelled

pytestmark = pytest.mark.sweep

ROWS = [*labelled("traps"), *labelled("other_states")]


@pytest.mark.parametrize("row", ROWS, ids=lambda it: it["path"].stem)
def test_it_gets_its_verdict_and_a_late_mark_its_line(row):
    is_late = row["finding"] == "visited-on-dequeue"
    result = grade(row["path"], repair=is_late)
    assert result.verdict.value in row["verdict"].split("|")
    if row["finding"] == "-":
        assert not accusations(result)
    if is_late:
        [finding] = [it for it in result.findings if it.id == row["finding"]]
        assert str(finding.line) in row["line"].split("|")
