"""Finds a recursive depth-first search, and works out how it avoids revisiting a state."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binding,
    Call,
    Clause,
    Compare,
    Comprehension,
    ForEach,
    Function,
    Literal,
    Node,
    Return,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import Order, Search
from graders.syntax.types import CONTAINERS

_ORDERINGS = frozenset({"<", "<=", ">", ">="})
_OPPOSITES = {
    Action.ADD: (Action.REMOVE, Action.POP),
    Action.REMOVE: (Action.ADD,),
    Action.STORE: (Action.STORE, Action.REMOVE),
}
_CACHE_DECORATOR = re.compile(r"\s*@(functools\.)?(lru_)?cache\b")


class Marking(Enum):
    """What keeps a DFS from returning to a state. If several apply, the first one decides."""

    SHARED = "shared"  # a state is marked once, for all paths
    RELAXED = "relaxed"  # it is visited again whenever a path improves its distance
    PER_PATH = "per path"  # it is unmarked on the way back, or each call has its own copy
    UNKNOWN = "unknown"  # there may be nothing


class Marks(NamedTuple):
    kind: Marking
    name: str = ""  # of the container
    node: Node | None = None  # the mark; for backtracking, the statement that undoes it


class DepthFirst(NamedTuple):
    search: Search
    function: Function
    call: Node  # the first recursive call
    marks: Marks
    memo_line: int | None  # where a result is cached


def queue_searches(code: Code) -> list[Search]:
    """Return the searches that use a queue, a stack or a heap. Any recursion then only helps."""
    recursions = [search.loop for search in code.searches if search.order is Order.RECURSION]
    return [
        search
        for search in code.searches
        if search.order is not Order.RECURSION and search.pushes
        if search.marks or not isinstance(search.loop, ForEach)
        if not any(function.contains(search.loop) for function in recursions)
    ]


def depth_first_searches(code: Code) -> list[DepthFirst]:
    """Return the functions that call themselves for several neighbors."""
    found = []
    for search in code.searches:
        function = search.loop
        if search.order is not Order.RECURSION or not isinstance(function, Function):
            continue
        calls = [push.node for push in search.pushes if function.contains(push.node)]
        if len(calls) > 1 or any(_is_repeated(call, function) for call in calls):
            body = _Body(code, search, function, calls)
            found.append(DepthFirst(search, function, calls[0], body.marks(), body.memo_line()))
    return found


def _is_repeated(call: Node, function: Function) -> bool:
    is_in_a_callback = call.function is not function
    return bool(call.loops or call.enclosing(Comprehension)) or is_in_a_callback


class _Body:
    """The operations of a recursive function, by container, and relative to its own calls."""

    def __init__(self, code: Code, search: Search, function: Function, calls: list[Node]) -> None:
        self._code, self._search, self._function, self._calls = code, search, function, calls
        self._operations: defaultdict[Variable, list[Operation]] = defaultdict(list)
        for operation in code.operations:
            variable = operation.variable
            if not variable or not function.contains(operation.node):
                continue
            if variable.is_parameter or not function.contains(variable.scope):  # not a local
                self._operations[variable].append(operation)

    def marks(self) -> Marks:
        tested = {test.variable for test in self._search.visited_tests}
        found = [self._marks_in(variable) for variable in self._operations if variable in tested]
        found += [
            Marks(Marking.PER_PATH, variable.name)
            for variable in self._copied_parameters()
            if self._limits_the_moves(variable)
        ]
        if not all(self._function.contains(mark.operation.node) for mark in self._search.marks):
            return Marks(Marking.UNKNOWN)  # a helper marks or unmarks, at a time that is not known
        order = list(Marking)
        return min(found, key=lambda marks: order.index(marks.kind), default=Marks(Marking.UNKNOWN))

    def memo_line(self) -> int | None:
        if not any(end.value for end in self._function.find(Return)):
            return None
        above = self._code.line_of(self._function) - 1
        if above and _CACHE_DECORATOR.match(self._code.text, self._code.line_span(above)[0]):
            return above
        for operations in self._operations.values():
            reads = (read.node for read in operations if read.action is Action.GET)
            if any(read.end <= self._calls[0].start and read.enclosing(Return) for read in reads):
                stores = [store for store in self._after_calls(operations) if self._is_new(store)]
                if stores:
                    return self._code.line_of(stores[-1].node)
        return None

    def _marks_in(self, variable: Variable) -> Marks:
        operations = self._operations[variable]
        before = [
            operation
            for operation in operations
            if operation.action in _OPPOSITES and operation.node.end <= self._calls[-1].start
        ]
        for mark in before:
            for later in self._after_calls(operations):
                is_opposite = later.action in _OPPOSITES[mark.action] and not self._is_new(later)
                if is_opposite and later.node.start > mark.node.start:
                    return Marks(Marking.PER_PATH, variable.name, later.node)
        if not before:
            return Marks(Marking.UNKNOWN)
        if variable in self._copied_parameters():
            return Marks(Marking.PER_PATH, variable.name)
        distances = list(filter(self._is_new, before))
        if distances and self._is_compared(variable):
            return Marks(Marking.RELAXED, variable.name, distances[-1].node)
        if any(
            variable in self._code.scopes.variables_in(store.arguments[-1]) for store in distances
        ):
            return Marks(Marking.UNKNOWN)  # a table of results, as in `best[w] = min(best[w], d)`
        # A mark in a base case that returns at once is not the one that blocks other paths.
        blocking = [mark for mark in before if not mark.node.enclosing(Return)] or before
        return Marks(Marking.SHARED, variable.name, blocking[0].node)

    def _after_calls(self, operations: Sequence[Operation]) -> list[Operation]:
        return [later for later in operations if later.node.end >= self._calls[0].end]

    def _is_new(self, store: Operation) -> bool:
        """Return whether this stores a computed value, and not a flag or a value that was saved."""
        if store.action is not Action.STORE or len(store.arguments) < 2 or not store.variable:
            return False
        value = store.arguments[-1]
        if (variable := self._code.scopes.variable(value)) and len(variable.writes) == 1:
            value = variable.values[0] if variable.values else value
        is_saved = any(value is read.node for read in self._operations[store.variable])
        return not (is_saved or isinstance(value, Literal))

    def _is_compared(self, table: Variable) -> bool:
        """Return whether an entry of the table is compared with a distance."""
        scopes = self._code.scopes
        reads = [read.node for read in self._operations[table] if read.action is Action.GET]

        def holds_an_entry(operand: Node) -> bool:
            values = (value for own in scopes.variables_in(operand) for value in own.values)
            return any(node.contains(read) for node in (operand, *values) for read in reads)

        return any(
            any(map(holds_an_entry, compare.operands))
            and sum(not isinstance(operand, Literal) for operand in compare.operands) > 1
            for compare in self._function.find(Compare)
            if _ORDERINGS.intersection(compare.operators)
        )

    def _copied_parameters(self) -> list[Variable]:
        """Return the containers of which each call gets its own copy."""
        scopes, copied = self._code.scopes, []
        for call in (call for call in self._calls if isinstance(call, Call)):
            for parameter, argument in zip(self._function.parameters, call.arguments):
                variable = scopes.variable(parameter.target)
                if variable and self._code.types.is_a(variable, *CONTAINERS):
                    is_same = scopes.variable(argument) is variable
                    if not is_same or is_passed_by_value(self._code, parameter):
                        copied.append(variable)
        return copied

    def _limits_the_moves(self, variable: Variable) -> bool:
        """Return whether the container is a path that is searched, or a pool that is iterated."""
        loops = self._function.find(ForEach, Clause)
        pools = (getattr(loop, "items", None) for loop in loops)
        is_searched = any(read.action is Action.CONTAINS for read in self._operations[variable])
        return is_searched or variable in map(self._code.scopes.variable, pools)


def is_passed_by_value(code: Code, parameter: Binding) -> bool:
    """Return whether a call copies the whole container that it passes, as C++ does by default."""
    is_a_reference = any(sign in code.of(parameter) + parameter.declared for sign in "&*[")
    is_a_container = code.types.is_a(parameter.target, *CONTAINERS - {"tuple"})
    return code.dialect.copies_containers and is_a_container and not is_a_reference
