"""Gives each entry of a queue its state, its parent and its depth, once its place is known."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from graders.graphs.graph import Graph, State
from graders.tracing.frontier import Push
from graders.tracing.places import NoState, is_legal, label_of
from graders.tracing.recording import Entry, Recording

Successors = Callable[[State], dict[Any, State]]


def successors_in(graph: Graph) -> Successors:
    """Return a function that gives a state's neighbors and the state itself, by their places."""
    return cache(lambda at: {graph.place(near): near for near in (at, *graph.neighbors(at))})


class Linker:
    """Turns the entries in `places` into `pushes`. A state's extras follow from its parent's."""

    def __init__(
        self,
        graph: Graph,
        successors: Successors,
        recording: Recording,
        places: Mapping[Entry, Any],
    ) -> None:
        self._graph, self._successors, self._recording = graph, successors, recording
        self._places = places
        self._edges: set[tuple[int, Any]] = set()
        ends = (end for end in (graph.goal, *graph.starts) if end is not None)
        self._ends = {graph.place(end): end for end in ends}
        self._first_level = self._seeded_level()
        sides = {
            (is_legal(places[recording.takes[entry.parents[-1]].entry]), is_legal(place))
            for entry, place in places.items()
            if entry.parents
        }
        # Every other entry may be a node between two states, such as a wildcard pattern.
        self._alternates = sides == {(True, False), (False, True)}
        self.pushes: dict[Entry, Push] = {}
        for entry in places:
            push = self._child(entry) if entry.parents else self._root(entry)
            text = label_of(push.state, graph)
            self.pushes[entry] = push._replace(text=text, dropped_at=entry.dropped_at)

    def _seeded_level(self) -> dict[Any, State]:
        """Return the neighbors of the start by their places, if the queue begins with those."""
        seeds = {place for entry, place in self._places.items() if not entry.parents}
        starts = self._graph.starts
        if self._recording.is_one_of_many or not seeds.isdisjoint(map(self._graph.place, starts)):
            return {}
        near = {at: state for start in starts for at, state in self._successors(start).items()}
        is_computed = any(seed.is_bulk or seed.node.loops for seed in self._recording.search.seeds)
        return near if is_computed and seeds <= near.keys() else {}

    def _root(self, entry: Entry) -> Push:
        place = self._places[entry]
        if place in self._first_level:
            return Push(entry.time, self._first_level[place], entry.event, depth=1)
        state = self._ends.get(place, self._alone(place))
        # An end word that is not in the list is no state, but a search may still start from it.
        meant = state.position if isinstance(state, NoState) else state
        is_the_goal = (
            meant is not None and meant == self._graph.goal and meant not in self._graph.starts
        )
        return Push(entry.time, state, entry.event, from_goal=is_the_goal)

    def _child(self, entry: Entry) -> Push:
        place = self._places[entry]
        near = [at for at in entry.parents if place in self._near(at)]
        unused = (at for at in near if (at, place) not in self._edges)
        index = next(unused, near[0] if near else entry.parents[-1])
        self._edges.add((index, place))
        parent, state = self._popped(index), self._near(index).get(place)
        is_via = self._alternates and not is_legal(parent.state)
        return Push(
            entry.time,
            self._alone(place) if state is None else state,
            entry.event,
            parent=index,
            depth=parent.depth if is_via else parent.depth + 1,
            from_goal=parent.from_goal,
            is_illegal_move=state is None and is_legal(place),
        )

    def _popped(self, index: int) -> Push:
        return self.pushes[self._recording.takes[index].entry]

    def _near(self, index: int) -> dict[Any, State]:
        """Return the states that a pop may lead to, by their places."""
        popped = self._popped(index)
        if self._alternates and not is_legal(popped.state) and popped.parent >= 0:
            popped = self._popped(popped.parent)
        return self._successors(popped.state) if is_legal(popped.state) else {}

    def _alone(self, place: Any) -> State:
        """Return the state at a place that no legal path led to. Its extras are unknown."""
        is_whole = self._graph.states_are_places or not is_legal(place)
        return place if is_whole else NoState(str(place), place)
