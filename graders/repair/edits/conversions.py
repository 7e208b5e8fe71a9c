"""Edits that convert a value to another type, or that call a similar function."""

from collections import defaultdict
from collections.abc import Iterator

from graders.inputs.key_grids import KeyGrids
from graders.inputs.lock import Locks
from graders.inputs.words.ladders import WordPuzzles
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    each_and_all,
    is_a_sum,
    values,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Clause,
    Compare,
    ForEach,
    Group,
    Index,
    Literal,
    Member,
    Node,
    Return,
)
from graders.syntax.types import CONTAINERS, STRINGS, item_of
from graders.syntax.writing import Expression

Forms = Iterator[tuple[Expression | None, float, str]]  # new code, its cost, and what was wrong

_SIMILAR = {"min": "max", "max": "min", "ceil": "floor", "round": "floor"}
_SIMILAR_IN = {
    "python": {
        "any": "all", "all": "any", "append": "add extend", "add": "append update", "pop": "get",
        "push": "append", "offer": "append", "poll": "popleft", "shift": "popleft",
        "keys": "values items", "values": "keys items", "items": "keys values", "ord": "int",
        "chr": "str", "str": "chr", "islower": "isupper", "isupper": "islower",
        "isalpha": "islower isupper", "lower": "upper", "upper": "lower", "sorted": "reversed",
        "sort": "reverse", "intersection": "difference", "combinations": "permutations",
    },
    "javascript": {
        "some": "every", "every": "some", "substr": "slice", "splice": "slice", "includes": "has",
        "has": "includes", "push": "add", "add": "push", "length": "size", "size": "length",
        "toLowerCase": "toUpperCase", "toUpperCase": "toLowerCase", "sort": "reverse",
    },
    "java": {
        "peek": "poll", "put": "putIfAbsent", "putIfAbsent": "put", "isLowerCase": "isUpperCase",
        "isUpperCase": "isLowerCase", "isLetter": "isLowerCase isUpperCase", "sort": "reverse",
    },
    "cpp": {
        "islower": "isupper", "isupper": "islower", "isalpha": "islower isupper", "sort": "reverse",
    },
}  # fmt: skip
# The types that have these methods. Where the type fits, the call is no mistake.
_METHODS_OF = {
    "append": ("list", "deque"), "push": ("list",), "includes": ("list", "str"), "add": ("set",),
    "has": ("set", "dict"), "length": ("list", "str", "tuple"), "size": ("set", "dict"),
}  # fmt: skip


@family()
def similar_call(editor: Editor) -> Iterator[Edit]:
    code, edits = editor.code, defaultdict(list)
    similar = _SIMILAR | _SIMILAR_IN.get(code.dialect.id, {})
    for node in [*code.all(Call), *code.all(Member)]:
        assert isinstance(node, (Call, Member))
        for other in similar.get(node.name, "").split() if node.children else ():
            owner, cost = node.children[0], 2.8
            title = f"`{node.name}` is the wrong function in {editor.quote(node)}"
            if other in _METHODS_OF and node.name in _METHODS_OF:
                if not code.types.is_a(owner, *_METHODS_OF[other]):
                    continue
                cost, title = 0.8, f"{editor.quote(owner)} has no `{node.name}`"
            elif other in ("extend", "update") and not code.types.is_a(
                node.children[-1], *CONTAINERS
            ):
                continue
            elif node.name == "pop":
                if not code.types.is_a(owner, "dict"):
                    continue
                title = f"{editor.quote(node)} also removes the entry, which is needed again"
            change = editor.rename(node, other)
            edits[node.name, other].append(editor.edit(EditKind.METHOD, cost, node, title, change))
    for copies in edits.values():
        yield from each_and_all(copies)


@family()
def missing_conversion(editor: Editor) -> Iterator[Edit]:
    dialect, edits = editor.code.dialect, defaultdict(list)
    own = (
        _in_javascript
        if dialect.id == "javascript"
        else _in_typed
        if dialect.is_typed
        else _in_python
    )
    for node in values(editor.code):
        for new, cost, problem in (*own(editor, node), *_letter_case(editor, node)):
            if new:
                title = f"{editor.quote(node)} {problem}"
                edits[problem].append(editor.replace(EditKind.CONVERSION, cost, node, title, new))
    for copies in edits.values():
        yield from each_and_all(copies)


