"""Recognizes what code does to a container, however its language spells that."""

from typing import NamedTuple

from graders.syntax.dialect import Action, Dialect, End
from graders.syntax.nodes import (
    Assign,
    Binding,
    Call,
    Compare,
    Index,
    Member,
    Node,
    Other,
    Slice,
    Unary,
    integer,
    root_of,
)
from graders.syntax.scopes import Scopes, Variable, binder_of
from graders.syntax.types import CONTAINERS, Types

_READS = frozenset({Action.PEEK, Action.CONTAINS, Action.GET, Action.SIZE, Action.IS_EMPTY})
_ONLY_OF_SEQUENCES = frozenset({Action.POP, Action.PEEK})


class Operation(NamedTuple):
    """For example, `seen[r][c] = True` is a STORE on `seen[r]`, with the arguments `c`, `True`."""

    action: Action
    node: Node
    container: Node
    variable: Variable | None  # the container, or the one that it is nested in
    arguments: list[Node]
    end: End = End.BACK

    @property
    def is_a_change(self) -> bool:
        return self.action not in _READS


def operation_at(node: Node, dialect: Dialect, scopes: Scopes, types: Types) -> Operation | None:
    """Return the operation that this node is, if it is one."""

    def on(container: Node, action: Action, *arguments: Node, end: End = End.BACK) -> Operation:
        while isinstance(container, Unary):  # a pointer to it
            container = container.operand
        end = End.BEST if types.is_a(container, "heap") else end
        variable = scopes.variable(root_of(container))
        return Operation(action, node, container, variable, list(arguments), end)

    match node:
        case Call(name, arguments, receiver) if not scopes.callee(node):
            is_a_method = receiver and (scopes.variables_in(receiver) or not arguments)
            if receiver and is_a_method and name in dialect.methods:
                action, end = dialect.methods[name]
                if action in _ONLY_OF_SEQUENCES and arguments:  # `pop(0)`, `pop(key)`, `get(i)`
                    is_first = integer(arguments[0]) == 0
                    action, end = (action, End.FRONT) if is_first else (Action.REMOVE, end)
                elif (action in (Action.REMOVE, Action.GET) and not arguments) or (
                    action is Action.REMOVE and integer(arguments[0]) == 0
                ):
                    action, end = Action.POP, End.FRONT
                elif action is Action.STORE and len(arguments) == 1:  # `put` on a queue
                    action = Action.ADD
                if types.is_a(receiver, "stack"):
                    end = End.BACK
                return on(receiver, action, *arguments, end=end)
            if not is_a_method and name in dialect.functions and arguments:
                (action, end), (container, *rest) = dialect.functions[name], arguments
                if rest and isinstance(rest[-1], Unary) and rest[-1].operator == "spread":
                    return on(container, Action.ADD_ALL, rest[-1].operand)
                return on(container, action, *rest, end=end)
        case Compare([item, container], ["in" | "not in"]):
            return on(container, Action.CONTAINS, item)
        case Member(container, "length" | "size"):
            return on(container, Action.SIZE)
        case Binding(Index(container, key), value):
            return on(container, Action.STORE, key, *filter(None, [value]))
        case Binding(target, Slice(owner, low, high)) if scopes.variable(target):
            if scopes.variable(owner) is scopes.variable(target) and (low is None) != (
                high is None
            ):
                return on(target, Action.POP, end=End.FRONT if low else End.BACK)
        case Binding(target, Node() as value) if isinstance(node.parent, Assign):
            if node.parent.operator in ("+=", "|=", "-=") and types.is_a(target, *CONTAINERS):
                is_added = node.parent.operator != "-="
                return on(target, Action.ADD_ALL if is_added else Action.REMOVE, value)
        case Other("Delete", [Index(container, key)]):
            return on(container, Action.REMOVE, key)
        case Index(container, key) if not binder_of(node):
            is_whole = isinstance(node.parent, Index) and node.parent.owner is node
            return None if is_whole else on(container, Action.GET, key)
    return None
