"""A solution's method is recognized from its syntax, in every language."""

import pytest

from graders.diagnosis.methods.advice import rewrite_advice
from graders.diagnosis.methods.depth_first import Marking, depth_first_searches, queue_searches
from graders.diagnosis.methods.loops import (
    counted_passes,
    next_leg,
    restarted_search,
    single_walk,
    table_updates,
    whole_copies,
)
from graders.grading.grader import grade
from graders.languages.registry import prepare
from graders.resources import REFERENCE
from tests.kit import SOLUTIONS, grade_text
from tests.repair.rig import parse


def code_of(name):
    return prepare(SOLUTIONS / name, None).code


@pytest.mark.parametrize(
    ("name", "marking", "container", "memo_line"),
    [
        ("grid_path/too_slow/backtracking.java", Marking.PER_PATH, "grid", None),
        ("genetic_mutation/wrong/dfs_minimum.py", Marking.PER_PATH, "left", None),
        ("rotting_oranges/too_slow/backtracking_dfs.py", Marking.PER_PATH, "path", None),
        ("grid_path/wrong/first_path_found.go", Marking.SHARED, "grid", None),
        ("rotting_oranges/wrong/depth_first_spread.cpp", Marking.SHARED, "grid", None),
        ("grid_path/too_slow/relaxing_dfs.py", Marking.RELAXED, "best", None),
        ("nearest_zero/wrong/memoized_dfs.ts", Marking.PER_PATH, "onPath", 12),
    ],
)
def test_a_dfs_is_classified_by_its_marks(name, marking, container, memo_line):
    code = code_of(name)
    [dfs] = depth_first_searches(code)
    assert (dfs.marks.kind, dfs.marks.name, dfs.memo_line) == (marking, container, memo_line)
    assert not queue_searches(code)


@pytest.mark.parametrize(
    ("name", "line"),
    [("search_per_cell.java", 6), ("per_cell.py", 19), ("search_from_each_zero.py", 11)],
)
def test_a_restarted_search_is_found_where_it_starts(name, line):
    code = code_of(f"nearest_zero/too_slow/{name}")
    assert code.line_of(restarted_search(code).start) == line


@pytest.mark.parametrize(
    ("name", "depths"),
    [
        ("grid_path/wrong/table_fill.py", [2]),
        ("grid_path/wrong/two_passes.js", [2, 2]),
        ("nearest_zero/too_slow/sweeps_until_stable.py", [3]),
    ],
)
def test_passes_over_a_grid_are_counted(name, depths):
    assert [len(update.loops) for update in table_updates(code_of(name))] == depths


def test_a_copy_in_the_loop_is_found():
    code = code_of("word_ladder/too_slow/set_copied_for_each_word.java")
    assert (10, "wordList") in [(code.line_of(node), name) for node, name in whole_copies(code)]


@pytest.mark.parametrize("kata", ["word_ladder", "grid_path", "rotting_oranges", "nearest_zero"])
def test_a_reference_has_no_wrong_method(kata):
    code = prepare(REFERENCE / f"{kata}.py", None).code
    assert queue_searches(code)
    assert not (depth_first_searches(code) or restarted_search(code))
    assert not single_walk(code, is_on_a_grid=kata != "word_ladder")


def test_the_advice_names_the_lines_to_keep():
    submission = prepare(SOLUTIONS / "grid_path/too_slow/backtracking.java", None)
    [dfs] = depth_first_searches(submission.code)
    advice = rewrite_advice(submission.code, submission.kata, "the recursion", dfs.search)
    assert advice.startswith(
        "Keep the loop over the neighbors on line 18 and the bounds check on line 12. "
        "Replace the recursion with BFS"
    )


def test_a_dfs_is_named_despite_a_second_bug():
    result = grade(SOLUTIONS / "word_ladder/wrong/shared_marks_counts_steps.py", repair=False)
    finding = result.findings[0]
    assert (finding.id, finding.line, finding.proved) == ("not-shortest", 12, True)


def test_correct_passes_are_not_blamed_for_another_bug():
    result = grade(SOLUTIONS / "nearest_zero/wrong/infinity_longer_side.py", repair=False)
    assert "no-detour" not in [finding.id for finding in result.findings]


def test_an_unproved_cause_is_not_named(tmp_path):
    """The farthest cell's distance is too long, as a DFS's would be, but this is a BFS."""
    text = """
def shortestPathBinaryMatrix(grid):
    n = len(grid)
    if grid[0][0] or grid[-1][-1]:
        return -1
    queue, seen = [(0, 0, 1)], {(0, 0)}
    for r, c, length in queue:
        for nr in range(max(r - 1, 0), min(r + 2, n)):
            for nc in range(max(c - 1, 0), min(c + 2, n)):
                if not grid[nr][nc] and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc, length + 1))
    return length if (n - 1, n - 1) in seen else -1
"""
    findings = grade_text(tmp_path, text, repair=False).findings
    assert "not-shortest" not in [finding.id for finding in findings]


def test_a_crash_has_its_line_although_its_cause_is_not_proved(tmp_path):
    text = "def orangesRotting(grid):\n    last = len(grid)\n    return grid[last][0]\n"
    finding = grade_text(tmp_path, text, repair=False).findings[0]
    assert finding.line == 3
    assert "could not find the line" not in finding.advice


@pytest.mark.parametrize(
    ("name", "line"),
    [("wrong/nearest_first.py", 12), ("wrong/nearest_first_2.py", 30), ("passed/masks.py", None)],
)
def test_a_series_of_searches_is_found_where_it_goes_on(name, line):
    code = code_of(f"all_keys/{name}")
    leg = next_leg(code)
    assert (leg and code.line_of(leg)) == line


@pytest.mark.parametrize(("limit", "count"), [("3", 3), ("n", None)])
def test_only_a_constant_number_of_passes_is_counted(limit, count):
    relax = "for (int i = 1; i < n; i++) d[i] = Math.min(d[i], d[i - 1] + 1);"
    code = parse("java", f"void f(int[] d, int n) {{ for (int k = 0; k < {limit}; k++) {relax} }}")
    found = counted_passes(code)
    assert (found and found[1]) == count


ONLY_RIGHT_CHILDREN = """
def rightSideView(root):
    view, stack = [], [root] if root else []
    while stack:
        node = stack.pop()
        view.append(node.val)
        if node.right:
            stack.append(node.right)
    return view
"""
FALSE_UNTIL_PROVED = """
def pacificAtlantic(heights):
    cells = [(r, c) for r in range(len(heights)) for c in range(len(heights[0]))]
    known = {}
    def drains(r, c, corner):
        if (r, c, corner) in known:
            return known[r, c, corner]
        if r == corner[0] or c == corner[1]:
            return True
        known[r, c, corner] = False
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(heights) and 0 <= b < len(heights[0]):
                if heights[a][b] <= heights[r][c] and drains(a, b, corner):
                    known[r, c, corner] = True
                    return True
        return False
    return [[r, c] for r, c in cells if drains(r, c, cells[0]) and drains(r, c, cells[-1])]
"""


@pytest.mark.parametrize(
    ("text", "id", "line"),
    [(ONLY_RIGHT_CHILDREN, "no-detour", 8), (FALSE_UNTIL_PROVED, "unfinished-cache", 10)],
    ids=["only right children", "false until proved"],
)
def test_a_wrong_traversal_is_named_at_its_line(tmp_path, text, id, line):
    finding = grade_text(tmp_path, text, repair=False).findings[0]
    assert (finding.id, finding.line) == (id, line)
