"""A finding names the cause of this failure, in words that fit the problem."""

import pytest

from graders.grading.grader import grade
from tests.kit import grade_text, ids, solution

KEYS_BY_CELL = """
def shortestPathAllKeys(grid):
    def label(r, c, keys):
        return (r, c)
    cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    goal = sum(1 << ord(cell) - 97 for cell in cells.values() if cell.islower())
    r, c = next(place for place, cell in cells.items() if cell == "@")
    queue, seen = deque([(r, c, 0, 0)]), {label(r, c, 0)}
    while queue:
        r, c, keys, steps = queue.popleft()
        if keys == goal:
            return steps
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            cell = cells.get((nr, nc), "#")
            if cell == "#" or (cell.isupper() and not keys >> ord(cell) - 65 & 1):
                continue
            held = keys | 1 << ord(cell) - 97 if cell.islower() else keys
            if label(nr, nc, held) not in seen:
                seen.add(label(nr, nc, held))
                queue.append((nr, nc, held, steps + 1))
    return -1
"""
DFS_WITH_A_LOW_LIMIT = """
def ladderLength(begin, end, words):
    seen = set()
    def dfs(word):
        if word == end:
            return 1
        seen.add(word)
        best = len(words) + 1
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                best = min(best, dfs(other))
        return best + 1
    length = dfs(begin)
    return length if length <= len(words) else 0
"""
COUNTS_ORANGES = """
def orangesRotting(grid):
    fresh = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
    queue = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 2]
    count = 0
    for r, c in queue:
        for cell in fresh & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
            fresh.remove(cell)
            queue.append(cell)
            count += 1
    return count
"""
UNMARKED_KNIGHT = """
def minKnightMoves(x, y):
    level, seen, moves = [(0, 0)], set(), 0
    while True:
        following = []
        for a, b in level:
            if (a, b) == (abs(x), abs(y)):
                return moves
            for da, db in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
                square = (a + da, b + db)
                if -2 <= square[0] <= abs(x) + 4 and -2 <= square[1] <= abs(y) + 4:
                    if (key := object()) not in seen:
                        seen.add(key)
                        following.append(square)
        level, moves = following, moves + 1
"""


def test_a_coarse_key_is_blamed_on_the_helper_that_builds_it(tmp_path):
    finding = grade_text(tmp_path, KEYS_BY_CELL, repair=False).findings[0]
    assert (finding.id, [note.line for note in finding.lines]) == ("state-too-coarse", [4, 19])


def test_a_dfs_is_named_although_another_bug_fails_every_single_path(tmp_path):
    finding = grade_text(tmp_path, DFS_WITH_A_LOW_LIMIT, repair=False).findings[0]
    assert (finding.id, finding.line) == ("not-shortest", 11)


def test_rotting_oranges_is_not_described_as_a_path_to_a_goal(tmp_path):
    findings = grade_text(tmp_path, COUNTS_ORANGES, repair=False).findings
    assert len(findings) == 2
    assert not any("path" in f"{own.title} {own.message}" for own in findings)


@pytest.mark.sweep
def test_work_that_multiplies_is_not_called_quadratic(tmp_path):
    result = grade_text(tmp_path, UNMARKED_KNIGHT, repair=False)
    assert result.findings and "all-pairs" not in ids(result)
    result = grade(solution("bus_routes", "heap_by_bus_number.py"), repair=False)
    assert result.findings and "bucket-not-cleared" not in ids(result)


def test_only_an_answer_that_counts_cells_says_so(tmp_path):
    cells = grade_text(tmp_path, "def shortestPathBinaryMatrix(grid): return -1", repair=False)
    steps = grade_text(tmp_path, "def shortestPath(grid, k): return -1", repair=False)
    assert cells.counterexample.path_note == "The answer counts cells, so it is the steps plus 1."
    assert steps.counterexample.path and not steps.counterexample.path_note


def test_a_listed_start_is_blocked_only_where_the_list_holds_obstacles(tmp_path):
    result = grade_text(tmp_path, "def minMutation(start, end, bank):\n    return 99\n")
    assert result.partial_repair is None
    assert not any(finding.proved for finding in result.findings)
