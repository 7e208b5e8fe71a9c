"""Answers about a whole graph: its components, and an order that respects its edges."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from graphlib import TopologicalSorter
from typing import Any

from graders.catalog.base.answers import AnswerType
from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.signature import Type
from graders.catalog.base.values import has_type
from graders.graphs.graph import Graph, State
from graders.graphs.traversal import components, find_cycle
from graders.text import clip, series, times_text

_MAX_LISTED = 30  # nodes; a longer list of components would explain nothing


class GraphProperty(AnswerType):
    """A number or a boolean. `explain` returns a sentence that says why it has that value."""

    def __init__(
        self, kind: Type, oracle: Callable[[Graph], Any], explain: Callable[[Graph], str]
    ) -> None:
        self.kind = kind
        self._oracle = oracle
        self._explain = explain

    def solve(self, test: SolvedInput) -> Any:
        assert test.graph
        return self._oracle(test.graph)

    def is_well_formed(self, actual: Any) -> bool:
        return has_type(actual, self.kind)

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        if not self.is_well_formed(actual):
            return ""
        assert test.graph
        return None if actual == test.expected else self._explain(test.graph)


def count_components(graph: Graph) -> int:
    return len(components(graph))


def components_text(noun: str, graph: Graph) -> str:
    """Return a sentence that lists the components, or "" if the graph is too large for that."""
    groups = components(graph)
    if sum(map(len, groups)) > _MAX_LISTED:
        return ""
    listed = series("{" + ", ".join(map(graph.label, group)) + "}" for group in groups)
    return f"The {noun}s are {listed}." if groups[1:] else f"The only {noun} is {listed}."


class ValidOrder(AnswerType, ABC):
    """Any order of all the nodes in which every edge leads forward, or an empty one if none does.

    A subclass words the reasons in the terms of its problem.
    """

    kind: Type
    noun: str

    @abstractmethod
    def broken_edge_text(self, test: SolvedInput, before: State, after: State) -> str:
        """Return a sentence that says which part of the input puts `before` ahead of `after`."""

    @abstractmethod
    def cycle_text(self, cycle: list[State]) -> str:
        """Return a sentence that shows a cycle."""

    def contradiction(self, test: SolvedInput) -> str:
        """Return why no order is valid, or "" if one is."""
        assert test.graph
        cycle = find_cycle(test.graph)
        return self.cycle_text(cycle) if cycle else ""

    def solve(self, test: SolvedInput) -> Any:
        assert test.graph
        return [] if self.contradiction(test) else topological_order(test.graph)

    def is_well_formed(self, actual: Any) -> bool:
        return has_type(actual, self.kind)

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        if not self.is_well_formed(actual):
            return ""
        if not test.expected:
            return f"No order is valid. {self.contradiction(test)}" if actual else None
        if not actual:
            return "An empty answer means that no order is valid, but the expected one is."
        return self._wrong_members(test.expected, actual) or self._broken_edge(test, actual)

    def _wrong_members(self, expected: Any, actual: Any) -> str | None:
        nodes, counts = set(expected), Counter(actual)
        for node, count in counts.items():
            if node not in nodes:
                return f"The input has no {self.noun} {clip(repr(node), 40)}."
            if count > 1:
                return f"The order has {self.noun} {node!r} {times_text(count)}."
        for node in expected:
            if node not in counts:
                return f"The order must have every {self.noun}, but {node!r} is missing."
        return None

    def _broken_edge(self, test: SolvedInput, actual: Any) -> str | None:
        assert test.graph
        position = {node: index for index, node in enumerate(actual)}
        for before in actual:
            for after in test.graph.neighbors(before):
                if position[after] < position[before]:
                    return self.broken_edge_text(test, before, after)
        return None


def topological_order(graph: Graph) -> list[State]:
    """Return the nodes of a graph with no cycle, each before its neighbors."""
    nodes = graph.places or ()
    sorter: TopologicalSorter[State] = TopologicalSorter(dict.fromkeys(nodes, ()))
    for node in nodes:
        for neighbor in graph.neighbors(node):
            sorter.add(neighbor, node)
    return list(sorter.static_order())
