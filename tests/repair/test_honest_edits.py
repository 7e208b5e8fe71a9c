"""No edit only hides a bug, and a title says no more than is true."""

import pytest

from graders.languages.go.language import Go
from graders.repair.edits.bounds import missing_bounds
from graders.repair.kinds import EditKind
from tests.repair.rig import edit_giving, fixes

GRID = """
def shortestPathBinaryMatrix(grid):
    rows, cols = len(grid), len(grid[0])
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = row + dr, col + dc
            if BOUNDS and grid[nr][nc] == 0:
                grid[nr][nc] = 1
                queue.append((nr, nc))
"""


def test_a_wrong_limit_is_not_nudged():
    wrong, right = (GRID.replace("BOUNDS", f"0 <= nr < {limit}") for limit in ("row", "rows"))
    assert not edit_giving("py", wrong, "0 <= nr <= row")
    assert edit_giving("py", right, "0 <= nr <= rows")


def test_a_title_names_only_the_bounds_that_are_missing():
    edit = edit_giving("py", GRID.replace("BOUNDS", "nr >= 0 and nc >= 0"), "nr < rows")
    assert edit.title == "`nr` and `nc` are not checked against the upper bounds of `grid`"


LEFTWARD = """
def orangesRotting(grid):
    rows, cols = len(grid), len(grid[0])
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        if BOUNDS grid[r][c - 1] == 1:
            grid[r][c - 1] = 2
            queue.append((r, c - 1))
"""


def test_a_test_of_the_wrong_end_is_corrected_and_not_added_to():
    [(edit, text)] = fixes("py", LEFTWARD.replace("BOUNDS", "c - 1 < rows and"), missing_bounds)
    assert "if c - 1 >= 0 and grid[r][c - 1] == 1:" in text
    assert edit.title == "`c - 1 < rows` tests the wrong end: `c - 1` can go below 0"


def test_the_index_that_does_not_move_is_not_blamed():
    titles = {edit.title for edit, _ in fixes("py", LEFTWARD.replace("BOUNDS", ""), missing_bounds)}
    assert titles == {"`c - 1` is not checked against 0"}


def test_a_tolerance_is_not_widened():
    snippet = "def f():\n    scores = [3]\n    limit = min(scores) + 1\n    return limit\n"
    assert not edit_giving("py", snippet, "min(scores) + 2")
    assert edit_giving("py", snippet, "limit = min(scores) return")


def test_a_single_cell_is_answered_after_the_check_for_a_blocked_start():
    check = "    if grid[0][0] == 1:\n        return -1\n"
    snippet = GRID.replace("    while", f"{check}    while").replace("BOUNDS", "0 <= nr")
    assert edit_giving("py", snippet, "return -1 if rows == 1 and cols == 1: return 1")


def test_a_start_that_is_passed_to_a_helper_is_compared_with_the_goal():
    snippet = """
    def openLock(deadends, target):
        def bfs(start):
            queue = deque([start])
            while queue:
                for other in turns(queue.popleft()):
                    queue.append(other)
        return bfs("0000")
    """
    assert edit_giving("py", snippet, 'if target == "0000": return 0')


def test_an_array_that_is_new_on_each_iteration_is_surely_a_bad_key():
    snippet = (
        "function f(b) { const s = new Set(); for (const a of b) { const p = [a]; s.has(p) } }"
    )
    assert edit_giving("js", snippet, "s.has(String(p))").is_surely_needed


def test_clearing_a_copy_of_a_group_is_blamed_on_the_copy():
    snippet = "void f(map<int, vector<int>>& m) { auto group = m[1]; group.clear(); }"
    assert edit_giving("cpp", snippet, "auto& group").kind is EditKind.UNCLEARED


def test_one_of_two_like_limits_is_not_dropped():
    snippet = "def minKnightMoves(x, y):\n    if x >= 0 and y >= 0 and x != y:\n        return 1\n"
    assert not edit_giving("py", snippet, "if y >= 0 and x != y")
    assert edit_giving("py", snippet, "if x >= 0 and y >= 0:")


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            'package p\n\nimport (\n\t"sort"\n)\n',
            'package p\n\nimport (\n\t"slices"\n\t"sort"\n)\n',
        ),
        ("package p\n", 'package p\n\nimport "slices"\n'),
        ('package p\n\nimport "slices"\n', 'package p\n\nimport "slices"\n'),
        ("", ""),
    ],
)
def test_a_go_fix_imports_what_it_starts_to_use(header, expected):
    before, after = (f"func f(a []int) []int {{ return {a} }}\n" for a in ("a", "slices.Clone(a)"))
    assert Go().with_new_imports(header + before, header + after) == expected + after


def test_a_method_that_is_only_named_is_called():
    wrong = GRID.replace("popleft()", "popleft")
    assert edit_giving("py", wrong, "queue.popleft()").kind is EditKind.METHOD


def test_the_limit_of_the_other_axis_is_a_bug_in_the_bounds():
    wrong = GRID.replace("BOUNDS", "0 <= nr < rows and 0 <= nc < rows")
    assert edit_giving("py", wrong, "0 <= nc < cols").kind is EditKind.BOUND
