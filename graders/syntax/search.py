"""Finds the graph searches in a file: each one's loop, queue, pop, pushes and visited marks.

This reads only the syntax, so it finds a search that has bugs as well as one that works.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from graders.syntax.dialect import Action, End
from graders.syntax.nodes import (
    Binding,
    Block,
    Call,
    Clause,
    Comprehension,
    Conditional,
    ForEach,
    Function,
    Group,
    If,
    Index,
    Keyed,
    Loop,
    Node,
    Return,
    Slice,
    Unary,
    While,
    indices_of,
    integer,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Scopes, Variable, is_a_guard, targets_in
from graders.syntax.types import CONTAINERS, Types

_MARKING = frozenset({Action.ADD, Action.ADD_ALL, Action.STORE, Action.REMOVE})
_ENTRY_MAKERS = frozenset({"make_pair", "make_tuple", "of", "entry", "asList"})
_VIEWS = frozenset({"enumerate", "sorted", "list", "items", "keys", "keySet", "entrySet", "move"})


class Order(Enum):
    """Which entry a search takes next."""

    QUEUE = "queue"
    STACK = "stack"
    HEAP = "heap"
    LEVELS = "levels"  # it iterates over one container, and fills another for the next level
    RECURSION = "recursion"


class Guard(NamedTuple):
    """A condition that must have this value for a statement to run."""

    test: Node
    holds: bool


class Push(NamedTuple):
    node: Node  # the call, assignment or literal item that adds the entry
    queue: Variable | None  # None in a recursive search
    parts: list[Node]  # the values in the entry, flattened: `r`, `c`, `steps + 1`
    is_bulk: bool = False  # `parts` is one collection of entries, as in `queue.extend(words)`


class Mark(NamedTuple):
    """A change to a container that the search also tests: a visited set, a grid, distances."""

    operation: Operation
    key: list[Node]  # what is marked: the `r` and `c` of `seen[r][c]`, or of `seen.add((r, c))`


class Search(NamedTuple):
    order: Order
    loop: Loop | Function  # the outermost loop, or the recursive function
    queues: list[Variable]  # the queue, with the next level's and any other names for them
    pop: Node  # what takes an entry: a call, `queue[head]`, a loop over a level, or the function
    popped: list[Node]  # the targets that receive the entry, or its parts
    seeds: list[Push]  # before the loop
    pushes: list[Push]
    marks: list[Mark]  # in the loop
    first_marks: list[Mark]  # before it
    visited_tests: list[Operation]
    body: list[Node]  # every node that the loop can run, helpers included

    @property
    def level_loop(self) -> Loop | None:
        """The inner loop that takes the entries of one level, if there is one."""
        loops = [self.pop] if isinstance(self.pop, Loop) else self.pop.loops
        return loops[0] if loops and loops[0] is not self.loop else None


def parts_of(entry: Node) -> list[Node]:
    """Return the values in an entry, whether it is a tuple, an array, a pair or an object."""
    match entry:
        case Group(_, items) if items:
            return [part for item in items for part in parts_of(item)]
        case Keyed(_, inner) | Unary("address", inner):
            return parts_of(inner)
        case Call(name, items) if items[1:] and (name in _ENTRY_MAKERS or name[:1].isupper()):
            is_built_in = name in ("String", "Sprintf")
            return [entry] if is_built_in else [part for item in items for part in parts_of(item)]
    return [entry]


def guards_of(node: Node, within: Node | None = None) -> Iterator[Guard]:
    """Yield the conditions on the way to a node, innermost first, up to `within`."""
    while node is not within and (parent := node.parent) and not isinstance(parent, Function):
        if isinstance(parent, If) and isinstance(node, Block):
            yield Guard(parent.test, node is parent.body)
        elif isinstance(parent, Comprehension) and node is parent.item:
            yield from (Guard(test, True) for clause in parent.clauses for test in clause.tests)
        elif isinstance(parent, Block):
            earlier = reversed(parent.statements[: parent.statements.index(node)])
            skips = (other for other in earlier if isinstance(other, If) and is_a_guard(other))
            yield from (Guard(skip.test, False) for skip in skips)
        node = parent


def is_tested(node: Node) -> bool:
    """Return whether the node is part of a condition."""
    return any(
        inner is getattr(outer, "test", None) or inner in getattr(outer, "tests", ())
        for inner, outer in zip([node, *node.ancestors()], node.ancestors())
    )


def find_searches(
    root: Block, scopes: Scopes, types: Types, operations: Sequence[Operation]
) -> list[Search]:
    """Return the searches: first those with a queue and marks, and last the recursive ones."""
    finder = _Finder(root, scopes, types, operations)
    searches: list[Search] = []
    for loop in root.find(Loop):
        search = finder.search_in(loop)
        if search and not any(search.pop is other.pop for other in searches):
            searches.append(search)
        elif search:  # a loop around a search, such as one over every cell, is not part of it
            outer = next(other for other in searches if other.pop is search.pop)
            if search.pushes and not finder.carries_queue(outer):
                searches[searches.index(outer)] = search
    searches.sort(key=lambda search: (not search.pushes, not search.marks))
    return searches + list(filter(None, map(finder.recursion_in, root.find(Function))))


class _Finder:
    def __init__(
        self, root: Block, scopes: Scopes, types: Types, operations: Sequence[Operation]
    ) -> None:
        self._root, self._scopes, self._types = root, scopes, types
        self._operations = {operation.node: operation for operation in operations}
        self._aliases: defaultdict[Variable, list[Variable]] = defaultdict(list)
        for first, second in self._flows():
            merged = list(dict.fromkeys([*self._names_of(first), *self._names_of(second)]))
            self._aliases.update(dict.fromkeys(merged, merged))

    def search_in(self, loop: Loop) -> Search | None:
        body = self._scopes.reach(loop)
        for position, node in enumerate(body):
            if (queue := self._taken_from(node)) is None:
                continue
            queues, taking = self._names_of(queue), self._operations.get(node)
            pushes = [push for later in body[position:] for push in self._pushes(later, queues)]
            is_popped = taking is not None and taking.action is not Action.GET
            test = loop.test if isinstance(loop, While) else None
            is_the_test = test is not None and queue in self._scopes.variables_in(test)
            if not (pushes or (is_popped and is_the_test)):
                continue
            inside = set(body[position:])
            before = (other for other in self._root.walk() if other not in inside)
            seeds = [seed for other in before for seed in self._pushes(other, queues)]
            order = self._order(node, body, queues, pushes)
            popped = self._receivers(node, body, queues)
            marks = self._marks(body, queues)
            return Search(order, loop, queues, node, popped, seeds, pushes, *marks, body)
        return None

    def carries_queue(self, search: Search) -> bool:
        """Return whether the loop works on the queue itself, and does not start it afresh."""
        loop = search.loop
        test = loop.test if isinstance(loop, While) else None
        is_tested = test and not set(search.queues).isdisjoint(self._scopes.variables_in(test))
        return bool(is_tested) or not any(seed.node in search.body for seed in search.seeds)

    def recursion_in(self, function: Function) -> Search | None:
        body = self._scopes.reach(function)
        calls = [call for call in self._root.find(Call) if self._scopes.callee(call) is function]
        pushes = [Push(call, None, call.arguments) for call in calls if call in body]
        if not pushes:
            return None
        seeds = [Push(call, None, call.arguments) for call in calls if call not in body]
        popped = [parameter.target for parameter in function.parameters]
        marks = self._marks(body, [])
        return Search(Order.RECURSION, function, [], function, popped, seeds, pushes, *marks, body)

    def _names_of(self, variable: Variable) -> list[Variable]:
        return self._aliases.get(variable, [variable])

    def _flows(self) -> Iterator[tuple[Variable, Variable]]:
        """Yield the pairs of variables that hold the same container, or its copy, at some time."""
        for node in self._root.find(Binding, Call):
            pairs: list[tuple[Node, Node]] = []
            if isinstance(node, Binding) and node.value:
                pairs = [(node.target, node.value)]
            elif isinstance(node, Call) and (helper := self._scopes.callee(node)):
                pairs = [
                    (own.target, given) for own, given in zip(helper.parameters, node.arguments)
                ]
            elif isinstance(node, Call) and node.name == "swap":
                both = [*filter(None, [node.receiver]), *node.arguments]
                pairs = [(both[0], both[-1])] if both else []
            for target, value in pairs:
                variable = self._scopes.variable(target)
                if variable and self._types.may_be(variable, *CONTAINERS, "record"):
                    yield from ((variable, source) for source in self._sources(value))

    def _sources(self, value: Node, depth: int = 0) -> Iterator[Variable]:
        """Yield the variables whose container this value may be."""
        if variable := self._scopes.variable(value):
            yield variable
        elif isinstance(value, Conditional):
            yield from (*self._sources(value.then, depth), *self._sources(value.otherwise, depth))
        elif isinstance(value, Unary) and value.operator in ("address", "deref"):
            yield from self._sources(value.operand, depth)
        elif (helper := self._scopes.callee(value)) and not depth:
            for returned in (end.value for end in helper.find(Return) if end.value):
                yield from self._sources(returned, depth + 1)
        elif isinstance(value, Call) and value.name == "move" and value.arguments:
            yield from self._sources(value.arguments[0], depth)

    def _taken_from(self, node: Node) -> Variable | None:
        """Return the container from which this node takes an entry, if it may be a queue."""
        if isinstance(node, (ForEach, Clause)):
            items = node.items
            while isinstance(items, Call) and items.name in _VIEWS and items.children:
                items = items.children[0]
            return self._scopes.variable(items.owner if isinstance(items, Slice) else items)
        operation = self._operations.get(node)
        if not operation or operation.action not in (Action.POP, Action.PEEK, Action.GET):
            return None
        queue = self._scopes.variable(operation.container)
        is_keyed = queue is None or self._types.is_a(queue, "dict", "record", "str")
        is_a_cell = operation.action is Action.GET and (
            is_tested(node)
            or (node.parent in self._operations and not isinstance(node.parent, Binding))
        )
        return None if is_keyed or is_a_cell else queue

    def _pushes(self, node: Node, queues: list[Variable]) -> Iterator[Push]:
        operation = self._operations.get(node)
        if operation and (queue := self._scopes.variable(operation.container)) in queues:
            action, arguments = operation.action, operation.arguments
            if action is Action.ADD_ALL and arguments:
                yield from self._contents(node, queue, arguments[0], queues)
            elif action is Action.ADD or (action is Action.STORE and self._is_a_push(operation)):
                is_keyed = action is Action.STORE and self._types.is_a(operation.container, "dict")
                entry = arguments[:1] if is_keyed else arguments[action is Action.STORE :]
                yield Push(node, queue, [part for value in entry for part in parts_of(value)])
        elif isinstance(node, Binding) and node.value:
            queue = self._scopes.variable(node.target)
            yield from self._contents(node, queue, node.value, queues) if queue in queues else ()

    def _is_a_push(self, store: Operation) -> bool:
        """Return whether this is `queue[tail++] = entry`, or fills the map of the next level."""
        if self._types.is_a(store.container, "dict", "record"):
            return store.variable is not None and len(self._names_of(store.variable)) > 1
        return bool(store.arguments[0].find(Binding))

    def _contents(
        self, node: Node, queue: Variable | None, value: Node, queues: list[Variable]
    ) -> Iterator[Push]:
        """Yield the entries that a queue gets from a literal, a comprehension or a collection."""
        if isinstance(value, Group):
            yield from (Push(item, queue, parts_of(item)) for item in value.items)
        elif isinstance(value, Comprehension):
            yield Push(value.item, queue, parts_of(value.item))
        elif value in self._operations or isinstance(value, (Index, Slice)):
            return
        elif isinstance(value, Call) and self._types.is_a(value, *CONTAINERS):
            for argument in value.arguments[:1] if not self._scopes.callee(value) else ():
                if not self._types.is_a(argument, "int", "function"):
                    yield from self._contents(node, queue, argument, queues)
        elif not set(queues).intersection(self._sources(value)) and self._scopes.variables_in(
            value
        ):
            yield Push(node, queue, [value], is_bulk=True)

    def _order(
        self, pop: Node, body: list[Node], queues: list[Variable], pushes: list[Push]
    ) -> Order:
        if isinstance(pop, (ForEach, Clause)):
            is_growing = len(queues) == 1 and all(map(pop.contains, (push.node for push in pushes)))
            return Order.QUEUE if is_growing else Order.LEVELS
        operations = filter(None, map(self._operations.get, body))
        own = [operation for operation in operations if operation.variable in queues]
        taken = {operation.end for operation in own if operation.action is Action.POP}
        added = {operation.end for operation in own if operation.action is Action.ADD}
        if End.BEST in taken:
            return Order.HEAP
        is_swapped = self._taken_from(pop) not in (push.queue for push in pushes) and pushes
        return (
            Order.LEVELS if is_swapped else Order.STACK if taken == added != set() else Order.QUEUE
        )

    def _receivers(self, pop: Node, body: list[Node], queues: list[Variable]) -> list[Node]:
        """Return the targets that get the entry or its parts, as in `cell = pop(); r = cell[0]`."""
        targets = targets_in(pop.target) if isinstance(pop, (ForEach, Clause)) else []
        if isinstance(pop, ForEach) and pop.gives_keys:
            targets = targets[1:] or targets
        for binding in (node for node in body if isinstance(node, Binding) and node.value):
            source = binding.value
            while source and not self._scopes.variable(source) and not self._taken_from(source):
                is_a_part = hasattr(source, "owner") and not (
                    isinstance(source, Index) and integer(source.index) is None
                )
                source = source.children[0] if is_a_part else None
            if source is None or (binding.start < pop.start and not binding.contains(pop)):
                continue
            is_held = self._scopes.variable(source) in map(self._scopes.variable, targets)
            is_first = not targets or binding.statement is pop.statement
            if (self._taken_from(source) in queues and is_first) or (
                is_held and self._scopes.variable(source)
            ):
                targets += targets_in(binding.target)
        return targets

    def _marks(
        self, body: list[Node], queues: list[Variable]
    ) -> tuple[list[Mark], list[Mark], list[Operation]]:
        """Return the marks in the loop, the marks before it, and the tests of what they mark."""
        inside = [found for node in body if (found := self._operations.get(node))]
        inside = [found for found in inside if found.variable and found.variable not in queues]
        changed = {
            name
            for found in inside
            if found.action in _MARKING and found.variable
            for name in self._names_of(found.variable)
        }
        tests = [
            found
            for found in inside
            if found.variable in changed and found.action not in (Action.SIZE, Action.IS_EMPTY)
            if is_tested(found.node) or found.action is Action.CONTAINS
        ]
        tested = {name for test in tests if test.variable for name in self._names_of(test.variable)}
        marks = [
            Mark(found, [*indices_of(found.container), *parts_of(found.arguments[0])])
            for found in self._operations.values()
            if found.variable in tested and found.action in _MARKING and found.arguments
        ]
        is_inside = set(body).__contains__
        return (
            [mark for mark in marks if is_inside(mark.operation.node)],
            [mark for mark in marks if not is_inside(mark.operation.node)],
            tests,
        )