def _letter_case(editor: Editor, node: Node) -> Forms:
    """Yield the other case of a letter that is looked up among the keys or the locks."""
    if isinstance(editor.kata.inputs, KeyGrids) and editor.code.types.is_a(node, *STRINGS):
        operators = getattr(node.parent, "operators", [""])
        is_looked_up = operators[0].endswith("in") or getattr(node.parent, "name", "") in (
            "has", "includes", "contains", "count", "indexOf", "find", "add",
        )  # fmt: skip
        if is_looked_up and editor.code.scopes.variables_in(node):
            for case in ("lowercase", "uppercase"):
                yield editor.write.idiom(case, node), 2.0, f"is not converted to {case} here"


def _in_python(editor: Editor, node: Node) -> Forms:
    types, write, text = editor.code.types, editor.write, editor.code.of(node)
    kind, is_an_answer = types.of(node).name, node.function in editor.code.entries
    match node.parent:
        case ForEach(_, target, items) | Clause(target, items) if node is items:
            if kind == "int":
                yield f"range({text})", 0.8, "is a number, which a loop cannot iterate over"
            elif kind == "dict":
                view = "items" if isinstance(target, Group) else "values"
                yield f"{text}.{view}()", 2.2, "gives only its keys to a loop"
            elif kind in ("str", "list") and isinstance(target, Group):
                yield f"enumerate({text})", 2.6, "gives its items without their positions"
        case Call("range") if kind in ("str", *CONTAINERS):
            yield f"len({text})", 0.8, "is not a number, which `range` needs"
        case Call("join", arguments) if node in arguments and not types.is_a(node, "str"):
            if item_of(types.of(node)).name not in STRINGS:
                yield f"map(str, {text})", 2.0, "holds numbers, which `join` does not accept"
        case Call("tuple" | "list" | "set") if kind == "str" and isinstance(
            editor.kata.inputs, Locks
        ):
            yield f"map(int, {text})", 2.0, "gives characters, which never equal numbers"
        case Binary(left, "+" | "-", right):
            other = types.of(right if node is left else left).name
            if kind == "int" and other in STRINGS:
                for form in ("to digit", "to letter"):
                    yield write.idiom(form, node), 1.4, "is a number, but is joined to a string"
            elif kind in STRINGS and (other == "int" or node.parent.operator == "-"):
                for function in ("int", "ord"):
                    yield f"{function}({text})", 1.4, "is a string, but is used as a number"
            elif kind in ("list", "dict") and other == "set":
                yield f"set({text})", 1.4, "is not a set"
        case Compare([left, right]) if node is right and isinstance(node, Literal):
            if types.is_a(left, "int") and str(node.value).isdigit() and kind in STRINGS:
                yield str(node.value), 0.9, "is a string, which never equals a number"
            elif types.is_a(left, *STRINGS) and kind == "int":
                yield write.constant(text), 0.9, "is a number, which never equals a string"
        case Return() if is_an_answer and kind in ("set", "deque", "tuple", "view"):
            yield f"list({text})", 1.8, "is not a list"
        case Return() if kind == "list":
            yield f"{'len' if is_an_answer else 'set'}({text})", 3.4, "is the wrong type of result"
            yield f"[{text}]", 3.4, "is one path, not a list of paths"
    if kind == "list" and _is_a_key(editor.code, node):
        yield f"tuple({text})", 1.6, "is a list, which cannot be a key"
        yield write.idiom("to string", node), 1.5, "is a list, not a string"
    match node:
        case Call("reversed", [inner]) if not isinstance(node.parent, (ForEach, Clause)):
            yield write.idiom("reversed", inner), 1.8, "is an iterator, not a list"
        case Call("str", [inner]) if types.is_a(inner, "list", "tuple"):
            yield write.idiom("to string", inner), 1.6, "includes the brackets and the commas"
        case Call("str", [_]) if isinstance(editor.kata.inputs, Locks):
            yield f"{text}.zfill(4)", 3.0, "drops the leading zeros"
        case Call("append" | "add", [first, *_, last]):
            changes = Splice(first.start, first.start, "("), Splice(last.end, last.end, ")")
            yield editor.changed(node, changes), 0.8, "passes several arguments, not one tuple"


