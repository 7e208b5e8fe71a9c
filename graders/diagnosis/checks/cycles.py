"""Checks for the katas on components and topological order: each method's own invariants."""

from collections.abc import Callable

from graders.catalog.base.families import (
    is_about_components,
    is_about_cycles,
    is_about_nodes,
    is_about_order,
)
from graders.catalog.base.kata import Kata
from graders.catalog.base.traversals import ValidOrder
from graders.diagnosis.checks.base import SLOW, WRONG_ANSWER, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import small_failures
from graders.graphs.graph import Graph
from graders.graphs.traversal import find_cycle
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.syntax.cycle_search import cycle_search
from graders.syntax.nodes import If, Return
from graders.syntax.union_find import union_find
from graders.text import path_text
from graders.tracing.cycles import CycleAudit, relinked_node
from graders.tracing.ordering import BrokenRule, OrderAudit

_INPUTS_CONSIDERED = 40  # another bug may account for the smallest ones
_INPUTS_TRIED = 3  # each one is run again, and logged


def _first_broken(
    context: CheckContext,
    kind: EditKind,
    audit: Callable[[Run, Graph], BrokenRule | None],
    is_relevant: Callable[[Run, Graph], object] = lambda run, graph: True,
) -> Evidence | None:
    """Audit the smallest relevant runs that gave a wrong answer of the right type."""
    observed = context.observed
    if observed.earlier_calls:
        return None
    runs = {repr(run.args): run for run in small_failures(context, _INPUTS_CONSIDERED)}.values()
    answered = (run for run in runs if observed.kata.answer.is_well_formed(run.value))
    failures = [(run, run.graph) for run in answered if run.graph and is_relevant(run, run.graph)]
    for run, graph in failures[:_INPUTS_TRIED]:
        if rule := audit(run, graph):
            lines = [(observed.submission.code.line_of(rule.node), rule.label)]
            evidence = Evidence(run, rule.title, "", kind.value.advice, lines, is_proved=True)
            return evidence._replace(is_wrong_method=rule.is_wrong_method)
    return None


def _denies_an_answer(run: Run, graph: Graph) -> bool:
    return bool(run.expected and not run.value)


def _accepts_a_cycle(run: Run, graph: Graph) -> bool:
    return bool(run.value and find_cycle(graph))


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
        if cycles := _cycle_audit(context, run, graph):
            return cycles.false_cycle()
        end = _last_return(context, run)
        guard = end and end.enclosing(If)
        for search in code.searches if end and end.loops else ():
            if guard and any(guard.test.contains(own.node) for own in search.visited_tests):
                title = f"a {noun} that is already visited is taken for a cycle, but there is none"
                return BrokenRule(title, guard, "reports the cycle")
        return None

    if not is_about_cycles(kata):
        return None
    return _first_broken(context, EditKind.FALSE_CYCLE, audit, _denies_an_answer)


@check("missed-cycle", on=WRONG_ANSWER, fixed_by=[EditKind.MISSED_CYCLE])
def missed_cycle(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a search that meets a cycle, or is stopped by one, and does not report it."""

    def audit(run: Run, graph: Graph) -> BrokenRule | None:
        if cycles := _cycle_audit(context, run, graph):
            return cycles.missed_cycle()
        end = _last_return(context, run)
        if end and graph.is_directed and _order_audit(context, run, graph).kahn_is_right():
            shown = path_text(find_cycle(graph))
            title = f"the cycle {shown} never enters the queue, but is not reported"
            earlier = end.parent.children[-2:-1] if end.parent else []
            if tests := [own for own in earlier if isinstance(own, If)]:
                return BrokenRule(title, tests[0], "this does not notice the cycle")
            return BrokenRule(title, end, "returned although some were never dequeued")
        return None

    if not is_about_cycles(kata):
        return None
    return _first_broken(context, EditKind.MISSED_CYCLE, audit, _accepts_a_cycle)


@check("wrong-order", on=WRONG_ANSWER, needs=ValidOrder, fixed_by=[EditKind.POST_ORDER])
def wrong_order(context: CheckContext, answer: ValidOrder) -> Evidence | None:
    """Detect an order that has the right nodes, but is backward, or is a DFS's pre-order."""
    observed = context.observed
    dfs, noun = cycle_search(observed.submission.code), observed.kata.inputs.noun

    def is_backward(run: Run) -> bool:
        if not answer.is_well_formed(run.value):
            return False
        return answer.failure_reason(run.solved_input, run.value[::-1]) is None

    def audit(run: Run, graph: Graph) -> BrokenRule | None:
        if not run.value or sorted(run.value) != sorted(run.expected):
            return None
        if all(map(is_backward, observed.small_runs)) and (end := _last_return(context, run)):
            title = f"the order is backward: each {noun} comes after those that must follow it"
            return BrokenRule(title, end, "right if it is read from the end")
        if dfs and len(dfs.outputs) == 1 and dfs.outputs[0].node.end <= dfs.descent.start:
            title = f"a {noun} is output before its recursive calls, but post-order is needed"
            return BrokenRule(title, dfs.outputs[0].node, "runs before the calls")
        return None

    return _first_broken(context, EditKind.POST_ORDER, audit)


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
