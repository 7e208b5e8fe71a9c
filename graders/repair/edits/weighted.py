"""Edits for Dijkstra's algorithm and Bellman-Ford on a list of weighted edges."""

from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.kata import Kata
from graders.inputs.edge_lists import EdgeLists
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.costs import (
    in_place_relaxations,
    is_a_flag,
    lasting_marks,
    marks_by_node_alone,
    stop_counts,
)
from graders.syntax.dialect import Action
from graders.syntax.entries import dequeued_parts, is_per_neighbor, marks_the_dequeued
from graders.syntax.nodes import (
    Assign,
    Binary,
    Call,
    Clause,
    Compare,
    ForEach,
    Index,
    Name,
    Node,
    Return,
    Unary,
    While,
    integer,
)
from graders.syntax.scopes import binder_of
from graders.syntax.search import Order, Search, guards_of
from graders.syntax.writing import MIRRORED

# Declares the table {0}, of {1} entries that are all {2} + 1.
_NEW_TABLE = {
    "python": "{0} = [{2} + 1] * {1}",
    "javascript": "const {0} = new Array({1}).fill({2} + 1);",
    "java": "int[] {0} = new int[{1}];\nArrays.fill({0}, {2} + 1);",
    "cpp": "vector<int> {0}({1}, {2} + 1);",
}


def _is_weighted(kata: Kata) -> bool:
    return isinstance(kata.inputs, EdgeLists) and not kata.answer.has_equal_steps


def _is_numbered_from_1(kata: Kata) -> bool:
    return _is_weighted(kata) and getattr(kata.inputs, "first", 0) == 1


def _limits_the_stops(kata: Kata) -> bool:
    graph = _is_weighted(kata) and kata.graph(kata.first_example)
    return bool(graph and not graph.states_are_places)


def _queue_searches(code: Code) -> list[Search]:
    return [own for own in code.searches if own.pushes and own.order is not Order.RECURSION]


@family(when=_is_weighted)
def two_way_edges(editor: Editor) -> Iterator[Edit]:
    """Store a one-way edge only once."""
    for first, second in pairwise(editor.code.all_operations(Action.ADD)):
        statement = second.node.statement
        is_beside = first.node.statement.parent is statement.parent and statement.loops
        if is_beside and first.variable is second.variable:
            title = f"{editor.quote(statement)} adds the reverse edge, but the edges are one-way"
            yield editor.edit(EditKind.EXTRA, 1.3, statement, title, editor.removal(statement))


@family(when=_is_weighted)
def stale_entries(editor: Editor) -> Iterator[Edit]:
    """Skip a node that is popped for the second time."""
    code, write = editor.code, editor.write
    for search in _queue_searches(code):
        for mark in (own for own in search.marks if marks_the_dequeued(code, search, own)):
            use, statement = mark.operation, mark.operation.node.statement
            tests = (guard.test for guard in guards_of(statement, search.loop))
            if not use.variable or any(
                use.variable in map(code.holder_of, t.walk()) for t in tests
            ):
                continue
            is_visited = editor.problem.membership(use.variable, use.key, holds=True)
            if use.action is Action.STORE and is_a_flag(use):
                is_visited = editor.problem.cell(use.variable, use.key)
            skip = write.if_(is_visited, write.statement("continue"))
            title = f"{editor.quote(use.key)} is not skipped when it is popped a second time"
            yield editor.edit(
                EditKind.STALE_ENTRY, 1.2, statement, title, editor.before(statement, skip)
            )


@family(when=_is_weighted)
def weights_for_totals(editor: Editor) -> Iterator[Edit]:
    """Add the cost so far to an edge's weight, where the weight alone is pushed."""
    code = editor.code
    for search in _queue_searches(code):
        sums = [node for node in search.body if isinstance(node, Binary) and node.operator == "+"]
        if any(integer(own.right) is None for own in sums):
            continue  # it does add to a total
        push, received = search.pushes[0], dequeued_parts(code, search)
        for weight in (own for own in push.parts if isinstance(own, (Name, Index))):
            same = [
                node
                for loop in push.node.loops[:1]
                for node in loop.body.find(type(weight))
                if code.are_same(node, weight) and not binder_of(node)
            ]
            if any(isinstance(node.parent, Index) for node in same):
                continue
            totals = [own for own in search.popped if code.types.may_be(own, "int")]
            total = received.get(code.of(weight))
            for so_far in [total] if total else totals if same else []:
                title = f"{editor.quote(weight)} is the cost of one edge, not of the whole path"
                changes = (editor.swap(own, editor.write.binary(so_far, "+", own)) for own in same)
                yield editor.edit(EditKind.TERM, 1.4, weight, title, *changes)


