"""Finds the graph searches in a file.

A search starts from a node that takes an entry from a container. It is a search if a loop around
that node, perhaps in a caller, also adds entries to the container.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from graders.syntax.dialect import Action, End
from graders.syntax.nodes import (
    Binding,
    Block,
    Call,
    Clause,
    Compare,
    ForEach,
    Function,
    Group,
    If,
    Index,
    Logical,
    Loop,
    Member,
    Node,
    Unary,
    While,
    indices_of,
    integer,
)
from graders.syntax.operations import Operation
from graders.syntax.queues import Queues, callback_of
from graders.syntax.scopes import Scopes, Variable, targets_in
from graders.syntax.search import Mark, Order, Push, Search, is_tested, parts_of
from graders.syntax.types import Types

_MARKING = frozenset({Action.ADD, Action.ADD_ALL, Action.STORE, Action.REMOVE})


def find_searches(
    root: Block, scopes: Scopes, types: Types, operations: Sequence[Operation]
) -> list[Search]:
    """Return the searches: first those with a queue and marks, and last the recursive ones.

    A loop that works on two queues, as from both ends, has a search for each.
    """
    finder = _Finder(root, scopes, Queues(root, scopes, types, operations))
    found = sorted(filter(None, map(finder.search_from, finder.nodes)), key=finder.doubts)
    searches: list[Search] = []
    for search in found:
        if not any(finder.is_part_of(search, other) for other in searches):
            searches.append(search)
    searches.sort(key=lambda search: (not search.pushes, not search.marks, search.pop.start))
    loops = [search.loop for search in searches]
    functions = (function for function in root.find(Function) if function not in loops)
    return searches + list(filter(None, map(finder.recursion_in, functions)))


class _Finder:
    def __init__(self, root: Block, scopes: Scopes, queues: Queues) -> None:
        self.nodes = root.find(Call, Binding, Index, ForEach, Clause)
        self._scopes, self._queues, self._operations = scopes, queues, queues.operations
        self._reach = cache(scopes.reach)

    def search_from(self, pop: Node) -> Search | None:
        """Return the search in the outermost loop that takes entries here and keeps the queue."""
        if (taken := self._queues.taken_from(pop)) is None:
            return None
        found = None
        for loop in self._loops_around(pop):
            queues = self._queues_of(taken, pop, loop)
            given = self._given(self._repeated(loop), queues)
            is_the_test = self._tests(loop, queues)
            if not (is_the_test or all(self._follows(node, pop, loop) for node, _ in given)):
                if found:
                    break  # it starts the search afresh, as a loop over every cell does
            elif isinstance(loop, Loop) or self._recurses_by_level(loop, pop, queues):
                found = (loop, queues) if given or is_the_test else found
        search = found and self._search(pop, *found)
        return search if search and self._goes_somewhere(search) else None

    def recursion_in(self, function: Function) -> Search | None:
        body, calls = self._reach(function), self._scopes.calls(function)
        pushes = [Push(call, None, call.arguments) for call in calls if call in body]
        if not pushes:
            return None
        seeds = [Push(call, None, call.arguments) for call in calls if call not in body]
        popped = [parameter.target for parameter in function.parameters]
        marks = self._marks(body, [])
        return Search(Order.RECURSION, function, [], function, popped, seeds, pushes, *marks, body)

    def doubts(self, search: Search) -> tuple[bool, ...]:
        """Rank the nodes that read one queue. The pop's entry is stored, and is then expanded."""
        is_only_tested = is_tested(search.pop) and not self._removes(search.pop)
        is_in_the_header = search.pop.statement is search.loop
        return not self._expands(search), is_only_tested, is_in_the_header

    def is_part_of(self, search: Search, other: Search) -> bool:
        """Return whether `search` is only another look at the queue of `other`."""
        if set(search.queues).isdisjoint(other.queues) or search.pop not in other.body:
            return False
        first, second = self._turn(search.pop), self._turn(other.pop)
        return not self._expands(search) or first.contains(second) or second.contains(first)

    def _search(self, pop: Node, loop: Loop | Function, queues: list[Variable]) -> Search:
        body, repeated = self._reach(loop), self._repeated(loop)
        if not self._given(repeated, queues):
            queues = [*queues, *self._unused_level(pop, loop)]
        in_a_turn = () if isinstance(pop, Clause) else self._reach(self._turn(pop))[1:]
        pushes = [
            push._replace(is_per_level=push.node not in in_a_turn)
            for _, push in self._given(repeated, queues)
        ]
        inside = set(repeated)
        seeds = self._given([node for node in self.nodes if node not in inside], queues)
        order, popped = self._order(pop, body, queues, pushes), self._receivers(pop, queues)
        marks = self._marks(body, queues)
        return Search(order, loop, queues, pop, popped, [s for _, s in seeds], pushes, *marks, body)

    def _recurses_by_level(self, function: Function, pop: Node, queues: list[Variable]) -> bool:
        """Return whether a function passes the queue to itself, and not once for each entry."""
        is_per_entry = not set(self._scopes.calls(function)).isdisjoint(
            self._reach(self._turn(pop))
        )
        is_passed = any(queue.is_parameter for queue in queues)
        return is_passed and (self._turn(pop) is function or not is_per_entry)

    def _goes_somewhere(self, search: Search) -> bool:
        """Return False for a loop that only reads a container, or puts its own items back."""
        if not search.pushes:
            return self._removes(search.pop) or (_iterates(search.pop) and len(search.queues) > 1)
        popped = set(map(self._scopes.variable, search.popped)) - {None}
        parts = (part for push in search.pushes for part in push.parts)
        return self._removes(search.pop) or not popped.issuperset(map(self._scopes.variable, parts))

    def _repeated(self, loop: Node) -> list[Node]:
        """Return the nodes that each iteration may run, without those of a recursive call."""
        once, own = getattr(loop, "initializer", None), loop.function
        return [
            node
            for node in self._reach(loop)
            if not (once and once.contains(node)) and not (own and self._scopes.callee(node) is own)
            if loop.start <= node.start < loop.end or node.function is not own
        ]

    def _given(self, nodes: list[Node], queues: list[Variable]) -> list[tuple[Node, Push]]:
        adding = (node for node in nodes if isinstance(node, (Call, Binding)))
        return [(node, push) for node in adding for push in self._queues.pushes(node, queues)]

    def _loops_around(self, node: Node, *entered: Function) -> Iterator[Loop | Function]:
        """Yield the loops and recursive functions that repeat a node, innermost first."""
        for outer in [node, *node.ancestors()]:
            if isinstance(outer, Loop):
                yield outer
            elif isinstance(outer, Function) and outer.name:
                calls = [] if outer in entered else self._scopes.calls(outer)
                callers = [call for call in calls if not outer.contains(call)]
                yield from [outer] if len(callers) < len(calls) else []
                for call in sorted(callers, key=lambda call: not call.loops)[:1]:
                    yield from self._loops_around(call, outer, *entered)
                return

    def _turn(self, pop: Node) -> Node:
        """Return the node that runs once for each entry."""
        if isinstance(pop, Clause) and pop.parent:
            return pop.parent
        return pop if _iterates(pop) else next(self._loops_around(pop), pop)

    def _queues_of(self, taken: Variable, pop: Node, loop: Node) -> list[Variable]:
        """Return the queue's names, with any container that is copied into it between levels."""
        queues, in_a_turn = self._queues.names_of(taken), set(self._reach(self._turn(pop)))
        between = [node for node in self._reach(loop) if node not in in_a_turn]
        filled = {found.variable for node in in_a_turn if (found := self._change_at(node))}
        for queue, value in (pair for node in between for pair in self._queues.given_by(node)):
            source = self._queues.items_of(value) if queue in queues else None
            if source and source in filled and source not in queues:
                queues = [*queues, *self._queues.names_of(source)]
        return queues

    def _unused_level(self, pop: Node, loop: Node) -> list[Variable]:
        """Return any container that is filled for each level, but never becomes the queue."""
        turn = self._turn(pop)
        changes = filter(None, map(self._change_at, self._reach(turn) if turn is not loop else ()))
        filled = (change.variable for change in changes if change.action is Action.ADD)
        levels = [own for own in filled if own and own.writes and own.writes[0].loops[:1] == [loop]]
        return levels[:1]

    def _change_at(self, node: Node) -> Operation | None:
        operation = self._operations.get(node)
        return operation if operation and operation.action in _MARKING else None

    def _tests(self, loop: Node, queues: list[Variable]) -> bool:
        test = loop.test if isinstance(loop, While) else None
        return test is not None and not set(queues).isdisjoint(self._scopes.variables_in(test))

    def _removes(self, pop: Node) -> bool:
        return pop in self._operations and self._operations[pop].action is Action.POP

    def _follows(self, adding: Node, pop: Node, loop: Node) -> bool:
        """Return whether a node in the loop adds to the queue after a pop, and so is no seed."""
        if isinstance(loop, While) and loop is self._turn(pop) and self._removes(pop):
            return True
        body = self._reach(loop)
        return pop in body and (body.index(adding) > body.index(pop) or pop in self._reach(adding))

    def _expands(self, search: Search) -> bool:
        turn = self._reach(self._turn(search.pop))
        return any(push.node in turn for push in search.pushes)

    def _order(
        self, pop: Node, body: list[Node], queues: list[Variable], pushes: list[Push]
    ) -> Order:
        operations = filter(None, map(self._operations.get, body))
        own = [operation for operation in operations if operation.variable in queues]
        taken = {operation.end for operation in own if operation.action is Action.POP}
        added = {operation.end for operation in own if operation.action is Action.ADD}
        if End.BEST in taken:
            return Order.HEAP
        source = self._queues.taken_from(pop)
        is_growing = any(push.queue is source and not push.is_per_level for push in pushes)
        if not is_growing and (pushes or _iterates(pop)):
            return Order.LEVELS
        return Order.STACK if len(taken) == 1 and taken == added else Order.QUEUE

    def _receivers(self, pop: Node, queues: list[Variable]) -> list[Node]:
        """Return the targets that get the entry or its parts, as in `cell = pop(); r = cell[0]`."""
        targets = targets_in(pop.target) if isinstance(pop, (ForEach, Clause)) else []
        if isinstance(pop, ForEach) and pop.gives_keys:
            targets = targets[1:] or targets
        if callback := callback_of(pop):
            targets = [name for own in callback.parameters[:1] for name in targets_in(own.target)]
        if isinstance(pop, Binding) and isinstance(pop.target, Group):
            return targets_in(pop.target.items[0])
        for binding in self._reach(self._turn(pop)):
            if isinstance(binding, Binding) and binding.value:
                holders = set(map(self._scopes.variable, targets)) - {None}
                if self._scopes.variable(binding.value) and self._scopes.variable(binding.target):
                    continue  # a copy, which is usually changed into a neighbor
                if any(
                    self._scopes.variable(whole) in holders
                    or self._queues.taken_from(whole) in queues
                    for whole in _wholes(binding.value)
                ):
                    targets += targets_in(binding.target)
        return targets

    def _marks(
        self, body: list[Node], queues: list[Variable]
    ) -> tuple[list[Mark], list[Mark], list[Operation]]:
        """Return the marks in the loop, the marks before it, and the tests of what they mark."""

        def containers(operations: list[Operation]) -> set[Variable]:
            variables = filter(None, (operation.variable for operation in operations))
            return {name for variable in variables for name in self._queues.names_of(variable)}

        inside = list(filter(None, map(self._operations.get, body)))
        changed = containers([found for found in inside if found.action in _MARKING]) - set(queues)
        tests = [found for found in inside if found.variable in changed and _is_a_test(found)]
        tested = containers(tests)
        marks = [
            Mark(found, [*indices_of(found.container), *parts_of(found.arguments[0])])
            for found in self._operations.values()
            if found.variable in tested and found.action in _MARKING and found.arguments
        ]
        in_the_loop = [mark for mark in marks if mark.operation in inside]
        return in_the_loop, [mark for mark in marks if mark not in in_the_loop], tests


