"""Finds the code that stores a graph's edges, and the parts of Kahn's algorithm."""

from typing import NamedTuple

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Call,
    Compare,
    Group,
    Index,
    Node,
    integer,
    is_an_increment,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import Search


class Link(NamedTuple):
    """A statement such as `graph[source].append(target)`."""

    statement: Node
    graph: Variable
    neighbors: Node  # `graph[source]`
    source: Node
    target: Node


class Step(NamedTuple):
    """An update such as `in_degree[key] += 1`."""

    node: Node
    table: Variable
    key: Node
    is_up: bool


class Kahn(NamedTuple):
    search: Search
    increment: Step
    decrement: Step | None  # None if the loop forgets it


def links(code: Code) -> list[Link]:
    """Return the statements, in loops, that add an item to a container inside another."""
    found = []
    for add in code.all_operations(Action.ADD):
        match add.container, add.arguments:
            case Index(_, source) | Call(_, [source, *_]), [target]:
                if add.variable and add.node.loops:
                    statement = add.node.statement
                    found.append(Link(statement, add.variable, add.container, source, target))
    return found


def overwritten_links(code: Code) -> list[Operation]:
    """Return each `graph[a] = b` or `graph[a] = [b]` in a loop over the input's pairs.

    Those of a table that is also appended to, or is indexed by its own values, are left out.
    """
    appended = {link.graph for link in links(code)}
    chained = {own.variable for own in code.all_operations(Action.GET) if _is_chained(code, own)}
    return [
        store
        for store in code.all_operations(Action.STORE)
        if store.variable not in appended | chained and len(store.node.loops) == 1
        if store.arguments[1:] and all(_is_from_the_loop(code, own) for own in store.arguments)
        if not code.are_same(*store.arguments[:2])
    ]


def _is_chained(code: Code, read: Operation) -> bool:
    """Return whether this is the `parent[x]` of `parent[x] == x`."""
    sides = read.node.parent.operands if isinstance(read.node.parent, Compare) else []
    return any(code.are_same(side, key) for side in sides for key in read.arguments)


def _is_from_the_loop(code: Code, node: Node) -> bool:
    """Return whether a value is a variable of the loop around it, or an item of one."""
    match node:
        case Group(_, [inner]):
            return _is_from_the_loop(code, inner)
        case Index(inner, position) if integer(position) is not None:
            return _is_from_the_loop(code, inner)
    variable = code.scopes.variable(node)
    if variable is None or any(isinstance(value, Call) for value in variable.values):
        return False
    return any(write.loops == node.loops for write in variable.writes)


def steps(code: Code) -> list[Step]:
    """Return the updates that add 1 to an entry of a table, or subtract 1."""
    return [
        Step(store.node, store.variable, store.key, is_up)
        for store in code.all_operations(Action.STORE)
        if store.variable and store.node.loops and (is_up := _goes_up(store)) is not None
    ]


def _goes_up(store: Operation) -> bool | None:
    operator = store.node.parent.operator if isinstance(store.node.parent, Assign) else ""
    if is_an_increment(store.node.parent) or operator in ("--", "-="):
        return operator[0] == "+"
    match store.arguments[1:]:
        case [Binary(Index() | Call() | Binary(), "+" | "-" as sign, one)] if integer(one) == 1:
            return sign == "+"
        case [amount, _] if integer(amount) in (1, -1):  # Java's `merge`
            return integer(amount) == 1
    return None


def kahn(code: Code) -> Kahn | None:
    """Return a search with a queue or a stack, if counts are made for it beforehand."""
    updates = steps(code)
    for search in code.queue_searches:
        before = (own for own in updates if own.is_up and own.node not in search.body)
        if increment := next(before, None):
            inside = (own for own in updates if own.node in search.body and not own.is_up)
            return Kahn(search, increment, next(inside, None))
    return None
