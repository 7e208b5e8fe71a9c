"""Finds the search's queue in the log of a run, however the code was written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice, pairwise, product
from typing import Any

from graders.graphs.graph import Graph
from graders.inputs.base import StateEncoding
from graders.sandbox.log import Act, Event, Holder, Log
from graders.tracing.frontier import Frontier
from graders.tracing.laws import as_frontier
from graders.tracing.places import Move, is_legal, places_in, time_of

_SET_UP = 40  # the start is enqueued or marked within this many changes


class Trace:
    def __init__(self, log: Log, graph: Graph, encodings: Sequence[StateEncoding]) -> None:
        self.log = log
        self.graph = graph
        self.encodings = [*encodings, *(StateEncoding((int,), ids.get) for ids in log.numberings)]
        self.encodings += _shifts(log) if graph.places is None else []

    @cached_property
    def events(self) -> list[Event]:
        """The log's events, with `row = ...` and a following `column = ...` joined as a pair."""
        events = self.log.events
        if all(len(encoding.kinds) == 1 for encoding in self.encodings):
            return events
        return events[:1] + [_joined(*pair) for pair in pairwise(events)]

    @cached_property
    def frontiers(self) -> list[Frontier]:
        """The containers that behave as a search's queue, the likeliest first."""
        readings: dict[object, list[Frontier]] = {}
        for encoding, view in product(self.encodings, self._views):
            for source, found in _candidates(self.events, view, encoding):
                # A step count, for example, can look like a place. Keep the best reading.
                readings[source] = max(readings.get(source, found), found, key=_best_fit)
            is_last_view = view is self._views[-1]
            if is_last_view and any(
                map(_is_certain, (found for each in readings.values() for found in each))
            ):
                break
        found = [found for each in readings.values() for found in each]
        found.sort(key=_likelihood, reverse=True)
        if found and not (_starts_well(found[0]) or found[0].is_popped):
            # In a very short search, a helper's list of neighbors can be longer than the queue.
            found.sort(key=lambda one: not (one.is_a_queue and one.is_sound and _starts_well(one)))
        return found

    @property
    def frontier(self) -> Frontier | None:
        return next(iter(self.frontiers), None)

    @property
    def sound(self) -> list[Frontier]:
        return [found for found in self.frontiers if found.is_sound]

    @cached_property
    def recursive_visits(self) -> list[Move]:
        """The recursive calls of a function, each with the word or cell that was passed to it."""
        calls = [pair for pair in enumerate(self.log.events) if pair[1].holder is Holder.RECURSION]
        visits: defaultdict[object, list[Move]] = defaultdict(list)
        for encoding in self.encodings if calls else ():
            for time, event in calls:
                for field, place in places_in(event.fields, encoding, self.graph):
                    if is_legal(place):
                        visits[encoding, event.line, field].append(Move(time, place, event))
        return max(
            visits.values(),
            key=lambda moves: (len({m.place for m in moves}), len(moves)),
            default=[],
        )

    @property
    def is_recursive(self) -> bool:
        """Whether the search is recursive. Rebuilding the paths afterward does not count."""
        frontier, visits = self.frontier, self.recursive_visits
        if not visits or frontier is None:
            return bool(visits)
        is_afterwards = frontier.pops[-1].time < visits[0].time and frontier.is_sound
        return not (is_afterwards or frontier.is_popped or len(frontier.containers) > 1)

    def is_bidirectional(self) -> bool:
        """Return whether both ends are searched. This is most reliable if no path exists."""
        sides = set()
        for frontier in self.sound:
            has_spread = any(push.from_goal for push in frontier.pushes)
            is_cut_off = frontier.graph.steps() is None
            popped = {pop.push.from_goal for pop in frontier.pops}
            sides |= popped if has_spread or is_cut_off else popped - {True}
        return len(sides) == 2

    @property
    def _views(self) -> list[Graph]:
        return [self.graph, *self.graph.views]


def _joined(first: Event, second: Event) -> Event:
    are_numbers = all(
        event.holder is Holder.VARIABLE
        and len(event.fields) == 1
        and type(event.fields[0][1]) is int
        for event in (first, second)
    )
    if not are_numbers or second.moment != first.moment + 1 or first.name == second.name:
        return second
    fields = (first.name, first.fields[0][1]), *second.fields
    return second._replace(fields=fields)


def _shifts(log: Log) -> list[StateEncoding]:
    """Return encodings for coordinates with an offset, as in `seen[x + 302][y + 302]`."""
    changes = (event for event in log.events if event.act in (Act.ADD, Act.SET))
    for event in islice(changes, _SET_UP):
        match [token for _, token in event.address + event.fields]:
            case [int(by), int(other), *_] if by == other > 0:
                return [StateEncoding((int, int), lambda x, y: (x - by, y - by))]
    return []


