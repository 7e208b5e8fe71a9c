"""Edits that convert a value to another type, or that call a similar function."""

from collections import defaultdict
from collections.abc import Iterator

from graders.inputs.key_grids import KeyGrids
from graders.inputs.lock import Locks
from graders.repair.edit import Edit, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import values
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Clause,
    Compare,
    Comprehension,
    ForEach,
    Index,
    Literal,
    Name,
    Node,
    Return,
    name_of,
)
from graders.syntax.types import CONTAINERS, STRINGS, item_of
from graders.syntax.writing import Expression

Forms = Iterator[tuple[Expression | None, float, str]]  # new code, its cost, and what was wrong

_CASE_TESTS = {"islower": "isupper", "isupper": "islower", "isalpha": "islower isupper"}
_SIMILAR = {"min": "max", "max": "min", "ceil": "floor", "round": "floor"}
_SIMILAR_IN = {
    "python": _CASE_TESTS | {
        "any": "all", "all": "any", "append": "add", "add": "append", "push": "append",
        "keys": "values", "values": "keys", "ord": "int", "chr": "str", "str": "chr",
        "lower": "upper", "upper": "lower", "sorted": "reversed", "sort": "reverse",
    },
    "javascript": {
        "some": "every", "every": "some", "substr": "slice", "splice": "slice", "includes": "has",
        "has": "includes", "push": "add", "add": "push", "toUpperCase": "toLowerCase",
    },
    "java": {"peek": "poll", "put": "putIfAbsent", "isLetter": "isLowerCase isUpperCase"},
    "cpp": _CASE_TESTS | {"back": "front"},
}  # fmt: skip
# These names are tried only on the types that have them.
_OWNERS = {
    "append": ("list", "deque"), "push": ("list",), "includes": ("list",), "add": ("set",),
    "has": ("set", "dict"),
}  # fmt: skip
_ITERATORS = frozenset({"iter", "map", "filter", "zip"})
_LOOKUPS = frozenset({"has", "includes", "contains", "count", "indexOf", "find", "add"})


@family()
def similar_call(editor: Editor) -> Iterator[Edit]:
    """Call a function that is easily confused with this one, such as `max` for `min`."""
    code, edits = editor.code, defaultdict(list)
    similar = _SIMILAR | _SIMILAR_IN.get(code.dialect.id, {})
    for call in code.all(Call):
        for other in similar.get(call.name, "").split():
            cost, title = 2.8, f"`{call.name}` is the wrong function in {editor.quote(call)}"
            if other in _OWNERS:
                if not (call.receiver and code.types.is_a(call.receiver, *_OWNERS[other])):
                    continue
                cost, title = 0.9, f"{editor.quote(call.receiver)} has no method `{call.name}`"
            change = editor.rename(call, other)
            edits[call.name, other].append(editor.edit(EditKind.METHOD, cost, call, title, change))
    for copies in edits.values():
        yield from singly_and_together(copies)


@family()
def missing_conversion(editor: Editor) -> Iterator[Edit]:
    """Convert a value that has the wrong type for its place. Each language has its own cases."""
    dialect, edits = editor.code.dialect, defaultdict(list)
    in_language = {"python": _in_python, "javascript": _in_javascript}.get(dialect.id, _in_typed)
    for node in values(editor.code):
        for new, cost, problem in (*in_language(editor, node), *_of_a_key(editor, node)):
            if new:
                title = f"{editor.quote(node)} {problem}"
                edits[problem].append(editor.replace(EditKind.CONVERSION, cost, node, title, new))
    for copies in edits.values():
        yield from singly_and_together(copies)


@family("python")
def unjoined_letters(editor: Editor) -> Iterator[Edit]:
    """Make a word again from a list of letters, once one of them is changed."""
    for store in editor.code.operations:
        letters, statement = store.variable, store.node.statement
        if letters and store.action is Action.STORE and "list" in map(name_of, letters.values):
            title = f"`{letters.name}` is still a list of letters here, which never equals a word"
            new = editor.write.assignment(letters, str(editor.write.idiom("to string", letters)))
            yield editor.add_after(EditKind.CONVERSION, 2.0, statement, title, new)


def _of_a_key(editor: Editor, node: Node) -> Forms:
    """Yield other forms of a value that is compared, or is looked up in a container."""
    types, write = editor.code.types, editor.write
    match node.parent:
        case Compare([first, _], [operator]) if node is first or operator in ("==", "!="):
            is_looked_up = operator.endswith("in")
        case Call(name, arguments) if name in _LOOKUPS and node in arguments:
            is_looked_up = True
        case _:
            return
    if is_looked_up and isinstance(editor.kata.inputs, KeyGrids) and types.is_a(node, *STRINGS):
        for case in ("lowercase", "uppercase"):
            yield write.idiom(case, node), 2.0, f"is not converted to {case}"
    if types.is_a(node, "list") and not editor.code.dialect.is_typed:
        yield write.idiom("to string", node), 1.8, "is a list, not a string"
        if not editor.code.dialect.has_braces:
            yield f"tuple({editor.code.of(node)})", 1.7, "is a list, not a tuple"


