"""Edits to arithmetic: the operator, the grouping, and whether a division rounds down."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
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
    Literal,
    Logical,
    Node,
    Return,
    Unary,
    integer,
    is_a_sum,
    name_of,
)

_FOR_NUMBERS = {
    "+": "-", "-": "+", "/": "%", "//": "%", "%": "//", "|": "&", "&": "|", "^": "&", "<<": ">>",
    ">>": "<<",
}  # fmt: skip
_FOR_SETS = {"+": "|", "-": "& |", "|": "& -", "&": "- |", "^": "-"}
_BITWISE = frozenset({"&", "|", "^", "<<", ">>"})
_ROUNDING = frozenset({"floor", "ceil", "trunc", "|", "~", ">>"})
_DIVISION_COST = 0.3  # below any other edit's, so that no cast or new operator hides the cause


@family()
def wrong_operator(editor: Editor) -> Iterator[Edit]:
    """Change the operator of a calculation, or of an assignment such as `+=`."""
    code = editor.code
    for node in code.all(Binary, Assign):
        suffix = "=" if isinstance(node, Assign) else ""
        own = name_of(node)
        parts = node.children[0].children if suffix and node.children else node.children
        if len(parts) != 2 or own in ("++", "--") or (suffix and not _is_an_update(code, node)):
            continue
        (left, right), quoted = parts, editor.quote(node)
        title, operator = f"`{own}` is the wrong operator in {quoted}", own.removesuffix(suffix)
        others = dict.fromkeys(_alternatives(code, left, operator), 3.2)
        if operator in ("+", "^") and _is_a_bit(code, right):
            title, others = f"{quoted} gives a wrong mask if that bit is already set", {"|": 1.0}
        elif own == "=" and code.types.is_a(left, "int", "set"):
            title = f"{quoted} discards the value that {editor.quote(left)} already has"
            is_a_union = code.types.is_a(left, "set") or _is_a_bit(code, right)
            others = {"|" if is_a_union else "+": 2.4}
            if not (is_a_union or isinstance(right, Literal)):
                lower = str(editor.write.idiom("min", left, right))
                yield editor.replace(EditKind.OPERATOR, 3.6, right, title, lower)
        elif suffix and operator and code.types.of(left) == code.types.of(right):
            others[""] = 3.0
        start = code.text.index(own, left.end)
        for other, cost in others.items():
            change = Splice(start, start + len(own), other + suffix)
            yield editor.edit(EditKind.OPERATOR, cost, node, title, change)


@family()
def overwritten_flags(editor: Editor) -> Iterator[Edit]:
    """Combine a flag with its earlier value, where only the last test decides it."""
    code = editor.code
    for flag in code.scopes:
        match flag.values:
            case [Literal(bool() as initial), *later]:
                joint = "and" if initial else "or"
            case _:
                continue
        for value in later:
            if not (isinstance(value, Literal) or flag in code.scopes.variables_in(value)):
                # A call comes first, so that it still runs once the flag is decided.
                parts = (value, flag.name) if value.find(Call) else (flag.name, value)
                title = f"{editor.quote(value.statement)} overwrites `{flag.name}`"
                title += ", so only the last value counts"
                new = editor.write.joined(joint, parts)
                yield editor.replace(EditKind.OPERATOR, 1.6, value, title, new)


@family()
def misused_operator(editor: Editor) -> Iterator[Edit]:
    """Fix `a == b` as a statement, `a++` as a value, and `(mask & bit) == 1`."""
    for node in editor.code.all(Compare, Assign):
        match node, node.parent:
            case Compare([_, _], ["=="]) as test, Effect():
                title = f"{editor.quote(test)} compares, and assigns nothing"
                yield editor.edit(EditKind.OPERATOR, 0.5, test, title, editor.operator(test, "="))
            case Assign(
                [Binding(target)], "++" | "--" as own
            ), Call() | Group() | Return() | Compare():
                is_postfix = node.start == target.start
                effect = "gives the old value" if is_postfix else "also changes the variable"
                title = f"{editor.quote(node)} {effect}"
                if not isinstance(node.parent, Compare):
                    new = editor.write.binary(target, own[0], "1")
                    yield editor.replace(EditKind.OPERATOR, 1.0, node, title, new)
                if is_postfix:  # later code may rely on the change
                    prefixed = f"{own}{editor.code.of(target)}"
                    cost = 1.0 if isinstance(node.parent, Compare) else 1.5
                    yield editor.replace(EditKind.OPERATOR, cost, node, title, prefixed)
            case Compare([Binary(_, "&", bit) as masked, Literal(1)], ["==" | "!=" as own]), _:
                if integer(bit) != 1:
                    title = f"{editor.quote(masked)} is the value of the bit, which need not be 1"
                    new = editor.write.binary(masked, "!=" if own == "==" else "==", "0")
                    yield editor.replace(EditKind.NUMBER, 0.9, node, title, new)


@family("python")
def logic_on_sets(editor: Editor) -> Iterator[Edit]:
    """Combine sets with `&` or `|`, where `and` or `or` only picks one of them."""
    for node in editor.code.all(Logical):
        if all(editor.code.types.is_a(part, "set") for part in node.operands):
            operator, meant = ("&", "intersection") if node.operator == "and" else ("|", "union")
            title = f"{editor.quote(node)} gives one of the sets, not their {meant}"
            changes = (editor.operator(node, operator, at) for at in range(len(node.operands) - 1))
            yield editor.edit(EditKind.OPERATOR, 1.0, node, title, *changes)


@family()
def missing_parentheses(editor: Editor) -> Iterator[Edit]:
    """Give an operand to the operator on its other side: `a + b % c` becomes `(a + b) % c`."""
    for node in editor.code.all(Binary, Logical, Conditional):
        first, last = node.children[0], node.children[-1]
        spans = {}
        if first.children and first.start == node.start:  # it has no parentheses yet
            spans[first] = first.children[-1].start, node.end
        if last.children and last.end == node.end:
            spans[last] = node.start, last.children[0].end
        for inner, (start, end) in spans.items():
            if cost := _regrouping_cost(node, inner):
                title = f"{editor.quote(inner)} is evaluated first in {editor.quote(node)}"
                changes = Splice(start, start, "("), Splice(end, end, ")")
                yield editor.edit(EditKind.PRECEDENCE, cost, node, title, *changes)


@family()
def misplaced_parenthesis(editor: Editor) -> Iterator[Edit]:
    """Move a term out of parentheses, as in `1 << (n - 1)` or `Number(code[i] + step)`."""
    for inner in (node for node in editor.code.all(Binary) if is_a_sum(node)):
        outer = inner.parent
        if not (outer and inner is outer.children[-1] and inner.end < outer.end):
            continue
        if name_of(outer) in ("<<", "int", "Number", "parseInt", "ord", "len"):
            if isinstance(outer, Binary):
                kept = f"({editor.write.binary(outer.left, '<<', inner.left)})"
            else:
                kept = editor.changed(outer, [editor.swap(inner, inner.left)])
            title = f"a parenthesis closes too late in {editor.quote(outer)}"
            new = editor.write.binary(kept, inner.operator, inner.right)
            yield editor.replace(EditKind.PRECEDENCE, 1.2, outer, title, new)


@family("python")
def float_division(editor: Editor) -> Iterator[Edit]:
    """Turn `/` into `//`, for code that relies on Python 2."""
    code, edits = editor.code, []
    for node in code.all(Binary, Assign):
        if name_of(node) in ("/", "/=") and not re.search(r"float|\d\.", code.of(node)):
            left = node.left if isinstance(node, Binary) else node.children[0].children[0]
            slash = code.text.index("/", left.end)
            title = f"{editor.quote(node)} uses `/`, which gives a float in Python 3"
            change = Splice(slash, slash + 1, "//")
            edits.append(editor.edit(EditKind.DIVISION, _DIVISION_COST, node, title, change))
    return singly_and_together(edits)


@family("javascript")
def unrounded_division(editor: Editor) -> Iterator[Edit]:
    edits = []
    for node in editor.code.all(Binary):
        if node.operator == "/" and name_of(node.parent) not in _ROUNDING:
            title = f"{editor.quote(node)} is not rounded down, so it can be a fraction"
            new = f"Math.floor({editor.code.of(node)})"
            edits.append(editor.replace(EditKind.CONVERSION, _DIVISION_COST, node, title, new))
    return singly_and_together(edits)


def _is_an_update(code: Code, assignment: Node) -> bool:
    """Return whether an assignment in a loop changes one value that already exists."""
    target = assignment.children[0].children[0]
    variable = code.scopes.variable(target)
    is_new = variable is not None and variable.writes[0] is target
    return len(assignment.children) == 1 and bool(assignment.loops) and not is_new


def _alternatives(code: Code, operand: Node, operator: str) -> list[str]:
    if code.types.is_a(operand, "set"):
        return _FOR_SETS.get(operator, "").split()
    is_in_a_string = code.types.is_a(operand.parent or operand, "str")
    is_a_number = code.types.is_a(operand, "int") and not is_in_a_string
    others = _FOR_NUMBERS.get(operator, "") if is_a_number else ""
    return (others.replace("//", "/") if code.dialect.has_braces else others).split()


def _is_a_bit(code: Code, node: Node) -> bool:
    variable = code.scopes.variable(node)
    return name_of(variable.values[0] if variable and variable.values else node) == "<<"


def _regrouping_cost(outer: Node, inner: Node) -> float | None:
    match outer, inner:
        case Binary(_, own), Compare() | Unary("not") if own in _BITWISE:
            return 0.8
        case Binary(_, own), Binary(_, other) if own != other and {own, other} & _BITWISE:
            return 1.4
        case Binary(_, "+" | "-"), Binary(_, "%" | "/" | "//"):
            return 1.6
        case Logical("or"), Logical("and"):
            return 1.8
        case Conditional(), Binary():
            return 2.2
    return None
