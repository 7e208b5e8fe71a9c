"""No edit only hides a bug, and a title says no more than is true."""

import pytest

from graders.languages.go.language import Go
from graders.repair.edits.bounds import missing_bounds
from graders.repair.edits.order import stacks
from graders.repair.edits.overflow import overflowing_infinities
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


DEPTH_FIRST = """
def FUNCTION(start):
    stack = [start]
    while stack:
        for other in neighbors(stack.pop()):
            stack.append(other)
"""


def test_a_stack_is_blamed_only_where_the_order_matters():
    def costs(function, name="stack"):
        snippet = DEPTH_FIRST.replace("FUNCTION", function).replace("stack", name)
        return [edit.cost for edit, _ in fixes("py", snippet, stacks)]

    assert not costs("numIslands")
    assert costs("rightSideView") > costs("rightSideView", "queue") == costs("updateMatrix") != []


@pytest.mark.parametrize(
    ("initial", "value", "expected"),
    [("false", "x < 0", "found = found || x < 0;"), ("true", "g(x)", "found = g(x) && found;")],
)
def test_a_flag_is_accumulated_and_no_call_is_skipped(initial, value, expected):
    snippet = f"function f(a) {{ let found = {initial}; for (const x of a) found = {value}; }}"
    assert "only the last value counts" in edit_giving("js", snippet, expected).title


def test_an_overflow_is_not_blamed_on_a_comparison():
    snippet = """
    int cheapest(int[] prices, int fee) {
        if (fee == Integer.MAX_VALUE) return -1;
        int best = Integer.MAX_VALUE;
        best = best + 1;
        return best;
    }
    """
    assert [(e.lines[0], e.title) for e, _ in fixes("java", snippet, overflowing_infinities)] == [
        (4, "`best + 1` overflows when `best` is `Integer.MAX_VALUE`"),
        (3, "adding to `Integer.MAX_VALUE` overflows, and gives a negative number"),
    ]


def test_an_increment_that_later_code_relies_on_is_kept():
    snippet = "function f(a, b, depth) { f(a, b, depth++); f(b, a, depth); }"
    assert edit_giving("js", snippet, "f(a, b, ++depth)").title == "`depth++` gives the old value"


WALK = """
def cloneGraph(start):
    seen, order = set(), []
    def walk(node):
        if node in seen:
            return
        seen.add(node)
        for other in node.neighbors:
            walk(other)
        seen.remove(node)
        order.append(node)
        if 0 < node.val:
            order.clear()
            node.val = 1
    walk(start)
"""


@pytest.mark.parametrize(
    "title",
    [
        "`0 < node.val` should also be true when `node.val` equals `0`",
        "`seen.remove(node)` undoes a visited mark, so the search can visit the same state again",
        "`order.append(node)` adds to `order` when it should not",
        "`order.clear()` removes from `order` what is still needed there",
        "`node.val = 1` changes `node.val`, which must keep its value here",
    ],
)
def test_a_title_says_what_the_code_does(title):
    assert title in {edit.title for edit, _ in fixes("py", WALK)}


def test_a_return_in_a_loop_is_not_said_to_run_many_times():
    snippet = "def f(rows):\n    for row in rows:\n        print(row)\n        return True\n"
    title = "as it is indented, `return True` ends `for row in rows` in its first iteration"
    assert title in {edit.title for edit, _ in fixes("py", snippet)}