def _in_python(editor: Editor, node: Node) -> Forms:
    types, write, text = editor.code.types, editor.write, editor.code.of(node)
    kind, is_an_answer = types.of(node).name, node.function in editor.code.entries
    match node.parent:
        case ForEach(items=items) if node is items and kind == "int":
            yield f"range({text})", 0.9, "is a number, which a loop cannot iterate over"
        case Call("range") if kind in ("str", *CONTAINERS):
            yield f"len({text})", 0.9, "is not a number, which `range` needs"
        case Call("join", [items]) if node is items and item_of(types.of(node)).name not in STRINGS:
            yield f"map(str, {text})", 2.0, "holds numbers, which `join` does not accept"
        case Call("tuple" | "list") if kind == "str" and isinstance(editor.kata.inputs, Locks):
            yield f"map(int, {text})", 2.0, "gives characters, which never equal numbers"
        case Binary(left, "+" | "-" as operator, right):
            other = types.of(right if node is left else left).name
            if kind == "int" and other in STRINGS:
                yield f"str({text})", 1.4, "is a number, but is joined to a string"
            elif kind in STRINGS and (other == "int" or operator == "-"):
                yield f"int({text})", 1.4, "is a string, not a number"
                yield f"ord({text})", 1.5, "is a letter, not its code"
        case Compare([left, Literal(value) as right]) if node is right and str(value).isdigit():
            if types.is_a(left, *(STRINGS if kind == "int" else ["int"])):
                new = write.constant(text if kind == "int" else int(str(value)))
                yield new, 1.1, f"never equals {editor.quote(left)}, which has another type"
        case Return() if is_an_answer and kind in ("set", "deque", "tuple"):
            yield f"list({text})", 1.8, "is not a list"
        case Return() if is_an_answer and isinstance(node, Call) and node.name in _ITERATORS:
            yield f"list({text})", 1.4, "is an iterator, not a list"
        case Return() if not is_an_answer and isinstance(node, Comprehension):
            yield f"set({text})", 3.4, "can hold an item twice"
    match node:
        case Call("reversed", [inner]) if not isinstance(node.parent, (ForEach, Clause)):
            yield write.idiom("reversed", inner), 1.4, "is an iterator, not a list"
        case Call("set", [codes]) if isinstance(editor.kata.inputs, Locks):
            if item_of(types.of(codes)).name == "str":
                name, given = editor.fresh_name("code", "text"), editor.code.of(codes)
                tuples = f"{{tuple(map(int, {name})) for {name} in {given}}}"
                yield tuples, 2.0, "holds strings, which never equal a tuple of numbers"
                yield f"set(map(int, {given}))", 2.0, "holds strings, which never equal a number"
        case Call("str", [inner]) if types.is_a(inner, "list", "tuple"):
            yield write.idiom("to string", inner), 1.6, "includes the brackets and the commas"


def _in_javascript(editor: Editor, node: Node) -> Forms:
    types, write = editor.code.types, editor.write
    match node, node.parent:
        case Binary(left, "-", Literal(str()) as right), _:
            codes = [f"{write.operand(side, '')}.charCodeAt(0)" for side in (left, right)]
            yield write.joined("-", codes), 0.9, "subtracts strings, not their character codes"
        case Call("join" | "toString", [], Node() as items), _ if types.may_be(items, "list"):
            yield write.idiom("to string", items), 1.2, "puts commas between the items"
        case Call("join", [_], Node() as rows), _ if item_of(types.of(rows)).name == "list":
            flat = editor.swap(rows, f"{editor.code.of(rows)}.flat()")
            yield editor.changed(node, [flat]), 1.0, "leaves the commas inside each row"
        case Name() | Index() | Call(), Binary(left, "+", right) if node is left:
            if types.may_be(node, "letter") and types.may_be(right, "int"):
                number = write.idiom("to number", node)
                yield number, 1.4, "is a string, so `+` joins and does not add"
        case Index() | Call(), Binding() if types.is_a(node, "letter"):
            yield write.idiom("to number", node), 1.8, "is a string, not a number"


def _in_typed(editor: Editor, node: Node) -> Forms:
    """Yield the conversions between characters and numbers, which compile if they are left out."""
    types, write, parent = editor.code.types, editor.write, node.parent or node
    beside = {types.of(other).name for other in parent.children if other is not node}
    is_beside_a_number = beside == {"int"} and not isinstance(parent, Call)
    is_stored = isinstance(parent, Binding)
    is_joined = "str" in beside and (is_stored or name_of(parent) in ("+", "append", "push_back"))
    has_a_letter = any(types.is_a(part, "letter") for part in node.children)
    match node, types.of(node).name:
        case Call("toString", [], Node() as letters), _ if types.is_a(letters, "array"):
            yield write.idiom("to string", letters), 0.6, "gives the array's identity, not its text"
        case Literal(int(digit)), _ if 0 <= digit <= 9 and _is_sought_in_text(editor, node):
            yield write.letter(str(digit)), 0.5, "is sought as a character code, not as a digit"
        case Binary(), "int" if is_joined and has_a_letter:
            yield write.idiom("to letter", node), 1.2, "is a number, not a character"
        case _, "int" if not has_a_letter and (
            is_joined or name_of(parent) in ("char", "byte") or (is_stored and "letter" in beside)
        ):
            yield write.idiom("to digit", node), 1.8, "is a number, not the character of a digit"
        case Name() | Index() | Call(), "letter" if is_beside_a_number:
            for zero in "aA" if isinstance(editor.kata.inputs, KeyGrids) else "0":
                new = write.binary(node, "-", write.letter(zero))
                yield new, 2.0, f"is a character code, and is not counted from '{zero}'"


def _is_sought_in_text(editor: Editor, node: Node) -> bool:
    match node.parent:
        case Call("indexOf" | "find", [sought], Node() as text):
            return sought is node and editor.code.types.is_a(text, "str")
    return False
