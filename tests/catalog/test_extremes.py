"""If a solution caps some quantity, a hidden test needs that quantity at its maximum."""

from collections import deque

import pytest

from graders.catalog import all_katas
from tests.catalog.cross_check import cross_check, hidden_tests

UNLIMITED = 10**9
CAPPED = [kata for kata in all_katas() if cross_check(kata).caps]


def bounded_steps(
    graph, keeps_first, depth=UNLIMITED, queue=UNLIMITED, degree=UNLIMITED, length=None
):
    """Run a BFS with these caps. Return the steps to the goal or, with no goal, to every state."""
    starts = graph.starts[:queue] if keeps_first else graph.starts
    steps, pending = dict.fromkeys(starts, 0), deque(starts, None if keeps_first else queue)
    while pending and steps[state := pending.popleft()] <= depth:
        if length and len(state) > length:
            break
        if graph.is_goal and graph.is_goal(state):
            return steps[state]
        neighbors = graph.neighbors(state)
        for other in neighbors[:degree] if keeps_first else neighbors[-degree:]:
            if other not in steps:
                steps[other] = steps[state] + 1
                if not keeps_first or len(pending) < queue:
                    pending.append(other)
    return (
        None
        if graph.is_goal
        else {other: distance for other, distance in steps.items() if distance <= depth}
    )


@pytest.mark.sweep
@pytest.mark.parametrize("kata", CAPPED, ids=lambda kata: kata.name)
def test_a_search_with_a_bound_gets_some_answer_wrong(kata):
    caps = cross_check(kata).caps
    uncaught = {(bound, keeps_first) for bound in caps for keeps_first in (True, False)}
    for graph in filter(None, (test.graph for test in hidden_tests(kata))):
        if graph.groups and (graph.steps() or 0) < caps["depth"]:
            continue  # this search would scan a huge group once for each of its members
        expected = bounded_steps(graph, True)
        for bound, keeps_first in list(uncaught) if expected else ():
            if bounded_steps(graph, keeps_first, **{bound: caps[bound]}) != expected:
                uncaught.remove((bound, keeps_first))
        if not uncaught:
            break
    assert not uncaught
