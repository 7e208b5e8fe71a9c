"""What the edits to expressions share: which expressions to try, and what can go in them."""

from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binding,
    Block,
    Clause,
    Conditional,
    Effect,
    ForEach,
    Function,
    Group,
    If,
    Index,
    Keyed,
    Logical,
    Loop,
    Node,
    Other,
    Slice,
    Unary,
    While,
    integer,
    name_of,
)
from graders.syntax.scopes import Variable, binder_of

_NOT_VALUES = (Assign, Binding, Block, Clause, Conditional, Function, Keyed, Other)
_LONGEST_CONTEXT = 40  # characters
_LONGEST_ENTRY = 5  # values. A literal that has more numbers is a table


def values(code: Code, *types: str) -> list[Node]:
    """Return the expressions whose value is used. If types are given, only those of these types."""
    return [
        node
        for node in code.nodes
        if not (node.is_statement or isinstance(node, _NOT_VALUES) or binder_of(node))
        if not _is_tested_for_presence(node)
        if getattr(node.parent, "kind", "") != "record"  # JavaScript's `{ row }` is also a key
        if not isinstance(node.parent, (Effect, Other))
        or getattr(node.parent, "kind", "") == "Yield"
        if not types or code.types.is_a(node, *types)
    ]


def _is_tested_for_presence(node: Node) -> bool:
    """Return whether this may be the lookup in Go's `value, ok := table[key]`."""
    return isinstance(node, Index) and isinstance(getattr(node.parent, "target", None), Group)


def usable(code: Code, node: Node) -> list[Variable]:
    """Return the variables that could sensibly be used in place of this node."""
    found = [variable for variable in code.scopes.visible(node) if not is_stale(variable, node)]
    function = node.function
    if function and function.function and code.dialect.is_typed:  # it may not capture any more
        captured = code.scopes.variables_in(function)
        return [variable for variable in found if variable in captured]
    return found


def is_stale(variable: Variable, node: Node) -> bool:
    """Return whether the variable only holds what a finished loop left in it."""
    return all(isinstance(loop, ForEach) and not loop.contains(node) for loop in variable.binders)


def destination_of(node: Node) -> Node | None:
    """Return the node that receives this value, looking through conditional expressions."""
    parent = node.parent
    if isinstance(parent, Conditional) and node is not parent.test:
        return destination_of(parent)
    return parent


def context_of(node: Node) -> Node:
    """Return the code around a node that a title should quote."""
    outer = node.parent or node
    while (parent := outer.parent) and not (outer.is_statement or isinstance(parent, (If, Loop))):
        if parent.end - parent.start > _LONGEST_CONTEXT:
            break
        outer = parent
    return outer


def is_in_a_table(node: Node) -> bool:
    """Return whether the node is in a table of numbers, such as a list of moves."""
    while isinstance(node.parent, Group):
        node = node.parent
    numbers = [integer(part) for part in node.walk() if not isinstance(part, Group)]
    if len(numbers) < 2 or None in numbers:
        return False
    return len(numbers) > _LONGEST_ENTRY or -1 in numbers


def is_a_slice(node: Node | None) -> bool:
    return isinstance(node, Slice) or name_of(node) in ("slice", "substring", "substr")


def is_a_condition(node: Node) -> bool:
    """Return whether only the truth of an expression is used."""
    match node.parent:
        case Unary("not"):
            return True
        case Logical() as outer:
            return is_a_condition(outer)
        case If(test) | While(_, test) | Conditional(test):
            return test is node
        case Clause(_, _, tests):
            return node in tests
    return False
