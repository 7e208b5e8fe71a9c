"""Finds where a search records the places that it has visited: a set, a table or its input."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from graders.sandbox.log import WHOLE, Act, Event, Holder
from graders.tracing.frontier import Frontier
from graders.tracing.places import Move, is_legal, places_in
from graders.tracing.trace import Trace

_SHARE_OF_FLAGS = 0.6  # writing a 1 over a 1 changes nothing, so some flags are not logged


class Marks(NamedTuple):
    changes: list[Move]
    first: dict[Any, Move]  # the first change for each place
    earlier: list[Any]  # the places that were marked before the search began
    stores_only_position: bool  # it cannot hold the rest of a state, such as a budget


def marks_in(trace: Trace, frontier: Frontier) -> list[Marks]:
    """Return the containers that could be the visited set, the likeliest first."""
    graph = frontier.graph
    stores: defaultdict[tuple[Any, ...], list[Move]] = defaultdict(list)
    for time, event in _changes(trace, frontier):
        name = "" if event.holder is Holder.OBJECT else event.name
        for encoding in trace.encodings:
            is_text = encoding.kinds == (str,)
            fields = event.fields if is_text else event.address + event.fields
            for field, place in places_in(fields, encoding, graph):
                if is_legal(place) and (not is_text or field in (WHOLE, "0") or not name):
                    stores[name, field, encoding].append(Move(time, place, event))
    roots = {graph.place(end) for end in (*graph.starts, graph.goal) if end is not None}
    expanded = (frontier.pops[at].state for at in frontier.expanded)
    needed = {graph.place(state) for state in expanded if is_legal(state)} - roots
    found: dict[str, list[Marks]] = defaultdict(list)
    began = frontier.pops[0].time
    for (name, _, encoding), moves in stores.items():
        if not (changes := [move for move in moves if move.time >= began]):
            continue
        event, first = changes[0].event, {move.place: move for move in reversed(changes)}
        share = _SHARE_OF_FLAGS if event.act is Act.SET else 1
        if len(needed & first.keys()) >= share * len(needed) and _lasts(changes, needed):
            is_bare = len(event.address + event.fields) == len(encoding.kinds)
            is_once = len(changes) == len(first) and event.holder is not Holder.MAPPING
            earlier = [
                move.place for move in moves if move.time < began and move.event.act is event.act
            ]
            found[name].append(Marks(changes, first, earlier, is_bare and is_once))

    def doubts(marks: Marks) -> tuple[int, bool, int]:
        mark = marks.first[min(needed & marks.first.keys(), default=marks.changes[0].place)]
        return len(needed - marks.first.keys()), mark.event.holder is not Holder.SET, mark.time

    def misfit(marks: Marks) -> tuple[int, int]:
        """Score one guess at which field holds the position, as other fields can look like one."""
        return len(marks.first.keys() ^ reached), -_marks_near_pops(marks, frontier)

    reached = {
        graph.place(push.state)
        for push in [*frontier.roots, *frontier.pushes]
        if is_legal(push.state)
    }
    return sorted((min(readings, key=misfit) for readings in found.values()), key=doubts)


def _marks_near_pops(marks: Marks, frontier: Frontier) -> int:
    """Count the states marked visited that were just popped, or pushed right after that pop."""
    times, place = [pop.time for pop in frontier.pops], frontier.graph.place
    turns = [*enumerate(pop.state for pop in frontier.pops)]
    turns += [(push.parent, push.state) for push in frontier.pushes]
    concerned = {(at, place(state)) for at, state in turns if is_legal(state)}
    return sum(
        (bisect_right(times, mark.time) - 1, mark.place) in concerned for mark in marks.changes
    )


def _changes(trace: Trace, frontier: Frontier) -> Iterator[tuple[int, Event]]:
    masks: dict[str, int] = {}
    # A list that is rebuilt with other items, such as the current path, is not a visited set.
    later = trace.log.events[frontier.pops[0].time :]
    remade = {event.name for event in later if _fills_a_new_list(event)}
    for time, event in enumerate(trace.log.events):
        if event.act is Act.BIND:
            if len(event.fields) == 1 and isinstance(mask := event.fields[0][1], int):
                before, masks[event.name] = masks.get(event.name, mask), mask
                gained = mask ^ before
                if mask > before and gained.bit_count() == 1:
                    bit = ((WHOLE, gained.bit_length() - 1),)  # as in `seen |= 1 << state`
                    yield time, event._replace(act=Act.ADD, fields=bit)
        elif event.container not in frontier.containers:
            is_remade = event.name in remade and event.holder is Holder.SEQUENCE
            if not (is_remade or _fills_a_new_list(event)):
                yield time, event


def _fills_a_new_list(event: Event) -> bool:
    return event.at_once and event.act is Act.ADD and event.holder is Holder.SEQUENCE


def _lasts(changes: list[Move], needed: set[Any]) -> bool:
    """Return whether states stay in one container, as in a visited set but not an in-queue set."""
    added, removed = (
        {move.place for move in changes if move.event.act is act} for act in (Act.ADD, Act.REMOVE)
    )
    event = changes[0].event
    is_inner_list = (
        event.name.endswith("[...]")
        and event.act is Act.ADD
        and isinstance(event.fields[0][1] if event.fields else "", str)
    )
    is_one_for_each = is_inner_list and len({move.event.container for move in changes}) > 2
    return not (added & removed & needed or is_one_for_each)
