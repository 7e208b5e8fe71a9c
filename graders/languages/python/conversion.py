"""Turns plain data into the nodes that a solution is given, and its nodes back into plain data."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from graders.languages.python.loader import Shape, Solution
from graders.languages.python.nodes import LINKS, build_nodes
from graders.languages.python.values import freeze
from graders.linked import InvalidStructure, Link, NodeTable, from_table

_SEQUENCES = (list, tuple, deque)


class Converter:
    """Converts the values of one call. It remembers the given graph, to check a copy against it."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._graph: Sequence[Sequence[int]] = ()
        self._graph_nodes: list[Any] = []

    def to_arguments(self, args: Sequence[Any]) -> list[Any]:
        """Return the arguments to call the solution with."""
        shapes = self._solution.program.linked_parameters
        return [self.to_nodes(shapes.get(at), value) for at, value in enumerate(args)]

    def to_nodes(self, shape: Shape | None, data: Any) -> Any:
        """Return the data with each linked structure in it built."""
        if shape is None or data is None:
            return data
        if shape.item is None:
            nodes = build_nodes(shape.kind, data, self._solution.node_class(shape.kind))
            if shape.kind == "graph node" and not self._graph:
                self._graph, self._graph_nodes = data, nodes
            return nodes[0] if nodes else None
        if isinstance(data, dict):
            return {key: self.to_nodes(shape.item, item) for key, item in data.items()}
        return [self.to_nodes(shape.item, item) for item in data]

    def to_data(self, shape: Shape | None, value: Any) -> Any:
        """Return the value with each linked structure in it flattened. Raises InvalidStructure."""
        if shape is None:
            return value
        if shape.item is None:
            is_a_copy = shape.kind == "graph node" and self._solution.program.changes is None
            original, known = (self._graph, self._graph_nodes) if is_a_copy else ((), [])
            data = from_table(shape.kind, node_table(shape.kind, value, known), original)
            if isinstance(data, InvalidStructure):
                raise data
            return data
        if isinstance(value, Mapping):
            return {key: self.to_data(shape.item, item) for key, item in value.items()}
        if isinstance(value, (*_SEQUENCES, set)):
            return [self.to_data(shape.item, item) for item in value]
        return value

    def read_answer(self, value: Any, max_values: int) -> Any:
        """Return a plain copy of an answer, or an InvalidStructure."""
        try:
            return freeze(self.to_data(self._solution.program.linked_answer, value), max_values)
        except InvalidStructure as invalid:
            return invalid.with_traceback(None)

    def as_tables(self, args: Sequence[Any]) -> list[Any]:
        """Return the arguments with their nodes as tables, so that they can be compared."""
        shapes = self._solution.program.linked_parameters
        return [_as_tables(shapes.get(at), value) for at, value in enumerate(args)]


def node_table(kind: str, root: Any, known: Iterable[Any] = ()) -> NodeTable:
    """Return the table of the `known` nodes, and of all that they and the root lead to."""
    nodes: list[Any] = []
    index_of: dict[int, int] = {}  # by identity: a learner's class may define `==`

    def link_to(node: Any) -> Link:
        if node is None:
            return None
        if id(node) not in index_of:
            if not all(hasattr(node, attribute) for attribute in ("val", *LINKS[kind])):
                return f"an object of type {type(node).__name__}"
            index_of[id(node)] = len(nodes)
            nodes.append(node)
        return index_of[id(node)]

    for node in known:  # even one that has lost an attribute
        index_of[id(node)] = len(nodes)
        nodes.append(node)
    start = link_to(root)
    rows = [[getattr(node, "val", None), *map(link_to, _links(kind, node))] for node in nodes]
    return NodeTable(start, rows)


def _links(kind: str, node: Any) -> list[Any]:
    links = [getattr(node, attribute, None) for attribute in LINKS[kind]]
    if kind != "graph node":
        return links
    with suppress(TypeError):
        return list(links[0] or ())
    return [f"{type(links[0]).__name__} in place of a list"]


def _as_tables(shape: Shape | None, value: Any) -> Any:
    if shape is None or (value is None and shape.item):
        return value
    if shape.item is None:
        return node_table(shape.kind, value)
    items = value.values() if isinstance(value, dict) else value
    return [_as_tables(shape.item, item) for item in items]
