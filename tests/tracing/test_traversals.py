"""A traversal is followed in any style, and each bug in a flood fill breaks its own invariant."""

from contextlib import contextmanager

import pytest

from graders.diagnosis.audits import flood_audit, starts_as_expected
from graders.diagnosis.checks.marking import visited_on_dequeue
from graders.diagnosis.context import CheckContext
from graders.diagnosis.observations import Observations
from graders.diagnosis.replay import replay_search
from graders.grading.cases import CaseRunner
from graders.grading.grader import grade
from graders.languages.registry import prepare
from graders.report.html import render_report
from graders.sandbox.calibration import MachineSpeed
from graders.terminal.layer_tables import layer_tables
from graders.tracing.invariants import Invariant
from tests.kit import save

RECURSION = """\
def maxAreaOfIsland(grid):
    def area(grid, r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
            return 0
        if grid[r][c] != 1:
            return 0
        grid[r][c] = 2
        return 1 + sum(area(grid, r + a, c + b) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])
    return max(area(grid, r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""
DOWNHILL = """\
def pacificAtlantic(heights):
    m, n = len(heights), len(heights[0])
    def drains(r, c, edges, seen):
        seen.add((r, c))
        if r in edges or c in edges:
            return True
        for x, y in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= x < m and 0 <= y < n and (x, y) not in seen and heights[x][y] <= heights[r][c]:
                if drains(x, y, edges, seen):
                    return True
        return False
    cells = [(r, c) for r in range(m) for c in range(n)]
    return [[r, c] for r, c in cells if drains(r, c, {0}, set()) and drains(r, c, {m - 1}, set())]
"""
CHECKS_AFTER_THE_POP = """\
def maxAreaOfIsland(grid):
    best = 0
    for top, left in product(range(len(grid)), range(len(grid[0]))):
        area, pending = 0, deque([(left, top)])
        while pending:
            x, y = pending.pop()
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x]:
                grid[y][x], area = 0, area + 1
                pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
        best = max(best, area)
    return best
"""
CHECKS_FIRST = """\
def maxAreaOfIsland(grid):
    best, seen = 0, set()
    for start in product(range(len(grid)), range(len(grid[0]))):
        if grid[start[0]][start[1]] and start not in seen:
            area, queue = 0, deque([start])
            seen.add(start)
            while queue:
                r, c = queue.popleft()
                area += 1
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= a < len(grid) and 0 <= b < len(grid[0])):
                        continue
                    if grid[a][b] and (a, b) not in seen:
                        seen.add((a, b))
                        queue.append((a, b))
            best = max(best, area)
    return best
"""
UNION_FIND = """\
def countComponents(n, edges):
    parent = list(range(n))
    def find(node):
        return node if parent[node] == node else find(parent[node])
    for one, other in edges:
        parent[find(one)] = find(other)
    return sum(find(node) == node for node in range(n))
"""
TREE = """\
def validTree(n, edges):
    seen, queue = set(), deque([(0, -1)])
    while queue:
        node, parent = queue.popleft()
        if node in seen:
            return False
        seen.add(node)
        for other in (a + b - node for a, b in edges if node in (a, b)):
            if other != parent:
                queue.append((other, node))
    return len(seen) == n == len(edges) + 1
"""
TWO_ISLANDS = [[1, 0, 1], [0, 1, 1]]
# The code, the change that plants a bug, an input, and the first violation.
BUGS = [
    (RECURSION, "0 <= c", "-3 <= c", [[1, 0, 1]], Invariant.IN_BOUNDS, 3, "`(0, -1)`, which is"),
    (RECURSION, "!= 1", "== 2", [[1, 0]], Invariant.LEGAL_MOVE, 5, "`(0, 1)`, which holds 0"),
    (RECURSION, "(0, 1), ", "", [[1, 1]], Invariant.COMPLETE, None, "not its neighbor `(0, 1)`"),
    (RECURSION, "0 <= r", "0 < r", [[1], [1]], Invariant.COMPLETE, 3, "rejects `(0, 0)`"),
    (RECURSION, "0 <= r", "0 < r", [[1]], Invariant.SEEDS, 3, "no search visits `(0, 0)`"),
    (CHECKS_FIRST, "0 <= b", "1 < b", [[1, 1]], Invariant.COMPLETE, 11, "rejects `(0, 1)`"),
    (CHECKS_FIRST, "seen.add(start)", "pass", [[1, 1]], Invariant.ONCE, 5, "counts it again"),
]


@contextmanager
def context_for(tmp_path, text):
    submission, speed = prepare(save(tmp_path, text), None), MachineSpeed()
    with submission.sandbox(speed) as sandbox:
        sandbox.load()
        with CaseRunner(submission, sandbox, 0, speed) as runner:
            yield CheckContext.of(Observations(submission), runner.prober())


@pytest.mark.parametrize("text", [RECURSION, CHECKS_AFTER_THE_POP, CHECKS_FIRST])
def test_the_replay_lists_what_each_search_visited(tmp_path, text):
    with context_for(tmp_path, text) as context:
        replay = replay_search(context, (TWO_ISLANDS,))
    [table] = layer_tables(replay)
    islands = [["(0, 0)"], ["(0, 2)", "(1, 2)", "(1, 1)"]]
    assert [[entry.state for entry in row.yours] for row in table.rows] == islands
    assert [[entry.state for entry in row.right] for row in table.rows] == islands
    assert replay.divergence is None
    assert bool(replay.steps) == (text != RECURSION)


def test_the_replay_says_that_it_cannot_follow_union_find(tmp_path):
    with context_for(tmp_path, UNION_FIND) as context:
        replay = replay_search(context, (3, [[0, 1], [1, 2]]))
    assert "union-find" in replay.no_steps_reason
    assert not replay.searches


def test_a_search_that_runs_downhill_is_read_as_cells(tmp_path):
    with context_for(tmp_path, DOWNHILL) as context:
        assert not starts_as_expected(context)


@pytest.mark.parametrize(("text", "right", "wrong", "grid", "invariant", "line", "words"), BUGS)
def test_the_first_violation(tmp_path, text, right, wrong, grid, invariant, line, words):
    with context_for(tmp_path, text.replace(right, wrong)) as context:
        first = flood_audit(context, context.prober.run((grid,))).violations[0]
    assert (first.invariant, first.line) == (invariant, line)
    assert words in first.title


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CHECKS_AFTER_THE_POP.replace("pop()", "popleft()"), 8),
        (TREE.replace("return False", "continue"), 7),
        (CHECKS_AFTER_THE_POP, None),  # a DFS with a stack
        (TREE, None),  # its first duplicate proves a cycle
        (CHECKS_FIRST, None),
    ],
)
def test_only_a_queue_that_goes_on_with_duplicates_marks_too_late(tmp_path, text, line):
    with context_for(tmp_path, text) as context:
        evidence = visited_on_dequeue.experiment(context, context.observed.kata)
    assert (evidence and evidence.lines[0][0]) == line


def test_the_report_shows_each_search_and_the_first_difference(tmp_path):
    path = save(tmp_path, CHECKS_FIRST.replace("0 <= b", "1 < b"))
    page = render_report([grade(path, replay=True, repair=False)])
    assert "Your code visited, in order" in page
    assert "a valid neighbor of" in page