@family(when=_is_numbered_from_1)
def node_zero(editor: Editor) -> Iterator[Edit]:
    """Count the nodes from 1 to n, and keep the unused entry 0 of a table out of the answer."""
    code = editor.code
    size = next(
        (own for own, kind in editor.problem.parameters.items() if kind.name == "int"), None
    )
    for store in code.all_operations(Action.STORE):
        table = store.variable
        if not table or store.node.loops or integer(store.arguments[-1]) != 0:
            continue
        for whole in (read for read in table.reads if read.start > store.node.end):
            if _is_read_whole(whole) and not code.types.is_a(table, "dict"):
                title = f"`{table.name}[0]` stands for no node, but it is counted in the answer"
                zero = editor.changed(store.node.statement, [editor.swap(store.key, "0")])
                change = editor.after(store.node.statement, zero)
                if code.dialect.id in ("python", "go"):
                    change = editor.swap(whole, f"{table.name}[1:]")
                yield editor.edit(EditKind.NODE_ZERO, 1.2, whole, title, change)
    for node, changes in _loops_from_0(editor, size.name) if size else ():
        title = f"{editor.quote(node)} starts at node 0, but the nodes are numbered from 1"
        yield editor.edit(EditKind.NODE_ZERO, 1.3, node, title, *changes)


@family(when=_is_numbered_from_1)
def unreached_nodes(editor: Editor) -> Iterator[Edit]:
    """Return -1 if the set or the map of the nodes that were reached lacks some."""
    code, write, problem = editor.code, editor.write, editor.problem
    sizes = [own for own, kind in problem.parameters.items() if kind.name == "int"]
    tables = {mark.variable: None for search in code.searches for mark in lasting_marks(search)}
    for end in (node for node in problem.statements[-1:] if isinstance(node, Return) and sizes):
        for table in (own for own in problem.live(end) if own in tables):
            if code.types.is_a(table, "set", "dict") and not code.uses_of(table, Action.SIZE):
                lacks_some = write.binary(write.idiom("length", table) or "", "<", sizes[0])
                guard = write.if_(lacks_some, write.returning(problem.no_path))
                title = f"{editor.quote(end)} gives a time even if some node is never reached"
                yield editor.edit(EditKind.BASE_CASE, 1.3, end, title, editor.before(end, guard))


@family(when=_is_numbered_from_1)
def sum_for_latest(editor: Editor) -> Iterator[Edit]:
    """Keep the largest of the arrival times, and not their sum."""
    code, write = editor.code, editor.write
    for call in (own for own in code.all(Call) if own.name == "sum"):
        title = f"{editor.quote(call)} adds up the times, but the signals travel at once"
        yield editor.edit(EditKind.OPERATOR, 1.4, call, title, editor.rename(call, "max"))
    for step in (own for own in code.all(Assign) if own.operator == "+=" and own.loops):
        if step.is_statement and (value := step.bindings[0].value) and integer(value) is None:
            title = f"{editor.quote(step)} adds up the times, but the signals travel at once"
            latest = write.assignment(step.target, write.idiom("max", step.target, value) or "")
            yield editor.edit(EditKind.OPERATOR, 1.6, step, title, editor.instead([step], latest))


def _is_read_whole(table: Node) -> bool:
    user = table.parent
    if isinstance(user, Call):
        return user.name in ("max", "stream", "begin", "includes", "reduce")
    return isinstance(user, (ForEach, Clause, Unary, Compare))


def _loops_from_0(editor: Editor, size: str) -> Iterator[tuple[Node, list[Splice]]]:
    """Yield each range from 0 that ends at the number of nodes, with the changes to 1 to n."""
    code, ends = editor.code, (size, f"{size}+1")
    for call in (own for own in code.all(Call) if own.name == "range" and own.arguments):
        if ",".join(map(code.of, call.arguments)).replace(" ", "").removeprefix("0,") in ends:
            yield call, [editor.swap(call, f"range(1, {size} + 1)")]
    for loop in code.all(While):
        match loop.initializer, loop.test:
            case Assign([first]), Compare([_, limit]) as test if integer(first.value) == 0:
                if first.value and code.of(limit) == size:
                    yield loop, [editor.swap(first.value, "1"), editor.operator(test, "<=")]


