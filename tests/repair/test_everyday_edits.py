"""Everyday bugs whose fix must be the direct one, and not a workaround on another line."""

import pytest

from graders.repair.edits import base_cases, endings, marks, moves, offsets, overflow, speed
from tests.kit import grade_text
from tests.repair.rig import edit_giving, fixes

COUNT_BY_LEVEL = """
def countLadders(begin, end, words):
    level = {begin: 1}
    while level:
        ways = {}
        for word in level:
            for other in neighbors(word):
                ways[other] = ways.get(other, 0) + level[word]
                if other == end:
                    return ways[other]
        level = ways
    return 0
"""
COUNT_WITH_A_QUEUE = """
long countLadders(String begin, String end, List<String> words) {
    Map<String, Long> ways = new HashMap<>();
    Queue<String> queue = new ArrayDeque<>();
    queue.add(begin);
    while (!queue.isEmpty()) {
        String word = queue.poll();
        for (String other : neighbors(word)) {
            if (!ways.containsKey(other)) queue.add(other);
            ways.put(other, ways.getOrDefault(other, 0L) + ways.get(word));
            if (other.equals(end)) return ways.get(other);
        }
    }
    return 0;
}
"""
SHIFTED_BOARD = """
def minKnightMoves(x, y):
    dist = [[-1] * 801 for _ in range(801)]
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in jumps(r, c):
            if dist[nr + 400][nc + 400] < 0:
                dist[nr + 400][nc + 400] = dist[r + 400][c + 400] + 1
                queue.append((nr, nc))
"""
KEYS = """
function shortestPathAllKeys(grid) {
    const [sr, sc] = findStart(grid);
    const queue = [[sr, sc, 0, 0]];
    const seen = new Set();
    seen.add(`${sr}:${sc}`);
    while (queue.length) {
        const [r, c, held, steps] = queue.shift();
        for (const [nr, nc, keys] of moves(r, c, held)) {
            if (seen.has(`${nr}:${nc}`)) continue;
            seen.add(`${nr}:${nc}`);
            queue.push([nr, nc, keys, steps + 1]);
        }
    }
}
"""
ONE_CORNER = """
def shortestPathBinaryMatrix(grid):
    last = len(grid) - 1
    if grid[last][last] == 1:
        return -1
    return search(grid)
"""
UNMARKED_ROUTES = """
def numBusesToDestination(routes, source, target):
    boarded, queue = set(), deque([source])
    while queue:
        here = queue.popleft()
        for route in routes_at(here):
            if route not in boarded:
                for stop in routes[route]:
                    queue.append(stop)
"""
UNUSED_COUNT = """
def orangesRotting(grid):
    queue, left = rotten_and_fresh(grid)
    minute = 0
    while queue:
        cell, minute = queue.popleft()
        for other in fresh_neighbors(cell):
            left -= 1
            queue.append((other, minute + 1))
    return minute
"""
LOOP = "void f(vector<int>& v) {{ for (size_t i = 0; {}; i++) g(i); }}"
# Each bug hides the other on some boards, so that the fix of one breaks a passing test.
TWO_OFF_BY_ONES = """\
from collections import deque

def snakesAndLadders(board):
    squares = []
    for height, row in enumerate(board[::-1]):
        squares += row[::-1] if height % 2 else row
    rolls, queue = {0: 0}, deque([0])
    while queue:
        at = queue.popleft()
        for step in range(1, 6):
            if at + step < len(squares):
                to = at + step
                if squares[to] != -1:
                    to = squares[to]
                if to not in rolls:
                    rolls[to] = rolls[at] + 1
                    queue.append(to)
    return rolls.get(len(squares) - 1, -1)
"""

# The family, the language, the buggy code, and some text that the fixed code has.
CASES = [
    (endings.unfinished_counts, "py", COUNT_BY_LEVEL, "[word] if end in ways: return ways[end]"),
    (endings.unfinished_counts, "java", COUNT_WITH_A_QUEUE, "{ return ways.get(end); } for ("),
    (marks.misplaced_start_marks, "py", SHIFTED_BOARD, "dist[400][400] = 0"),
    (marks.coarse_marks, "js", KEYS, "`${nr}:${nc},${keys}`)) continue; seen.add(`${nr}:${nc},$"),
    (marks.coarse_marks, "js", KEYS, "seen.add(`${sr}:${sc},0`)"),
    (base_cases.base_cases, "py", ONE_CORNER, "- 1 if grid[0][0] == 1: return -1 if grid[last]"),
    (speed.rescanned_groups, "py", UNMARKED_ROUTES, "boarded.add(route) for stop"),
    (overflow.unsigned_sizes, "cpp", LOOP.format("i <= v.size() - 1"), "i < v.size();"),
    (overflow.unsigned_sizes, "cpp", LOOP.format("i < v.size() - 2"), "i + 2 < v.size();"),
]


@pytest.mark.parametrize(("family", "extension", "code", "expected"), CASES)
def test_the_fix_is_proposed(family, extension, code, expected):
    assert edit_giving(extension, code, expected, family)


def test_a_start_that_is_marked_at_its_index_is_left_alone():
    code = SHIFTED_BOARD.replace("dist[0][0]", "dist[400][400]")
    assert not fixes("py", code, marks.misplaced_start_marks)


def test_a_repeated_move_is_a_likelier_bug_than_a_missing_one():
    repeated, missing = (
        fixes("py", f"MOVES = [(0, 1), (1, 0), (0, -1){last}]", moves.move_lists)[0][0]
        for last in (", (0, 1)", "")
    )
    assert repeated.title == missing.title and repeated.cost < missing.cost


def test_a_full_mask_is_fixed_where_it_is_defined():
    code = "def f(masks):\n full = 1 << 6\n for mask in masks:\n  if mask == full: return mask"
    assert "full = (1 << 6) - 1" in fixes("py", code, offsets.off_by_one)[0][1]


def test_a_count_that_is_kept_is_preferred_to_a_scan_of_the_grid():
    (by_count, text), (by_scan, _) = fixes("py", UNUSED_COUNT, endings.final_check)
    assert "if left > 0:" in text and by_count.cost + 1 <= by_scan.cost


@pytest.mark.sweep
def test_two_bugs_that_cancel_out_on_some_inputs_are_both_fixed(tmp_path):
    result = grade_text(tmp_path, TWO_OFF_BY_ONES)
    assert sorted(finding.line for finding in result.findings if finding.has_fix) == [10, 14]