def _candidates(
    events: Sequence[Event], graph: Graph, encoding: StateEncoding
) -> Iterator[tuple[object, list[Frontier]]]:
    """Yield each way to read a container, and one field of its entries, as the search's queue."""
    given: defaultdict[tuple[object, str], list[Move]] = defaultdict(list)
    popped: defaultdict[object, list[Move]] = defaultdict(list)
    removed: defaultdict[tuple[int, str], list[Move]] = defaultdict(list)
    bound_at, mixed = set(), set()
    read = cache(lambda fields: list(places_in(fields, encoding, graph)))
    for time, event in enumerate(events):
        found = read(event.fields)
        if event.act is Act.ADD and not found:
            mixed.add(event.container)
        for field, place in found:
            move = Move(time, place, event)
            if event.act is Act.BIND:
                popped[event.line, event.name, field].append(move)
                bound_at.add((event.moment, place))
            elif event.act is Act.ADD:
                # Two lines may feed one queue, and one line two queues.
                given[event.name, field].append(move)
                given[(event.line, event.holder), field].append(move)
            elif event.act is Act.REMOVE and not event.at_once:
                removed[event.container, field].append(move)
    places = [({move.place for move in moves}, moves) for moves in popped.values()]
    ends = {graph.place(end) for end in (*graph.starts, graph.goal) if end is not None}
    for (source, field), moves in given.items():
        containers = {move.event.container for move in moves}
        removals = sorted(
            (move for at in containers for move in removed.get((at, field), ())), key=time_of
        )
        held = {move.place for move in moves}
        is_a_queue = bool(removals) and moves[0].event.holder in (Holder.SEQUENCE, Holder.HEAP)
        if not any(map(is_legal, held)) and not (is_a_queue and moves[0].event.at_once):
            continue
        names, poppable = {move.event.name for move in moves}, held | ends
        # A tuple is a container too, but its own variable takes nothing out of it.
        readers = [
            pops for own, pops in places if own <= poppable and pops[0].event.name not in names
        ]
        # As in `r, c = divmod(queue.popleft(), n)`, or where the unpacking crashed.
        if is_a_queue and any((move.event.moment, move.place) not in bound_at for move in removals):
            readers.append(removals)
        is_mixed = not containers.isdisjoint(mixed)
        tried = (as_frontier(graph, moves, pops, removals, is_mixed=is_mixed) for pops in readers)
        if frontiers := [found for found in tried if found]:
            yield source, [found for found in frontiers if found.is_a_queue] or frontiers


def _best_fit(frontiers: list[Frontier]) -> tuple[int, ...]:
    return max(
        (
            _fit(frontier, forgives=False),
            frontier.is_a_queue,
            _starts_well(frontier),
            _ends_well(frontier),
        )
        for frontier in frontiers
    )


def _fit(frontier: Frontier, *, forgives: bool) -> int:
    """Score a possible queue: the states that were pushed and popped, less its illegal moves."""
    # Any variable may hold the goal. That counts only if the goal was pushed or expanded.
    moves = [
        push
        for push in frontier.pushes
        if push.parent < 0 or push.state != frontier.pops[push.parent].state
    ]
    given: set[Any] = {*frontier.graph.starts, *(push.state for push in moves)}
    given |= {
        frontier.pops[push.parent].state
        for push in moves
        if push.parent >= 0 and not push.is_illegal_move
    }
    illegal_moves = sum(
        push.is_illegal_move and not (forgives and push.time > frontier.pops[0].time)
        for push in frontier.pushes
    )
    if not (frontier.expanded or frontier.is_a_queue):  # such as one state's neighbors
        given = {*frontier.graph.starts}
    return len(given & frontier.pop_counts().keys()) - 2 * illegal_moves


def _starts_well(frontier: Frontier) -> bool:
    return frontier.pops[0].state in frontier.graph.starts


def _ends_well(frontier: Frontier) -> bool:
    is_goal = frontier.graph.is_goal
    return is_goal is not None and any(
        is_legal(push.state) and is_goal(push.state) for push in frontier.pushes
    )


def _is_certain(frontier: Frontier) -> bool:
    """Return whether this is clearly the queue, so that no other encoding needs to be tried."""
    return (
        frontier.removes_on_pop
        and _starts_well(frontier)
        and frontier.is_sound
        and len(frontier.pop_counts()) > 2
    )


def _likelihood(frontier: Frontier) -> tuple[int, ...]:
    return (
        # A container whose entries are removed as they are read is the queue, illegal moves or not.
        _fit(frontier, forgives=frontier.is_a_queue),
        frontier.removes_on_pop,
        frontier.is_popped,
        _starts_well(frontier),
        bool(frontier.pushes),
        frontier.event.holder in (Holder.SEQUENCE, Holder.HEAP) and not frontier.event.at_once,
        len(frontier.containers) > 1,  # a new one for each layer
        not frontier.event.at_once,
        len(frontier.pops),
        len(frontier.roots),
        -frontier.pops[0].time,
    )
