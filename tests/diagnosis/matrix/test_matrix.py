"""For each fault and kata that docs/faults.md pairs, a faulty solution gets that name."""

import re

import pytest

from graders.catalog import all_katas, find_kata
from graders.grading.grader import grade
from graders.record import Severity, Verdict
from graders.resources import REFERENCE
from graders.topics.mistakes import all_mistakes
from tests.diagnosis.matrix.faults import changes_for
from tests.diagnosis.matrix.plain import plain_solution
from tests.kit import grade_text, ids

MANUAL = (REFERENCE.parent / "docs" / "faults.md").read_text("utf-8")
KATAS = [kata.name for kata in all_katas()]
GROUPS = dict(re.findall(r"(?m)^\| ([a-z ]+) \| ([^|]+) \|$", MANUAL))
EXAMPLES = {(it.id, it.kata): it.path for it in all_mistakes()}
# These only wait for a limit to pass, or are seen whatever the kata is, so no repair is sought.
SLOW = {
    "all-pairs",
    "bucket-not-cleared",
    "costly-line",
    "list-membership",
    "path-explosion",
    "work-per-query",
}
PLAINLY_SEEN = {
    "crash",
    "deep-recursion",
    "endless-loop",
    "exits",
    "left-running",
    "out-of-memory",
    "python-2",
    "runaway",
    "state-leak",
    "waits",
}


def named(text):
    """The katas in "ladders, `bfs_body` but `huge_ladder`"."""
    wanted, _, unwanted = text.partition(" but ")
    found = set(KATAS) if wanted == "all" else set()
    for name in wanted.replace("`", "").split(", ") if wanted != "all" else ():
        found |= named(GROUPS[name]) if name in GROUPS else {find_kata(name).name}
    return found - (named(unwanted) if unwanted else set())


ROWS = re.findall(r"(?m)^\| `([\w-]+)` \|[^|\n]+\|[^|\n]+\| ([^|]+) \|", MANUAL)
PAIRS = [(fault, kata) for fault, katas in ROWS for kata in KATAS if kata in named(katas)]


def test_each_promise_has_a_faulty_solution():
    assert {fault for fault, _ in PAIRS} == {fault for fault, _ in EXAMPLES} | {"slip"}
    for fault, kata in PAIRS:
        changes = changes_for(fault, kata)
        assert (fault, kata) in EXAMPLES or plain_solution(kata, changes) != plain_solution(kata)


@pytest.mark.sweep
@pytest.mark.parametrize("kata", [it for it in KATAS if it != "huge_ladder"])  # it needs two ends
def test_the_plain_solution_is_right(kata, tmp_path):
    result = grade_text(tmp_path, plain_solution(kata))
    assert result.passes(strict=True), result.findings


def graded(fault, kata, folder):
    options = {"kata": find_kata(kata), "repair": fault not in SLOW | PLAINLY_SEEN}
    if (fault, kata) in EXAMPLES:
        return grade(EXAMPLES[fault, kata], **options)
    return grade_text(folder, plain_solution(kata, changes_for(fault, kata)), **options)


@pytest.mark.sweep(one_in=7)
@pytest.mark.parametrize(("fault", "kata"), PAIRS)
def test_the_fault_gets_its_name(fault, kata, tmp_path, monkeypatch):
    result = None
    if fault in SLOW | PLAINLY_SEEN - {"left-running"}:
        with monkeypatch.context() as shorter:  # it saves waiting, but some evidence needs the time
            shorter.setenv("KATA_TIME_SCALE", "0.3")
            result = graded(fault, kata, tmp_path)
    if result is None or ids(result)[:1] != [fault]:
        result = graded(fault, kata, tmp_path)
    found = next((it for it in result.findings if it.id == fault), None)
    assert found, (result.verdict.value, ids(result))
    is_a_remark = found.severity is not Severity.ERROR
    assert is_a_remark or (found is result.findings[0] and result.verdict is not Verdict.PASSED), (
        ids(result)
    )
