"""Edits for Dijkstra's algorithm and Bellman-Ford on a list of weighted edges."""

from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.kata import Kata
from graders.inputs.edge_lists import EdgeLists
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import node_count
from graders.syntax.costs import is_a_flag, lasting_marks, stop_counts
from graders.syntax.dialect import Action
from graders.syntax.entries import definition_of, dequeued_parts, marks_the_dequeued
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
from graders.syntax.search import guards_of
from graders.syntax.writing import MIRRORED


def is_weighted(kata: Kata) -> bool:
    return isinstance(kata.inputs, EdgeLists) and not kata.answer.has_equal_steps


def _is_numbered_from_1(kata: Kata) -> bool:
    return is_weighted(kata) and getattr(kata.inputs, "first", 0) == 1


@family(when=is_weighted)
def two_way_edges(editor: Editor) -> Iterator[Edit]:
    """Store a one-way edge only once."""
    for first, second in pairwise(editor.code.all_operations(Action.ADD)):
        statement = second.node.statement
        is_beside = first.node.statement.parent is statement.parent and statement.loops
        if is_beside and first.variable is second.variable:
            title = f"{editor.quote(statement)} adds the reverse edge, but the edges are one-way"
            yield editor.edit(EditKind.EXTRA, 1.3, statement, title, editor.removal(statement))


@family(when=is_weighted)
def stale_entries(editor: Editor) -> Iterator[Edit]:
    """Skip a node that is popped for the second time."""
    code, write = editor.code, editor.write
    for search in code.queue_searches:
        for mark in (own for own in search.marks if marks_the_dequeued(code, search, own)):
            use, statement = mark.operation, mark.operation.node.statement
            tests = (guard.test for guard in guards_of(statement, search.loop))
            tested = (code.holder_of(node) for test in tests for node in test.walk())
            if not use.variable or use.variable in tested:
                continue
            is_visited = editor.problem.membership(use.variable, use.key, holds=True)
            if use.action is Action.STORE and is_a_flag(use):
                is_visited, flag = editor.problem.cell(use.variable, use.key), use.arguments[-1]
                if getattr(flag, "value", None) is not True:  # Java and Go cannot test a number
                    is_visited = write.equal(is_visited, flag)
            skip = write.if_(is_visited, write.statement("continue"))
            title = f"{editor.quote(use.key)} is not skipped when it is popped a second time"
            yield editor.edit(
                EditKind.STALE_ENTRY, 1.2, statement, title, editor.before(statement, skip)
            )


@family(when=is_weighted)
def weights_for_totals(editor: Editor) -> Iterator[Edit]:
    """Add the cost so far to an edge's weight, where the weight alone is pushed."""
    code = editor.code
    for search in code.queue_searches:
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
            if isinstance(copied := definition_of(code, search, weight), Name):
                weight, same = copied, [copied]  # the bug is in `cost = weight`
            for so_far in [total] if total else totals if same else []:
                title = f"{editor.quote(weight)} is the cost of one edge, not of the whole path"
                changes = (editor.swap(own, editor.write.binary(so_far, "+", own)) for own in same)
                yield editor.edit(EditKind.TERM, 1.4, weight, title, *changes)


@family(when=_is_numbered_from_1)
def node_zero(editor: Editor) -> Iterator[Edit]:
    """Count the nodes from 1 to n, and keep the unused entry 0 of a table out of the answer."""
    code, size = editor.code, node_count(editor)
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
    size = node_count(editor)
    tables = {mark.variable: None for search in code.searches for mark in lasting_marks(search)}
    for end in (node for node in problem.statements[-1:] if isinstance(node, Return)):
        for table in (own for own in problem.live(end) if own in tables):
            is_measured = code.uses_of(table, Action.SIZE)
            if size and code.types.is_a(table, "set", "dict") and not is_measured:
                lacks_some = write.binary(write.idiom("length", table) or "", "<", size)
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


@family(when=is_weighted)
def wrong_relaxations(editor: Editor) -> Iterator[Edit]:
    """Compare and store the same cost, and skip only an entry that is worse than the stored one."""
    code = editor.code
    counts = [part for search in code.searches for part, _ in stop_counts(search)]
    for store in (own for own in code.all_operations(Action.STORE) if own.arguments[1:]):
        stored = store.arguments[1]
        for guard in guards_of(store.node):
            for test in (own for own in guard.test.find(Compare) if own.operators[0] in MIRRORED):
                others = [own for own in test.operands if code.holder_of(own) is not store.variable]
                if len(others) != 1 or len(test.operands) != 2 or code.are_same(others[0], stored):
                    continue
                if not guard.holds and test.operators[0].endswith("="):
                    title = f"{editor.quote(test)} also skips the entry that has the best cost"
                    change = editor.operator(test, test.operators[0][0])
                    yield editor.edit(EditKind.COMPARISON, 1.0, test, title, change)
                title = f"{editor.quote(test)} does not compare the value that is then stored"
                is_a_count = any(code.are_same(others[0], count) for count in counts)
                kind = EditKind.NO_PRUNING if is_a_count else EditKind.TERM
                yield editor.replace(kind, 1.6, others[0], title, stored)
                yield editor.replace(EditKind.TERM, 1.6, stored, title, others[0])


@family(when=_is_numbered_from_1)
def single_pass(editor: Editor) -> Iterator[Edit]:
    """Repeat a pass over the edges, as Bellman-Ford does."""
    code, write = editor.code, editor.write
    size = node_count(editor)
    for loop in (own for own in editor.problem.statements if isinstance(own, ForEach)):
        stores = code.operations_in(loop, Action.STORE)
        if size and stores and loop.find(Binary) and not code.searches:
            parts = editor.fresh_name("round", "sweep"), size
            change = editor.instead([loop], write.block("repeat", parts, editor.text_of(loop)))
            title = "the edges are relaxed only once, so the answer depends on their order"
            yield editor.edit(EditKind.MISSING, 1.4, loop, title, change)
