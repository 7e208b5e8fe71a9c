"""Marking on dequeue is detected however the states and the visited set are stored."""

import re

import pytest

from graders.grading.grader import grade
from graders.resources import REFERENCE
from tests.kit import SOLUTIONS, accusations, grade_text

SEARCH = """\
def shortestPathBinaryMatrix(grid):
    n = len(grid)
    if grid[0][0]:
        return -1
    seen = {made}
    queue = deque([{first}])
    while queue:
        {pop}
        {late}
        if r == c == n - 1:
            return d
        for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= a < n and 0 <= b < n and not grid[a][b] and not ({is_marked}):
                {early}
                queue.append({entry})
    return -1
"""
ENTRIES = {
    "variables": ("(a, b, d + 1)", "r, c, d = queue.popleft()"),
    "list": ("[d + 1, a, b]", "entry = queue.popleft(); d = entry[0]; r = entry[1]; c = entry[2]"),
    "nested": ("((a, b), d + 1)", "(r, c), d = queue.popleft()"),
    "number": ("(a * n + b, d + 1)", "at, d = queue.popleft(); r, c = divmod(at, n)"),
    "string": ("(f'{a},{b}', d + 1)", "at, d = queue.popleft(); r, c = map(int, at.split(','))"),
    "complex": (
        "(complex(a, b), d + 1)",
        "z, d = queue.popleft(); r, c = int(z.real), int(z.imag)",
    ),
}
MARKS = {
    "set": ("set()", "seen.add((a, b))", "(a, b) in seen"),
    "table": ("[[False] * n for _ in grid]", "seen[a][b] = True", "seen[a][b]"),
    "array": ("bytearray(n * n)", "seen[a * n + b] = 1", "seen[a * n + b]"),
    "dictionary": ("{}", "seen[a, b] = d", "(a, b) in seen"),
    "mask": ("0", "seen |= 1 << (a * n + b)", "seen >> (a * n + b) & 1"),
    "input": ("None", "grid[a][b] = 1", "grid[a][b]"),
}


def at(text, row, column):
    return re.sub(r"\b[ab]\b", lambda name: row if name[0] == "a" else column, text)


def solution(entry, marks, *, is_late):
    (pushed, pop), (made, mark, is_marked) = ENTRIES[entry], MARKS[marks]
    skip = f"if {at(is_marked, 'r', 'c')}: continue\n        {at(mark, 'r', 'c')}"
    return SEARCH.format(
        made=made,
        first=at(pushed, "0", "0").replace("d + 1", "1"),
        pop=pop,
        late=skip if is_late else "pass",
        is_marked=is_marked,
        early="pass" if is_late else mark,
        entry=pushed,
    )


@pytest.mark.parametrize(("entry", "marks"), list(zip(ENTRIES, MARKS)))
def test_marking_on_dequeue_is_reported_at_its_line_and_on_enqueue_is_not(entry, marks, tmp_path):
    late = grade_text(tmp_path, solution(entry, marks, is_late=True), repair=False)
    assert (accusations(late), late.findings[0].line) == (["visited-on-dequeue"], 10)
    early = grade_text(tmp_path, solution(entry, marks, is_late=False))
    assert early.passes() and not accusations(early)


def test_a_dash_in_a_key_is_not_read_as_a_minus_sign(tmp_path):
    text = solution("variables", "set", is_late=True)
    text = re.sub(r"(?<=add\()\((\w), (\w)\)|\((\w), (\w)\)(?= in seen)", r"f'{\1\3}-{\2\4}'", text)
    assert "seen.add(f'{r}-{c}')" in text
    assert accusations(grade_text(tmp_path, text, repair=False)) == ["visited-on-dequeue"]


