"""A trace shows what the code did to its queue, however wrong that is."""

from contextlib import ExitStack

import pytest

from graders.grading.cases import CaseRunner
from graders.languages.registry import prepare
from graders.sandbox.calibration import MachineSpeed
from tests.kit import save

OPEN_GRID = [[0, 0], [0, 0]]
GRID_SEARCH = """\
def shortestPathBinaryMatrix(grid):
    n, seen = len(grid), {{(0, 0)}}
    queue = deque([{seed}])
    while queue:
        {pop} = queue.popleft()
        for a, b in {moves}:
            if {test} and (a, b) not in seen:
                seen.add((a, b))
                queue.append({entry})
    return -1
"""
BUDGET_SEARCH = """\
def shortestPath(grid, k):
    queue = deque([(0, 0, {first}, 0)])
    while queue:
        r, c, extra, steps = queue.popleft()
        if c + 1 < len(grid[0]):
            queue.append((r, c + 1, {next}, steps + 1))
    return -1
"""


@pytest.fixture
def traced(tmp_path):
    def run(text, *args):
        submission, speed = prepare(save(tmp_path, text), None), MachineSpeed()
        with ExitStack() as stack:
            sandbox = stack.enter_context(submission.sandbox(speed))
            sandbox.load()
            prober = stack.enter_context(CaseRunner(submission, sandbox, 0, speed)).prober()
            return prober.run_and_trace(args)[1]

    return run


def grid_search(**changes):
    parts = {
        "seed": "(0, 0, 0)",
        "pop": "r, c, d",
        "moves": "(r + 1, c), (r, c + 1)",
        "test": "a < n and b < n",
        "entry": "(a, b, d + 1)",
    }
    return GRID_SEARCH.format(**parts | changes)


def texts(pushes):
    return [push.text for push in pushes]


def test_a_push_has_its_line_parent_depth_and_carried_distance(traced):
    frontier = traced(grid_search(entry="(a, b, d + 2)"), OPEN_GRID).frontier
    assert [(p.text, p.event.line, p.parent, p.depth, p.distance) for p in frontier.pushes] == [
        ("(1, 0)", 9, 0, 1, 2),
        ("(0, 1)", 9, 0, 1, 2),
        ("(1, 1)", 9, 1, 2, 4),
    ]
    assert [texts(turn.queue) for turn in frontier.turns()] == [
        ["(1, 0)", "(0, 1)"],
        ["(0, 1)", "(1, 1)"],
        ["(1, 1)"],
        [],
    ]


@pytest.mark.parametrize("entry", ["(a, b, d + 1)", "(a, b, 1)"])
def test_a_cell_outside_the_grid_is_not_read_as_a_legal_one(traced, entry):
    text = grid_search(moves="[(r - 1, c)]", test="a > -2", entry=entry)
    [push] = traced(text, OPEN_GRID).frontier.pushes
    assert (push.text, push.state.position) == ("(-1, 0)", (-1, 0))


def test_a_jump_to_a_legal_cell_is_an_illegal_move(traced):
    frontier = traced(grid_search(moves="[(r + 2, c)]"), [[0] * 3] * 3).frontier
    assert [(push.state, push.is_illegal_move) for push in frontier.pushes] == [((2, 0), True)]


@pytest.mark.parametrize(
    ("seed", "pop", "entry"),
    [
        ("(0, 0, 0)", "d, r, c", "(d + 1, a, b)"),
        ("[0, 0, 0]", "[r, c, d]", "[a, b, d + 1]"),
        ("((0, 0), 0)", "(r, c), d", "((a, b), d + 1)"),
        ("(0, 0)", "at, d = queue[0]; r, c = divmod(at, n); _", "(a * n + b, d + 1)"),
    ],
)
def test_the_position_is_found_in_any_kind_of_entry(traced, seed, pop, entry):
    frontier = traced(grid_search(seed=seed, pop=pop, entry=entry), OPEN_GRID).frontier
    assert texts(frontier.roots + frontier.pushes) == ["(0, 0)", "(1, 0)", "(0, 1)", "(1, 1)"]


