"""Checks for a traversal that never ends, and for wrong methods of finding a grid's regions."""

from collections import Counter
from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import INT
from graders.diagnosis.audits import starts_as_expected
from graders.diagnosis.checks.base import FAILED, SLOW, WRONG_ANSWER, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.growth import SUPERLINEAR
from graders.diagnosis.methods.depth_first import depth_first_searches
from graders.diagnosis.methods.loops import restarted_search
from graders.diagnosis.probes import is_a_traversal, trace_equal_paths
from graders.diagnosis.wording import on_input
from graders.graphs.graph import Graph
from graders.inputs.grids import Grids
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.sandbox.log import Act
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Comprehension, Effect, Function, Loop, Node, Return, While
from graders.syntax.operations import Operation
from graders.tracing.late_mark import find_late_mark
from graders.tracing.recording import lines_of
from graders.tracing.trace import Trace
from graders.tracing.visits import Traversal, traversals

_TOO_MANY_VISITS = 6  # of one state by one search. A grid's cell has only four neighbors
_TOO_MANY_SEARCHES = 5  # that visit one cell. Linear code may have one for each side of the grid
_ENOUGH_CONTROLS = 3  # passing inputs that lack the cause


@check(
    "no-visited",
    on=FAILED,
    fixed_by=[EditKind.MARK, EditKind.MISSING_CHECK, EditKind.BY_VALUE, EditKind.SPECIAL_CASE],
)
def endless_traversal(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect one search of a traversal that keeps returning to the same states."""
    run = context.observed.failure
    if not (run and run.never_ends and run.graph and is_a_traversal(context)):
        return None
    if run.graph.is_directed or not run.graph.is_small():
        return None
    trace, noun = context.prober.trace(run), kata.inputs.noun
    for search in traversals(trace)[-1:]:
        visits = Counter(visit.pop.push.text for visit in search.entered)
        if max(visits.values(), default=0) < _TOO_MANY_VISITS or find_late_mark(trace):
            return None
        syntax, code = search.frontier.search, trace.code
        title = f"the search visits the same {noun}s again and again"
        message = f"The search keeps returning to `{visits.most_common(1)[0][0]}`."
        if mark := _idle_mark(trace, search):
            return Evidence(
                run,
                f"line {code.line_of(mark)} changes nothing, so no {noun} is marked as visited",
                f"It stores the value that is already there. {message}",
                f"A visited {noun} must differ from an unvisited one. If the new value can equal "
                "the old one, handle that case before the search.",
                [(code.line_of(mark), "stores the same value")],
                is_proved=True,
            )
        lines = [(code.line_of(syntax.pushes[0].node), f"goes back to visited {noun}s")]
        if any(own.is_a_change and own.node in syntax.body for own in _on_tables(code, search)):
            return Evidence(run, title, message, seen_at=lines)
        advice = f"Mark each {noun} as visited when you reach it, and skip any that is marked."
        title = f"nothing is marked as visited, so {title}"
        return Evidence(run, title, message, advice, lines, is_proved=True)
    return None


def _on_tables(code: Code, search: Traversal) -> list[Operation]:
    """Return the operations on any container but the search's own queue."""
    return [own for own in code.operations if own.variable not in search.frontier.search.queues]


def _idle_mark(trace: Trace, search: Traversal) -> Node | None:
    """Return the search's only mark, if it is an assignment that ran and never changed anything."""
    match search.frontier.search.marks:
        case [mark] if mark.operation.action is Action.STORE:
            lines = lines_of(trace.code, [mark.operation.node])
            changes = {
                event.line
                for event in trace.log.events
                if event.act in (Act.SET, Act.ADD) and not event.at_once
            }
            if lines.isdisjoint(changes) and not lines.isdisjoint(trace.log.lines):
                return mark.operation.node
    return None


@check("one-source-at-a-time", on=SLOW, needs=Grids, fits_any_edit=True)
def overlapping_searches(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect a search from each cell, where the searches do not share their visited cells."""
    code = context.observed.submission.code
    if not is_a_traversal(context) or context.observed.failure:
        return None
    if not (restart := restarted_search(code)):
        return None
    run, trace = trace_equal_paths(context)
    searches = [{visit.pop.push.text for visit in own.entered} for own in traversals(trace)]
    visits = Counter(cell for cells in searches for cell in sorted(cells))
    if max(visits.values(), default=0) < _TOO_MANY_SEARCHES:
        return None
    [(cell, count)] = visits.most_common(1)
    steep = (own for own in context.growth.polynomial() if own.line_exponent >= SUPERLINEAR)
    growth = next((curve.growth_text for curve in steep), "")
    return Evidence(
        None,
        "one search after another covers the same cells, which takes quadratic time",
        f"{on_input(context.observed, run.args)} {count} separate searches visit `{cell}`. "
        f"{growth}".rstrip(),
        _how_to_share(context),
        [(code.line_of(restart.start), "starts a separate search")],
        is_proved=True,
        is_wrong_method=True,
    )


def _how_to_share(context: CheckContext) -> str:
    kata = context.observed.kata
    if kata.signature.returns == INT or starts_as_expected(context):
        return "Keep the search, but keep its visited cells from one start to the next."
    return (
        "Keep the moves and the bounds check. Search inward from the edge only, and keep the "
        "visited cells from one start to the next."
    )


@check("unfinished-cache", on=WRONG_ANSWER, needs=Grids)
def unfinished_cache(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect a memoized DFS that is right only where no two cells lead to each other."""
    observed, code = context.observed, context.observed.submission.code
    if not is_a_traversal(context) or not (found := next(_cached_results(code), None)):
        return None
    one_way = [run for run in observed.small_runs if run.graph and _is_one_way(run.graph)]
    if len(one_way) < _ENOUGH_CONTROLS or not all(run.is_right for run in one_way):
        return None
    function, store, run = *found, observed.failure
    if run is None or not _crosses_a_two_way_edge(context, run):
        return None
    return Evidence(
        run,
        f"`{function.name}` caches a cell's result before its neighbors are finished",
        "Your code passes every small test in which no two cells lead to each other. Where two "
        "do, the second one's call cannot use the result of the first, which is still running. "
        f"Line {code.line_of(store)} then keeps that partial result.",
        "Keep the moves and the bounds check. Reverse the search: start from the edge, and record "
        "only which cells you reach. That needs no result from a neighbor.",
        [(code.line_of(store), "cached too early")],
        is_proved=True,
        is_wrong_method=True,
    )


def _cached_results(code: Code) -> Iterator[tuple[Function, Node]]:
    """Yield a DFS whose result is used, and where it stores in a table that it looks up first."""
    for dfs in depth_first_searches(code):
        if isinstance(dfs.call.parent, Effect):
            continue
        own = [found for found in code.operations if dfs.function.contains(found.node)]
        reads = (found for found in own if not found.is_a_change)
        looked_up = {found.variable for found in reads if found.node.end <= dfs.call.start}
        changes = code.operations_in(dfs.function, Action.STORE, Action.ADD)
        stores = [found for found in changes if found.variable in looked_up]
        for store in stores:
            if store.node.end >= dfs.call.end and store.node is not dfs.marks.node:
                yield dfs.function, store.node
        # A first result, such as False, stays in the table unless one of the calls succeeds.
        returned = {found.variable for found in own if isinstance(found.node.parent, Return)}
        for store in stores:
            is_unconditional = store.node.statement.parent is dfs.function.body
            if store.variable in returned and is_unconditional and store.node.end < dfs.call.start:
                yield dfs.function, store.node


def _is_one_way(graph: Graph) -> bool:
    """Return whether the graph has edges, and none of them can be followed both ways."""
    edges = {(cell, other) for cell in graph.places or () for other in graph.neighbors(cell)}
    return bool(edges) and not any((other, cell) in edges for cell, other in edges)


def _crosses_a_two_way_edge(context: CheckContext, run: Run) -> bool:
    """Return whether a search goes on where it could come back. If not, that is the bug."""
    trace = context.prober.trace(run)
    near = trace.graph.neighbors
    for search in traversals(trace):
        cells = {visit.state for visit in search.entered}.intersection(trace.graph.places or ())
        if any(other in cells and cell in near(other) for cell in cells for other in near(cell)):
            return True
    return False


@check("no-detour", on=WRONG_ANSWER, needs=Grids)
def no_search(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect plain passes over the grid, which are right only if no region has to be followed."""
    observed, code = context.observed, context.observed.submission.code
    if not (is_a_traversal(context) and _only_passes_over_the_grid(code)):
        return None
    depths = [(run, len([*run.graph.layers()])) for run in observed.small_runs if run.graph]
    shallow = [run for run, levels in depths if levels == 1]
    decisions = [own for own in code.statements if own.loops[1:] and not isinstance(own, Loop)]
    if len(shallow) < _ENOUGH_CONTROLS or not all(run.is_right for run in shallow) or not decisions:
        return None
    return Evidence(
        observed.failure,
        "your code passes over the grid, but never searches a whole region",
        "It passes the small tests that need no search. A region can be long and can bend in any "
        "direction, so a fixed number of passes cannot follow it.",
        "Keep a loop that finds where a region starts. From there, visit the whole region with "
        "BFS or DFS, and mark each cell as visited.",
        [(code.line_of(decisions[0]), "decides without following the region")],
        is_proved=True,
        is_wrong_method=True,
    )


def _only_passes_over_the_grid(code: Code) -> bool:
    """Return False for a search, for union-find, and for anything else that might be one."""
    if code.searches or any(code.calls_to(function) for function in code.all(Function)):
        return False
    if any(loop.update is None for loop in code.all(While)):
        return False
    stores = code.all_operations(Action.STORE, Action.ADD, Action.ADD_ALL)
    is_deep = any(own.node.loops[2:] for own in stores)
    return not (is_deep or any(own.enclosing(Loop) for own in code.all(Comprehension)))
