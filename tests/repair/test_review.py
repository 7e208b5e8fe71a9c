"""A candidate that passes is still rejected, or ranked lower, if it is only a workaround."""

from math import inf

import pytest

from graders.languages.registry import prepare
from graders.repair.edit import Edit, Splice, narrowed, splices_after, splices_before
from graders.repair.kinds import EditKind
from graders.repair.review import objection
from tests.kit import save

TEXT = """\
def orangesRotting(grid):
    queue, seen = [(0, 0)], set()
    found = False
    limit = len(grid)
    size = limit * limit
    minutes = 0
    for r, c in queue:
        if 0 <= r < len(grid) and 0 <= c < size and grid[r][c] and not found:
            seen.add((r, c))
            minutes += 1
            found = True
    return minutes
"""
MEMO = """\
def uniquePaths(r, c):
    if (r, c) in MEMO:
        return MEMO[r, c]
    total = uniquePaths(r - 1, c) + uniquePaths(r, c - 1) if r and c else 1
    MEMO[r, c] = total
    return total
MEMO = {}
def orangesRotting(grid):
    return uniquePaths(len(grid), len(grid[0]))
"""


def objection_to(old, new, folder, idle_lines=frozenset(), text=TEXT):
    start = text.index(old)
    splice, line = Splice(start, start + len(old), new), text.count("\n", 0, start) + 1
    edit = Edit(EditKind.TERM, 1, (splice,), (line,), "")
    return objection(prepare(save(folder, text), None), (edit,), idle_lines)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("r < len(grid)", "r <= r"),
        ("minutes += 1", "minutes += 1; minutes -= 1"),
        ("c < size", "c != size"),
        ("minutes = 0", "minutes = 0; minutes = 1"),
        ("seen.add((r, c))", "seen.add((r, c)); seen.remove((r, c))"),
        ("found = True", "found = False"),
        ("minutes += 1", "limit = minutes"),
        ("minutes = 0", "minutes = count(grid.end(), grid.begin())"),
    ],
)
def test_nonsense_is_rejected(old, new, tmp_path):
    assert objection_to(old, new, tmp_path) == inf


def test_an_index_must_keep_its_bound(tmp_path):
    assert 0 < objection_to("c < size", "c < r", tmp_path) < inf
    assert objection_to("c < size", "c < len(grid[0])", tmp_path) == 0


def test_code_must_not_be_bypassed(tmp_path):
    costs = [objection_to("= 0", "= 1", tmp_path, idle) for idle in ({12}, {9}, {7, 8, 9, 10, 11})]
    assert 0 == costs[0] < costs[1] < costs[2] == inf


def test_a_test_must_not_be_switched_off(tmp_path):
    assert objection_to("not found", "found", tmp_path, {9}) == inf


def test_a_loop_must_not_be_left_with_nothing_to_iterate_over(tmp_path):
    assert objection_to("[(0, 0)]", "[]", tmp_path, {8, 9, 10, 11}) == inf


def test_a_second_set_must_not_take_over_from_the_first(tmp_path):
    text = "def orangesRotting(grid):\n    seen = set()\n    seen.add(1)\n    return 1 in seen\n"
    submission, start = prepare(save(tmp_path, text), None), text.index("return")

    def objection_to_returning(test):
        splice = Splice(start, len(text), f"queued = set()\n    return {test}\n")
        return objection(submission, (Edit(EditKind.MARK, 1, (splice,), (4,), ""),), set())

    assert objection_to_returning("1 in queued") == inf
    assert objection_to_returning("1 in queued or 1 in seen") == 0


@pytest.mark.parametrize(
    ("old", "new", "cost"),
    [
        ("MEMO[r, c] =", "MEMO[r, total] =", inf),
        ("if (r, c) in MEMO:\n        return MEMO[r, c]", "", inf),
        ("return MEMO[r, c]", "return MEMO[r, c] + 1", 0),
    ],
)
def test_a_memo_must_not_be_switched_off(old, new, cost, tmp_path):
    assert objection_to(old, new, tmp_path, text=MEMO) == cost


@pytest.mark.parametrize(("costs", "cost"), [((3, 3), 0), ((3, 3, 1), 0), ((3, 3, 3), inf)])
def test_several_unlikely_edits_are_an_accident(costs, cost, tmp_path):
    starts = [TEXT.index(old) for old in ("len(grid)", "limit * limit", "minutes\n")]
    edits = tuple(
        Edit(EditKind.TERM, own, (Splice(start, start, "1 + "),), (1,), "")
        for own, start in zip(costs, starts)
    )
    assert objection(prepare(save(tmp_path, TEXT), None), edits, set()) == cost


def test_a_splice_is_narrowed_to_whole_tokens():
    assert narrowed("if nr < m:", Splice(3, 9, "nc < m")) == Splice(3, 5, "nc")
    assert narrowed("if nr < m:", Splice(3, 9, "nr <= m")) == Splice(6, 7, "<=")
    assert narrowed("if nr < m:", Splice(3, 9, "0 <= nr < m")) == Splice(3, 3, "0 <= ")


def test_splices_shift_past_an_earlier_edit_and_back():
    first, others = [Splice(4, 6, "longer")], (Splice(0, 1, "a"), Splice(8, 9, "b"))
    assert splices_after(first, others) == (Splice(0, 1, "a"), Splice(12, 13, "b"))
    assert splices_before(first, splices_after(first, others)) == others
    assert splices_before(first, [Splice(5, 7, "inside")]) is None
