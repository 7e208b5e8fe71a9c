"""Recognizes what code does to a container, however its language spells that."""

from typing import NamedTuple

from graders.syntax.dialect import Action, Dialect, End
from graders.syntax.nodes import (
    Assign,
    Binary,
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
)
from graders.syntax.scopes import Scopes, Variable, binder_of
from graders.syntax.types import CONTAINERS, Types

_READS = frozenset({Action.PEEK, Action.CONTAINS, Action.GET, Action.SIZE, Action.IS_EMPTY})
_KEYED = ("set", "dict", "record")  # where 0 is an item or a key, and not the front


class Operation(NamedTuple):
    """For example, `seen[r][c] = True` is a STORE on `seen[r]`, with the arguments `c`, `True`."""

    action: Action
    node: Node
    container: Node
    variable: Variable | None  # the container, or the one that it is nested in
    arguments: list[Node]
    end: End = End.BACK

    @property
    def key(self) -> Node:
        """The first argument: the key or index, or else the item."""
        return self.arguments[0]

    @property
    def is_a_change(self) -> bool:
        return self.action not in _READS


def operation_at(node: Node, dialect: Dialect, scopes: Scopes, types: Types) -> Operation | None:
    """Return the operation that this node is, if it is one."""
    if not isinstance(node, (Call, Compare, Member, Binding, Other, Index)):
        return None
    return _Reader(node, dialect, scopes, types).operation()


def end_at(position: Node) -> End | None:
    """Return the end that an index or an iterator means: `0`, `-1`, `len(q) - 1` or `q.begin()`."""
    match position:
        case Binary(Call("len" | "size") | Member(_, "length"), "-", one) if integer(one) == 1:
            return End.BACK
        case Call("begin" | "end" as name, []):
            return End.FRONT if name == "begin" else End.BACK
    return {0: End.FRONT, -1: End.BACK, None: None}.get(integer(position))


class _Reader(NamedTuple):
    node: Node
    dialect: Dialect
    scopes: Scopes
    types: Types

    def operation(self) -> Operation | None:
        match node := self.node:
            case Call() if not self.scopes.callee(node):
                return self._call(node)
            case Compare([item, container], ["in" | "not in"]):
                return self._on(container, Action.CONTAINS, [item])
            case Member(container, "length" | "size") if not self.scopes.variable(node):
                return None if binder_of(node) else self._on(container, Action.SIZE, [])
            case Binding(Index(container, key), value):
                return self._on(container, Action.STORE, [key, value] if value else [key])
            case Binding(target, Node() as value) if isinstance(node.parent, Assign):
                return self._assignment(target, node.parent.operator, value)
            case Other("Delete", [Index(container, key)]):
                return self._removal(container, [key])
            case Index(container, key) if not binder_of(node):
                is_nested = isinstance(node.parent, Index) and node.parent.owner is node
                is_deleted = getattr(node.parent, "kind", "") == "Delete"
                return None if is_nested or is_deleted else self._on(container, Action.GET, [key])
        return None

    def _call(self, call: Call) -> Operation | None:
        receiver, arguments = call.receiver, call.arguments
        # The receiver may be a module or a class instead, as in `heapq.heappush(heap, entry)`.
        if receiver and (self.scopes.variables_in(receiver) or not arguments):
            method = self.dialect.methods.get(call.name)
            return method and self._method(receiver, *method, arguments)
        if arguments and (function := self.dialect.functions.get(call.name)):
            return self._on(arguments[0], function.action, arguments[1:], function.end)
        return None

    def _method(self, owner: Node, action: Action, end: End, arguments: list[Node]) -> Operation:
        """Return a method's operation. The same name can do several things, by its arguments."""
        match action, arguments:
            case Action.POP | Action.REMOVE, [_, *_]:
                return self._removal(owner, arguments)
            case Action.REMOVE | Action.GET, []:  # Java's `remove()`, or `get()` on a `Queue`
                action, end = Action.POP, End.FRONT
            case Action.STORE, [_]:  # `put` on a `Queue`, or `set` on a `BitSet`
                action = Action.ADD
            case Action.ADD, [*_, Call("begin", [], Node() as source), Call("end", [])]:
                action, arguments = Action.ADD_ALL, [source]
            case Action.ADD, [position, item] if self._takes_a_position(owner):
                end, arguments = end_at(position) or end, [item]
        return self._on(owner, action, arguments, end)

    def _takes_a_position(self, container: Node) -> bool:
        is_an_insertion = getattr(self.node, "name", "") in ("insert", "add")
        return is_an_insertion and self.types.may_be(container, "list", "deque", "queue")

    def _removal(self, container: Node, arguments: list[Node]) -> Operation:
        """Return a POP if the only argument is an end of a sequence, and otherwise a REMOVE."""
        # Python's `remove` takes an item, and Java's takes an index.
        is_by_item = getattr(self.node, "name", "") == "remove" and not self.dialect.is_typed
        is_keyed = is_by_item or len(arguments) > 1 or self.types.is_a(container, *_KEYED)
        if not is_keyed and (end := end_at(arguments[0])):
            return self._on(container, Action.POP, arguments, end)
        if getattr(arguments[0], "name", "") == "Front":  # Go's `queue.Remove(queue.Front())`
            return self._on(container, Action.POP, arguments, End.FRONT)
        return self._on(container, Action.REMOVE, arguments)

    def _assignment(self, target: Node, operator: str, value: Node) -> Operation | None:
        variable = self.scopes.variable(target)
        match operator, value:
            case "+=" | "|=" | "-=", _ if self.types.is_a(target, *CONTAINERS):
                action = Action.REMOVE if operator == "-=" else Action.ADD_ALL
                return self._on(target, action, [value])
            case "=", Slice(owner, low, high) if variable and (low is None) != (high is None):
                if self.scopes.variable(owner) is variable:
                    return self._on(target, Action.POP, [], End.FRONT if low else End.BACK)
            case "=", Binary(owner, "+" | "|", items) | Call("concat", [items], Node() as owner):
                is_itself = variable and self.scopes.variable(owner) is variable
                if is_itself and self.types.is_a(target, *CONTAINERS - {"tuple"}):
                    return self._on(target, Action.ADD_ALL, [items])
        return None

    def _on(
        self, container: Node, action: Action, arguments: list[Node], end: End = End.BACK
    ) -> Operation:
        while isinstance(container, Unary):  # a pointer to it
            container = container.operand
        match action, arguments:
            case Action.ADD, [Unary("spread", items)]:
                action, arguments = Action.ADD_ALL, [items]
        if self.types.is_a(container, "heap", "stack"):  # the type decides, whatever the method
            end = End.BEST if self.types.is_a(container, "heap") else End.BACK
        variable = self.scopes.variable(self._outermost(container))
        return Operation(action, self.node, container, variable, arguments, end)

    def _outermost(self, container: Node) -> Node:
        """Return the `parents` of `parents[word]` or of `parents.get(word)`."""
        match container:
            case Index(owner):
                return self._outermost(owner)
            case Call(name, [_, *_], Node() as owner) if name in self.dialect.methods:
                if self.dialect.methods[name].action in (Action.GET, Action.STORE):
                    return self._outermost(owner)
        return container
