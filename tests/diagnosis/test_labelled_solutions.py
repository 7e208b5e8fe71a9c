"""One seed of the labelled solutions. tests/benchmarks/accuracy.py sweeps more."""

import pytest

from graders.grading.grader import grade
from graders.record import Verdict
from tests.kit import labelled, mismatch

pytestmark = pytest.mark.sweep

# Each way of writing a queue, and the right solutions that look most like a late mark.
QUEUES = """both_ends_on_self gather_then_fromkeys index_cursor_ids linked_fifo vertex_flag_objects
    sync_queue_and_pending walker_generator recursive_head_tail edge_list_pruned
    explored_and_fringe_lists heap_with_relaxation status_after_loop""".split()  # noqa: SIM905
QUEUES += ["chained_rings", "list_comprehension_layers", "recursion_with_previous"]
OTHERS = [row for name in ("typical", "unusual", "first_attempts") for row in labelled(name)]
UNUSUAL = [row for row in OTHERS if row["path"].stem.partition("__")[2] in QUEUES]
ROWS = [
    pytest.param(row, id=row["path"].stem)
    for row in [*labelled("specimens"), *labelled("accepted"), *UNUSUAL]
]
ROWS += [
    pytest.param(row, id=row["path"].stem, marks=pytest.mark.sweep(one_in=3))
    for row in OTHERS
    if row["finding"] == "-" and row not in UNUSUAL
]


@pytest.mark.parametrize("row", ROWS)
def test_it_gets_its_verdict_and_its_finding_first(row, monkeypatch):
    if row["verdict"] == "too_slow":
        monkeypatch.setenv("KATA_TIME_SCALE", "0.3")  # these only wait for a limit to pass
    result = grade(row["path"])
    assert result.kata == row["kata"]
    assert mismatch(row, result) is None
    if result.verdict in (Verdict.WRONG, Verdict.CRASHED) and row["finding"] != "depth-cap":
        assert len(result.counterexample.args[2]) <= 8
