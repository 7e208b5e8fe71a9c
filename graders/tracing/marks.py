"""Lists when a search marked each place as visited: in a set, a table, a bit mask or its input."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from graders.inputs.base import StateEncoding
from graders.sandbox.log import WHOLE, Act, Event, Holder
from graders.tracing.frontier import Frontier
from graders.tracing.places import Move, is_legal, places_in
from graders.tracing.recording import lines_of
from graders.tracing.trace import Trace


class Marks(NamedTuple):
    changes: list[Move]
    first: dict[Any, Move]  # the first change for each place
    earlier: list[Any]  # the places that were marked before the search began
    stores_only_position: bool  # it cannot hold the rest of a state, such as a budget


def marks_in(trace: Trace, frontier: Frontier) -> list[Marks]:
    """Return the containers that the search marks its places in, the most complete first."""
    graph, began = frontier.graph, frontier.pops[0].time
    stores: defaultdict[tuple[str, str, StateEncoding], list[Move]] = defaultdict(list)
    for encoding, (time, event) in product(trace.encodings, _changes(trace, frontier)):
        name = "" if event.holder is Holder.OBJECT else event.name
        fields = event.fields if encoding.kinds == (str,) else event.address + event.fields
        for field, place in places_in(fields, encoding, graph):
            if is_legal(place):
                stores[name, field, encoding].append(Move(time, place, event))
    states = (push.state for push in frontier.roots + frontier.pushes)
    reached = {graph.place(state) for state in states if is_legal(state)}
    widest_key = max((len(mark.key) for mark in frontier.search.marks), default=0)
    readings = defaultdict(list)
    for (name, _, encoding), moves in stores.items():
        changes = [move for move in moves if move.time >= began]
        first = {move.place: move for move in reversed(changes)}
        if 2 * len(first.keys() & reached) > len(first) and _lasts(changes):
            event, width = changes[0].event, len(encoding.kinds)
            earlier = [m.place for m in moves if m.time < began and m.event.act is event.act]
            is_bare = widest_key <= len(event.address + event.fields) == width
            is_a_flag = len(changes) == len(first) and event.holder is not Holder.MAPPING
            readings[name].append(Marks(changes, first, earlier, is_bare and is_a_flag))

    def misfit(marks: Marks) -> int:
        return len(marks.first.keys() ^ (reached - set(marks.earlier)))

    best = (min(same_store, key=misfit) for same_store in readings.values())
    return sorted(best, key=lambda m: (misfit(m), m.changes[0].event.holder is not Holder.SET))


def _changes(trace: Trace, frontier: Frontier) -> Iterator[tuple[int, Event]]:
    """Yield the changes that the syntax calls marks, with those to bit masks and objects' flags."""
    search, masks = frontier.search, dict[str, int]()
    lines = lines_of(trace.code, (mark.operation.node for mark in search.marks))
    queues, events = frontier.containers, trace.log.events
    changed = [event for event in events if event.line in lines and event.act is not Act.BIND]
    # A mark may also be an assignment, as in `unseen = unseen.filter(...)`.
    changed = changed or [e for e in events if e.act is Act.REMOVE or e.holder is Holder.SET]
    names = {event.name for event in changed if event.container not in queues}
    begun = max((run.pops[-1].time for run in trace.runs if _precedes(run, frontier)), default=0)
    later = (run.roots[0].time for run in trace.runs if _precedes(frontier, run))
    for time in range(begun, min(later, default=len(events))):
        event = events[time]
        if event.act is not Act.BIND:
            if event.name in names or event.holder is Holder.OBJECT:
                yield time, event
        elif len(event.fields) == 1 and isinstance(mask := event.fields[0][1], int):
            before, masks[event.name] = masks.get(event.name, mask), mask
            if mask > before and (mask ^ before).bit_count() == 1 and not search.marks:
                bit = ((WHOLE, (mask ^ before).bit_length() - 1),)  # as in `seen |= 1 << state`
                yield time, event._replace(act=Act.ADD, fields=bit)


def _precedes(first: Frontier, second: Frontier) -> bool:
    is_same_loop = first.search is second.search
    return is_same_loop and bool(first.pops) and first.pops[-1].time < second.roots[0].time


def _lasts(changes: list[Move]) -> bool:
    """Return False for a set of what is in the queue, whose items are added and then removed."""
    added = {move.place for move in changes if move.event.act is Act.ADD}
    return added.isdisjoint(move.place for move in changes if move.event.act is Act.REMOVE)
