"""Reads how code uses a container as a queue: its other names, and what is taken and added."""

from collections.abc import Iterator, Sequence

from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Binding,
    Block,
    Call,
    Clause,
    Comprehension,
    Conditional,
    ForEach,
    Function,
    Group,
    Index,
    Keyed,
    Member,
    Node,
    Return,
    Slice,
    Unary,
    indices_of,
    integer,
    is_an_increment,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Binder, Scopes, Variable, binder_of
from graders.syntax.search import Push, parts_of
from graders.syntax.types import CONTAINERS, SEQUENCES, TABLES, Types

# Calls that give the items of their receiver or first argument.
_VIEWS = frozenset(
    {"enumerate", "sorted", "reversed", "items", "keys", "keySet", "entries", "entrySet", "stream"}
    | {"copy", "slice", "splice", "from", "move"}
)
_CALLBACK_LOOPS = frozenset({"forEach", "flatMap"})
_ADDS_EACH_ARGUMENT = frozenset({"push", "unshift", "append"})


class Queues:
    def __init__(
        self, root: Block, scopes: Scopes, types: Types, operations: Sequence[Operation]
    ) -> None:
        self.operations = {operation.node: operation for operation in operations}
        self._scopes, self._types = scopes, types
        self._aliases: dict[Variable, list[Variable]] = {}
        flows = (pair for node in root.find(Binding, Call) for pair in self._flows(node))
        for target, value in flows:
            variable = scopes.variable(target)
            if variable and types.may_be(variable, *CONTAINERS, "record"):
                names = (self.names_of(name) for name in [variable, *self._sources(value)])
                merged = list(dict.fromkeys(name for same in names for name in same))
                self._aliases.update(dict.fromkeys(merged, merged))

    def names_of(self, variable: Variable) -> list[Variable]:
        """Return the variables that may hold the same container as this one, itself included."""
        return self._aliases.get(variable, [variable])

    def items_of(self, value: Node) -> Variable | None:
        """Return the variable whose items a value has, as in `sorted(level)` or `level[:]`."""
        match value:
            case Slice(inner) | Unary(_, inner) | Group(_, [Unary("spread") as inner]):
                return self.items_of(inner)
            case Call(name, arguments, receiver) if not self._scopes.callee(value):
                is_a_method = receiver and self._scopes.variables_in(receiver)
                source = receiver if is_a_method else next(iter(arguments), None)
                is_a_copy = not is_a_method and self._types.is_a(value, *CONTAINERS)
                return self.items_of(source) if source and (name in _VIEWS or is_a_copy) else None
        variable = self._scopes.variable(value)
        return (
            variable if variable and self._types.may_be(variable, *CONTAINERS, "record") else None
        )

    def taken_from(self, node: Node) -> Variable | None:
        """Return the container from which this node takes an entry, if it may be a queue."""
        if isinstance(node, (ForEach, Clause)):
            items = node.items
            if isinstance(items, Index) and self._is_an_end(items.index, items.owner):
                return self._last_added_to(items.owner)  # as in `for word in levels[-1]`
            return None if self._gives_indices(node) else self.items_of(items)
        if callback_of(node) and isinstance(node, Call) and node.receiver:
            return self.items_of(node.receiver)
        container, operation = None, self.operations.get(node)
        if isinstance(node, Binding) and isinstance(node.target, Group):  # `first, *rest = queue`
            is_split = any(
                getattr(rest, "operator", "") == "spread" for rest in node.target.items[1:]
            )
            container = node.value if is_split else None
        if operation and operation.action in (Action.POP, Action.PEEK):
            container = operation.container
        elif operation and operation.action is Action.GET and isinstance(node, Call):
            if any(self._reads_next(node, operation.container, key) for key in operation.arguments):
                container = operation.container
        elif isinstance(node, Index) and self._reads_next(node, node.owner, node.index):
            container = node.owner
        queue = self._scopes.variable(container)
        return None if queue is None or self._types.is_a(queue, *TABLES, "str") else queue

    def given_by(self, node: Node) -> Iterator[tuple[Variable, Node]]:
        """Yield each container that this node fills, with the collection that it gets."""
        operation = self.operations.get(node)
        if operation and operation.action is Action.ADD_ALL and operation.arguments:
            pairs = [(operation.container, operation.arguments[0])]
        else:
            pairs = [] if operation else self._flows(node)
        for target, value in pairs:
            if variable := self._scopes.variable(target):
                yield variable, value

    def pushes(self, node: Node, queues: list[Variable]) -> Iterator[Push]:
        """Yield the entries that this node adds to the queues, unless it only moves them."""
        for queue, value in self.given_by(node):
            yield from self._contents(node, queue, value, queues) if queue in queues else ()
        operation = self.operations.get(node)
        if not (operation and operation.variable and operation.variable in queues):
            return
        queue, action, arguments = operation.variable, operation.action, operation.arguments
        outer_keys = indices_of(operation.container)
        if self._types.is_a(queue, *TABLES):  # the next level is a map, and its keys are states
            if action in (Action.STORE, Action.ADD, Action.ADD_ALL):
                yield from (
                    Push(node, queue, parts_of(key)) for key in (outer_keys + arguments)[:1]
                )
        elif action is Action.STORE and not outer_keys and self._is_the_tail(arguments[0]):
            yield Push(node, queue, parts_of(arguments[-1]))
        elif action is Action.ADD and not outer_keys:
            if getattr(node, "name", "") not in _ADDS_EACH_ARGUMENT:
                yield Push(node, queue, [part for value in arguments for part in parts_of(value)])
                return
            for entry in arguments:
                if isinstance(entry, Unary) and entry.operator == "spread":
                    yield from self._contents(node, queue, entry.operand, queues)
                else:
                    yield Push(node, queue, parts_of(entry))

    def _contents(
        self, node: Node, queue: Variable, value: Node, queues: list[Variable]
    ) -> Iterator[Push]:
        """Yield the entries that a queue gets from a literal, a comprehension or a collection."""
        is_moved = not set(queues).isdisjoint([self.items_of(value), *self._sources(value)])
        operation = self.operations.get(value)
        if is_moved or (operation and operation.variable in queues):
            return
        match value:
            case Group(_, items):
                for item in items:
                    if isinstance(item, Unary) and item.operator == "spread":
                        yield from self._contents(node, queue, item.operand, queues)
                    else:
                        yield Push(item, queue, parts_of(self._state_in(item)))
            case Comprehension(_, item):
                if not self._only_filters(value, queues):
                    yield Push(item, queue, parts_of(self._state_in(item)))
            case Binary(left, "+" | "|", right):
                yield from self._contents(node, queue, left, queues)
                yield from self._contents(node, queue, right, queues)
            case Call(_, arguments) if self._is_a_constructor(value):
                for first in arguments[:1]:
                    if not self._types.is_a(first, "int", "function"):  # a capacity or a comparator
                        yield from self._contents(node, queue, first, queues)
            case _ if self._scopes.variables_in(value):
                yield Push(node, queue, [value], is_bulk=True)

    def _only_filters(self, comprehension: Node, queues: list[Variable]) -> bool:
        match comprehension:
            case Comprehension(_, item, [Clause(target, items)]) if self.items_of(items) in queues:
                return self._scopes.variables_in(target) == [self._scopes.variable(item)]
        return False

    def _is_a_constructor(self, call: Call) -> bool:
        is_a_method = call.receiver and self._scopes.variables_in(call.receiver)
        return self._types.is_a(call, *CONTAINERS) and not (
            is_a_method or self._scopes.callee(call)
        )

    @staticmethod
    def _state_in(item: Node) -> Node:
        return item.key if isinstance(item, Keyed) and isinstance(item.key, Node) else item

    def _flows(self, node: Node) -> list[tuple[Node, Node]]:
        """Return the (target, value) pairs of an assignment, a call of a helper or a swap."""
        if isinstance(node, Binding) and node.value:
            is_plain = getattr(node.parent, "operator", "=") == "="
            return [(node.target, node.value)] if is_plain else []
        if not isinstance(node, Call):
            return []
        if helper := self._scopes.callee(node):
            return [(own.target, given) for own, given in zip(helper.parameters, node.arguments)]
        both = [*filter(None, [node.receiver]), *node.arguments]
        return [(both[-2], both[-1])] if node.name == "swap" and both[1:] else []

    def _sources(self, value: Node, *, follows_calls: bool = True) -> Iterator[Variable]:
        """Yield the variables whose container this value may be."""
        if variable := self._scopes.variable(value):
            yield variable
        match value:
            case Conditional(_, then, otherwise):
                for branch in (then, otherwise):
                    yield from self._sources(branch, follows_calls=follows_calls)
            case Unary("address" | "deref", inner) | Call("move", [inner]):
                yield from self._sources(inner, follows_calls=follows_calls)
            case Call() if follows_calls and (helper := self._scopes.callee(value)):
                for returned in filter(None, (end.value for end in helper.find(Return))):
                    yield from self._sources(returned, follows_calls=False)

    def _last_added_to(self, levels: Node) -> Variable | None:
        added = (
            self.items_of(operation.arguments[0])
            for operation in self.operations.values()
            if operation.action is Action.ADD and operation.arguments
            if operation.variable and operation.variable is self._scopes.variable(levels)
        )
        return next(filter(None, added), None)

    def _gives_indices(self, loop: Binder) -> bool:
        if not isinstance(loop, (ForEach, Clause)):
            return False
        has_only_keys = getattr(loop, "gives_keys", False) and not isinstance(loop.target, Group)
        return self._types.is_a(loop.items, "range", *(SEQUENCES if has_only_keys else ()))

    def _is_an_end(self, index: Node, container: Node) -> bool:
        is_computed = self._scopes.variable(container) in self._scopes.variables_in(index)
        return is_computed or integer(index) in (0, -1)

    def _reads_next(self, read: Node, container: Node, index: Node) -> bool:
        """Return whether this stores an end of the container, or reads it at a moving counter."""
        while isinstance(read.parent, (Index, Member)) and read.parent.owner is read:
            read = read.parent
        if binder_of(read) or index.find(Index):
            return False
        if self._is_an_end(index, container):
            return isinstance(read.parent, Binding) and any(self._flows(read.parent))
        counters = self._scopes.variables_in(index)[:1]
        binders = (binder for counter in counters for binder in counter.binders)
        return any(self._gives_indices(own) or is_an_increment(own.parent) for own in binders)

    def _is_the_tail(self, index: Node) -> bool:
        """Return whether an index grows with each store: `queue[tail++] = x`, or on a next line."""
        store, tail = index.statement, self._scopes.variable(index)
        if not (tail and isinstance(store.parent, Block)):
            return any(map(is_an_increment, index.walk()))
        steps = (binder.parent for binder in tail.binders if is_an_increment(binder.parent))
        return any(step and step.parent is store.parent for step in steps)


def callback_of(node: Node) -> Function | None:
    """Return the function that a call such as `level.forEach(...)` runs for each item."""
    if isinstance(node, Call) and node.name in _CALLBACK_LOOPS:
        return next((given for given in node.arguments if isinstance(given, Function)), None)
    return None
