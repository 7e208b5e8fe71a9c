"""Edits to arithmetic: the operator, the grouping, and whether a division rounds down."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    each_and_all,
    is_in_a_table,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    Conditional,
    Effect,
    Group,
    Keyed,
    Literal,
    Logical,
    Node,
    Return,
    Unary,
    integer,
)
from graders.syntax.writing import Snippet

_FOR_NUMBERS = {
    "+": "-", "-": "+", "*": "+", "/": "%", "//": "%", "%": "//", "|": "&", "&": "|", "^": "| &",
    "<<": ">>", ">>": "<<",
}  # fmt: skip
_FOR_SETS = {"+": "|", "-": "& |", "|": "& -", "&": "- |", "^": "-"}
_BITWISE = frozenset({"&", "|", "^", "<<", ">>"})
_DIVISION_COST = 0.4  # below any other edit's, so that no cast or new operator hides the cause


@family()
def wrong_operator(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in code.all(Binary):
        if node.operator in ("+", "^") and _is_a_bit(code, node.right):
            yield editor.edit(
                EditKind.OPERATOR, 1.0, node, _twice(editor, node), editor.operator(node, "|")
            )
            continue
        for other in _alternatives(code, node, node.operator):
            title = f"`{node.operator}` is the wrong operator in {editor.quote(node)}"
            cost = 2.4 if node.operator in _BITWISE else 3.4
            yield editor.edit(EditKind.OPERATOR, cost, node, title, editor.operator(node, other))
    for sign in code.all(Unary):
        if sign.operator == "neg" and not is_in_a_table(sign):
            title = f"{editor.quote(sign)} has the wrong sign"
            yield editor.replace(EditKind.OPERATOR, 3.0, sign, title, sign.operand)


@family()
def wrong_assignment(editor: Editor) -> Iterator[Edit]:
    """Add to a value instead of replacing it, or the reverse."""
    code, write = editor.code, editor.write
    for node in (node for node in code.all(Assign) if len(node.bindings) == 1):
        target, value, own = node.bindings[0].target, node.bindings[0].value, node.operator
        variable, quoted = code.scopes.variable(target), editor.quote(node)
        if node.declares or (variable and variable.writes[0] is target):
            continue
        title, others = f"`{own}` is the wrong operator in {quoted}", {}
        if value is None:
            others = {"++": {"--": 3.6}, "--": {"++": 3.0}}.get(own, {})
        elif own in ("+=", "^=", "=") and _is_a_bit(code, value):
            title, others = title if own == "=" else _twice(editor, node), {"|=": 1.0}
        elif own != "=":
            others = {f"{other}=": 3.2 for other in _alternatives(code, target, own[:-1])} | {
                "=": 3.0
            }
        elif code.types.is_a(target, "int", "set") and node.loops:
            title = f"{quoted} discards the value that {editor.quote(target)} already has"
            others = {"|=" if code.types.is_a(target, "set") else "+=": 2.6}
            if re.match(r"\s*=[-+]\s*\w", code.text[target.end :]):  # `=+` for `+=`
                slip = code.text.index("=", target.end)
                yield editor.edit(
                    EditKind.OPERATOR,
                    0.8,
                    node,
                    title,
                    Splice(slip, slip + 2, f"{code.text[slip + 1]}="),
                )
            for pick in (
                ("min", "max")
                if code.types.is_a(target, "int") and not isinstance(value, Literal)
                else ()
            ):
                yield editor.replace(
                    EditKind.OPERATOR, 3.8, value, title, write.idiom(pick, target, value) or value
                )
        for other, cost in others.items():
            start = code.text.index(own, target.end if node.start == target.start else node.start)
            yield editor.edit(
                EditKind.OPERATOR, cost, node, title, Splice(start, start + len(own), other)
            )


@family()
def misused_statement(editor: Editor) -> Iterator[Edit]:
    """Fix `a == b` or Python's `++a` as a statement, and `a++` as a value."""
    write = editor.write
    for node in editor.code.all(Effect, Assign):
        match node:
            case Effect(Compare([_, _], ["=="]) as test):
                title = f"{editor.quote(test)} compares, and assigns nothing"
                yield editor.edit(EditKind.OPERATOR, 0.5, node, title, editor.operator(test, "="))
            case Effect(Unary(sign, Unary(_, target))) if sign in ("pos", "neg"):
                title = f"{editor.quote(node)} does nothing in Python"
                new = write.assignment(target, "1", "+=" if sign == "pos" else "-=")
                yield editor.edit(EditKind.OPERATOR, 0.5, node, title, editor.instead([node], new))
            case Assign([Binding(target)], "++" | "--") if isinstance(
                node.parent, (Call, Group, Return, Binding, Keyed)
            ):
                is_postfix = node.start == target.start
                effect = "gives the old value" if is_postfix else "also changes the variable"
                new_value = write.binary(target, node.operator[0], "1")
                yield editor.replace(
                    EditKind.OPERATOR, 1.0, node, f"{editor.quote(node)} {effect}", new_value
                )


