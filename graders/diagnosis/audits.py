"""Checks a failing run against the invariants of its search."""

from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.judging import Run
from graders.tracing.dijkstra import audit_for
from graders.tracing.flooding import FloodAudit
from graders.tracing.invariants import Audit
from graders.tracing.places import is_legal
from graders.tracing.visits import traversals


def audit(context: CheckContext, run: Run) -> Audit:
    """Check a run against the invariants of BFS. Raise NoEvidence if its queue is not followed."""
    trace, inputs = context.prober.trace(run), context.observed.kata.inputs
    if trace.frontier is None:
        raise NoEvidence
    return audit_for(trace.graph)(
        trace, trace.frontier, run, context.answer, inputs.layout(run.args)
    )


def flood_audit(context: CheckContext, run: Run) -> FloodAudit | None:
    """Check a run against the invariants of a flood fill, if that is surely what the code is."""
    kata = context.observed.kata
    layout, example = kata.inputs.layout(run.args), kata.graph(kata.first_example)
    if not (layout and example and (searches := traversals(trace := context.prober.trace(run)))):
        return None
    try:
        is_expected = starts_as_expected(context)
    except NoEvidence:
        return None
    edges = {(cell, other) for cell in example.places or () for other in example.neighbors(cell)}
    if not (is_expected or all((other, cell) in edges for cell, other in edges)):
        return None  # from elsewhere, the code may rightly follow the edges backward
    return FloodAudit(trace, searches, run, kata.answer, layout, begins_at_the_starts=is_expected)


def starts_as_expected(context: CheckContext) -> bool:
    """Return whether a traversal starts only where the kata's graph does, as from the border."""
    run = context.prober.run(context.observed.kata.first_example)
    trace = context.prober.trace(run)
    seeds = {seed.state for search in traversals(trace) for seed in search.frontier.roots}
    legal = set(filter(is_legal, seeds))
    return bool(legal) and legal <= set(trace.graph.starts)