def _iterates(pop: Node) -> bool:
    return isinstance(pop, (ForEach, Clause)) or callback_of(pop) is not None


def _wholes(value: Node) -> Iterator[Node]:
    """Yield a value, and then each value that it is a part of: `cell[0]`, and then `cell`."""
    yield value
    match value:
        case Member(whole) | Unary("deref", whole) | Call("move", [whole]):
            yield from _wholes(whole)
        case Group("", [whole]):  # C++'s `int node{queue.front()}`
            yield from _wholes(whole)
        case Index(whole, index) if integer(index) is not None:
            yield from _wholes(whole)
        case Call("getKey" | "getValue", [], Node() as whole):
            yield from _wholes(whole)


def _is_a_test(operation: Operation) -> bool:
    """Return whether the result decides something, perhaps through a flag or a helper's result."""
    if operation.action in (Action.SIZE, Action.IS_EMPTY, Action.POP, Action.PEEK):
        return False
    node, parent = operation.node, operation.node.parent
    is_a_condition = (
        isinstance(parent, (Compare, Logical)) or getattr(parent, "operator", "") == "not"
    )
    is_in_a_header = isinstance(node.statement, If)  # as in Go's `if _, ok := seen[word]; ok`
    return (
        operation.action is Action.CONTAINS or is_tested(node) or is_a_condition or is_in_a_header
    )
