"""The oracle's breadth-first search, over any graph whose states are named by strings."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

_FEW_STATES = 150


class Search(NamedTuple):
    start: str
    goal: str
    states: Collection[str]
    neighbours: Callable[[str], Sequence[str]]

    def layers(self, root: str | None = None) -> Iterator[dict[str, list[str]]]:
        """Each layer in turn, as its states with their parents in the layer before."""
        layer: dict[str, list[str]] = {self.start if root is None else root: []}
        reached = set(layer)
        while layer:
            yield layer
            following: dict[str, list[str]] = {}
            for state in layer:
                for neighbour in self.neighbours(state):
                    if neighbour not in reached:
                        following.setdefault(neighbour, []).append(state)
            reached.update(following)
            layer = following

    def is_small(self) -> bool:
        """Whether so little is within reach that even a traced search of all of it is cheap."""
        return all(count <= _FEW_STATES for count in accumulate(map(len, self.layers())))

    def distances(self, root: str | None = None) -> dict[str, int]:
        return {state: depth for depth, layer in enumerate(self.layers(root)) for state in layer}

    def parents(self) -> dict[str, list[str]]:
        """Every parent of every state as far as the goal's layer, in BFS order."""
        parents: dict[str, list[str]] = {}
        for layer in self.layers():
            parents.update(layer)
            if self.goal in layer:
                break
        return parents

    def steps(self) -> int | None:
        route = self.route()
        return len(route) - 1 if route else None

    def route(self) -> list[str]:
        """One shortest route, or nothing."""
        parents = self.parents()
        if self.goal not in parents:
            return []
        route = [self.goal]
        while route[-1] != self.start:
            route.append(parents[route[-1]][0])
        return route[::-1]

    def routes(self) -> list[list[str]]:
        """Every shortest route, sorted."""
        parents = self.parents()
        routes = [[self.goal]] if self.goal in parents else []
        while routes and routes[0][0] != self.start:
            routes = [[parent, *route] for route in routes for parent in parents[route[0]]]
        return sorted(routes)

    def count_routes(self) -> int:
        ways: dict[str, int] = {}
        for state, parents in self.parents().items():
            ways[state] = sum(ways[parent] for parent in parents) if parents else 1
        return ways.get(self.goal, 0)
