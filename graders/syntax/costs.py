"""Finds how a search of a weighted graph stores its costs, and what makes a node final."""

from typing import NamedTuple

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Binding, Index, Literal, Loop, Node, integer, is_a_sum, name_of
from graders.syntax.operations import Operation
from graders.syntax.search import Search


class Relaxation(NamedTuple):
    """A store such as `dist[v] = dist[u] + w`, which reads the table that it writes."""

    store: Operation
    sources: list[Operation]  # each `dist[u]`
    rounds: Loop


def in_place_relaxations(code: Code) -> list[Relaxation]:
    """Return the relaxations that can use a cost from the same round."""
    found = []
    for store in code.all_operations(Action.STORE):
        if isinstance(store.container, Index) or not store.node.loops[1:]:
            continue
        rounds = store.node.loops[-1]
        sources = [
            read
            for read in code.operations_in(rounds, Action.GET)
            if read.variable is store.variable and not code.are_same(read.key, store.key)
            if not any(own.is_parameter for own in code.scopes.variables_in(read.key))
        ]
        users = [read.node.parent for read in sources]
        if any(name_of(user) == "+" or isinstance(user, Binding) for user in users):
            found.append(Relaxation(store, sources, rounds))
    return found


def is_a_flag(mark: Operation) -> bool:
    """Return whether a mark says only that a node was seen, and holds no cost."""
    return mark.action is Action.ADD or isinstance(mark.arguments[-1], Literal)


def lasting_marks(search: Search) -> list[Operation]:
    """Return the marks that are never undone, as those of the current path or queue are."""
    marks = [mark.operation for mark in search.marks]
    undone = {
        mark.variable
        for mark in marks
        if mark.action is Action.REMOVE or getattr(mark.arguments[-1], "value", None) in (False, 0)
    }
    return [mark for mark in marks if mark.variable not in undone]


def stop_counts(search: Search) -> list[tuple[Node, Node]]:
    """Return each part of a push such as `stops + 1`, with the `stops` in it."""
    parts = (part for push in search.pushes for part in push.parts)
    return [
        (part, part.children[0])
        for part in parts
        if is_a_sum(part) and integer(part.children[-1]) == 1
    ]


def marks_by_node_alone(code: Code, search: Search) -> list[Operation]:
    """Return the marks of a search that counts stops, unless any of them involves that count."""
    counts = [code.of(count) for _, count in stop_counts(search)]
    marks = lasting_marks(search)

    def involves_the_count(value: Node) -> bool:
        held = (own for variable in code.scopes.variables_in(value) for own in variable.values)
        return any(code.of(node) in counts for root in (value, *held) for node in root.walk())

    for mark in marks:
        # A memo's value comes from calls that are given the count, and says nothing about it.
        stored = [own for own in mark.arguments[1:] if search.queues]
        if any(map(involves_the_count, [mark.container, mark.key, *stored])):
            return []
        if isinstance(mark.container, Index) or not code.types.may_be(mark.key, "int"):
            return []
    return marks
