"""The parts of a graph search: its loop, queue, pop, pushes and visited marks.

`search_finder` fills them in from the syntax alone, so it finds a search that has bugs as well as
one that works.
"""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from graders.syntax.nodes import (
    Block,
    Call,
    Comprehension,
    Function,
    Group,
    If,
    Keyed,
    Logical,
    Loop,
    Node,
    Unary,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable, is_a_guard

_ENTRY_MAKERS = frozenset({"make_pair", "make_tuple", "of", "entry", "asList"})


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
    is_per_level: bool = False  # it adds the neighbors of a whole level at once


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


def conditions_of(node: Node, loop: Node) -> list[Guard]:
    """Return what must hold for a node to run, outermost first, split at `and` and `or`."""
    conditions = []
    for test, holds in reversed(list(guards_of(node, loop))):
        is_split = isinstance(test, Logical) and test.operator == ("and" if holds else "or")
        conditions += [Guard(part, holds) for part in (test.children if is_split else [test])]
    return conditions


def is_tested(node: Node) -> bool:
    """Return whether the node is part of a condition."""
    return any(
        inner is getattr(outer, "test", None) or inner in getattr(outer, "tests", ())
        for inner, outer in zip([node, *node.ancestors()], node.ancestors())
    )
