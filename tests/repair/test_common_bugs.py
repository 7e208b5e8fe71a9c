"""One correct solution, with one bug added at a time. Each fix must undo exactly that bug."""

import pytest

from graders.grading.grader import grade
from graders.record import Verdict
from graders.repair.kinds import EditKind
from graders.topics.index import all_topics
from tests.kit import genes, grade_text, ids, save, solution

CORRECT = """\
from collections import deque


class Solution:
    def changes(self, gene):
        for i in range(len(gene)):
            for letter in "ACGT":  # its own letter too
                yield gene[:i] + letter + gene[i + 1 :]

    def findMutations(self, start, end, bank):
        parents = {gene: [] for gene in bank}
        unseen = set(bank) - {start}
        layer = deque([start])
        while layer and end not in layer:
            reached = set()
            for gene in layer:
                for near in self.changes(gene):
                    if near in unseen:
                        parents[near].append(gene)  # every way in
                        reached.add(near)
            unseen -= reached
            layer = reached
        found, trail = [], []

        def walk(gene):
            trail.insert(0, gene)
            if gene == start:
                found.append(trail[:])
            else:
                for parent in parents[gene]:
                    walk(parent)
            trail.pop(0)

        if end in layer:
            walk(end)
        return found
"""

LESSONS = {
    "split-value": ("deque([start])", "deque(start)"),
    "in-place-none": ("trail.insert(0, gene)", "trail = trail.insert(0, gene)"),
    "missing-return": ("        return found\n", "        found\n"),
    "shared-object": ("{gene: [] for gene in bank}", "dict.fromkeys(bank, [])"),
    "missing-copy": ("trail[:]", "trail"),
    "misspelt-name": ("reached.add", "reachd.add"),
    "missing-self": ("self.changes(gene)", "changes(gene)"),
    "is-for-equals": ("if gene == start", "if gene is start[:1] + start[1:]"),
    "indentation": ("            trail.pop(0)", "                trail.pop(0)"),
}


def broken(old, new):
    """Return the solution with one change, and the line of that change."""
    assert CORRECT.count(old) == 1
    return CORRECT.replace(old, new), CORRECT[: CORRECT.index(old)].count("\n") + 1


def assert_fixes(result, line, folder):
    finding = result.findings[0]
    assert (finding.line, finding.proved) == (line, True), result.repair
    assert line in result.repair.lines
    assert grade_text(folder, result.repair.source, seed=5, repair=False).passes(strict=True)


@pytest.mark.sweep
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_common_bug_gets_its_line_and_its_lesson(lesson, tmp_path):
    text, line = broken(*LESSONS[lesson])
    result = grade_text(tmp_path, text)
    assert_fixes(result, line, tmp_path)
    assert result.findings[0].lesson == lesson
    assert "# its own letter too" in result.repair.source
    assert "# every way in" in result.repair.source


def test_a_loop_that_overwrites_a_name_gets_its_lesson(tmp_path):
    text = genes().replace("unseen.remove(other)", "for steps in [other]: unseen.remove(steps)")
    result = grade_text(tmp_path, text)
    assert_fixes(result, 16, tmp_path)
    assert result.findings[0].lesson == "shadowed-name"


@pytest.mark.sweep
def test_missing_parentheses_get_their_lesson():
    [first] = grade(solution("open_lock", "precedence.py")).findings
    assert (first.line, first.lesson) == (13, "precedence")


def test_every_lesson_has_a_page_and_a_test():
    lessons = {edit_kind.value.lesson for edit_kind in EditKind} - {None}
    assert lessons == {*LESSONS, "precedence", "shadowed-name"}
    assert lessons <= {topic.id for topic in all_topics()}


def test_the_kind_of_edit_decides_the_finding_id(tmp_path):
    result = grade_text(tmp_path, genes().replace("popleft", "pop"))
    assert_fixes(result, 11, tmp_path)
    assert ids(result) == ["not-shortest"]


def test_two_bugs_get_a_finding_each(tmp_path):
    text = genes().replace("(start, 0)", "(start, 1)").replace("append((other", "append((gene")
    result = grade_text(tmp_path, text)
    assert sorted(finding.line for finding in result.findings) == [9, 17]
    assert "Fixing both bugs, on lines 9 and 17, makes every test" in result.findings[0].message
    assert result.repair.source == genes()


@pytest.mark.sweep
def test_calling_another_solution_in_the_file_is_no_repair(tmp_path):
    other = CORRECT.partition("    def findMutations")[2]
    text = f"""{CORRECT.replace("findMutations", "walk_one").replace("add(near)", "add(gene)")}
    def walk_two{other}
    def findMutations(self, start, end, bank):
        return self.walk_one(start, end, bank)
"""
    assert "self.walk_one(" in grade_text(tmp_path, text).repair.source


@pytest.mark.sweep
def test_a_leftover_visited_check_after_the_dequeue_is_removed(tmp_path):
    skip = "steps = queue.popleft()\n        if gene not in unseen | {start}:\n            continue"
    result = grade_text(tmp_path, genes().replace("steps = queue.popleft()", skip))
    assert result.repair.source == genes()


@pytest.mark.sweep
def test_the_same_file_always_gets_the_same_fix(tmp_path):
    path = save(tmp_path, genes().replace("== 1", "<= 2"))
    first, second = grade(path), grade(path)
    assert first.repair and (first.repair, first.findings) == (second.repair, second.findings)


def test_a_wrong_method_gets_no_repair_and_no_line(tmp_path):
    text = """
        def minMutation(start, end, bank):
            return sum(a != b for a, b in zip(start, end)) if end in bank else -1
    """
    result = grade_text(tmp_path, text)
    assert (result.verdict, result.repair) == (Verdict.WRONG, None)
    assert not any(finding.proved or finding.line for finding in result.findings)


def test_a_candidate_cannot_change_the_learners_files(tmp_path):
    victim = tmp_path / "notes.txt"
    hook = f"if len(bank) < 0:\n    open({str(victim)!r}, 'w').close()"
    result = grade_text(tmp_path, genes(hook).replace("== 1:", "== 1 and len(bank) % 7 < 3:"))
    assert result.verdict is Verdict.WRONG
    assert not victim.exists()


@pytest.mark.sweep
@pytest.mark.parametrize("code", ["sum(range(10**15))", "return (x for x in count() if x < 0)"])
def test_code_that_the_line_limit_cannot_stop_does_not_hang_the_search(code, monkeypatch, tmp_path):
    monkeypatch.setenv("KATA_TIME_SCALE", "0.3")
    result = grade_text(tmp_path, genes(f"if not bank:\n    {code}"))
    assert not result.passes() and result.counterexample.args[2] == []
