"""Edits for a key that is missing from a dictionary, and for values that get lost in one."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import is_a_condition
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Clause,
    Compare,
    Effect,
    ForEach,
    Group,
    If,
    Index,
    Logical,
    Node,
    Other,
    Return,
    Unary,
    integer,
)
from graders.syntax.types import CONTAINERS, STRINGS, TABLES, item_of
from graders.syntax.writing import Expression

_LIST_MAKERS = frozenset({"of", "asList", "singletonList", "ArrayList", "HashSet", "Set", "set"})


class _Lookup(NamedTuple):
    node: Node  # with its default, if it has one
    table: Node
    key: Node
    has_default: bool


@family()
def missing_defaults(editor: Editor) -> Iterator[Edit]:
    """Give a lookup a value for a missing key, or test for the key before comparing."""
    code, write = editor.code, editor.write
    for node, table, key, has_default in _lookups(code):
        if has_default or isinstance(node.parent, Other):  # as in `del table[key]`
            continue
        title = f"{editor.quote(node)} is read even when {editor.quote(key)} is not a key"
        for default in _defaults_for(editor, node):
            if safe := write.idiom("get or", table, key, default):
                # A 0 can also hide a start that was never stored, which is the better fix.
                cost = 2.6 if default == "0" and not isinstance(node.parent, Return) else 2.0
                yield editor.replace(EditKind.MISSING_KEY, cost, node, title, safe)
        test = node.parent
        if isinstance(test, Compare) and 0 not in map(integer, test.operands):
            present = write.idiom("contains", table, key) or ""
            absent = write.negated(present)
            if code.dialect.id == "go":  # it gives 0 for a missing key
                present, absent = write.binary(node, "!=", "0"), write.binary(node, "==", "0")
            for guarded in write.binary(absent, "or", test), write.binary(present, "and", test):
                yield editor.replace(EditKind.MISSING_KEY, 2.6, test, title, guarded)


@family("python", "javascript")
def missing_counters(editor: Editor) -> Iterator[Edit]:
    """Start a count at 0 if its key is missing."""
    code, write = editor.code, editor.write
    for node in code.statements:
        match node:
            case Assign([Binding(Index(table, key) as count, step)], "+=" | "++"):
                if code.types.is_a(table, *TABLES) and code.types.may_be(step or count, "int"):
                    old = write.idiom("get or", table, key, "0") or count
                    total = write.assignment(count, write.binary(old, "+", step or "1"))
                    title = f"{editor.quote(count)} is increased before it has a first value"
                    change = editor.instead([node], total)
                    yield editor.edit(EditKind.MISSING_KEY, 2.0, node, title, change)


@family("python")
def missing_items(editor: Editor) -> Iterator[Edit]:
    """Remove an item only if it is there."""
    code, write, edits = editor.code, editor.write, []
    for use in code.all_operations(Action.REMOVE):
        statement = use.node.statement
        is_strict = getattr(use.node, "name", "del") in ("remove", "del")
        if is_strict and statement in (use.node, use.node.parent):
            parts = use.container, use.key
            safe = str(write.idiom("discard", *parts))
            if code.types.is_a(use.container, "list", "deque"):
                safe = write.if_(write.idiom("contains", *parts) or "", code.of(statement))
            title = f"{editor.quote(statement)} fails when {editor.quote(parts[1])} is not there"
            change = editor.instead([statement], safe)
            edits.append(editor.edit(EditKind.MISSING_KEY, 1.8, statement, title, change))
    return singly_and_together(edits)


@family()
def lost_bucket_items(editor: Editor) -> Iterator[Edit]:
    """Keep what is added to the list or the set at a key, and create that bucket when it is new."""
    code, write, quote = editor.code, editor.write, editor.quote
    lookups = {lookup.node: lookup for lookup in _lookups(code)}
    for use in code.operations:
        statement, source = use.node.statement, code.scopes.variable(use.container)
        if use.action is Action.STORE and code.types.is_a(use.container, *TABLES):
            if len(use.arguments) == 2 and (item := _only_item(use.arguments[1])):
                key, bucket = use.arguments
                title = f"this replaces what {quote(use.container)} already holds for {quote(key)}"
                for change in _adding_at(editor, statement, use.container, key, item, bucket):
                    yield editor.edit(EditKind.OPERATOR, 1.9, statement, title, change)
        elif use.action is Action.ADD and (found := lookups.get(use.container)):
            table, key = found.table, found.key
            title = f"nothing stores a first list or set for a new key of {quote(table)}"
            for item in use.arguments[:1] if not code.dialect.copies_containers else []:
                for change in _adding_at(editor, statement, table, key, item, use.container):
                    yield editor.edit(EditKind.MISSING_KEY, 1.8, statement, title, change)
        elif use.action is Action.ADD and source:
            values = (binder.children[-1] for binder in source.binders[:1])
            for found in (lookups[value] for value in values if value in lookups):
                store = write.idiom("store", found.table, found.key, source) or ""
                title = f"`{source.name}` is extended, but never stored in {quote(found.table)}"
                change = editor.after(statement, write.statement(store))
                yield editor.edit(EditKind.MISSING_KEY, 1.9, statement, title, change)


@family("python")
def dictionaries_for_sets(editor: Editor) -> Iterator[Edit]:
    for use in editor.code.all_operations(Action.ADD):
        table = editor.code.scopes.variable(use.container)
        for value in table.values if table else []:
            if editor.code.of(value) == "{}":
                title = f"`{{}}` makes {editor.quote(use.container)} a dictionary, not a set"
                yield editor.replace(EditKind.CONVERSION, 1.4, value, title, "set()")


@family("python")
def popped_keys(editor: Editor) -> Iterator[Edit]:
    for call in editor.code.all(Call):
        if call.name == "pop" and call.receiver and call.arguments[1:]:
            title = f"`pop` removes a key from {editor.quote(call.receiver)} that is needed again"
            yield editor.edit(EditKind.METHOD, 2.2, call, title, editor.rename(call, "get"))


@family()
def values_tested_for_keys(editor: Editor) -> Iterator[Edit]:
    """Test whether a key is there, where the code tests whether its value is true or is 0."""
    code, write = editor.code, editor.write
    for node, table, key, has_default in _lookups(code):
        parent, present = node.parent, write.idiom("contains", table, key) or ""
        title = f"this tests the value for {editor.quote(key)}, not whether that key is there"
        if isinstance(node, Logical):
            title = f"`||` also replaces a value of 0 in {editor.quote(table)}"
            safe = write.idiom("get or", table, key, node.operands[1]) or node
            if code.types.may_be(node.operands[0], "int") and integer(node.operands[1]) != 0:
                yield editor.replace(EditKind.FALSY, 1.5, node, title, safe)
        elif isinstance(parent, Compare) and integer(parent.operands[1]) == 0:
            is_absent, owner = parent.operators == ["=="], parent.parent
            new: Expression = write.negated(present) if is_absent else present
            if code.dialect.id == "go":
                new = f"_, ok := {code.of(node)}; {'!ok' if is_absent else 'ok'}"
            if code.dialect.id != "go" or (isinstance(owner, If) and not owner.initializer):
                yield editor.replace(EditKind.FALSY, 2.2, parent, title, new)
        elif is_a_condition(node) and not has_default and str(present) != code.of(node):
            if isinstance(parent, Unary):
                yield editor.replace(EditKind.FALSY, 1.5, parent, title, write.negated(present))
            else:
                yield editor.replace(EditKind.FALSY, 1.5, node, title, present)


@family(when=lambda kata: item_of(kata.signature.returns).name == "set")
def keys_never_added(editor: Editor) -> Iterator[Edit]:
    """Give every word an entry in the graph that is returned, even a word with no neighbors."""
    code, write = editor.code, editor.write
    for entry in code.entries:
        returned = (code.scopes.variables_in(node) for node in entry.body.children[-1:])
        for table in (found for variables in returned for found in variables[:1]):
            word, empty = editor.fresh_name("word", "w", "key"), write.idiom("empty", kind="set")
            store = write.statement(write.idiom("store", table, word, empty or "") or "")
            loop = write.block("for each", [word, entry.parameters[0].target], store)
            title = f"a word gets no entry in `{table.name}` unless it has a neighbor"
            if table.writes and not table.is_parameter:
                statement = table.writes[0].statement
                change = editor.after(statement, loop)
                yield editor.edit(EditKind.MISSING_KEY, 2.8, statement, title, change)


@family()
def unlisted_starts(editor: Editor) -> Iterator[Edit]:
    """Add the start word to the list from which the graph is built."""
    code, write = editor.code, editor.write
    for entry in code.entries:
        names = [parameter.target for parameter in entry.parameters]
        words = next((code.scopes.variable(n) for n in names if code.types.is_a(n, "list")), None)
        if not (words and words.reads and code.types.is_a(start := names[0], *STRINGS)):
            continue
        title = f"your code needs {editor.quote(start)} to be in `{words.name}`, but it may not be"
        for name in words.reads:
            is_iterated = isinstance(name.parent, (ForEach, Clause))
            is_given = name in getattr(name.parent, "arguments", ())
            if (is_iterated or is_given) and (longer := write.idiom("prefixed", name, start)):
                yield editor.replace(EditKind.UNLISTED_START, 2.8, name, title, longer)
        absent = write.negated(write.idiom("contains", words, start) or "")
        adding = write.if_(absent, write.statement(write.idiom("add", words, start) or ""))
        first = next(node for node in entry.body.children if node.contains(words.reads[0]))
        yield editor.edit(EditKind.UNLISTED_START, 3.4, first, title, editor.before(first, adding))


def _lookups(code: Code) -> Iterator[_Lookup]:
    """Yield each read of a dictionary or an object."""
    for use in code.all_operations(Action.GET):
        if use.arguments and code.types.is_a(use.container, *TABLES):
            node, parent = use.node, use.node.parent
            is_first = isinstance(parent, (Logical, Binary)) and parent.children[0] is node
            if parent and is_first and getattr(parent, "operator", "") in ("or", "??"):
                node = node if is_a_condition(parent) else parent
            has_default = node is not use.node or len(use.arguments) > 1
            yield _Lookup(node, use.container, use.key, has_default)


def _defaults_for(editor: Editor, lookup: Node) -> list[Expression]:
    """Return the values that a missing key could stand for, in the place of this lookup."""
    code, write, parent = editor.code, editor.write, lookup.parent
    kind = code.types.of(lookup).name
    if isinstance(parent, Return) and type(no_path := editor.kata.answer.no_path) is int:
        return [write.constant(no_path)]
    if getattr(parent, "receiver", None) is lookup or code.dialect.copies_containers:
        return []
    empty = write.idiom("empty", kind=kind) or ""
    if kind in CONTAINERS or isinstance(parent, (ForEach, Clause)):
        return [empty]
    return ["0"] if kind else ["0", empty]


def _only_item(value: Node) -> Node | None:
    """Return the `word` of `[word]`, `{word}` or `new ArrayList<>(List.of(word))`."""
    match value:
        case Group("list" | "set" | "", [item]):
            return item
        case Call(name, [item]) if name in _LIST_MAKERS:
            return _only_item(item) if isinstance(item, (Group, Call)) else item
    return None


def _adding_at(
    editor: Editor, statement: Node, table: Node, key: Node, item: Node, bucket: Node
) -> Iterator[Splice]:
    """Yield the change that makes a statement add `item` to the table's bucket for `key`."""
    types, write = editor.code.types, editor.write
    is_a_set = "set" in (types.of(bucket).name, item_of(types.of(table)).name)
    is_a_set |= not editor.code.dialect.is_typed and ".add(" in editor.code.of(statement)
    adding = write.idiom("insert at" if is_a_set else "append at", table, key, item)
    if adding and isinstance(statement, (Assign, Effect)):
        yield editor.instead([statement], write.statement(adding))
