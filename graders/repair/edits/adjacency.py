"""Edits to the containers that hold a graph: entries that are missing, replaced or extra."""

import re
from collections.abc import Iterator

from graders.catalog.base.families import is_about_nodes
from graders.catalog.base.signature import STR
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import listed_input, node_count
from graders.syntax.adjacency import links, overwritten_links, steps
from graders.syntax.dialect import Action
from graders.syntax.nodes import Group, Node
from graders.syntax.scopes import Variable
from graders.syntax.types import TABLES, item_of
from graders.syntax.writing import Expression

_PLAIN_STORES = ("=", "put", "set")


@family(when=is_about_nodes)
def lost_edges(editor: Editor) -> Iterator[Edit]:
    """Append an edge to a node's list, and do not replace the list."""
    for store in overwritten_links(editor.code):
        match store.arguments[1]:
            case Group(_, [target]):
                statement = store.node.statement
                new = editor.write.idiom("append at", store.container, store.key, target) or ""
                title = f"{editor.quote(statement)} replaces the edges that this node already has"
                change = editor.instead([statement], editor.write.statement(new))
                yield editor.edit(EditKind.EDGES, 1.0, statement, title, change)


@family(when=is_about_nodes)
def reset_entries(editor: Editor) -> Iterator[Edit]:
    """Create a node's entry only the first time that the node is seen."""
    code, write = editor.code, editor.write
    for store in code.all_operations(Action.STORE):
        statement, table = store.node.statement, store.container
        is_plain = getattr(store.node, "name", getattr(statement, "operator", "")) in _PLAIN_STORES
        is_repeated = any(statement.parent is loop.body for loop in statement.loops)
        if not (is_plain and is_repeated and code.types.may_be(table, *TABLES)):
            continue
        value = store.arguments[-1]
        if code.are_same(store.key, value) or not code.scopes.variables_in(value):
            is_known = write.idiom("contains", table, store.key, kind=code.types.of(table).name)
            is_new: Expression = write.negated(is_known or "")
            if store.variable and code.scopes.variable(table):
                is_new = editor.problem.membership(store.variable, store.key, holds=False)
            title = f"{editor.quote(statement)} runs again for a key it has seen, and resets it"
            change = editor.guarded([statement], is_new)
            yield editor.edit(EditKind.EDGES, 1.5, statement, title, change)


@family(when=is_about_nodes)
def isolated_nodes(editor: Editor) -> Iterator[Edit]:
    """Give every node an entry, in a table that gets its keys from the edges."""
    code, noun = editor.code, editor.kata.inputs.noun
    tables = [link.graph for link in links(code)] + [own.table for own in steps(code)]
    sets = [own for own in code.scopes if code.types.is_a(own, "set") and _has_letters(editor)]
    for table in dict.fromkeys(tables + sets):
        created = table.writes[0].statement if table.writes else None
        is_empty = not any(map(code.scopes.variables_in, table.values))
        is_empty &= bool(table.values) or code.dialect.id == "cpp"  # which needs no first value
        if not (created and created in editor.problem.statements and is_empty):
            continue
        if code.types.is_a(table, "set", *TABLES) and (change := _filled(editor, table, created)):
            title = f"`{table.name}` leaves out any {noun} that is in no edge"
            if table in sets:
                title = f"`{table.name}` does not get every letter of every word"
            elif any(own.table is table for own in steps(code)):
                title = f"`{table.name}` has no entry for a {noun} whose count is 0"
            yield editor.edit(EditKind.EDGES, 1.3, created, title, change)


def _has_letters(editor: Editor) -> bool:
    return editor.kata.signature.returns == STR


def _filled(editor: Editor, table: Variable, created: Node) -> Splice | None:
    """Return a change that puts all the nodes in a table, as soon as it is created."""
    code, write = editor.code, editor.write
    count, words = node_count(editor), listed_input(editor)
    if not (words and (count or _has_letters(editor))):
        return None
    node = editor.fresh_name(editor.kata.inputs.noun, "vertex", "key")
    word, is_a_set = editor.fresh_name("word", "entry"), code.types.is_a(table, "set")
    inner = (code.types.of(own.neighbors) for own in links(code) if own.graph is table)
    kind = next(inner, item_of(code.types.of(table))).name
    is_a_count = any(step.table is table for step in steps(code))
    value = "0" if is_a_count else str(write.idiom("empty", kind=kind))
    if code.dialect.id == "python":
        each = (
            f"{node} in range({count.name})"
            if count
            else f"{word} in {words.name} for {node} in {word}"
        )
        item = node if is_a_set else f"{node}: {value}"
        return editor.swap(table.values[0], f"{{{item} for {each}}}")
    entry = (
        write.idiom("add", table, node) if is_a_set else write.idiom("store", table, node, value)
    )
    store = write.statement(entry or "")
    if count:
        return editor.after(created, write.block("count up", [node, count], store))
    letters = write.block("for each", [node, write.idiom("letters", word) or word], store)
    return editor.after(created, write.block("for each", [word, words], letters))


@family("cpp", when=is_about_nodes)
def presized_results(editor: Editor) -> Iterator[Edit]:
    """Start a vector empty, if its items are appended."""
    code = editor.code
    for variable in code.scopes:
        is_appended = any(
            code.scopes.variable(own.container) for own in code.uses_of(variable, Action.ADD)
        )
        statement = variable.writes[0].statement if variable.writes else None
        size = statement and re.compile(r"(\([^(),]+\));").match(code.text, variable.writes[0].end)
        if is_appended and statement and size:
            title = f"`{variable.name}` is created with a size, and items are added after those"
            yield editor.edit(EditKind.EXTRA, 1.0, statement, title, Splice(*size.span(1), ""))
