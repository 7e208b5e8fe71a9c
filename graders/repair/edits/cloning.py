"""Edits for code that makes a deep copy of a linked graph."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import GRAPH_NODE
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.linked_nodes import (
    field_of,
    is_a_node,
    is_created_unchecked,
    late_registrations,
    misused_originals,
    neighbor_additions,
    new_nodes,
    registrations,
)
from graders.syntax.nodes import Assign, Call, If, Literal, Name, Node, Return
from graders.syntax.operations import Operation
from graders.syntax.search import guards_of
from graders.syntax.writing import Snippet


def _copies_a_graph(kata: Kata) -> bool:
    return kata.signature.returns == GRAPH_NODE


def _key_for(editor: Editor, store: Operation, original: Node) -> str:
    """Return the key of another node in the map: the node or its value, as in this store."""
    names = [name for name in store.key.find(Name) if is_a_node(editor.code, name)]
    if field_of(store.key) != "val":
        return editor.code.of(original)
    return editor.changed(store.key, [editor.swap(name, original) for name in names[:1]])


def _copy_of(editor: Editor, store: Operation, original: Node) -> Snippet:
    assert store.variable
    return editor.problem.cell(store.variable, _key_for(editor, store, original))


@family(when=_copies_a_graph)
def originals_for_copies(editor: Editor) -> Iterator[Edit]:
    """Use a node's copy, from the map or from a recursive call, in place of the node."""
    code, kind = editor.code, EditKind.SHALLOW_COPY
    for node, title in misused_originals(code):
        if field_of(node) == "neighbors":
            if isinstance(call := node.parent, Call) and call.arguments[1:] == [node]:
                removal = Splice(call.arguments[0].end, node.end, "")
                yield editor.edit(kind, 1.0, node, title, removal)
            continue
        same = [own for own in node.statement.walk() if _is_an_owner_like(editor, own, node)]
        for store in registrations(code)[:1]:
            changes = [editor.swap(own, _copy_of(editor, store, own)) for own in same or [node]]
            yield editor.edit(kind, 1.0, node, title, *changes)
        for other in code.calls_to(node.function)[-1:] if node.function and node.loops else ():
            first = [editor.swap(argument, node) for argument in other.arguments[:1]]
            yield editor.replace(kind, 1.2, node, title, editor.changed(other, first))


def _is_an_owner_like(editor: Editor, name: Node, owner: Node) -> bool:
    """Return whether both are the `x` of `x.neighbors`, which Go's `append` has twice."""
    are_owners = field_of(name.parent) == field_of(owner.parent) == "neighbors"
    return are_owners and editor.code.are_same(name, owner)


@family(when=_copies_a_graph)
def late_copies(editor: Editor) -> Iterator[Edit]:
    """Put the copy in the map as soon as it exists, before the recursion can come back to it."""
    code = editor.code
    for store in late_registrations(code):
        if copy := code.scopes.variable(store.arguments[1]):
            removal, text = editor.cut(store.node.statement)
            title = f"{editor.quote(store.node)} comes after the recursion, so no cycle ever ends"
            moved = editor.after(copy.writes[0].statement, text)
            yield editor.edit(
                EditKind.COPIED_TWICE, 1.0, store.node.statement, title, removal, moved
            )


@family(when=_copies_a_graph)
def unchecked_copies(editor: Editor) -> Iterator[Edit]:
    """Look a node up in the map before it is copied."""
    code, problem, write = editor.code, editor.problem, editor.write
    for store in registrations(code):
        table, statement, function = store.variable, store.node.statement, store.node.function
        created = [node for node in new_nodes(code) if node.statement.parent is statement.parent]
        if not (table and function and created and is_created_unchecked(code, created[0])):
            continue
        title = f"a node is copied again even if `{table.name}` already has its copy"
        if statement.loops:
            change = editor.guarded([statement], problem.membership(table, store.key, holds=False))
        elif code.recursive_calls(function):
            is_copied = problem.membership(table, store.key, holds=True)
            guard = write.if_(is_copied, write.returning(problem.cell(table, store.key)))
            change = editor.before(statement := created[0].statement, guard)
        else:
            continue
        yield editor.edit(EditKind.COPIED_TWICE, 1.2, statement, title, change)


