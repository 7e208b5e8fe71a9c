"""For each bug and kata that docs/faults.md pairs, a solution with that bug gets that id."""

import re

import pytest

from graders.catalog import all_katas, find_kata
from graders.grading.grader import grade
from graders.record import Severity, Verdict
from graders.resources import REFERENCE
from graders.topics.mistakes import all_mistakes
from tests.catalog.cross_check import cross_check
from tests.diagnosis.matrix.bugs import changes_for
from tests.kit import grade_text, ids, save

MANUAL = (REFERENCE.parent / "docs" / "faults.md").read_text("utf-8")
KATAS = [kata.name for kata in all_katas()]
PLAIN = {kata.name: plain for kata in all_katas() if (plain := cross_check(kata).plain)}
GROUPS = dict(re.findall(r"(?m)^\| ([a-z ]+) \| ([^|]+) \|$", MANUAL))
EXAMPLES = {(mistake.id, mistake.kata): mistake.path for mistake in all_mistakes()}
# The checks name these without a fix, so the tests skip the slow search for one.
NEEDS_NO_FIX = {
    *("all-pairs", "bucket-not-cleared", "costly-line", "list-membership", "path-explosion"),
    *("work-per-query", "crash", "deep-recursion", "endless-loop", "exits", "left-running"),
    *("out-of-memory", "python-2", "runaway", "state-leak", "waits"),
    *("repeated-relaxation", "too-slow"),
}
# These exceed any time limit, so a short one saves time and cannot change the result.
NEVER_ENDS = {"endless-loop", "runaway"}


def plain_solution(name, bug=None):
    changes = changes_for(bug, name, PLAIN[name]) if bug else ()
    return PLAIN[name].text(find_kata(name), changes)


def katas_in(text):
    """Return the katas in a cell such as "ladders, `bfs_body` but `huge_ladder`"."""
    wanted, _, unwanted = text.partition(" but ")
    found = set(PLAIN) if wanted == "all" else set()
    for name in wanted.replace("`", "").split(", ") if wanted != "all" else ():
        found |= katas_in(GROUPS[name]) if name in GROUPS else {find_kata(name).name}
    return found - (katas_in(unwanted) if unwanted else set())


ROWS = re.findall(r"(?m)^\| `([\w-]+)` \|[^|\n]+\|[^|\n]+\| ([^|]+) \|", MANUAL)
PAIRS = [(bug, kata) for bug, katas in ROWS for kata in KATAS if kata in katas_in(katas)]


def test_each_pair_has_a_solution_with_that_bug():
    assert {bug for bug, _ in PAIRS} == {bug for bug, _ in EXAMPLES} | {"slip"}
    for bug, kata in PAIRS:
        assert (bug, kata) in EXAMPLES or plain_solution(kata, bug) != plain_solution(kata)


@pytest.mark.sweep
@pytest.mark.parametrize("kata", sorted({*PLAIN} - {"huge_ladder"}))  # needs bidirectional BFS
def test_the_plain_solution_passes(kata, tmp_path):
    result = grade_text(tmp_path, plain_solution(kata))
    assert result.passes(strict=True), result.findings


@pytest.mark.sweep(one_in=7)
@pytest.mark.parametrize(("bug", "kata"), PAIRS)
def test_the_bug_gets_its_id_and_a_title(bug, kata, tmp_path, monkeypatch):
    if bug in NEVER_ENDS:
        monkeypatch.setenv("KATA_TIME_SCALE", "0.3")
    path = EXAMPLES.get((bug, kata)) or save(tmp_path, plain_solution(kata, bug))
    result = grade(path, find_kata(kata), repair=bug not in NEEDS_NO_FIX)
    assert bug in ids(result), result.verdict
    finding = result.findings[ids(result).index(bug)]
    if finding.severity is Severity.ERROR:
        assert ids(result)[0] == bug
        assert result.verdict is not Verdict.PASSED
    assert re.fullmatch(r"[^A-Z\n].*[^.\n]", finding.title)
