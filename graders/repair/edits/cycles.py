"""Edits to a DFS that looks for a cycle, or that lists nodes in post-order."""

from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.families import is_about_components, is_about_cycles, is_about_order
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import impossible, node_count
from graders.syntax.cycle_search import (
    CycleSearch,
    cycle_search,
    recursions_in_loops,
    returned_boolean,
)
from graders.syntax.dialect import Action
from graders.syntax.nodes import Compare, Effect, If, Literal, Logical, Node, Return, integer
from graders.syntax.operations import Operation
from graders.syntax.scopes import is_a_guard


@family(when=is_about_order)
def nodes_left_on_the_path(editor: Editor) -> Iterator[Edit]:
    """Take a node off the current path when its calls have returned."""
    if not (dfs := cycle_search(editor.code)):
        return
    for mark in (own for own in dfs.marks if not _exits_of(dfs, own)):
        title = (
            f"`{dfs.node.name}` stays marked in {editor.quote(mark.container)} after its call "
            "returns, so a second path to it looks like a cycle"
        )
        for new in _other_states(editor, mark):
            yield editor.add_after(EditKind.FALSE_CYCLE, 1.0, dfs.descent, title, new)
        if undo := _undoing(editor, dfs, mark):
            edit = editor.add_after(EditKind.FALSE_CYCLE, 1.1, dfs.descent, title, undo)
            if len({test.variable for test in dfs.tests}) > 1:
                yield edit
            for new, others in _finished_marks(editor, dfs):  # or else the fix would be exponential
                splices = (*others, editor.after(dfs.descent, f"{undo}\n{new}"))
                yield edit._replace(cost=1.3, splices=splices)


@family(when=is_about_order)
def nodes_never_on_the_path(editor: Editor) -> Iterator[Edit]:
    """Mark a node before its recursive calls, if a table is changed for it only after them."""
    code, write = editor.code, editor.write
    for function, _, descent in recursions_in_loops(code):
        changes = code.operations_in(function, Action.ADD, Action.STORE, Action.REMOVE)
        marked = {own.variable for own in changes if own.node.start < descent.start}
        for late in (own for own in changes if own.variable not in marked):
            match late.action, late.arguments:
                case Action.REMOVE, [node, *_]:
                    mark = write.idiom("add", late.container, node)
                case Action.STORE, [node, Literal(int(value))]:
                    state = write.constant(not value if isinstance(value, bool) else 1)
                    mark = write.idiom("store", late.container, node, state)
                case _:
                    continue
            if mark and late.node.start > descent.end:
                title = f"{editor.quote(node)} is not marked as on the path before the calls"
                new = write.statement(mark)
                yield editor.add_before(EditKind.MISSED_CYCLE, 1.0, descent, title, new)


@family(when=is_about_order)
def forgotten_results(editor: Editor) -> Iterator[Edit]:
    """Remember that a node leads to no cycle, and do not search it again."""
    code, write = editor.code, editor.write
    if not (dfs := cycle_search(code)):
        return
    kind, name = EditKind.REVISITED if dfs.outputs else EditKind.FINISHED, dfs.function.name
    title = f"`{name}` does not skip a {editor.kata.inputs.noun} that it has already finished"
    last = dfs.exits[-1].node.statement if dfs.exits else dfs.descent
    for store in (own for own in dfs.exits if own.action is Action.STORE and own.arguments[1:]):
        if state := write.idiom("get", store.container, dfs.node):
            guard = _skip(editor, dfs, write.equal(state, store.arguments[1]).text)
            yield editor.add_before(kind, 1.0, dfs.marks[0].node.statement, title, guard)
        for new in _other_states(editor, store):
            statement = store.node.statement
            yield editor.edit(kind, 1.0, statement, title, editor.instead([statement], new))
    for add in (own for own in dfs.exits if own.action is Action.ADD):
        guard = _skip(editor, dfs, str(write.idiom("contains", add.container, dfs.node)))
        yield editor.add_before(kind, 1.0, dfs.marks[0].node.statement, title, guard)
    for test in code.operations_in(dfs.function, Action.CONTAINS):
        mark = write.idiom("add", test.container, dfs.node)
        if mark and not code.changes_to(test.variable):
            yield editor.add_after(kind, 1.0, last, title, write.statement(mark))
    for new, others in () if any(map(_is_a_record, dfs.exits)) else _finished_marks(editor, dfs):
        edit = editor.add_after(kind, 1.3, last, title, new)
        yield edit._replace(splices=(*others, *edit.splices))


def _is_a_record(change: Operation) -> bool:
    """Return whether a change after the calls marks the node, and does not just undo a mark."""
    match change.action, change.arguments:
        case Action.STORE, [_, Literal(value)]:
            return bool(value)
    return change.action is Action.ADD


def _exits_of(dfs: CycleSearch, mark: Operation) -> list[Operation]:
    return [own for own in dfs.exits if own.variable is mark.variable]


