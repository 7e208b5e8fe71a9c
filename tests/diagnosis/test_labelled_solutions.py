"""One seed of the labelled solutions. tests/benchmarks/accuracy.py sweeps more."""

import pytest

from graders.grading.grader import grade
from graders.record import Verdict
from tests.kit import labelled, mismatch

ROWS = [*labelled("specimens"), *labelled("accepted")]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["path"].stem)
def test_it_gets_its_verdict_and_its_finding_first(row):
    result = grade(row["path"])
    assert result.kata == row["kata"]
    assert mismatch(row, result) is None
    if result.verdict in (Verdict.WRONG, Verdict.CRASHED) and row["finding"] != "depth-cap":
        assert len(result.counterexample.args[2]) <= 8
