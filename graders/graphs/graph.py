"""A directed graph over hashable states, and the oracle's breadth-first search of it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

State = Any  # hashable
Layer = dict[State, list[State]]  # a BFS level: each state, with its parents in the previous level
Moves = Callable[[State], Iterable[tuple[str, State]]]

_FEW_STATES = 360  # all the boards that one sliding puzzle can reach


def _identity(state: State) -> State:
    return state


class Graph(NamedTuple):
    """An implicit graph, with the start states and the goal of a search."""

    starts: Sequence[State]
    neighbors: Callable[[State], Sequence[State]]
    is_goal: Callable[[State], bool] | None  # None if the search must reach every place
    label: Callable[[State], str] = str
    goal: State = None  # set if the goal is a single known state
    places: Collection[Any] | None = None  # every valid place; None if the graph is infinite
    blocked: Collection[Any] = ()  # the other cells of a grid, if the answer lists every cell
    # A state's position, such as its cell, without extra data such as the keys held.
    place: Callable[[State], Any] = _identity
    # The neighbors as lists that many states share, so that the oracle scans each list once.
    groups: Callable[[State], Iterable[Sequence[State]]] | None = None
    cost: Callable[[State, State], int] | None = None  # of an edge, if the graph is weighted
    moves: Moves | None = None  # the neighbors with the name of each move, such as "up"
    views: Sequence["Graph"] = ()  # the same problem with other valid choices of state
    is_traversal: bool = False  # a solution visits every place, and no path or distance matters
    is_directed: bool = False  # opposite edges are two edges, and each is drawn with its arrow
    legend: str = ""  # says how to read the picture; if set, the terminal draws the graph too
    of_places: "Graph | None" = None  # drawn for a failing input, instead of the states
    # If it is a binary tree, its nodes in level order: a value, and the index of each child.
    tree: Sequence[Sequence[Any]] = ()

    @classmethod
    def between(
        cls, start: State, goal: State, neighbors: Callable[[State], Sequence[State]], **rest: Any
    ) -> "Graph":
        return cls([start], neighbors, lambda state: bool(state == goal), goal=goal, **rest)

    @property
    def states_are_places(self) -> bool:
        """Return whether a state is only a position, with no extra data such as keys."""
        return self.place is _identity

    def layers(self, roots: Iterable[State] | None = None) -> Iterator[Layer]:
        """Yield the BFS levels from `roots` (default: the starts).

        On an infinite graph, stop once the starts and the goal have all been reached.
        """
        layer: Layer = {root: [] for root in (self.starts if roots is None else roots)}
        reached = set(layer)
        scanned: dict[int, Sequence[State]] = {}
        while layer:
            yield layer
            if self.places is None and reached.issuperset([*self.starts, self.goal]):
                return
            following: Layer = {}
            if self.groups:
                following = _through_groups(layer, self.groups, reached, scanned)
            else:
                for state in layer:
                    for neighbor in self.neighbors(state):
                        if neighbor not in reached:
                            following.setdefault(neighbor, []).append(state)
            reached.update(following)
            layer = following

    def layers_to_goal(self) -> Iterator[Layer]:
        """Yield the BFS levels, up to and including the first that contains a goal."""
        for layer in self.layers():
            yield layer
            if self.is_goal and any(map(self.is_goal, layer)):
                return

    def size(self, most: int) -> int:
        """Count the states up to the goal's level. Stop early once the count exceeds `most`."""
        count = 0
        for layer in self.layers_to_goal():
            if (count := count + len(layer)) > most:
                break
        return count

    def is_small(self) -> bool:
        """Return whether the graph is small enough to trace a search of it."""
        return self.size(_FEW_STATES) <= _FEW_STATES

    def distances(self, roots: Iterable[State] | None = None) -> dict[State, int]:
        return {state: depth for depth, layer in enumerate(self.layers(roots)) for state in layer}

    def parents(self) -> Layer:
        """Return the parents of every state up to the goal's level, in BFS order."""
        parents: Layer = {}
        for layer in self.layers_to_goal():
            parents.update(layer)
        return parents

    def ends(self, parents: Layer) -> list[State]:
        """Return the nearest goals. With no goal, the farthest state, if all are reachable."""
        if self.is_traversal:
            return []
        if self.is_goal:
            return list(filter(self.is_goal, parents))
        return [*parents][-1:] if len(parents) == len(self.places or ()) else []

    def steps(self) -> int | None:
        """Return the number of edges in a shortest path, or None if there is no path."""
        path = self.shortest_path()
        return len(path) - 1 if path else None

    def shortest_path(self) -> list[State]:
        """Return one shortest path, or [] if there is none."""
        parents = self.parents()
        path = self.ends(parents)[:1]
        while path and parents[path[-1]]:
            path.append(parents[path[-1]][0])
        return path[::-1]

    def all_shortest_paths(self) -> list[list[State]]:
        """Return every shortest path, sorted."""
        parents = self.parents()
        paths = [[end] for end in self.ends(parents)]
        while paths and parents[paths[0][0]]:
            paths = [[parent, *path] for path in paths for parent in parents[path[0]]]
        return sorted(paths)

    def count_shortest_paths(self) -> int:
        parents = self.parents()
        counts: dict[State, int] = {}
        for state, before in parents.items():
            counts[state] = sum(counts[parent] for parent in before) if before else 1
        return sum(counts[end] for end in self.ends(parents))

    def on_shortest_paths(self) -> set[State]:
        """Return the states that lie on at least one shortest path."""
        parents = self.parents()
        found = set(self.ends(parents))
        for state in reversed(parents):
            if state in found:
                found.update(parents[state])
        return found


def targets(moves: Moves) -> Callable[[State], list[State]]:
    """Turn a function that lists named moves into one that lists neighbors."""
    return lambda state: [*{target: None for _, target in moves(state)}]


def members(groups: Callable[[State], Iterable[Sequence[State]]]) -> Callable[[State], list[State]]:
    """Turn a function that lists a state's groups into one that lists its neighbors."""
    return lambda state: [
        *{other: None for group in groups(state) for other in group if other != state}
    ]


def _through_groups(
    layer: Layer,
    groups: Callable[[State], Iterable[Sequence[State]]],
    reached: set[State],
    scanned: dict[int, Sequence[State]],
) -> Layer:
    """Return the next level. Keep two parents per state at most, to avoid quadratic time."""
    owners_of: dict[int, list[State]] = {}
    for state in layer:
        for group in groups(state):
            if id(group) in owners_of or id(group) not in scanned:
                scanned[id(group)] = group
                owners_of.setdefault(id(group), []).append(state)
    following: Layer = {}
    for key, owners in owners_of.items():
        for member in scanned[key]:
            if member not in reached:
                following[member] = [*dict.fromkeys(following.get(member, []) + owners[:2])][:2]
    return following
