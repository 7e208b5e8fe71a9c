"""Checks for the katas on components and topological order: each method's own invariants."""

from collections.abc import Callable, Iterator

from graders.catalog.base.families import (
    is_about_components,
    is_about_cycles,
    is_about_nodes,
    is_about_order,
)
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import SLOW, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import small_failures
from graders.graphs.graph import Graph
from graders.graphs.traversal import find_cycle
from graders.judging import Run
from graders.record import Verdict
from graders.repair.kinds import EditKind
from graders.syntax.cycle_search import cycle_search
from graders.syntax.nodes import If, Return
from graders.syntax.union_find import union_find
from graders.text import path_text
from graders.tracing.cycles import CycleAudit, relinked_node
from graders.tracing.ordering import BrokenRule, OrderAudit

WRONG_ANSWER = (Verdict.WRONG,)
_INPUTS_TRIED = 3


def _failures(context: CheckContext) -> Iterator[tuple[Run, Graph]]:
    """Yield the smallest runs that gave a wrong answer of the right type."""
    answer = context.observed.kata.answer
    for run in small_failures(context, _INPUTS_TRIED) if not context.observed.earlier_calls else ():
        if run.graph and run.outcome.returned and answer.is_well_formed(run.value):
            yield run, run.graph


def _first_broken(
    context: CheckContext, kind: EditKind, audit: Callable[[Run, Graph], BrokenRule | None]
) -> Evidence | None:
    for run, graph in _failures(context):
        if rule := audit(run, graph):
            lines = [(context.observed.submission.code.line_of(rule.node), rule.label)]
            return Evidence(run, rule.title, "", kind.value.advice, lines, is_proved=True)
    return None


def _order_audit(context: CheckContext, run: Run, graph: Graph) -> OrderAudit:
    code, noun = context.observed.submission.code, context.observed.kata.inputs.noun
    return OrderAudit(code, context.prober.log(run), graph, noun)


def _cycle_audit(context: CheckContext, run: Run, graph: Graph) -> CycleAudit | None:
    code, noun = context.observed.submission.code, context.observed.kata.inputs.noun
    dfs = cycle_search(code)
    return dfs and CycleAudit(code, context.prober.log(run), graph, dfs, noun)


def _last_return(context: CheckContext, run: Run) -> Return | None:
    ends = context.observed.submission.code.at_line(context.prober.last_line(run) or 0, Return)
    return ends[-1] if ends else None


@check("wrong-graph", on=WRONG_ANSWER, fixed_by=[EditKind.EDGES, EditKind.DIRECTION])
def wrong_graph(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a stored graph that lacks one of the input's edges, or has another."""
    if not is_about_nodes(kata) or union_find(context.observed.submission.code):
        return None
    return _first_broken(
        context, EditKind.EDGES, lambda *failure: _order_audit(context, *failure).graph_rule()
    )


@check("wrong-in-degree", on=WRONG_ANSWER, fixed_by=[EditKind.IN_DEGREE])
def wrong_in_degree(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect counts, seeds or enqueues that break the invariants of Kahn's algorithm."""
    if not is_about_order(kata):
        return None
    return _first_broken(
        context, EditKind.IN_DEGREE, lambda *failure: _order_audit(context, *failure).kahn_rule()
    )


@check("false-cycle", on=WRONG_ANSWER, fixed_by=[EditKind.FALSE_CYCLE])
def false_cycle(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a search that takes a second visit to a node for a cycle."""
    code, noun = context.observed.submission.code, kata.inputs.noun

    def audit(run: Run, graph: Graph) -> BrokenRule | None:
        if run.value or not run.expected:
            return None
        if cycles := _cycle_audit(context, run, graph):
            return cycles.false_cycle()
        end = _last_return(context, run)
        guard = end and end.enclosing(If)
        for search in code.searches if end and end.loops else ():
            if guard and any(guard.test.contains(own.node) for own in search.visited_tests):
                title = f"a {noun} that is already visited is taken for a cycle, but there is none"
                return BrokenRule(title, guard, "reports the cycle")
        return None

    return _first_broken(context, EditKind.FALSE_CYCLE, audit) if is_about_cycles(kata) else None


@check("missed-cycle", on=WRONG_ANSWER, fixed_by=[EditKind.MISSED_CYCLE])
def missed_cycle(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a search that meets a cycle, or is stopped by one, and does not report it."""

    def audit(run: Run, graph: Graph) -> BrokenRule | None:
        if not (run.value and (cycle := find_cycle(graph))):
            return None
        if cycles := _cycle_audit(context, run, graph):
            return cycles.missed_cycle()
        end = _last_return(context, run)
        if end and graph.is_directed and _order_audit(context, run, graph).kahn_is_right():
            title = f"the cycle {path_text(cycle)} never enters the queue, but is not reported"
            earlier = end.parent.children[-2:-1] if end.parent else []
            if tests := [own for own in earlier if isinstance(own, If)]:
                return BrokenRule(title, tests[0], "this does not notice the cycle")
            return BrokenRule(title, end, "returned although some were never dequeued")
        return None

    return _first_broken(context, EditKind.MISSED_CYCLE, audit) if is_about_cycles(kata) else None


@check("parent-not-root", on=WRONG_ANSWER, fixed_by=[EditKind.NOT_ROOT])
def parent_not_root(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a union that links a node which is not a root."""
    code = context.observed.submission.code
    if not (is_about_components(kata) and (sets := union_find(code))):
        return None
    return _first_broken(
        context,
        EditKind.NOT_ROOT,
        lambda run, _: relinked_node(code, context.prober.log(run), sets),
    )


@check("finished-revisited", on=SLOW, fixed_by=[EditKind.FINISHED, EditKind.REVISITED])
def finished_revisited(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a DFS that is called once for each path to a node."""
    code, noun = context.observed.submission.code, kata.inputs.noun
    if not (is_about_order(kata) and (dfs := cycle_search(code))):
        return None
    if (curve := context.growth.exponential) is None:
        return None
    fewer, calls = (work.calls_of(code.lines_of(dfs.function.body)) for work in curve.works[-2:])
    graph = kata.solved_input(curve.scaling.build(curve.points[-1][0])).graph
    nodes = len(graph.places or ()) if graph else 0
    if calls < 2 * fewer or calls <= nodes**2:
        return None
    name = f"`{dfs.function.name}`"
    last = dfs.exits[-1].node if dfs.exits else dfs.statements[-1]
    return Evidence(
        None,
        f"{name} searches a finished {noun} again, once for each path to it",
        f"On a graph of {nodes} {noun}s whose paths fork and rejoin, {name} is called {calls:,} "
        "times. The number of calls grows exponentially.",
        EditKind.FINISHED.value.advice,
        [(code.line_of(last), f"the {noun} is finished here, but a later call searches it again")],
        is_proved=True,
    )
