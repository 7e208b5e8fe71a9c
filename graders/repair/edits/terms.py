"""Edits that add a term to a value, drop one, or reverse a path."""

from collections.abc import Iterator, Sequence

from graders.catalog.base.signature import INT, LONG, STR, list_of
from graders.inputs.words.misspellings import Misspellings
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    holder_of,
    is_a_sum,
    usable,
    values,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Function,
    Group,
    Index,
    Keyed,
    Literal,
    Node,
    Return,
    Slice,
    Unary,
    While,
    integer,
)
from graders.syntax.scopes import Variable
from graders.syntax.types import STRINGS, UNKNOWN, are_alike, item_of, key_of
from graders.syntax.writing import Expression

_STORING = ("append", "add", "push", "push_back", "emplace_back")
_PATH = list_of(STR)


@family()
def extra_term(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in code.all(Binary, Call):
        match node:
            case Binary(kept, _, term) if not (is_a_sum(node) and integer(term) == 1):
                if code.types.of(kept) == code.types.of(node) and not _holds_a_last_read(
                    code, term
                ):
                    title = f"{editor.quote(term)} does not belong in {editor.quote(node)}"
                    yield editor.replace(EditKind.TERM, 4.2, node, title, kept)
            case Call("abs" | "reversed" | "sorted" | "set", [kept]):
                title = f"`{node.name}` does not belong in {editor.quote(node)}"
                kind = EditKind.REVERSAL if node.name == "reversed" else EditKind.TERM
                yield editor.replace(kind, 3.4, node, title, kept)


@family()
def missing_term(editor: Editor) -> Iterator[Edit]:
    """Add the cost so far to the cost of a step, or use a count or a weight in place of 1."""
    code, write = editor.code, editor.write
    for node in values(code, "int") if editor.kata.signature.returns == LONG else ():
        if not (node.loops and isinstance(node.parent, (Binary, Binding, Group, Call))):
            continue
        at_hand = usable(code, node)
        if integer(node) == 1:
            title = f"{editor.quote(context_of(node))} counts 1, whatever the amount should be"
            amounts = [name for name in at_hand if code.types.is_a(name, "int")]
            for amount in [*amounts, *_lookups(editor, at_hand)]:
                yield editor.replace(EditKind.VARIABLE, 2.4, node, title, amount)
        elif isinstance(node, (Index, Call)) and not isinstance(node.parent, Binary):
            for total in (name for name in at_hand if code.types.is_a(name, "int")):
                title = f"{editor.quote(context_of(node))} leaves out `{total.name}`"
                yield editor.replace(
                    EditKind.TERM, 3.4, node, title, write.binary(total, "+", node)
                )


@family()
def negative_result(editor: Editor) -> Iterator[Edit]:
    """Keep a count such as `minutes - 1`, or a difference, from going below 0."""
    code, write = editor.code, editor.write
    for node in values(code, "int"):
        title = f"{editor.quote(node)} can be negative"
        variable = code.scopes.variable(node)
        is_lowered = is_a_sum(node) or (variable and -1 in map(integer, variable.values))
        if isinstance(holder_of(node), Return) and is_lowered and not node.loops:
            yield editor.replace(
                EditKind.TERM, 2.2, node, title, write.idiom("max", node, "0") or node
            )
        elif getattr(node, "operator", "") == "-" and not node.find(Literal):
            yield editor.replace(EditKind.TERM, 3.6, node, title, write.idiom("abs", node) or node)


@family()
def reversed_path(editor: Editor) -> Iterator[Edit]:
    code, write = editor.code, editor.write
    for node in values(code, "list", "") if editor.kata.answer.no_path == [] else ():
        holder, statement = holder_of(node), node.statement
        is_stored = (
            isinstance(holder, Call) and holder.name in _STORING and node in holder.arguments[-1:]
        )
        if not (is_stored or isinstance(holder, Return)) or not code.scopes.variables_in(node):
            continue
        title = f"{editor.quote(node)} has its words in reverse order"
        if isinstance(node, Slice) and integer(node.step) == -1:
            yield editor.replace(
                EditKind.REVERSAL,
                2.0,
                node,
                title,
                editor.changed(node, [Splice(node.owner.end, node.end, "[:]")]),
            )
        elif not are_alike(code.types.of(node), _PATH):
            continue
        elif backwards := write.idiom(
            "reversed", node.owner if isinstance(node, Slice) and len(node.children) == 1 else node
        ):
            yield editor.replace(EditKind.REVERSAL, 1.6, node, title, backwards)
        elif not is_stored and code.scopes.variable(node):
            new = write.statement(write.idiom("reverse", node) or "")
            yield editor.edit(EditKind.REVERSAL, 1.6, node, title, editor.before(statement, new))
        else:
            name = editor.fresh_name("ladder", "ordered")
            copy = code.scopes.variable(node) and write.idiom("copy", node)
            lines = [
                write.declaration(name, copy or node),
                write.statement(write.idiom("reverse", name) or ""),
                editor.changed(statement, [editor.swap(node, name)]),
            ]
            yield editor.edit(
                EditKind.REVERSAL, 1.8, node, title, editor.instead([statement], "\n".join(lines))
            )


@family()
def missing_end_of_path(editor: Editor) -> Iterator[Edit]:
    """Add the word at which the walk back along the parents stops."""
    code = editor.code
    for add in code.operations if editor.kata.answer.no_path == [] else ():
        statement, loop = add.node.statement, add.node.enclosing(While)
        if not (loop and loop.test and statement.parent is loop.body and add.action is Action.ADD):
            continue
        for word in code.scopes.variables_in(loop.test):
            if add.arguments and code.types.is_a(word, "str") and word in usable(code, loop):
                title = f"{editor.quote(loop)} stops before it adds the last word of the path"
                again = editor.changed(statement, [editor.swap(add.arguments[-1], word)])
                yield editor.edit(EditKind.TERM, 1.8, loop, title, editor.after(loop, again))


@family("python")
def word_left_in_a_set(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in values(code, "set"):
        is_kept = isinstance(node.parent, Binding) and code.scopes.variables_in(node)
        for word in usable(code, node) if is_kept and item_of(code.types.of(node)) == STR else ():
            if code.types.is_a(word, "str") and word not in code.scopes.variables_in(node):
                title = f"{editor.quote(node)} can include `{word.name}` itself"
                without = editor.write.binary(node, "-", f"{{{word.name}}}")
                yield editor.replace(EditKind.TERM, 3.2, node, title, without)


@family("python")
def wrong_ranking(editor: Editor) -> Iterator[Edit]:
    """Rank words by the highest number first, and then alphabetically."""
    code, write = editor.code, editor.write
    for call in code.all(Call) if isinstance(editor.kata.inputs, Misspellings) else ():
        if call.name not in ("min", "max", "sorted", "sort"):
            continue
        named = {part.key: part.value for part in call.arguments if isinstance(part, Keyed)}
        key, each = named.get("key"), editor.fresh_name("w", "each")
        if isinstance(key, Function) and key.parameters:
            each = code.of(key.parameters[0].target)
            first = key.body.children[0] if isinstance(key.body, Group) else key.body
            number = write.operand(first.operand if isinstance(first, Unary) else first, "neg")
            ranking = f"(-{number}, {each})"
        elif key:
            ranking = f"(-{code.of(key)}({each}), {each})"
        elif call.name == "sort" or len(call.arguments) == len(named) + 1:
            ranking = f"(-{each}[0], {each}[1])"  # pairs of a number and a word
        else:
            continue
        given = [code.of(part) for part in call.arguments if not isinstance(part, Keyed)]
        function = (
            f"{code.of(call.receiver)}.sort" if call.receiver else call.name.replace("max", "min")
        )
        others = [f"default={code.of(named['default'])}"] if "default" in named else []
        new = f"{function}({', '.join([*given, f'key=lambda {each}: {ranking}', *others])})"
        title = (
            f"{editor.quote(call)} does not rank by highest count first, and then alphabetically"
        )
        yield editor.replace(EditKind.OPERATOR, 1.6, call, title, new)


def _lookups(editor: Editor, variables: Sequence[Variable]) -> Iterator[Expression]:
    """Yield each `table[key]` that gives a number."""
    types = editor.code.types
    for table in variables:
        if types.is_a(table, "dict", "record") and item_of(types.of(table)) in (INT, UNKNOWN):
            wanted = key_of(types.of(table)).name
            for key in (key for key in variables if types.is_a(key, *STRINGS)):
                if (not editor.code.dialect.is_typed or types.is_a(key, wanted)) and (
                    lookup := editor.write.idiom("get", table, key)
                ):
                    yield lookup


def _holds_a_last_read(code: Code, node: Node) -> bool:
    variables = code.scopes.variables_in(node)
    return any(all(map(node.contains, variable.reads)) for variable in variables)
