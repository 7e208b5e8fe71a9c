"""Finds a recursive DFS over a graph's nodes, and what it does before and after its calls."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.syntax.adjacency import steps
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Block,
    Call,
    Clause,
    Comprehension,
    ForEach,
    Function,
    If,
    Literal,
    Node,
    Return,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable

_CHANGES = (Action.ADD, Action.STORE, Action.REMOVE, Action.POP)
_READS = (Action.CONTAINS, Action.GET)


class CycleSearch(NamedTuple):
    function: Function
    statements: list[Node]  # of its body
    position: int  # of the parameter that is the node
    node: Variable
    call: Call  # the recursive one
    descent: Node  # the statement of the body that makes the calls
    marks: list[Operation]  # changes for the node, before the calls, to a table that is tested
    exits: list[Operation]  # the same, after the calls
    outputs: list[Operation]  # additions of the node to a list that is never tested
    tests: list[Operation]  # reads of a table, for the node or for a neighbor
    no_cycle: bool | None  # what a call returns if it finds no cycle

    @property
    def neighbor(self) -> Node:
        return self.call.arguments[self.position]

    @property
    def neighbors(self) -> Node | None:
        """The expression that the calls iterate over, such as `graph[node]`."""
        match self.call.enclosing(ForEach, Comprehension):
            case ForEach(_, _, items) | Comprehension(_, _, [Clause(_, items), *_]):
                return items
        return None

    @property
    def has_two_states(self) -> bool:
        """Whether it only marks a node and skips a marked one, and so can find no cycle."""
        is_plain = all(
            returned_boolean(end) is not None or not end.value for end in self.function.find(Return)
        )
        is_single = len(self.marks) == len(self.tests) == 1
        return is_plain and is_single and not (self.exits or self.cycle_guards)

    @property
    def cycle_guards(self) -> list[If]:
        """The `if`s that report a cycle because of a mark."""
        return [
            choice
            for choice in self.function.find(If)
            if any(choice.test.contains(test.node) for test in self.tests)
            if not choice.test.contains(self.call) and self.no_cycle is not None
            if (not self.no_cycle) in map(returned_boolean, choice.body.statements[-1:])
        ]


def returned_boolean(statement: Node) -> bool | None:
    """Return the value of `return True` or `return False`, or None for any other statement."""
    match statement:
        case Return(Literal(bool(value))):
            return value
    return None


def recursions_in_loops(code: Code) -> Iterator[tuple[Function, Call, Node]]:
    """Yield each function that calls itself in a loop, the call, and its outermost statement."""
    for function in code.all(Function):
        calls = code.recursive_calls(function)
        call = next((own for own in calls if own.loops or own.enclosing(Comprehension)), None)
        if any(function.contains(step.node) for step in steps(code) if not step.is_up):
            continue  # Kahn's algorithm, with recursion in place of the queue
        if call and isinstance(function.body, Block):
            descent = next(own for own in function.body.statements if own.contains(call))
            yield function, call, descent


def cycle_search(code: Code) -> CycleSearch | None:
    """Return the first recursion that marks one of its parameters."""
    for function, call, descent in recursions_in_loops(code):
        for position in range(min(len(function.parameters), len(call.arguments))):
            if found := _with_node(code, function, call, descent, position):
                return found
    return None


def _with_node(
    code: Code, function: Function, call: Call, descent: Node, position: int
) -> CycleSearch | None:
    node = code.scopes.variable(function.parameters[position].target)
    statements, neighbor = function.body.children, call.arguments[position]

    def is_about(operation: Operation, *keys: Node) -> bool:
        return any(
            code.scopes.variable(key) is node or any(code.are_same(key, own) for own in keys)
            for key in operation.arguments[:1]
        )

    changes = [own for own in code.operations_in(function, *_CHANGES) if own.variable]
    changed = {own.variable for own in changes}
    reads = [own for own in code.operations_in(function, *_READS) if own.variable in changed]
    tests = [own for own in reads if is_about(own, neighbor) and own.node.enclosing(If, Return)]
    tests = [own for own in tests if not isinstance(own.node.parent, (ForEach, Clause))]
    tested = {test.variable for test in tests}
    own_changes = [own for own in changes if is_about(own) or own.action is Action.POP]
    marks = [own for own in own_changes if own.node.end <= descent.start and own.variable in tested]
    if not (node and marks):
        return None
    additions = (own for own in own_changes if own.action is Action.ADD)
    outputs = [
        own
        for own in additions
        if own.variable not in tested and not code.types.is_a(own.container, "set")
    ]
    exits = [own for own in own_changes if own.node.start > call.start and own not in outputs]
    no_cycle = returned_boolean(statements[-1])
    if no_cycle is None:  # the last `return` is missing, so go by the one that passes a cycle on
        passed_on = next((returned_boolean(end) for end in descent.find(Return)), None)
        no_cycle = None if passed_on is None else not passed_on
    parts = marks, exits, outputs, tests, no_cycle
    return CycleSearch(function, statements, position, node, call, descent, *parts)
