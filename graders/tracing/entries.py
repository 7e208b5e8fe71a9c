"""Detects marking visited on dequeue, when the queue's entries cannot be decoded as states."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graders.sandbox.log import Act, Event, Holder
from graders.tracing.places import Move, raw_values
from graders.tracing.trace import Trace
from graders.tracing.turns import MIN_PARENTS, discoveries, marks_by_turn

_MAX_SEEDS = 12  # initial entries that may be popped first, from another container
_MIN_POPS = 8


class RepeatedEntry(NamedTuple):
    pushes: list[Move]  # after different pops, and all before it is marked visited
    mark: Move


def find_repeated_entry(trace: Trace) -> RepeatedEntry | None:
    """Return an entry that was enqueued twice before it was marked visited, if there is one."""
    if trace.graph.views:  # a correct search may mark one kind of thing and enqueue another
        return None
    for pushes, pops in _queues(trace.log.events):
        times = [pop.time for pop in pops]
        turns = {
            push.time: bisect_right(times, push.time) - 1 for push in pushes if push.time > times[0]
        }
        expanded = discoveries(
            (pops[turns[push.time]].place, push.place) for push in pushes if push.time in turns
        )
        if len(expanded) < MIN_PARENTS:
            continue
        marks = marks_by_turn(trace.log.events, pops, expanded)
        early = defaultdict(list)
        for push in pushes:
            if push.time in turns and push.place in marks and push.time < marks[push.place].time:
                early[push.place].append(push)
        for entry, copies in early.items():
            if len({pops[turns[copy.time]].place for copy in copies} - {entry}) > 1:
                return RepeatedEntry(copies, marks[entry])
    return None


def _queues(events: Sequence[Event]) -> Iterator[tuple[list[Move], list[Move]]]:
    """Yield (pushes, pops) for each list that received duplicates and was read in order."""
    given: defaultdict[str, list[Move]] = defaultdict(list)
    popped: defaultdict[tuple[object, ...], list[Move]] = defaultdict(list)
    for time, event in enumerate(events):
        move = Move(time, raw_values(event), event)
        if event.act is Act.ADD and event.holder is Holder.SEQUENCE and move.place:
            given[event.name].append(move)
        elif event.act is Act.BIND or (event.act is Act.REMOVE and not event.at_once):
            popped[event.act, event.line, event.name].append(move)
    for pushes in given.values():
        if len({push.place for push in pushes}) < len(pushes):
            yield from (
                (pushes, pops) for pops in popped.values() if _keeps_the_order(pushes, pops)
            )


def _keeps_the_order(pushes: list[Move], pops: list[Move]) -> bool:
    return any(
        all(
            push.place == pop.place and push.time < pop.time
            for push, pop in zip(pushes, pops[seeds:])
        )
        for seeds in range(_MAX_SEEDS + 1)
        if _MIN_POPS <= len(pops) - seeds <= len(pushes)
    )