def _in_javascript(editor: Editor, node: Node) -> Forms:
    types, write, parent = editor.code.types, editor.write, node.parent
    if types.may_be(node, *STRINGS) and not isinstance(node, (Literal, Binary)):
        if isinstance(parent, Binary) and parent.left is node and types.may_be(parent.right, "int"):
            if parent.operator == "+" and not types.is_a(node, "str"):
                yield (
                    write.idiom("to number", node),
                    1.4,
                    "is a string, so `+` joins and does not add",
                )
            elif parent.operator == "-" and types.is_a(node, *STRINGS):
                yield (
                    f"{editor.code.of(node)}.charCodeAt(0)",
                    1.4,
                    "is a string, not a character code",
                )
        elif isinstance(parent, Binding) and types.is_a(node, "letter"):
            yield write.idiom("to number", node), 1.8, "is a string, not a number"
    match node:
        case Binary(left, "-", Literal(str()) as right):
            codes = (f"{write.operand(side, '')}.charCodeAt(0)" for side in (left, right))
            yield write.joined("-", list(codes)), 0.9, "subtracts strings, which gives NaN"
        case Call("join" | "toString", [], Node() as items) if types.may_be(items, "list"):
            yield write.idiom("to string", items), 1.2, "puts commas between the items"
        case Call("join", [_], Node() as rows) if item_of(types.of(rows)).name == "list":
            flat = editor.swap(rows, f"{editor.code.of(rows)}.flat()")
            yield editor.changed(node, [flat]), 1.0, "leaves commas inside each row"
        case Literal(int()) if isinstance(parent, Call) and parent.name == "indexOf":
            yield write.constant(str(node.value)), 2.4, "is a number, but the items are strings"
    if types.is_a(node, "list") and _is_a_key(editor.code, node):
        yield write.idiom("to string", node), 1.8, "is an array, not a string"


def _in_typed(editor: Editor, node: Node) -> Forms:
    """Yield the conversions between characters and numbers, which compile if they are left out."""
    types, write, parent = editor.code.types, editor.write, node.parent
    match node:
        case Call("toString", [], Node() as letters) if types.is_a(letters, "array"):
            yield (
                write.idiom("to string", letters),
                0.6,
                "gives the array's identity, not its contents",
            )
    if not parent or isinstance(node, Literal):
        return
    beside = [types.of(other).name for other in parent.children if other is not node]
    is_cast = getattr(parent, "name", "") in ("char", "byte", "rune")
    is_joined = "str" in beside and (
        isinstance(parent, Binding)
        or is_a_sum(parent)
        or getattr(parent, "name", "") in ("append", "push_back")
    )
    has_a_letter = any(types.is_a(part, "letter") for part in node.children)
    if types.is_a(node, "int") and (
        is_cast or is_joined or (isinstance(parent, Binding) and "letter" in beside)
    ):
        if has_a_letter and is_joined:
            yield (
                write.idiom("to letter", node),
                1.2,
                "is a number, so its digits are joined to the string",
            )
        elif not has_a_letter:
            yield write.idiom("to digit", node), 1.8, "is a number, not the character of that digit"
    is_computed = isinstance(parent, Binary) and not {*beside} & {*STRINGS}
    if types.is_a(node, "letter") and (
        is_computed or (isinstance(parent, Binding) and "int" in beside)
    ):
        if isinstance(editor.kata.inputs, KeyGrids):
            for first in ("'a'", "'A'"):
                yield (
                    write.binary(node, "-", first),
                    1.8,
                    "is a character code, not the number of a key",
                )
        elif not isinstance(editor.kata.inputs, WordPuzzles):
            yield (
                write.idiom("to number", node),
                1.8,
                "is a character code, not the value of the digit",
            )


def _is_a_key(code: Code, node: Node) -> bool:
    """Return whether a value is compared, or is looked up in or added to a set or a dictionary."""
    match node.parent:
        case Compare([first, second], [operator]):
            return node is first or (operator in ("==", "!=") and node is second)
        case Call("add" | "has", arguments):
            return node in arguments
        case Index(table, key):
            return node is key and code.types.may_be(table, "dict")
    return False