def _undoing(editor: Editor, dfs: CycleSearch, mark: Operation) -> str:
    """Return the statement that undoes a mark, or "" if the mark is one of several states."""
    write = editor.write
    match mark.action, mark.arguments:
        case Action.ADD, _:
            undo = write.idiom("discard", mark.container, dfs.node)
        case Action.STORE, [_, Literal(value)] if value == 1:
            cleared = write.constant(False if value is True else 0)
            undo = write.idiom("store", mark.container, dfs.node, cleared)
        case _:
            undo = None
    return write.statement(undo) if undo else ""


def _other_states(editor: Editor, store: Operation) -> Iterator[str]:
    """Yield the store again, with each other value that the table is compared with."""
    code = editor.code
    if store.action is not Action.STORE or not store.arguments[1:]:
        return
    reads = (own.node for own in code.uses_of(store.variable, Action.GET))
    compared = (own.parent.operands[-1] for own in reads if isinstance(own.parent, Compare))
    value = store.arguments[1]
    states = dict.fromkeys([*map(code.of, compared), "2" if integer(value) == 1 else "0"])
    for state in (own for own in states if own not in ("0", code.of(value))):
        yield editor.changed(store.node.statement, [editor.swap(value, state)])


def _skip(editor: Editor, dfs: CycleSearch, test: str) -> str:
    write = editor.write
    if dfs.no_cycle is None:
        return write.if_(test, write.statement("return"))
    return write.if_(test, write.returning(write.constant(dfs.no_cycle)))


def _finished_marks(editor: Editor, dfs: CycleSearch) -> Iterator[tuple[str, list[Splice]]]:
    """Yield a statement that records a node as finished, with the other changes that it needs."""
    code, write, neighbors = editor.code, editor.write, _stored_neighbors(editor, dfs)
    read = code.operation_of(neighbors) if neighbors else None
    # Code that tests for a node with no edges already has the guard for an emptied list.
    tests = [own.test for own in dfs.statements if isinstance(own, If) and is_a_guard(own)]
    has_a_guard = neighbors and any(code.of(neighbors) in code.of(test) for test in tests)
    done = editor.fresh_name("finished", "done")
    declaration = write.idiom("new set", done, kind="int")
    if dfs.function.function and declaration and not (has_a_guard and not dfs.outputs):
        guard = _skip(editor, dfs, str(write.idiom("contains", done, dfs.node, kind="set")))
        yield (
            write.statement(str(write.idiom("add", done, dfs.node, kind="set"))),
            [
                editor.before(dfs.function.statement, write.statement(declaration)),
                editor.before(dfs.marks[0].node.statement, guard),
            ],
        )
        return
    if neighbors and read and code.dialect.id == "python":
        yield write.assignment(f"{code.of(read.container)}[{dfs.node.name}]", "[]"), []
    elif neighbors and (emptied := write.idiom("clear", neighbors)):
        yield write.statement(emptied), []


def _stored_neighbors(editor: Editor, dfs: CycleSearch) -> Node | None:
    """Return the `graph[node]` of a DFS, even if its loop is over a copy or over the indices."""
    code, marked = editor.code, {test.variable for test in dfs.tests}
    if dfs.neighbors and not code.scopes.variable(dfs.neighbors):
        return dfs.neighbors
    for read in code.operations_in(dfs.function, Action.GET):
        if read.variable not in marked and code.scopes.variable(read.key) is dfs.node:
            return read.node
    return dfs.neighbors


@family(when=is_about_order)
def hidden_cycle_test(editor: Editor) -> Iterator[Edit]:
    """Test for the current path first, since a node on it is visited too."""
    if not (dfs := cycle_search(editor.code)):
        return
    for first, second in pairwise(dfs.statements):
        if isinstance(first, If) and is_a_guard(first) and second in dfs.cycle_guards:
            title = f"{editor.quote(first)} returns before {editor.quote(second)} can find a cycle"
            removal, text = editor.cut(first)
            splices = removal, editor.after(second, text)
            yield editor.edit(EditKind.MISSED_CYCLE, 1.0, first, title, *splices)


@family(when=is_about_order)
def missing_path(editor: Editor) -> Iterator[Edit]:
    """Keep the current path in a set of its own, beside the visited nodes."""
    write, dfs = editor.write, cycle_search(editor.code)
    if not (dfs and dfs.has_two_states and dfs.function.function and dfs.no_cycle is not None):
        return
    path, guard = editor.fresh_name("on_path", "path"), dfs.tests[0].node.statement
    test, add, discard = (
        str(write.idiom(name, path, dfs.node, kind="set"))
        for name in ("contains", "add", "discard")
    )
    declaration = write.statement(str(write.idiom("new set", path, kind="int")))
    splices = (
        editor.before(dfs.function.statement, declaration),
        editor.before(guard, write.if_(test, write.returning(write.constant(not dfs.no_cycle)))),
        editor.before(dfs.descent, write.statement(add)),
        editor.after(dfs.descent, write.statement(discard)),
    )
    title = f"`{dfs.function.name}` skips every visited node, even one on the current path"
    yield editor.edit(EditKind.MISSED_CYCLE, 1.2, guard, title, *splices)