@family(when=_limits_the_stops)
def costs_from_the_same_round(editor: Editor) -> Iterator[Edit]:
    """Read the costs from a copy that is made when each round begins."""
    code, write, name = editor.code, editor.write, editor.fresh_name("previous", "last_round")
    for store, sources, rounds in in_place_relaxations(code):
        table, source = store.container, sources[-1].node
        copy = table if code.dialect.copies_containers else write.idiom("copy", table)
        if copy and not any(map(rounds.contains, store.variable.writes if store.variable else [])):
            title = f"{editor.quote(source)} may be from this round, so a round can add two flights"
            saved = editor.before(rounds.body.statements[0], write.declaration(name, copy))
            changes = (editor.swap(read.container, name) for read in sources)
            yield editor.edit(EditKind.SAME_ROUND, 1.2, source, title, saved, *changes)


@family("python", when=_limits_the_stops)
def keys_without_the_stops(editor: Editor) -> Iterator[Edit]:
    """Key a visited set or a memo by the city and the number of stops."""
    code = editor.code
    for search in code.searches:
        for mark in marks_by_node_alone(code, search)[:1]:
            table = mark.variable
            if not (table and code.types.is_a(table, "set", "dict")):
                continue
            uses = [own for own in code.uses_of(table, *Action) if own.arguments]
            for pushed, popped in stop_counts(search)[:1]:
                changes = []
                for use in (use for use in uses if use.node in search.body):
                    is_a_neighbor = use.node.loops and is_per_neighbor(search, use.node)
                    count = code.of(pushed if is_a_neighbor else popped)
                    changes.append(editor.swap(use.key, f"({code.of(use.key)}, {count})"))
                title = f"`{table.name}` is keyed by the city alone, whatever the number of stops"
                yield editor.edit(EditKind.COARSE_MARK, 1.2, mark.node.statement, title, *changes)


@family(when=_limits_the_stops)
def wrong_pruning(editor: Editor) -> Iterator[Edit]:
    """Compare a table of best prices with the value that it stores, and not with another."""
    code = editor.code
    for store in (own for own in code.all_operations(Action.STORE) if own.arguments[1:]):
        price = store.arguments[1]
        tests = (test for guard in guards_of(store.node) for test in guard.test.find(Compare))
        for test in (test for test in tests if test.operators[0] in MIRRORED):
            others = [own for own in test.operands if code.holder_of(own) is not store.variable]
            if len(others) == len(test.operands) - 1 == 1 and not code.are_same(others[0], price):
                title = f"{editor.quote(test)} does not compare the value that is then stored"
                yield editor.replace(EditKind.NO_PRUNING, 1.6, others[0], title, price)


@family(*_NEW_TABLE, when=_limits_the_stops)
def unlimited_trips(editor: Editor) -> Iterator[Edit]:
    """Expand a city from a heap only within the limit, and with fewer flights than before."""
    code, write, parameters = editor.code, editor.write, [*editor.problem.parameters]
    name = editor.fresh_name("fewest_flights", "least_stops")
    for search in (own for own in _queue_searches(code) if own.order is Order.HEAP):
        push = search.pushes[0].node
        if lasting_marks(search) or not (parameters and isinstance(loop := push.loops[0], ForEach)):
            continue
        table = _NEW_TABLE[code.dialect.id].format(name, parameters[0].name, parameters[-1].name)
        used = code.scopes.variables_in(loop.items)
        cities = [own for own in search.popped if code.scopes.variable(own) in used]
        for (_, stops), city in zip(stop_counts(search), cities):
            best = f"{name}[{code.of(city)}]"
            skip = write.if_(write.binary(stops, ">=", best), write.statement("continue"))
            changes = (
                editor.before(search.loop, table),
                editor.before(loop, f"{skip}\n{write.assignment(best, stops)}"),
            )
            title = "a city is expanded again for every trip to it, even one that is no better"
            yield editor.edit(EditKind.NO_PRUNING, 1.8, push.statement, title, *changes)
