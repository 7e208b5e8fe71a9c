"""Finds which parts of a solution the learner has written already, so that hints can skip them."""

from collections.abc import Callable
from contextlib import suppress

from graders.catalog.base.hints import Milestone
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.probes import is_bidirectional, run_one, solves_chains, trace_equal_paths
from graders.graphs.shapes import Shape
from graders.inputs.words import small_puzzles
from graders.record import Verdict
from graders.tracing.frontier import Frontier

_BUDGET_SECONDS = 0.5


def milestones(context: CheckContext) -> frozenset[Milestone]:
    if context.observed.verdict is Verdict.PASSED and not _dequeues_duplicates(context):
        return frozenset(Milestone)
    context.prober.set_budget(_BUDGET_SECONDS)
    reached = set()
    for milestone, is_reached in _TESTS.items():
        with suppress(NoEvidence):
            if is_reached(context):
                reached.add(milestone)
    return frozenset(reached)


def _frontier(context: CheckContext) -> Frontier:
    for frontier in trace_equal_paths(context)[1].sound:
        return frontier
    raise NoEvidence


def _dequeues_duplicates(context: CheckContext) -> bool:
    try:
        frontier = _frontier(context)
    except NoEvidence:
        return False
    starts, counts = frontier.graph.starts, frontier.pop_counts()
    return any(count > (2 if state in starts else 1) for state, count in counts.items())


def _has_a_queue(context: CheckContext) -> bool:
    return len(_frontier(context).pops) > 2 and _frontier(context).goes_by_layers()


def _reaches_all(context: CheckContext) -> bool:
    """Return whether the search visits every state that it must, from the start or the goal."""
    frontier = _frontier(context)
    graph, dequeued = frontier.graph, frontier.pop_counts().keys()
    layers = list(graph.layers_to_goal())
    needed = layers[:-2] if graph.is_goal and graph.shortest_path() else layers
    from_goal = graph.goal is not None and dequeued >= graph.distances([graph.goal]).keys()
    return from_goal or all(dequeued >= layer.keys() for layer in needed)


def _checks_the_end(context: CheckContext) -> bool:
    """Return whether the code handles a missing end word, and treats a listed one differently."""
    unlisted, listed = map(context.prober.probe, ("aa bb: ab", "aa bb: ab bb"))
    lines = [context.prober.last_line(run) for run in (unlisted, listed)]
    return unlisted.is_right and (listed.value != unlisted.value or lines[0] != lines[1])


def _has_buckets(context: CheckContext) -> bool:
    return bool(context.prober.record(context.observed.kata.first_example)[0].buckets)


_TESTS: dict[Milestone, Callable[[CheckContext], bool]] = {
    Milestone.QUEUE: _has_a_queue,
    Milestone.NEIGHBORS: _reaches_all,
    Milestone.VISITED: lambda context: _reaches_all(context) and not _dequeues_duplicates(context),
    Milestone.END_CHECK: _checks_the_end,
    Milestone.ANSWER: lambda context: (
        run_one(context, Shape.CHAIN).is_right and solves_chains(context)
    ),
    Milestone.NO_PATH: lambda context: (
        _reaches_all(context) and run_one(context, Shape.CYCLE).is_right
    ),
    Milestone.PARENTS: lambda context: all(
        context.prober.probe(puzzle).is_right for puzzle in small_puzzles.EQUAL_PATHS
    ),
    Milestone.BOTH_ENDS: is_bidirectional,
    Milestone.HEAP: lambda context: _frontier(context).is_a_heap,
    Milestone.BUCKETS: _has_buckets,
    Milestone.FAST_NEIGHBORS: lambda context: (
        _has_buckets(context) or (_reaches_all(context) and not context.growth.is_superlinear)
    ),
}