def test_entries_that_cannot_be_read_stay_raw(traced):
    pop = "at = queue[0]; r, c = divmod(at - 500, 70); _"
    trace = traced(grid_search(seed="500", pop=pop, entry="500 + a * 70 + b"), OPEN_GRID)
    assert trace.frontier is None
    assert texts(trace.loops[0][0].pushes) == ["570", "501", "571"]


@pytest.mark.parametrize(
    ("first", "following", "expected"),
    [
        ("k", "extra - grid[r][c + 1]", ["k=2", "k=2", "k=1"]),
        ("0", "extra + grid[r][c + 1]", ["k=2", "k=2", "k=1"]),
        ("k", "extra", ["k=2", "k=2", "k=2"]),
        ("'full'", "extra", ["(0, 1)", "(0, 2)", "(0, 3)"]),
    ],
    ids=["left", "used", "never spent", "unreadable"],
)
def test_the_budget_is_the_one_that_was_pushed(traced, first, following, expected):
    text = BUDGET_SEARCH.format(first=first, next=following)
    pushes = traced(text, [[0, 0, 0, 1, 0]], 2).frontier.pushes[:3]
    assert [push.text.rpartition(" with ")[2] for push in pushes] == expected


def test_separate_searches_stay_separate(traced):
    text = """\
        def updateMatrix(mat):
            for first in range(3):
                queue = deque([(0, first)])
                while queue:
                    r, c = queue.popleft()
                    if c == 0:
                        break
                    queue.extend((r, to) for to in (c - 1, c + 1) if to < 3)
        """
    runs = traced(text, [[0, 1, 1]]).runs
    assert [texts(run.roots) for run in runs] == [["(0, 0)"], ["(0, 1)"], ["(0, 2)"]]
    assert [len(run.pops) for run in runs] == [1, 2, 3]


def test_a_recursive_call_is_pushed_by_its_caller(traced):
    text = """\
        def ladderLength(begin, end, words):
            def visit(word, depth):
                for other in {"aa": ["ab", "ba"], "ab": ["bb"]}.get(word, []):
                    visit(other, depth + 1)
            visit(begin, 1)
        """
    trace = traced(text, "aa", "bb", ["ab", "ba", "bb"])
    assert trace.is_recursive
    calls = [(push.text, push.parent, push.distance) for push in trace.runs[0].pushes]
    assert calls == [("ab", 0, 2), ("bb", 1, 3), ("ba", 0, 2)]


def test_a_pop_with_no_push_ends_the_trace(traced):
    text = """\
        def ladderLength(begin, end, words):
            level = [begin]
            while level:
                following = []
                for word in level:
                    following.append("ab")
        """
    trace = traced(text, "aa", "bb", ["ab", "bb"])
    [[run]] = trace.loops
    assert (len(run.pops), run.lost_at.line, trace.frontier) == (1, 5, None)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("seen = set()\n    while True:\n        seen.add(len(seen))", id="a set"),
        pytest.param("seen = {}\n    while True:\n        seen[len(seen)] = 0", id="a dict"),
        pytest.param("grid = [*grid]\n    return shortestPathBinaryMatrix(grid)", id="recursion"),
    ],
)
def test_a_log_ends_early_once_there_is_much_to_compare(traced, body):
    trace = traced(f"def shortestPathBinaryMatrix(grid):\n    {body}\n", OPEN_GRID)
    assert 500 < len(trace.log.lines) < 2_500


CHEAPEST_FIRST = """\
def findCheapestPrice(n, flights, src, dst, k):
    heap = [(0, 0, src)]
    while heap:
        total, taken, city = heappop(heap)
        for origin, other, price in flights:
            if origin == city and taken <= k + 1:
                heappush(heap, (total + price, taken + 1, other))
    return -1
"""


def test_a_total_cost_is_read_neither_as_a_node_nor_as_a_budget(traced):
    flights = [[0, 1, 2], [0, 2, 1], [1, 3, 1]]  # each total is also a city that is in reach
    pushes = traced(CHEAPEST_FIRST, 4, flights, 0, 3, 0).frontier.pushes
    assert [push.state for push in pushes] == [(1, 1), (2, 1), (3, 2)]
    assert not any(push.is_illegal_move for push in pushes)