@family()
def bit_compared_with_one(editor: Editor) -> Iterator[Edit]:
    for test in editor.code.all(Compare):
        match test:
            case Compare([Binary(_, "&", bit) as masked, Literal(1) as one], ["==" | "!=" as own]):
                if integer(bit) != 1:
                    title = (
                        f"{editor.quote(masked)} is the value of the bit, which is 1 only for bit 0"
                    )
                    changes = (
                        editor.operator(test, "!=" if own == "==" else "=="),
                        editor.swap(one, "0"),
                    )
                    yield editor.edit(EditKind.NUMBER, 0.9, test, title, *changes)


@family()
def missing_parentheses(editor: Editor) -> Iterator[Edit]:
    """Give an operand to the operator on its other side: `a + b % c` becomes `(a + b) % c`."""
    code = editor.code
    for node in code.all(Binary, Logical, Conditional):
        for inner in (node.children[0], node.children[-1]):
            is_first = inner is node.children[0]
            has_none = inner.start == node.start if is_first else inner.end == node.end
            if has_none and (cost := _regrouping_cost(editor, node, inner)):
                start = inner.children[-1].start if is_first else node.start
                end = node.end if is_first else inner.children[0].end
                title = f"{editor.quote(inner)} is evaluated first in {editor.quote(node)}"
                yield editor.edit(
                    EditKind.PRECEDENCE,
                    cost,
                    node,
                    title,
                    Splice(start, start, "("),
                    Splice(end, end, ")"),
                )


@family()
def misplaced_parenthesis(editor: Editor) -> Iterator[Edit]:
    code, write = editor.code, editor.write
    for node in code.all(Binary, Call):
        match node:
            case Binary(
                left, "<<" | "-" as own, Binary(middle, "+" | "-" as other, right) as inner
            ) if inner.end < node.end:
                new = write.binary(f"({write.binary(left, own, middle)})", other, right)
            case Call(
                "int" | "Number" | "parseInt" | "ord" | "len", [Binary(left, other, right) as inner]
            ):
                new = write.binary(editor.changed(node, [editor.swap(inner, left)]), other, right)
            case Binary(Call("str" | "chr" | "String", [inner]) as call, other, right) if (
                code.types.is_a(right, "int")
            ):
                new = Snippet(
                    editor.changed(call, [editor.swap(inner, write.binary(inner, other, right))])
                )
            case _:
                continue
        title = f"a parenthesis is in the wrong place in {editor.quote(node)}"
        yield editor.replace(EditKind.PRECEDENCE, 1.8, node, title, new)


@family("python")
def float_division(editor: Editor) -> Iterator[Edit]:
    """Turn `/` into `//`, for code that relies on Python 2."""
    code, edits = editor.code, []
    for node in code.all(Binary, Assign):
        if getattr(node, "operator", "") in ("/", "/=") and not _has_a_float(node):
            left = node.left if isinstance(node, Binary) else node.children[0].children[0]
            slash = code.text.index("/", left.end)
            title = f"{editor.quote(node)} uses `/`, which gives a float in Python 3"
            change = Splice(slash, slash + 1, "//")
            edits.append(editor.edit(EditKind.DIVISION, _DIVISION_COST, node, title, change))
    yield from each_and_all(edits)


@family("javascript")
def unrounded_division(editor: Editor) -> Iterator[Edit]:
    yield from each_and_all(
        editor.replace(
            EditKind.CONVERSION,
            _DIVISION_COST,
            node,
            f"{editor.quote(node)} is not rounded down, so it can be a fraction",
            f"Math.floor({editor.code.of(node)})",
        )
        for node in editor.code.all(Binary)
        if node.operator == "/"
        and getattr(node.parent, "name", "") not in ("floor", "ceil", "trunc")
        if getattr(node.parent, "operator", "") not in ("|", "~", ">>")
    )


def _alternatives(code: Code, node: Node, operator: str) -> list[str]:
    if code.types.is_a(node, "set"):
        return _FOR_SETS.get(operator, "").split()
    others = _FOR_NUMBERS.get(operator, "") if code.types.may_be(node, "int") else ""
    return (others.replace("//", "/") if code.dialect.has_braces else others).split()


def _is_a_bit(code: Code, node: Node) -> bool:
    variable = code.scopes.variable(node)
    origins = variable.values[:1] if variable else [node]
    return any(getattr(origin, "operator", "") == "<<" for origin in origins)


def _twice(editor: Editor, node: Node) -> str:
    return f"{editor.quote(node)} gives a wrong mask if that bit is already set"


def _regrouping_cost(editor: Editor, outer: Node, inner: Node) -> float | None:
    match outer, inner:
        case Binary(_, own), Compare() | Unary("not") if own in _BITWISE:
            return 0.8
        case Binary(_, own), Binary(_, other) if own in _BITWISE or other in _BITWISE:
            return 1.4
        case Binary(_, own), Binary(_, other) if editor.write.level(own) != editor.write.level(
            other
        ):
            return 1.4 if other == "%" else 2.2 if other in ("/", "//") else 3.6
        case Logical("or"), Logical("and"):
            return 1.8
        case Conditional(), Binary():
            return 2.2
    return None


def _has_a_float(division: Node) -> bool:
    """Return whether a division involves a float, so that Python 2 would not round it down."""
    return any(call.name == "float" for call in division.find(Call)) or any(
        isinstance(literal.value, float) for literal in division.find(Literal)
    )
