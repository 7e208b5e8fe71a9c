"""Each bug that is planted in Dijkstra's algorithm breaks its own invariant first, at its line."""

import pytest

from graders.diagnosis.audits import audit
from graders.diagnosis.context import CheckContext
from graders.diagnosis.observations import Observations
from graders.grading.cases import CaseRunner
from graders.languages.registry import prepare
from graders.sandbox.calibration import MachineSpeed
from graders.tracing.invariants import Invariant
from tests.kit import save

SEARCH = """\
def networkDelayTime(times, n, k):
    done, heap, last = set(), [(0, k)], 0
    while heap:
        time, node = heappop(heap)
        if node in done:
            continue
        done.add(node)
        last = time
        for u, v, w in times:
            if u == node:
                heappush(heap, (time + w, v))
    return last if len(done) == n else -1
"""
ON_PUSH = {
    "set()": "{k}",
    "if node in done:": "if time < 0:",
    "done.add(node)": "pass",
    "u == node:": "u == node and v not in done:\n                done.add(v)",
}
AS_A_QUEUE = {"heappop(heap)": "heap.pop(0)", "heappush(heap, ": "heap.append("}
MAX_HEAP = {"time + w": "time - w", "= time\n": "= -time\n"}
DETOUR = ([[1, 2, 50], [1, 3, 10], [3, 2, 20]], 3, 1)
# The changes, and the first violation: its invariant, its line, and part of its title.
BUGS = [
    ({"time + w": "w"}, Invariant.TOTAL, 11, "node 2 with the cost 20, but the path 1 → 3 → 2"),
    (MAX_HEAP, Invariant.CHEAPEST_FIRST, 4, "cost 50 before node 3 with the cost 10"),
    (ON_PUSH, Invariant.FINAL_ON_POP, 11, "node 2 keeps the cost 50"),
    (ON_PUSH | AS_A_QUEUE, Invariant.BY_COST, 4, "reaches it for 30"),
    ({"continue": "last = time; continue"}, Invariant.STALE, 4, "node 2 with the cost 50"),
    ({"last = time": "last += time"}, Invariant.RESULT, 12, "the answer does not follow"),
]


@pytest.fixture
def violations(tmp_path):
    def found(changes):
        text = SEARCH
        for old, new in changes.items():
            text = text.replace(old, new)
        submission, speed = prepare(save(tmp_path, text), None), MachineSpeed()
        with submission.sandbox(speed) as sandbox:
            sandbox.load()
            with CaseRunner(submission, sandbox, 0, speed) as runner:
                context = CheckContext.of(Observations(submission), runner.prober())
                return audit(context, context.prober.run(DETOUR)).violations

    return found


def test_a_correct_search_breaks_nothing(violations):
    assert violations({}) == []


@pytest.mark.parametrize(("changes", "invariant", "line", "title"), BUGS)
def test_a_bug_breaks_its_invariant_first(violations, changes, invariant, line, title):
    first = violations(changes)[0]
    assert (first.invariant, first.line) == (invariant, line)
    assert title in first.title
