"""The types of answer: how the oracle computes each, and how a solution's answer is judged."""

from abc import ABC, abstractmethod
from collections import deque
from itertools import pairwise
from typing import Any

from graders.catalog.base.cases import SolvedInput
from graders.graphs.graph import Graph, State
from graders.inputs.base import Cell


class AnswerType(ABC):
    """Computes the expected answer for an input, and compares a solution's answer with it."""

    no_path: Any = None  # the answer when the goal cannot be reached
    no_path_case = "there is no path"  # completes "return -1 when ..."
    counts: str | None = None  # for a path's length, its unit: "steps", "words" or "cells"
    path_note = ""  # how the answer follows from a path, if that is easy to get wrong
    has_equal_steps = True  # all edges cost the same, so a distance is final on enqueue
    needs_all_paths = False

    @abstractmethod
    def solve(self, test: SolvedInput) -> Any:
        """Return the expected answer. This oracle shares no code with the reference solution."""

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        """Return None if `actual` is correct, else why not ("" if the two values explain it)."""
        return None if type(actual) is type(test.expected) and actual == test.expected else ""

    def is_well_formed(self, actual: Any) -> bool:
        """Return whether an answer has the right type, even if its value is wrong."""
        return type(actual) is int

    def for_display(self, answer: Any) -> Any:
        """Return the oracle's answer, converted to the type that the signature declares."""
        return answer

    def unwrap(self, value: Any) -> Any:
        """Return the only item of a class kata's list of results. Other answers are unchanged."""
        return value

    def correct_path(self, test: SolvedInput, actual: Any = None) -> list[State]:
        """Return a correct path to show, or []. Prefer one that is missing from `actual`."""
        return test.graph.shortest_path() if test.graph else []


class SearchAnswer(AnswerType):
    """An answer that is computed by searching the kata's graph. The BFS checks need this."""

    def solve(self, test: SolvedInput) -> Any:
        assert test.graph
        return self.from_graph(test.graph)

    @abstractmethod
    def from_graph(self, graph: Graph) -> Any:
        """Return the correct answer for this graph."""

    def from_path(self, path: list[Any]) -> Any:
        """Return the correct answer, given the only shortest path, or [] for no path."""
        edges = {state: [following] for state, following in pairwise(path)}
        start, goal = (path[0], path[-1]) if path else (0, 1)
        return self.from_graph(
            Graph.between(start, goal, lambda state: edges.get(state, ()), places=path)
        )

    def is_single_search(self, expected: Any) -> bool:
        """Return whether the expected answer needs one search, rather than several queries."""
        return not isinstance(self.unwrap(expected), list) or not self.counts

    def is_too_long(self, test: SolvedInput, actual: Any) -> bool:
        """Return whether a wrong answer claims a longer path than the shortest one."""
        claimed, right = (
            self.claimed_steps(self.unwrap(answer)) for answer in (actual, test.expected)
        )
        return claimed is not None and claimed > (right or 0)

    def claimed_steps(self, answer: Any) -> int | None:
        """Return the number of steps in the path that an answer claims, or None for no path."""
        return None


class Distance(SearchAnswer):
    """The length of a shortest path."""

    def __init__(self, *, no_path: int | None = None, counts: str = "steps") -> None:
        self.no_path = no_path
        self.counts = counts
        self._offset = 0 if counts == "steps" else 1  # a path has one more node than edges
        if self._offset:
            self.path_note = f"The answer counts {counts}, so it is the steps plus 1."

    def from_graph(self, graph: Graph) -> Any:
        return self.from_path(graph.shortest_path())

    def from_path(self, path: list[Any]) -> Any:
        return len(path) - 1 + self._offset if path else self.no_path

    def claimed_steps(self, answer: Any) -> int | None:
        return answer - self._offset if type(answer) is int and answer != self.no_path else None


class TimeToReachAll(Distance):
    """The number of steps until every state is reached, as in Rotting Oranges."""

    no_path_case = "a fresh orange never rots"

    def from_graph(self, graph: Graph) -> Any:
        return super().from_graph(graph) if graph.places else 0


class DistanceTable(SearchAnswer):
    """The distance to every cell of a grid, as a list of rows."""

    def from_graph(self, graph: Graph) -> list[list[int]]:
        distances = graph.distances()
        height, width = (last + 1 for last in max(graph.places or ()))
        return [
            [distances.get((row, column), -1) for column in range(width)] for row in range(height)
        ]

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, (list, tuple)) and all(
            isinstance(row, (list, tuple)) and {*map(type, row)} <= {int} for row in actual
        )

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        errors = self._wrong_cells(test, actual)
        if errors is None:
            return ""
        for cell, given, right in errors:
            return f"Cell {cell} should be {right}, but is {given}."
        return None

    def is_too_long(self, test: SolvedInput, actual: Any) -> bool:
        errors = self._wrong_cells(test, actual) or []
        return bool(errors) and all(given > right for _, given, right in errors)

    def correct_path(self, test: SolvedInput, actual: Any = None) -> list[State]:
        """Return a shortest path to the first wrong cell."""
        for cell, _, _ in self._wrong_cells(test, actual) or ():
            assert test.graph
            return test.graph._replace(is_goal=cell.__eq__).shortest_path()
        return []

    def _wrong_cells(self, test: SolvedInput, actual: Any) -> list[tuple[Cell, int, int]] | None:
        """Return (cell, actual, expected) for each wrong cell, or None if the shape is wrong."""
        if not self.is_well_formed(actual) or [*map(len, actual)] != [*map(len, test.expected)]:
            return None
        return [
            ((row, column), given, right)
            for row, pair in enumerate(zip(actual, test.expected))
            if pair[0] != pair[1]
            for column, (given, right) in enumerate(zip(*pair))
            if given != right
        ]


class PathCount(SearchAnswer):
    no_path = 0
    needs_all_paths = True

    def from_graph(self, graph: Graph) -> int:
        return graph.count_shortest_paths()


class LeastCost(SearchAnswer):
    """The total cost of a cheapest path: to a goal or, if there is none, to the farthest state."""

    no_path = -1
    has_equal_steps = False

    def from_graph(self, graph: Graph) -> int:
        best = _costs_and_parents(graph)
        return next((best[end][0] for end in _ends_by_cost(graph, best)), -1)

    def correct_path(self, test: SolvedInput, actual: Any = None) -> list[State]:
        assert test.graph
        best = _costs_and_parents(test.graph)
        path = _ends_by_cost(test.graph, best)[:1]
        while path and path[-1] not in test.graph.starts:
            path.append(best[path[-1]][1])
        return path[::-1]


def _ends_by_cost(graph: Graph, best: dict[State, tuple[int, State]]) -> list[State]:
    """Like `Graph.ends`, but "nearest" and "farthest" are measured in cost."""
    return graph.ends({state: [] for state in sorted(best, key=lambda state: best[state][0])})


def _costs_and_parents(graph: Graph) -> dict[State, tuple[int, State]]:
    """Return each state's lowest cost and its parent, by Bellman-Ford with a queue."""
    best, changed = dict.fromkeys(graph.starts, (0, None)), deque(graph.starts)
    while changed:
        state = changed.popleft()
        for neighbor in graph.neighbors(state):
            total = best[state][0] + (graph.cost(state, neighbor) if graph.cost else 1)
            if neighbor not in best or total < best[neighbor][0]:
                best[neighbor] = total, state
                changed.append(neighbor)
    return best
