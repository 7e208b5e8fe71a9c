"""Edits that make a number 1 higher or lower, wherever it is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from graders.catalog.base.signature import INT
from graders.inputs.boards import Boards
from graders.repair.edit import Edit, together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    destination_of,
    is_a_slice,
    is_in_a_table,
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
    If,
    Index,
    Keyed,
    Literal,
    Node,
    Return,
    Slice,
    While,
    integer,
    is_a_sum,
    name_of,
)
from graders.syntax.scopes import Variable
from graders.syntax.writing import Snippet

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_LIKELY = 2.6  # up to this cost, an edit is also tried on a value of unknown type
_WITH_A_CONSTANT = 2.2  # `n - 1` is more often off by one than `n`
_FULL_MASK = 1.5  # `1 << n` in place of `(1 << n) - 1`
_GOES_NEGATIVE = 0.7
_KNIGHT_MARGIN = 2  # the longer leg of a move


@family()
def off_by_one(editor: Editor) -> Iterator[Edit]:
    """Shift one number, or all the copies of it in one condition or in the whole file."""
    code, copies = editor.code, defaultdict(list)
    for node, step in product(values(code, "int", ""), (1, -1)):
        value, cost = integer(node), _cost(editor, node, step)
        if cost is None or is_in_a_table(node) or (step > 0 and _is_one_step_on(code, node)):
            continue
        if _widens_a_tolerance(node, step):
            continue
        if name_of(node) == "<<" and step < 0 and not node.loops:
            cost = _FULL_MASK
        elif _has_a_constant(node) or name_of(node) == "<<":
            cost = min(cost, _WITH_A_CONSTANT)
        elif (value, step) == (0, -1):
            cost += _GOES_NEGATIVE
        is_worth_a_try = cost <= _LIKELY and not isinstance(node, (Group, Literal))
        if code.types.is_a(node, "int") or is_worth_a_try:
            title, new = _title(editor, node, step), shifted(editor, node, step)
            yield (edit := editor.replace(_kind(editor, node), cost, node, title, new))
            if not isinstance(node.parent, (Binding, Group)):
                copies[_shape_of(code, node), step].append(edit)
    for edits in copies.values():
        yield from together(edits)


@family()
def narrow_board(editor: Editor) -> Iterator[Edit]:
    """Widen the part of an endless board that is searched, since a path may overshoot its ends."""
    code, target = editor.code, editor.problem.parameters
    edits = defaultdict(list)
    for test in code.all(Compare) if set(target.values()) == {INT} else ():
        is_a_bound = test.operators[0][0] in "<>" and isinstance(test.statement, If)
        for bound in test.operands if is_a_bound and test.loops else ():
            used = code.scopes.variables_in(bound)
            if (used and set(used) <= set(target)) or integer(bound) in (0, -1):
                step = _KNIGHT_MARGIN if used else -_KNIGHT_MARGIN
                title = f"{editor.quote(test)} rules out squares that a shortest path can need"
                new = shifted(editor, bound, step)
                edits[step].append(editor.replace(EditKind.OFFSET, 0.9, bound, title, new))
    for side in edits.values():
        yield from together(side) or side


def shifted(editor: Editor, node: Node, step: int) -> Snippet:
    """Return the expression plus `step`, which goes into its constant if it has one."""
    write, total = editor.write, step
    if (value := integer(node)) is not None:
        return Snippet(str(value + step))
    if isinstance(node, Binary) and _has_a_constant(node):
        if (constant := integer(node.right)) is None:
            left = shifted(editor, node.left, step)
            if left.text == "0" and node.operator == "+":
                return write.snippet(node.right)
            return write.binary(left, node.operator, node.right)
        total += constant if node.operator == "+" else -constant
        node = node.left
    sign = "+" if total > 0 else "-"
    return write.binary(node, sign, str(abs(total))) if total else write.snippet(node)


def _cost(editor: Editor, node: Node, step: int) -> float | None:
    """Return the cost of adding `step` to a node in its place, or None if that makes no sense."""
    value, place = integer(node), destination_of(node)
    counts_from_1 = isinstance(editor.kata.inputs, Boards)
    match place:
        case Return():
            return 2.4 if value is None else 2.6
        case Call("range", arguments) if node not in arguments[2:]:
            # A loop that already looks one position ahead seldom needs to go further.
            looks_ahead = re.search(r"\+ ?1 ?[:\]]", editor.code.of(node.statement))
            return 2.0 if looks_ahead and step > 0 and not _has_a_constant(node) else 1.8
        case Call("range"):
            return None
        case Slice() | Call() if is_a_slice(place):
            is_a_bound = node not in (place.children[0], getattr(place, "step", None))
            return 1.9 if is_a_bound and (value, step) != (0, -1) else None
        case Compare([Index(), _], ["==" | "!="]) if value is not None:
            # A test for a value that no cell holds would only switch the test off.
            numbers = (other for other in editor.code.all(Literal) if not is_in_a_table(other))
            held = {integer(other) for other in numbers if not other.enclosing(Return)}
            return 2.6 if value + step in {0, 1, *held} else None
        case Compare():
            return _cost_in_comparison(place, node, step)
        case Binding(target) if value == 0 and _is_compared_with_a_number(editor.code, target):
            return 3.2  # the limit is more likely to be wrong than the start of the count
        case Binding() | Keyed() | Group() if (value, step) == (1, 1) and not node.loops:
            return 3.8  # a count that starts at 2 only makes up for a step that is lost later
        case Keyed() | Binding() if value is not None and _is_set_at_both_ends(editor, node):
            return 3.2  # two sides that start alike are right, and their sum is what is wrong
        case Binding() if counts_from_1 and isinstance(node, Index):
            return 2.2  # a ladder's end counts from 1, and an index from 0
        case Binding() | Keyed() | Group() | Call() if value is not None:
            return 1.5 if value + step in (-1, 0, 1) and not node.loops else 2.6
        case Binding() | Keyed() | Group() | Call():
            return 2.8 if step > 0 else 4.2
        case Index(_, index) if node is index and (value is None or value + step in (0, 1)):
            return 3.4 if counts_from_1 or isinstance(node, (Binary, Literal)) else None
        case Binary(_, "*" | "/" | "//" | "%" | "<<") if value is not None:
            return 2.6 if value + step > 1 else None
        case Binary(left, "/" | "//" | "%") if node is left and counts_from_1:
            return 2.4
    return None


def _cost_in_comparison(test: Compare, node: Node, step: int) -> float | None:
    value, is_last = integer(node), node is test.operands[-1]
    if _has_a_constant(node) or abs(value or 0) > 1:
        return 1.9 if isinstance(test.parent, While) else 2.6
    operator = test.operators[-1 if is_last else 0]
    # `i < n + 1` is better written `i <= n`, which is another family's edit.
    is_a_new_comparison = operator in (("<", ">=") if (step > 0) == is_last else ("<=", ">"))
    if is_a_new_comparison or operator.endswith("in") or (value is None and not is_last):
        return None
    return 2.2 if (operator, step) in (("==", -1), ("<=", 1)) else 3.0


def _kind(editor: Editor, node: Node) -> EditKind:
    parent = node.parent
    if isinstance(parent, Compare) and editor.kata.inputs.is_indexed:
        is_an_ordering = parent.operators[0][0] in "<>"
        if is_an_ordering and isinstance(node.statement, If) and not parent.find(Index):
            return EditKind.BOUND
    is_a_position = isinstance(parent, (Index, Slice, Binary)) or name_of(parent) == "range"
    return EditKind.NUMBER if isinstance(node, Literal) and not is_a_position else EditKind.OFFSET


def _title(editor: Editor, node: Node, step: int) -> str:
    quote, wrong = editor.quote, f"1 too {'low' if step > 0 else 'high'}"
    match parent := node.parent:
        case Return():
            return f"{quote(parent)} gives a result that is {wrong}"
        case Call("range", arguments):
            is_descending = any((integer(third) or 0) < 0 for third in arguments[2:])
            end = "starts" if node is arguments[0] and arguments[1:] else "stops"
            return f"{quote(parent)} {end} too {'late' if (step > 0) == is_descending else 'early'}"
        case Binding(target) if variable := editor.code.scopes.variable(target):
            if target is variable.writes[0] and variable.writes[1:]:
                return f"{quote(target)} starts at {quote(node)}, which is {wrong}"
            if name_of(parent.parent) == "=":
                return f"{quote(target)} is set to {quote(node)}, which is {wrong}"
        case Binding(Index() as target) if name_of(parent.parent) == "=":
            return f"{quote(target)} is set to {quote(node)}, which is {wrong}"
        case Slice() | Call() if is_a_slice(parent):
            return f"{quote(node)} is {wrong} in {quote(parent)}"
        case Group(_, items) | Call(_, items) if node in items[: len(_ORDINALS)] and items[1:]:
            return f"the {_ORDINALS[items.index(node)]} value in {quote(parent)} is {wrong}"
    return f"{quote(node)} is {wrong} in {quote(context_of(node))}"


def _shape_of(code: Code, node: Node) -> tuple[object, ...]:
    """Return what the copies of one mistake have in common, such as `word[i:]` and `other[j:]`."""
    parent = node.parent or node
    if isinstance(parent, Binary):  # a number is the same in `/` and in `%`
        return code.of(node), node is parent.left
    before, after = code.text[parent.start : node.start], code.text[node.start : parent.end]
    pattern = re.sub(r"[A-Za-z_]\w*|\s", "", f"{before}@{after}")
    return pattern, name_of(parent), isinstance(node.statement, If) and node.statement


def _is_set_at_both_ends(editor: Editor, number: Node) -> bool:
    """Return whether the start and the goal both get this number, as in a bidirectional search."""
    code, ends = editor.code, set(editor.problem.ends)
    keyed: dict[Node, set[Variable]] = {
        literal: ends.intersection(code.scopes.variables_in(literal.parent))
        for literal in code.all(Literal)
        if isinstance(literal.parent, (Keyed, Binding)) and code.are_same(literal, number)
    }
    return bool(keyed.get(number)) and len(set().union(*keyed.values())) == 2


def _is_compared_with_a_number(code: Code, target: Node) -> bool:
    variable = code.scopes.variable(target)
    tests = (use.parent for use in (variable.reads if variable else ()))
    return any(isinstance(test, Compare) and integer(test.operands[-1]) for test in tests)


def _is_one_step_on(code: Code, node: Node) -> bool:
    """Return whether this is the value in `dist[b] = dist[a] + 1`. A step never counts twice."""
    match node.parent:
        case Binding(Index(table), Binary(Index(source), "+", one)) if node.loops:
            return integer(one) == 1 and code.are_same(table, source)
    return False


def _widens_a_tolerance(node: Node, step: int) -> bool:
    """Return whether `min(scores) + 1` would allow more slack. That only makes a failure rarer."""
    match node:
        case Binary(Call("min" | "max", [_]), "+" | "-" as sign, Literal()):
            return isinstance(node.parent, (Binding, Compare)) and (step > 0) == (sign == "+")
    return False


def _has_a_constant(node: Node) -> bool:
    if not (isinstance(node, Binary) and is_a_sum(node)):
        return False
    return any(integer(side) is not None for side in node.children) or _has_a_constant(node.left)
