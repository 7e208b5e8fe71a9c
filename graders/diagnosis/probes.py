"""Experiments that several checks share, and helpers to read their results."""

from collections import Counter
from itertools import islice

from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.graphs.shapes import Shape, graph_stats
from graders.inputs.base import Args
from graders.judging import Run
from graders.sandbox.log import Act
from graders.tracing.frontier import Frontier
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

_ENOUGH_STATES = 4  # a trace that dequeues fewer shows too little of the search
_ENOUGH_FORKS = 2  # with one, a search could end at its only duplicate


def has_path(context: CheckContext, run: Run) -> bool:
    return bool(context.answer.unwrap(run.expected) != context.answer.no_path)


def expected_steps(context: CheckContext, run: Run) -> int | None:
    return context.answer.claimed_steps(context.answer.unwrap(run.expected))


def returned_steps(context: CheckContext, run: Run) -> int | None:
    return context.answer.claimed_steps(context.answer.unwrap(run.value))


def says_no_path(context: CheckContext, run: Run) -> bool:
    no_path = context.answer.no_path
    return no_path is not None and context.answer.unwrap(run.value) == no_path


def single_searches(context: CheckContext) -> list[Run]:
    """Return the runs on small inputs that need only one search, the minimized failure first."""
    runs = [*filter(None, [context.observed.failure]), *context.observed.small_runs]
    return [run for run in runs if context.answer.is_single_search(run.expected)]


def small_failures(context: CheckContext, limit: int) -> list[Run]:
    """Return up to `limit` failed runs that are cheap to trace, the smallest first."""
    small = (run for run in context.observed.failures if run.graph and run.graph.is_small())
    return list(islice(small, limit))


def gives_up(context: CheckContext, run: Run) -> bool:
    """Return whether a failed run crashed, or gave the solution's own answer for "no path"."""
    if run.is_right or run.outcome.exceeded_limit:
        return False
    return not run.outcome.returned or run.value == run_one(context, Shape.NO_MOVES).value


def run_one(context: CheckContext, shape: Shape) -> Run:
    """Run one input whose graph has that shape. Raise NoEvidence if the kata has none."""
    for args in context.prober.inputs_of(shape):
        return context.prober.run(args)
    raise NoEvidence


def solves_chains(context: CheckContext) -> bool:
    """Return whether the solution is correct on graphs that are one path with no branches."""
    return all(run.is_right for run in context.prober.run_shape(Shape.CHAIN))


def trace_equal_paths(context: CheckContext) -> tuple[Run, Trace]:
    """Trace the solution on a graph with many paths of equal length.

    Several inputs are tried, because a solution may reject one, or answer it without a search.
    """
    traced = []
    for run in map(context.prober.run, inputs_with_forks(context, Shape.EQUAL_PATHS)):
        if run.outcome.returned or (run.never_ends and run.graph and run.graph.places is None):
            trace = context.prober.trace(run)
            if any(len(frontier.pop_counts()) >= _ENOUGH_STATES for frontier in trace.sound):
                return run, trace
            traced.append((run, trace))
    if not traced:
        raise NoEvidence
    return traced[0]


def is_a_traversal(context: CheckContext) -> bool:
    return context.observed.kata.is_traversal


def inputs_with_forks(context: CheckContext, shape: Shape) -> list[Args]:
    """Return small inputs on which paths merge once (DIAMOND), or often (EQUAL_PATHS).

    A traversal's come from the kata, since code may answer a random one without a search.
    """
    if not is_a_traversal(context):
        return context.prober.inputs_of(shape)
    kata, forks = context.observed.kata, 1 if shape is Shape.DIAMOND else _ENOUGH_FORKS
    for scaling in (own for own in kata.scaling_inputs() if own.may_explode):
        for args in map(scaling.build, scaling.sizes):
            if (graph := kata.graph(args)) and graph_stats(graph).forks >= forks:
                return [args]
    return []


def is_bidirectional(context: CheckContext) -> bool:
    """Return whether the code expands states from both ends, and does not just enqueue both."""
    if is_a_traversal(context):
        return False
    try:
        _, trace = trace_equal_paths(context)
    except NoEvidence:
        return False
    return len({push.from_goal for frontier in trace.sound for push in frontier.pushes}) == 2


def fails_only_with_duplicates(context: CheckContext) -> bool:
    """Return whether some state was enqueued twice in each of the smallest failures.

    The duplicate must have had an effect: it was dequeued too, or something was overwritten.
    """
    failures = small_failures(context, 4)
    for trace in map(context.prober.trace, failures):
        if (frontier := trace.frontier) is None:
            return False
        overwrites = any(event.act is Act.SET for event in trace.log.events)
        runs = trace.runs if trace.graph.is_traversal else [frontier]
        if not any(_has_duplicates(run, are_popped=not overwrites) for run in runs):
            return False
    return bool(failures)


def _has_duplicates(frontier: Frontier, *, are_popped: bool) -> bool:
    pushes = Counter(push.state for push in frontier.pushes if is_legal(push.state))
    return max((pushes & frontier.pop_counts() if are_popped else pushes).values(), default=0) > 1


def return_line(context: CheckContext, run: Run) -> tuple[int | None, str]:
    """Return the last line that the run executed, with a label for it."""
    line = context.prober.last_line(run)
    is_return = context.outline.is_return(line or 0)
    return line, "returned here" if is_return else "the function ends here, without a return"
