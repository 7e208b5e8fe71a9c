"""Edits that make a number 1 higher or lower, wherever it is."""

import re
from collections import defaultdict
from collections.abc import Iterator

from graders.inputs.boards import Boards
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    holder_of,
    is_a_sum,
    is_in_a_table,
    together,
    values,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Compare,
    Group,
    Index,
    Keyed,
    Literal,
    Node,
    Return,
    Slice,
    While,
    integer,
)
from graders.syntax.writing import Expression

_SLICING = frozenset({"slice", "substring", "substr", "subList", "copyOfRange"})
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_LIKELY = 2.6  # up to this cost, an edit is also tried on unknown types, and on all its copies
_WITH_A_CONSTANT = 2.2  # `n - 1` is more often off by one than `n`
_GOES_NEGATIVE = 0.7


@family()
def off_by_one(editor: Editor) -> Iterator[Edit]:
    code, copies = editor.code, defaultdict(list)
    for node in values(code, "int", ""):
        for step in (1, -1):
            cost = _cost(editor, node, step)
            if cost is None or (cost > _LIKELY and not code.types.is_a(node, "int")):
                continue
            is_a_position = isinstance(node.parent, (Index, Slice, Binary)) or _is_in_range(node)
            is_a_constant = isinstance(node, Literal) and not is_a_position
            kind = EditKind.NUMBER if is_a_constant else EditKind.OFFSET
            title, new = _title(editor, node, step), shifted(editor, node, step)
            yield (edit := editor.replace(kind, cost, node, title, new))
            if cost <= _LIKELY or isinstance(node, Literal):
                copies[_shape_of(code, node), step].append(edit)
    yield from (together(edits) for edits in copies.values() if len(edits) > 1)


def shifted(editor: Editor, node: Node, step: int) -> Expression:
    """Return the expression plus `step`, which goes into its constant if it has one."""
    write, total = editor.write, step
    if (value := integer(node)) is not None:
        return str(value + step)
    if isinstance(node, Binary) and _has_a_constant(node):
        if (constant := integer(node.right)) is None:
            left = shifted(editor, node.left, step)
            is_gone = left == "0" and node.operator == "+"
            return node.right if is_gone else write.binary(left, node.operator, node.right)
        total += constant if node.operator == "+" else -constant
        node = node.left
    return write.binary(node, "+" if total > 0 else "-", str(abs(total))) if total else node


def _cost(editor: Editor, node: Node, step: int) -> float | None:
    """Return the cost of adding `step` to the node, or None if that makes no sense."""
    value, cost = integer(node), _cost_of_place(editor, node, step)
    if cost is None or is_in_a_table(node) or (isinstance(node, Literal) and value is None):
        return None
    if _has_a_constant(node) or getattr(node, "operator", "") == "<<":
        return min(cost, _WITH_A_CONSTANT)
    return cost + _GOES_NEGATIVE if (value, step) == (0, -1) else cost


def _cost_of_place(editor: Editor, node: Node, step: int) -> float | None:
    value = integer(node)
    match holder := holder_of(node):
        case Return():
            return 1.7 if value is None else 2.6
        case Call("range", arguments):
            return None if node in arguments[2:] else 1.8
        case Slice() | Call() if getattr(holder, "name", "slice") in _SLICING:
            is_a_bound = node not in (holder.children[0], getattr(holder, "step", None))
            return 1.9 if is_a_bound and (value, step) != (0, -1) else None
        case Compare():
            return _cost_in_comparison(holder, node, step)
        case Binding() | Keyed() | Group() | Call() if value is not None:
            return 1.5 if getattr(holder.parent, "operator", "=") == "=" else 3.6
        case Binding() | Keyed() | Group() | Call():
            return 3.0 if step > 0 else 4.2
        case Index(_, index) if node is index:
            is_negative = (value, step) == (0, -1) and editor.code.dialect.has_braces
            return None if is_negative else 4.4 if value is None else 3.4
        case Binary(left, "/" | "//" | "%") if node is left and value is None:
            return 2.4 if isinstance(editor.kata.inputs, Boards) else 4.4
        case Binary() if not is_a_sum(holder):
            return 3.4 if value is None else 2.6 if value + step > 1 else None
    return None


def _cost_in_comparison(test: Compare, node: Node, step: int) -> float | None:
    value, is_last = integer(node), node is test.operands[-1]
    cost = 1.9 if isinstance(test.parent, While) else 2.6
    if _has_a_constant(node) or (value is not None and abs(value) > 1):
        return cost
    operator = test.operators[-1 if is_last else 0]
    is_raised = (step > 0) == is_last
    # `i < n + 1` is better written `i <= n`, which is another family's edit.
    if operator in (("<", ">=") if is_raised else ("<=", ">")) or operator in ("in", "not in"):
        return None
    return cost + 0.4 if is_last or value is not None else None


def _title(editor: Editor, node: Node, step: int) -> str:
    quote, wrong = editor.quote, f"1 too {'low' if step > 0 else 'high'}"
    match parent := node.parent:
        case Return():
            return f"{quote(parent)} gives a result that is {wrong}"
        case Call("range", arguments):
            is_descending = any((integer(third) or 0) < 0 for third in arguments[2:])
            end = "starts" if node is arguments[0] and arguments[1:] else "stops"
            return f"{quote(parent)} {end} too {'late' if (step > 0) == is_descending else 'early'}"
        case Binding(target) if (variable := editor.code.scopes.variable(target)) and (
            isinstance(node, Literal) and target is variable.writes[0] and variable.writes[1:]
        ):
            return f"{quote(target)} starts at {node.value}, which is {wrong}"
        case Group(_, items) | Call(_, items) if node in items and 1 < len(items) <= len(_ORDINALS):
            return f"the {_ORDINALS[items.index(node)]} value in {quote(parent)} is {wrong}"
    return f"{quote(node)} is {wrong} in {quote(context_of(node))}"


def _shape_of(code: Code, node: Node) -> tuple[object, ...]:
    """Return what the copies of one mistake have in common, such as `word[i:]` and `other[j:]`."""
    parent = node.parent or node
    text = re.sub(r"[A-Za-z_]\w*", "x", "".join(code.of(node).split()))
    if isinstance(parent, Binary):  # a divisor is the same in `/` and in `%`
        return text, node is parent.left
    operators = tuple(getattr(parent, "operators", ()))
    return (
        text,
        type(parent),
        getattr(parent, "name", ""),
        operators,
        node is parent.children[-1],
        node is getattr(parent, "low", None),
    )


def _has_a_constant(node: Node) -> bool:
    if not (isinstance(node, Binary) and is_a_sum(node)):
        return False
    return any(integer(side) is not None for side in node.children) or _has_a_constant(node.left)


def _is_in_range(node: Node) -> bool:
    return isinstance(node.parent, Call) and node.parent.name == "range"