@family(when=is_about_cycles)
def dropped_results(editor: Editor) -> Iterator[Edit]:
    """Pass on the result of a call that may have found a cycle."""
    code, write = editor.code, editor.write
    if not (dfs := cycle_search(code)):
        return
    returned = (returned_boolean(end) for end in reversed(dfs.function.find(Return)))
    first = next((not own for own in returned if own is not None), None)
    no_cycle = first if dfs.no_cycle is None else dfs.no_cycle
    for call in code.calls_to(dfs.function) if no_cycle is not None else ():
        if isinstance(call.parent, Effect):
            is_inner = dfs.function.contains(call)
            answer = write.constant(not no_cycle) if is_inner else impossible(editor)
            new = write.if_(write.negated(call) if no_cycle else call, write.returning(answer))
            title = (
                f"the result of {editor.quote(call)} is ignored, so a cycle that it finds is lost"
            )
            change = editor.instead([call.parent], new)
            yield editor.edit(EditKind.MISSED_CYCLE, 1.0, call, title, change)


@family(when=is_about_order)
def single_root(editor: Editor) -> Iterator[Edit]:
    """Search from every node, and not only from node 0."""
    code, write, count = editor.code, editor.write, node_count(editor)
    if not (count and (dfs := cycle_search(code))):
        return
    for call in (own for own in code.calls_to(dfs.function) if not own.loops):
        root, statement = call.arguments[dfs.position], call.statement
        if integer(root) != 0:
            continue
        name = editor.fresh_name("course", "start", "root")
        again, rest = editor.changed(call, [editor.swap(root, name)]), ""
        body = editor.text_of(statement).replace(code.of(call), again)
        if isinstance(statement, Return) and dfs.no_cycle is not None:
            test = write.negated(again) if dfs.no_cycle else again
            body = write.if_(test, write.returning(impossible(editor)))
            rest = f"\n{write.returning(write.constant(True))}"
        title = f"{editor.quote(call)} misses every course that cannot be reached from course 0"
        change = editor.instead([statement], write.block("count up", [name, count], body) + rest)
        yield editor.edit(EditKind.MISSING, 1.2, call, title, change)


@family(when=lambda kata: is_about_cycles(kata) and is_about_components(kata))
def parent_taken_for_a_cycle(editor: Editor) -> Iterator[Edit]:
    """Skip the edge by which the search came to a node."""
    code, write = editor.code, editor.write
    if not ((dfs := cycle_search(code)) and dfs.call.loops):
        return
    title = "the edge back to the node that the search just came from is taken for a cycle"
    first = dfs.call.loops[0].body.statements[0]
    passed = zip(dfs.function.parameters, dfs.call.arguments)
    parents = [own.target for own, value in passed if code.scopes.variable(value) is dfs.node]
    name = code.of(parents[0]) if parents else editor.fresh_name("parent", "previous")
    skip = write.if_(write.binary(dfs.neighbor, "==", name), write.statement("continue"))
    edit = editor.add_before(EditKind.FALSE_CYCLE, 1.0, first, title, skip)
    if parents:
        yield edit
    elif not (code.dialect.is_typed and dfs.function.function):  # a closure's type would change
        own, last = dfs.function.parameters[dfs.position], dfs.function.parameters[-1]
        declared = write.idiom("parameter", name, own.declared) if own.declared else name
        end = code.text.index(")", last.end)
        added = [Splice(end, end, f", {declared}")]
        for call in code.calls_to(dfs.function):
            value = dfs.node.name if dfs.function.contains(call) else "-1"
            added.append(Splice(call.end - 1, call.end - 1, f", {value}"))
        yield edit._replace(splices=(*edit.splices, *added))


@family(when=is_about_order)
def pre_order(editor: Editor) -> Iterator[Edit]:
    """Add a node to the order after its neighbors, even if it has none."""
    code = editor.code
    if not ((dfs := cycle_search(code)) and dfs.outputs):
        return
    statement = dfs.outputs[0].node.statement
    if statement.start < dfs.descent.start:
        title = f"{editor.quote(statement)} runs before the recursive calls, so this is pre-order"
        removal, text = editor.cut(statement)
        splices = removal, editor.after(dfs.descent, text)
        yield editor.edit(EditKind.POST_ORDER, 1.0, statement, title, *splices)
    graph = code.scopes.variables_in(dfs.neighbors)[:1] if dfs.neighbors else []
    for guard in (own for own in dfs.statements if isinstance(own, If) and is_a_guard(own)):
        if guard.start >= dfs.descent.start:
            break
        test = guard.test
        parts = test.operands if isinstance(test, Logical) and test.operator == "or" else [test]
        kept: list[Node] = [
            own for own in parts if set(graph).isdisjoint(code.scopes.variables_in(own))
        ]
        if len(kept) < len(parts):
            title = f"a node with no edges returns at {editor.quote(guard)}, and is never output"
            rest = editor.swap(test, editor.write.joined("or", kept)) if kept else None
            yield editor.edit(
                EditKind.EXTRA_CHECK, 1.0, guard, title, rest or editor.removal(guard)
            )
