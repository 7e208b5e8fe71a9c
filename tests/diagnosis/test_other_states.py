"""Labelled solutions to the katas that are no word ladders."""

import pytest

from graders.grading.grader import grade
from tests.kit import accusations, labelled

pytestmark = pytest.mark.sweep(one_in=4)

ROWS = [*labelled("traps"), *labelled("other_states"), *labelled("fresh_states")]


@pytest.mark.parametrize("row", ROWS, ids=lambda it: f"{it['path'].parent.name}/{it['file']}")
def test_it_gets_its_verdict_and_a_late_mark_its_line(row, monkeypatch):
    if row["verdict"] == "too_slow":
        monkeypatch.setenv("KATA_TIME_SCALE", "0.5")  # these only wait for a limit to pass
    result = grade(row["path"], repair=False)
    assert result.verdict.value in row["verdict"].split("|")
    if row["finding"] == "-":
        assert not accusations(result)
    if row["finding"] == "visited-on-dequeue":
        [finding] = [it for it in result.findings if it.id == row["finding"]]
        assert str(finding.line) in row["line"].split("|")
