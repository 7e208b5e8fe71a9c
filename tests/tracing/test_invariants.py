"""Each bug that is planted in one search breaks its own invariant first, at its own line."""

import pytest

from graders.diagnosis.audits import audit
from graders.diagnosis.context import CheckContext
from graders.diagnosis.observations import Observations
from graders.grading.cases import CaseRunner
from graders.languages.registry import prepare
from graders.sandbox.calibration import MachineSpeed
from graders.tracing.invariants import Invariant
from tests.kit import grade_text, save

SEARCH = """\
def shortestPathBinaryMatrix(grid):
    n, seen = len(grid), {(0, 0)}
    if grid[0][0]:
        return -1
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, length = queue.popleft()
        if r == c == n - 1:
            return length
        for a, b in product((r + 1, r, r - 1), (c + 1, c, c - 1)):
            if not (0 <= a < n and 0 <= b < n):
                continue
            if grid[a][b] or (a, b) in seen:
                continue
            seen.add((a, b))
            queue.append((a, b, length + 1))
    return -1
"""
OPEN = [[0, 0, 0]] * 3
CORRIDOR = [[0, 0, 0], [1, 1, 0], [1, 1, 0]]
WALLED = [[0, 1, 0], [1, 1, 0], [0, 0, 0]]
# The correct text, the bug, an input, and the first violation: invariant, line, part of the title.
BUGS = [
    ("[(0, 0, 1)]", "[(1, 1, 1)]", OPEN, Invariant.SEEDS, 5, "`(1, 1)`, not with `(0, 0)`"),
    ("if grid[0][0]:", "if not n:", [[1, 0], [0, 0]], Invariant.OPEN_START, 5, "is blocked"),
    ("0 <= b", "-3 <= b", WALLED, Invariant.IN_BOUNDS, 11, "`(1, -1)`, which is outside"),
    ("grid[a][b] or ", "", WALLED, Invariant.LEGAL_MOVE, 11, "`(1, 1)`, which is blocked"),
    ("0 <= a < n", "0 < a < n", CORRIDOR, Invariant.COMPLETE, 11, "rejects `(0, 1)`"),
    ("(c + 1, c, c - 1)", "(c, c - 1)", CORRIDOR, Invariant.COMPLETE, None, "neighbor `(0, 1)`"),
    ("length + 1", "length + 2", OPEN, Invariant.DISTANCE, 16, "grew by 2"),
    ("r == c == n - 1", "r == c == n", OPEN, Invariant.STOP, 8, "dequeues the goal `(2, 2)`"),
    ("r == c == n - 1", "c == 0", OPEN, Invariant.STOP, 8, "stops at `(0, 0)`"),
    ("[(0, 0, 1)]", "[(0, 0, 0)]", OPEN, Invariant.OFFSET, 5, "the count is 1 too low"),
    ("queue.popleft()", "queue.pop()", [[0] * 4] * 4, Invariant.ORDER, 7, "is still in the queue"),
]


@pytest.fixture
def violations(tmp_path):
    def found(text, grid):
        submission, speed = prepare(save(tmp_path, text), None), MachineSpeed()
        with submission.sandbox(speed) as sandbox:
            sandbox.load()
            with CaseRunner(submission, sandbox, 0, speed) as runner:
                context = CheckContext.of(Observations(submission), runner.prober())
                return audit(context, context.prober.run((grid,))).violations

    return found


@pytest.mark.parametrize(("correct", "bug", "grid", "invariant", "line", "words"), BUGS)
def test_the_first_violation(violations, correct, bug, grid, invariant, line, words):
    first = violations(SEARCH.replace(correct, bug), grid)[0]
    assert (first.invariant, first.line) == (invariant, line)
    assert words in first.title


@pytest.mark.parametrize("grid", [OPEN, CORRIDOR, WALLED])
def test_a_correct_search_breaks_no_invariant(violations, grid):
    assert violations(SEARCH, grid) == []


def test_a_finding_has_the_line_and_the_sentence_without_any_fix(tmp_path):
    text = SEARCH.replace("r == c == n - 1", "r == c == n")
    finding = grade_text(tmp_path, text, repair=False).findings[0]
    assert (finding.line, finding.proved) == (8, True)
    assert finding.title.startswith("your code dequeues the goal")