@pytest.mark.parametrize(
    ("late", "early"), [("seen.add((r, c))", "pass"), ("pass", "seen.add((a, b))")]
)
def test_a_state_that_is_split_over_two_queues(late, early, tmp_path):
    text = f"""\
        def shortestPathBinaryMatrix(grid):
            n, seen, rows, columns = len(grid), {{(0, 0)}}, deque([0]), deque([0])
            for length in count(1):
                if grid[0][0] or not rows:
                    return -1
                for _ in range(len(rows)):
                    r = rows.popleft()
                    c = columns.popleft()
                    {late}
                    if r == c == n - 1:
                        return length
                    for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                        if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in seen:
                            {early}
                            rows.append(a)
                            columns.append(b)
        """
    if late != "pass":
        text = text.replace(late, f"if (r, c) in seen and length > 1: continue\n{' ' * 20}{late}")
    result = grade_text(tmp_path, text, repair=False)
    assert result.passes()
    if late == "pass":
        assert not accusations(result)
    else:
        assert (accusations(result), result.findings[0].line) == (["visited-on-dequeue"], 10)


PACKED = """\
def slidingPuzzle(board):
    pack = lambda tiles: sum(tile << 3 * at for at, tile in enumerate(tiles))
    first, seen = pack(board[0] + board[1]), set()
    queue = deque([(first, 0)])
    while queue:
        code, moves = queue.popleft()
        LATE
        if code == pack([1, 2, 3, 4, 5, 0]):
            return moves
        gap = [code >> 3 * at & 7 for at in range(6)].index(0)
        for at in ((1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4))[gap]:
            tile = code >> 3 * at & 7
            other = code - (tile << 3 * at) + (tile << 3 * gap)
            if other not in seen:
                EARLY
                queue.append((other, moves + 1))
    return -1
"""


def test_a_late_mark_is_found_when_states_cannot_be_decoded(tmp_path):
    late = PACKED.replace("LATE", "seen.add(code)").replace("EARLY", "pass")
    result = grade_text(tmp_path, late, repair=False, replay=True)
    assert "could not be read as states" in result.replay.no_steps_reason
    finding = result.findings[0]
    assert (finding.id, [note.line for note in finding.lines]) == ("visited-on-dequeue", [7, 16])
    early = PACKED.replace("LATE", "pass").replace("EARLY", "seen.add(other)")
    assert not accusations(grade_text(tmp_path, early))


def test_marking_between_levels_is_not_blamed_when_every_path_is_needed():
    path = SOLUTIONS / "all_ladders/wrong/next_layer_list_word_2.py"
    finding = grade(path).findings[0]
    assert (finding.id, [note.line for note in finding.lines]) == ("visited-on-dequeue", [19])
    assert "marked" not in finding.title


def test_a_late_mark_is_not_the_cause_if_no_duplicate_is_dequeued(tmp_path):
    text = """
        def minJumps(arr):
            queue, seen, last = deque([(0, 0)]), set(), len(arr) - 1
            while True:
                at, jumps = queue.popleft()
                if at == last:
                    return jumps
                if at in seen:
                    continue
                seen.add(at)
                equals = [other for other, value in enumerate(arr) if value == arr[at]]
                queue.extend((to, jumps + 1) for to in (at + 1, *equals, at - 1) if 0 <= to <= last)
                if at and last in equals:
                    return jumps + 1
        """
    result = grade_text(tmp_path, text, repair=False)
    [late] = [finding for finding in result.findings if finding.id == "visited-on-dequeue"]
    assert (result.verdict.value, late.severity.value) == ("wrong", "warning")


def test_off_by_one_is_shown_on_an_input_that_is_off_by_one(tmp_path):
    """A second bug makes the smallest input wrong by 2."""
    text = (
        (REFERENCE / "grid_path.py")
        .read_text("utf-8")
        .replace("shortestPathBinaryMatrix", "search")
    )
    text += """
def shortestPathBinaryMatrix(grid):
    length = search(grid)
    return length - 1 if length > 1 else -1
"""
    findings = {found.id: found for found in grade_text(tmp_path, text, repair=False).findings}
    returned, expected = re.search(
        r"returned (-?\d+) instead of (\d+)", findings["off-by-one"].message
    ).groups()
    assert int(returned) == int(expected) - 1
