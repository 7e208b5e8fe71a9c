"""Tests whether a container and some variables behave as a search's queue.

The variables may only receive what was pushed, and each push should be a neighbor of the state
that they hold. Candidate lists, buckets and parent lists break these rules.

Only a state's place is read from the log. The rest, such as the keys held, follows from the path
that reached it, so it does not matter how the solution encodes that.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from heapq import merge
from typing import Any

from graders.graphs.graph import Graph, State
from graders.sandbox.log import PATH_END, PATH_START, Act
from graders.tracing.frontier import Frontier, Pop, Push
from graders.tracing.places import Move, NoState, is_legal, raw_values

_MAX_ILLEGAL_MOVES = 30  # for a container that is never popped, and so is only a guess


def as_frontier(
    graph: Graph,
    given: Sequence[Move],
    popped: Sequence[Move],
    removals: list[Move],
    *,
    is_mixed: bool,
) -> Frontier | None:
    """Return these pushes and pops as a search's queue, or None if they do not behave as one.

    `is_mixed` means that the container also holds entries in which no word or cell was found.
    """
    search = _Search(graph, given, is_mixed)
    is_seeded = given[0].place in search.unclaimed and given[0].event.at_once
    if popped[0].time < given[0].time and (is_seeded or popped[0].place not in search.unclaimed):
        return None
    early = {pop.place for pop in popped if pop.time < given[0].time}
    if len(early) > len(graph.starts):  # a loop over the input, before the search
        return None
    for move in merge(given, popped, key=lambda move: move.time):
        if move.event.act is Act.ADD:
            search.push(move)
            if search.illegal_moves > _MAX_ILLEGAL_MOVES and not removals:
                return None
        elif not search.pop(move):
            return None
    pops = {move.event.moment for move in removals}
    times = [pop.time for pop in search.pops]
    last_pops = [bisect_left(times, push.time) - 1 for push in search.pushes]
    return Frontier(
        graph,
        search.roots,
        search.pushes,
        search.pops,
        removals,
        (search.pushes[-1] if search.pushes else given[0]).event,
        frozenset(move.event.container for move in given),
        removes_on_pop=all(pop.event.moment in pops for pop in popped),
        holds_paths=any(map(_is_a_longer_path, given)),
        pushes_in_batches=not is_mixed and last_pops != [push.parent for push in search.pushes],
    )


def _is_a_longer_path(move: Move) -> bool:
    ends = (value for field, value in move.event.fields if field.endswith((PATH_END, PATH_START)))
    return any(isinstance(token, str) and token != move.place for token in ends)


class _Search:
    def __init__(self, graph: Graph, given: Sequence[Move], is_mixed: bool) -> None:
        self.illegal_moves = 0
        self.roots: list[Push] = []
        self.pushes: list[Push] = []
        self.pops: list[Pop] = []
        ends = graph.starts if graph.goal is None else [graph.goal, *graph.starts]
        self.unclaimed = {graph.place(start): start for start in ends}
        self._graph = graph
        self._is_mixed = is_mixed
        self._has_several_lines = len({move.event.line for move in given}) > 1
        self._seed_lines: set[int] = set()
        self._queued: defaultdict[Any, list[Push]] = defaultdict(list)
        self._edges: dict[tuple[int, Any], tuple[Any, ...]] = {}  # with the entry that was pushed
        self._steps: dict[State, dict[Any, State]] = {}
        self._moment = -1
        self._batch_from = self._popped_before = 0

    def pop(self, move: Move) -> bool:
        if queued := self._queued[move.place]:
            values = raw_values(move.event)
            index = next(
                (i for i, push in enumerate(queued) if raw_values(push.event) == values), 0
            )
            push = queued.pop(index)
        elif move.place in self.unclaimed:
            push = self._root(move._replace(time=-1))
        else:
            return False
        self.pops.append(Pop(move.time, move.event, push))
        return True

    def push(self, move: Move) -> None:
        if not self.pops:
            self._seed_lines.add(move.event.line)
        if self.pops and not self._starts_afresh(move):
            push = self._child(move)
            self.pushes.append(push)
        elif move.place in self.unclaimed and not self._is_in_the_first_layer(move):
            push = self._root(move)
        elif not self.pops and any(
            self._graph.place(root.state) == move.place for root in self.roots
        ):
            return  # the same root, in another container of that name
        elif (left := self._where_it_stopped(move.place)) is not None:
            push = Push(move.time, left.state, move.event, depth=left.depth, is_illegal_move=True)
            self.pushes.append(push)
        else:  # the first layer may be queued before the loop
            steps = (self._step(start, move.place) for start in self._graph.starts)
            state = next((step for step in steps if step is not None), None)
            depth, is_illegal_move = int(state is not None), state is None and is_legal(move.place)
            push = Push(
                move.time,
                self._or_place(state, move),
                move.event,
                -1,
                depth,
                False,
                is_illegal_move,
            )
            self.pushes.append(push)
        self.illegal_moves += push.is_illegal_move
        self._queued[move.place].append(push)

    def _starts_afresh(self, move: Move) -> bool:
        """Return whether this push begins a new search, as when each start is searched alone."""
        is_a_seeding = move.event.line in self._seed_lines and self._has_several_lines
        if len(self._graph.starts) > 1 and move.place in self.unclaimed:
            is_a_step = self._step(_standing(self.pops[-1].push), move.place) is not None
            is_a_seeding |= move.event.at_once or not is_a_step
        return is_a_seeding and (move.event.at_once or not any(self._queued.values()))

    def _where_it_stopped(self, place: Any) -> Push | None:
        """Return the last pop if it is at this place, as when a new search resumes from there."""
        last = self.pops[-1].push if self.pops and not self._graph.states_are_places else None
        is_there = last and is_legal(last.state) and self._graph.place(last.state) == place
        return last if is_there else None

    def _is_in_the_first_layer(self, move: Move) -> bool:
        """Return whether this is the goal, pushed before the loop as a neighbor of the start."""
        starts = self._graph.starts
        is_near = self.unclaimed[move.place] not in starts and any(
            self._step(start, move.place) is not None for start in starts
        )
        return is_near and not (self.roots or move.event.at_once)

    def _root(self, move: Move) -> Push:
        state = self.unclaimed.pop(move.place)
        self.roots.append(
            Push(move.time, state, move.event, from_goal=state not in self._graph.starts)
        )
        return self.roots[-1]

    def _child(self, move: Move) -> Push:
        popped = len(self.pops)
        if move.event.moment != self._moment:
            self._moment = move.event.moment
            self._batch_from, self._popped_before = self._popped_before, popped
        # A comprehension pushes a whole layer at once. If the queue also has undecoded entries,
        # a state's parent may be even further back.
        first = 0 if self._is_mixed else self._batch_from if move.event.at_once else popped
        candidates = [*range(first, popped - 1), popped - 1]
        steps = {at: self._step(_standing(self.pops[at].push), move.place) for at in candidates}
        parents = [at for at, state in steps.items() if state is not None]
        index = next((at for at in parents if (at, move.place) not in self._edges), popped - 1)
        # Two different entries from one pop cannot be the same place: a count was misread.
        is_misread = (
            self._edges.setdefault((index, move.place), values := raw_values(move.event)) != values
        )
        state = steps[index if index in parents or not parents else parents[0]]
        parent, state = self.pops[index].push, self._or_place(state, move)
        # A node between two states, such as a wildcard pattern, does not count as a step.
        is_via = not is_legal(parent.state) and bool(parents)
        return Push(
            move.time,
            state,
            move.event,
            index,
            parent.depth if is_via else parent.depth + 1,
            parent.from_goal,
            is_illegal_move=is_legal(state) and (is_misread or not parents),
            origin=None if is_legal(state) else _standing(parent),
        )

    def _step(self, state: State, place: Any) -> State:
        """Return `state` or its neighbor, whichever is at `place`. None if neither is."""
        if not is_legal(place):
            return None
        if state is None:  # from outside the graph, the only legal move is to a start
            return next(
                (start for start in self._graph.starts if self._graph.place(start) == place), None
            )
        if state not in self._steps:
            near = [state, *self._graph.neighbors(state)]
            self._steps[state] = {self._graph.place(other): other for other in near}
        return self._steps[state].get(place)

    def _or_place(self, state: State, move: Move) -> State:
        if state is not None:
            return state
        is_whole = self._graph.states_are_places or not is_legal(move.place)
        return move.place if is_whole else NoState(str(move.place))


def _standing(push: Push) -> State:
    return push.state if is_legal(push.state) else push.origin
