"""No edit only hides a bug, and a title says no more than is true."""

import pytest

from graders.languages.go.language import Go
from graders.repair.kinds import EditKind
from tests.repair.rig import edit_giving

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
