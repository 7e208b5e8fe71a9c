"""Edits that add a missing part to a value, reverse a path, or change a ranking."""

from collections.abc import Iterator, Sequence
from itertools import product

from graders.catalog.base.signature import INT, LONG, STR, list_of
from graders.inputs.words.misspellings import Misspellings
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    destination_of,
    name_of,
    usable,
    values,
)
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Function,
    Group,
    If,
    Index,
    Keyed,
    Literal,
    Node,
    Return,
    Slice,
    While,
    integer,
)
from graders.syntax.scopes import Variable
from graders.syntax.types import STRINGS, are_alike, item_of, key_of
from graders.syntax.writing import Snippet

_STORING = frozenset({"append", "add", "push", "push_back", "emplace_back"})


@family()
def missing_amount(editor: Editor) -> Iterator[Edit]:
    """In a count of paths or a total cost, use the real amount in place of 1."""
    code = editor.code
    for node in code.all(Literal) if editor.kata.signature.returns == LONG else ():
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
            title, new = (
                f"{editor.quote(node)} can be negative",
                editor.write.idiom("max", node, "0"),
            )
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


@family()
def empty_first_path(editor: Editor) -> Iterator[Edit]:
    """Start a path with its first word, where a call or an entry pairs that word with `[]`."""
    code = editor.code
    for empty in code.all(Group) if editor.kata.answer.no_path == [] else ():
        is_paired = isinstance(empty.parent, (Call, Group)) and not empty.items
        for word in empty.parent.children if empty.parent and is_paired else ():
            if code.types.is_a(word, "str") and empty.kind != "dict":
                title = f"the path starts empty, so it leaves out {editor.quote(word)}"
                change = Splice(empty.end - 1, empty.end - 1, code.of(word))
                yield editor.edit(EditKind.TERM, 1.8, empty, title, change)


@family()
def reversed_path(editor: Editor) -> Iterator[Edit]:
    """Reverse a path where it is returned or stored."""
    code, write = editor.code, editor.write
    for node in values(code) if editor.kata.answer.no_path == [] else ():
        place, statement = destination_of(node), node.statement
        is_stored = (
            isinstance(place, Call) and place.name in _STORING and node in place.arguments[-1:]
        )
        is_a_path = are_alike(code.types.of(node), list_of(STR)) and code.scopes.variables_in(node)
        if not (is_a_path and (is_stored or isinstance(place, Return))):
            continue
        is_a_variable = code.scopes.variable(node) is not None
        if isinstance(node, Slice) and not (node.low or node.high):
            change = Splice(node.owner.end, node.end, "[:]" if node.step else "[::-1]")
        elif backwards := write.idiom("reversed", node):
            change = editor.swap(node, backwards)
        elif is_a_variable and not is_stored:
            change = editor.before(statement, write.statement(str(write.idiom("reverse", node))))
        else:  # the caller still needs the path as it is
            name, copy = editor.fresh_name("ladder", "ordered"), write.idiom("copy", node)
            lines = [
                write.declaration(name, copy if copy and is_a_variable else node),
                write.statement(str(write.idiom("reverse", name))),
                editor.changed(statement, [editor.swap(node, name)]),
            ]
            change = editor.instead([statement], "\n".join(lines))
        title = f"{editor.quote(node)} has its words in reverse order"
        yield editor.edit(
            EditKind.REVERSAL, 1.8 if code.scopes.callee(node) else 1.6, node, title, change
        )


@family()
def missing_word(editor: Editor) -> Iterator[Edit]:
    """Add the word at which a walk along the parents stops, in a loop or in a base case."""
    code, problem = editor.code, Problem(editor)
    if editor.kata.answer.no_path != []:
        return
    for add in (
        found for found in code.operations if found.action is Action.ADD and found.arguments
    ):
        statement, loop = add.node.statement, add.node.enclosing(While)
        if loop and loop.test and statement.parent is loop.body:
            title = f"{editor.quote(loop)} stops before it adds the last word of the path"
            for word in _words_in(code, loop.test, loop):
                again = editor.changed(statement, [editor.swap(add.arguments[-1], word)])
                yield editor.edit(EditKind.TERM, 1.8, loop, title, editor.after(loop, again))
    for end in code.all(Return):
        branch, value = end.enclosing(If), end.value
        if (
            branch
            and value
            and code.of(value) in ("[]", "[[]]")
            and end.function not in code.entries
        ):
            for word in _words_in(code, branch.test, end):
                path = [Snippet(word.name)]
                new = problem.answer([path] if editor.kata.answer.needs_all_paths else path)
                title = f"{editor.quote(end)} leaves out the path that has only `{word.name}`"
                yield editor.replace(EditKind.TERM, 2.0, value, title, new)


@family("python")
def word_left_in_a_set(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in values(code, "set"):
        if isinstance(node.parent, Binding) and code.scopes.variables_in(node):
            for word in (word for word in usable(code, node) if code.types.is_a(word, "str")):
                title = f"{editor.quote(node)} can include `{word.name}` itself"
                without = editor.write.binary(node, "-", f"{{{word.name}}}")
                yield editor.replace(EditKind.TERM, 3.2, node, title, without)


@family("python")
def wrong_ranking(editor: Editor) -> Iterator[Edit]:
    """Rank suggestions by the highest frequency first, and then alphabetically."""
    code = editor.code
    for call in code.all(Call) if isinstance(editor.kata.inputs, Misspellings) else ():
        if call.name not in ("min", "max", "sorted", "sort"):
            continue
        named = {part.key: part for part in call.arguments if isinstance(part, Keyed)}
        each = editor.fresh_name("w", "each")
        match named.get("key"):
            case Keyed(_, Function(_, [parameter], Group(_, [number, *_]) | number)):
                each = code.of(parameter.target)
                ranking = f"-{code.of(number).removeprefix('-')}, {each}"
            case Keyed(_, function):
                ranking = f"-{code.of(function)}({each}), {each}"
            case _:  # pairs of a frequency and a word
                ranking = f"-{each}[0], {each}[1]"
        replaced = named.get("key"), named.get("reverse")
        kept = [code.of(part) for part in call.arguments if part not in replaced]
        callee = code.text[call.start : code.text.index(call.name, call.start)] + call.name.replace(
            "max", "min"
        )
        new = f"{callee}({', '.join([*kept, f'key=lambda {each}: ({ranking})'])})"
        title = f"{editor.quote(call)} does not rank by highest frequency, then alphabetically"
        yield editor.replace(EditKind.OPERATOR, 1.6, call, title, new)


def _words_in(code: Code, test: Node, place: Node) -> list[Variable]:
    """Return the strings that a test uses, and that are still at hand in this place."""
    tested = code.scopes.variables_in(test)
    return [
        word for word in usable(code, place) if word in tested and code.types.may_be(word, "str")
    ]


def _lookups(editor: Editor, variables: Sequence[Variable]) -> Iterator[str]:
    """Yield each `table[key]` that gives a number."""
    types = editor.code.types
    for table, key in product(variables, repeat=2):
        kind = types.of(table)
        if kind.name in ("dict", "record") and are_alike(item_of(kind), INT):
            fits = are_alike(key_of(kind), types.of(key)) or not editor.code.dialect.is_typed
            if fits and types.is_a(key, *STRINGS):
                yield str(editor.write.idiom("get", table, key))
