"""Edits to a value that lacks a term: an amount, a minimum, or a floor of 0."""

from collections.abc import Iterator, Sequence
from itertools import product

from graders.catalog.base.signature import INT, LONG
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import context_of, destination_of, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Binary, Binding, Index, Literal, Return, Slice, integer, name_of
from graders.syntax.scopes import Variable
from graders.syntax.types import STRINGS, TABLES, are_alike, item_of, key_of


@family(when=lambda kata: kata.signature.returns == LONG)
def missing_amount(editor: Editor) -> Iterator[Edit]:
    """In a count of paths or a total cost, use the real amount in place of 1."""
    code = editor.code
    for node in code.all(Literal):
        if integer(node) == 1 and node.loops and not node.enclosing(Slice):
            at_hand = usable(code, node)
            numbers = [variable.name for variable in at_hand if code.types.is_a(variable, "int")]
            title = f"{editor.quote(context_of(node))} counts 1, but the amount can be different"
            for amount in (*numbers, *_lookups(editor, at_hand)):
                yield editor.replace(EditKind.VARIABLE, 2.4, node, title, amount)


@family()
def negative_result(editor: Editor) -> Iterator[Edit]:
    """Keep a returned count such as `minutes - 1` from going below 0."""
    for node in values(editor.code, "int"):
        variable = editor.code.scopes.variable(node)
        is_lowered = name_of(node) == "-" or (variable and -1 in map(integer, variable.values))
        if isinstance(destination_of(node), Return) and is_lowered and not node.loops:
            title = f"{editor.quote(node)} can be negative"
            new = editor.write.idiom("max", node, "0")
            yield editor.replace(EditKind.TERM, 1.6, node, title, str(new))


@family()
def overwritten_minimum(editor: Editor) -> Iterator[Edit]:
    """Keep the smaller value, where a later pass assigns a cell that an earlier one has set."""
    code, seen = editor.code, set()
    for store in (own for own in code.all(Binding) if own.loops and own.value):
        cell, value = store.target, store.children[-1]
        is_a_cell = isinstance(cell, Index) and code.types.is_a(cell, "int")
        is_read = any(code.are_same(cell, node) for node in value.walk())
        if is_a_cell and code.of(cell) in seen and value.find(Binary) and not is_read:
            title = f"{editor.quote(cell)} is overwritten even if it already holds a smaller value"
            smaller = str(editor.write.idiom("min", cell, value))
            yield editor.replace(EditKind.TERM, 1.8, value, title, smaller)
        seen.add(code.of(cell))


@family("python")
def word_left_in_a_set(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in values(code, "set"):
        if isinstance(node.parent, Binding) and code.scopes.variables_in(node):
            for word in (word for word in usable(code, node) if code.types.is_a(word, "str")):
                title = f"{editor.quote(node)} can include `{word.name}` itself"
                without = editor.write.binary(node, "-", f"{{{word.name}}}")
                yield editor.replace(EditKind.TERM, 3.2, node, title, without)


def _lookups(editor: Editor, variables: Sequence[Variable]) -> Iterator[str]:
    """Yield each `table[key]` that gives a number."""
    types = editor.code.types
    for table, key in product(variables, repeat=2):
        kind = types.of(table)
        if kind.name in TABLES and are_alike(item_of(kind), INT):
            fits = are_alike(key_of(kind), types.of(key)) or not editor.code.dialect.is_typed
            if fits and types.is_a(key, *STRINGS):
                yield str(editor.write.idiom("get", table, key))