@family(when=_copies_a_graph)
def unused_map(editor: Editor) -> Iterator[Edit]:
    """Store each copy in the map that is consulted, and return the copy that is found there."""
    code, write, is_filled = editor.code, editor.write, bool(registrations(editor.code))
    for lookup in code.all_operations(Action.CONTAINS):
        choice, table = lookup.node.statement, lookup.variable
        if not (table and isinstance(choice, If)):
            continue
        for end in (node for node in choice.body.statements if isinstance(node, Return)):
            if end.value is None or isinstance(end.value, Literal):
                title = f"{editor.quote(end)} gives no node for a neighbor that was already copied"
                found = write.returning(editor.problem.cell(table, lookup.key))
                yield editor.edit(
                    EditKind.MISSING_RETURN, 1.1, end, title, editor.instead([end], found)
                )
        for node in () if is_filled else new_nodes(code):
            if isinstance(made := node.statement, Assign) and made in editor.following(choice):
                store = write.statement(write.idiom("store", table, lookup.key, made.target) or "")
                title = f"the copy is never stored in `{table.name}`, so it is never found there"
                yield editor.add_after(EditKind.COPIED_TWICE, 1.1, made, title, store)


def _is_set_by(editor: Editor, name: Node, loop: Node) -> bool:
    variable = editor.code.scopes.variable(name)
    return variable is not None and any(map(loop.contains, variable.writes))


@family(when=_copies_a_graph)
def missing_or_repeated_links(editor: Editor) -> Iterator[Edit]:
    """Link each neighbor exactly once, whether it is new or not."""
    code = editor.code
    stores, links = registrations(code), neighbor_additions(code)
    for link in (own for own in links if own.node.loops):
        statement, loop = link.node.statement, link.node.loops[0]
        for guard in guards_of(statement, loop) if stores else ():
            if isinstance(choice := guard.test.parent, If) and not choice.otherwise:
                yield from _linking_every_neighbor(editor, link, choice, stores[0])
        if any(own.node.statement in editor.preceding(statement) for own in links):
            title = "each edge is linked in both directions from both of its ends, so it is doubled"
            yield editor.edit(EditKind.EXTRA, 1.2, statement, title, editor.removal(statement))


def _linking_every_neighbor(
    editor: Editor, link: Operation, choice: If, store: Operation
) -> Iterator[Edit]:
    """Yield the fix for a link that is inside an `if`, or comes after one that skips it."""
    statement, is_inside = link.node.statement, choice.contains(link.node)
    title = "a neighbor is linked only if it is new, so edges to visited nodes are lost"
    names = (choice.initializer or choice.test).find(Name)
    neighbors = [name for name in names if _is_set_by(editor, name, statement.loops[0])]
    if is_inside and editor.code.scopes.callee(link.key):  # it tells new nodes from visited ones
        change = editor.instead([choice], editor.text_of(*choice.body.statements))
        yield editor.edit(EditKind.EXTRA_CHECK, 1.1, choice, title, change)
    elif neighbors:
        copy = _copy_of(editor, store, neighbors[-1])
        linked = editor.changed(statement, [editor.swap(link.key, copy)])
        if is_inside:
            changes = editor.removal(statement), editor.after(choice, linked)
            yield editor.edit(EditKind.MOVED, 1.1, statement, title, *changes)
        else:
            change = editor.before(choice.body.statements[-1], linked)
            yield editor.edit(EditKind.MISSING, 1.1, choice, title, change)


@family(when=_copies_a_graph)
def lost_originals(editor: Editor) -> Iterator[Edit]:
    """Enqueue the original node and not its copy, and keep the given node for the `return`."""
    code, tables = editor.code, {store.variable for store in registrations(editor.code)}
    pushes = (push for search in code.queue_searches for push in search.pushes)
    for part in (part for push in pushes for part in push.parts):
        if (read := code.operation_of(part)) and read.variable in tables:
            title = f"the search goes on from the copy {editor.quote(part)}, which has no neighbors"
            yield editor.replace(EditKind.VARIABLE, 1.2, part, title, read.key)
    for given in (own for own in editor.problem.parameters if own.writes[-1].loops):
        first, name = given.writes[-1].loops[-1], editor.fresh_name("start", "first")
        later = [editor.swap(read, name) for read in given.reads if read.start > first.end]
        saved = editor.before(first, editor.write.declaration(name, given))
        title = f"`{given.name}` is overwritten, so the copy of another node is returned"
        yield editor.edit(EditKind.SHADOWED, 1.2, given.writes[-1], title, saved, *later)
