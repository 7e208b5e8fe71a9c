"""What the edits to expressions share: which expressions to try, and what can go in them."""

from collections.abc import Iterable, Sequence

from graders.repair.edit import Edit
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    Comprehension,
    Conditional,
    Effect,
    ForEach,
    Group,
    Index,
    Literal,
    Member,
    Name,
    Node,
    Other,
    Return,
    Slice,
    Unary,
    integer,
)
from graders.syntax.scopes import Variable, binder_of

_VALUES = (Name, Literal, Unary, Binary, Member, Index, Slice, Call, Group, Comprehension)
_LONGEST_CONTEXT = 40  # characters
_LONGEST_ENTRY = 5  # values. A literal that has more numbers is a table
_EACH_COPY = 0.2  # the extra cost of making the same edit everywhere


def values(code: Code, *types: str) -> list[Node]:
    """Return the expressions whose value is used. If types are given, only those of these types."""
    return [
        node
        for node in code.all(*_VALUES)
        if not (binder_of(node) or isinstance(node.parent, Effect))
        if not isinstance(node.parent, Other) or node.parent.kind == "Yield"
        if not types or code.types.is_a(node, *types)
    ]


def usable(code: Code, node: Node) -> list[Variable]:
    """Return the variables that could sensibly be used in place of this node."""
    found = [variable for variable in code.scopes.visible(node) if not is_stale(variable, node)]
    function = node.function
    if function and function.function and code.dialect.is_typed:  # it may not capture any more
        return [variable for variable in found if variable in code.scopes.variables_in(function)]
    return found


def is_stale(variable: Variable, node: Node) -> bool:
    """Return whether the variable only holds what a finished loop left in it."""
    loops = variable.binders
    return bool(loops) and all(
        isinstance(loop, ForEach) and not loop.contains(node) for loop in loops
    )


def holder_of(node: Node) -> Node | None:
    """Return the node that receives this value, looking through conditional expressions."""
    parent = node.parent
    is_a_branch = isinstance(parent, Conditional) and node is not parent.test
    return holder_of(parent) if parent and is_a_branch else parent


def context_of(node: Node) -> Node:
    """Return the code around a node that a title should quote."""
    outer = node.parent or node
    while isinstance(parent := outer.parent, (*_VALUES, Compare, Binding, Assign, Return)):
        if parent.end - parent.start > _LONGEST_CONTEXT:
            break
        outer = parent
    return outer


def is_a_sum(node: Node | None) -> bool:
    return isinstance(node, Binary) and node.operator in ("+", "-")


def is_in_a_table(node: Node) -> bool:
    """Return whether the node is in a table of numbers, such as a list of moves."""
    while isinstance(node.parent, Group):
        node = node.parent
    numbers = [integer(part) for part in node.walk() if not isinstance(part, Group)]
    if len(numbers) < 2 or None in numbers:
        return False
    return len(numbers) > _LONGEST_ENTRY or -1 in numbers


def together(edits: Sequence[Edit]) -> Edit:
    """Return one edit that makes all of these, with the title of the first."""
    splices = tuple(splice for edit in edits for splice in edit.splices)
    lines = tuple(dict.fromkeys(line for edit in edits for line in edit.lines))
    return edits[0]._replace(splices=splices, lines=lines, cost=edits[0].cost + _EACH_COPY)


def each_and_all(edits: Iterable[Edit]) -> list[Edit]:
    """Return the edits, and one that makes them all, since a mistake is often repeated."""
    found = list(edits)
    return [*found, together(found)] if len(found) > 1 else found
