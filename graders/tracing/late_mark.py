"""Proves from a log that a state was enqueued twice because it was marked visited on dequeue."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from graders.graphs.graph import State
from graders.sandbox.log import Event, Holder
from graders.syntax.queues import callback_of
from graders.syntax.search import Order
from graders.tracing.frontier import Frontier, Pop, Push
from graders.tracing.marks import Marks, marks_in
from graders.tracing.places import Move, is_legal
from graders.tracing.trace import Trace
from graders.tracing.turns import MIN_PARENTS, discoveries, find_repeated_pop, marks_by_turn

_NEAR_PUSH = 1  # a mark within this many executed lines of a push belongs to it


class _Timing(Enum):
    PUSH = auto()
    POP = auto()
    LAYER_END = auto()


class LateMark(NamedTuple):
    """A state that was in the queue several times before it was marked."""

    text: str  # the state, as the learner sees it
    mark: Event
    copies: list[Event]  # its pushes, or its pops if the queue was not logged
    frontier: Frontier | None = None  # None if the queue was not logged
    parents: Sequence[str] = ()  # the state that pushed each copy
    is_at_layer_end: bool = False


def find_late_mark(trace: Trace) -> LateMark | None:
    """Return a state that was enqueued twice before it was marked, even if it is not decoded."""
    if late := _find_in_a_queue(trace):
        return late
    if trace.graph.is_traversal:
        return None  # union-find can look like a queue that is not logged
    if found := find_repeated_pop(trace):
        pops, mark = found
        return LateMark(trace.graph.label(mark.place), mark.event, [pop.event for pop in pops])
    return None


def _queues(trace: Trace) -> list[Frontier]:
    """Return the searches in which to look for a late mark."""
    if trace.graph.is_traversal:
        # These need not be sound: the code may enqueue any neighbor, and check it on dequeue.
        runs = (run for runs in trace.loops for run in runs if run.pops and not run.lost_at)
        return [run for run in runs if run.search.order in (Order.QUEUE, Order.LEVELS)]
    # Where the states have a choice, correct code may mark one kind and enqueue another.
    has_one_kind = not trace.graph.views or trace.graph.places is None
    raw = [runs[0] for runs in trace.loops[:1] if not runs[0].is_decoded and has_one_kind]
    return trace.sound or raw


def _find_in_a_queue(trace: Trace) -> LateMark | None:
    for frontier in _queues(trace):
        # With a heap or a stack it is another algorithm, where marking on pop can be right.
        is_a_list = frontier.event.holder is Holder.SEQUENCE and not frontier.is_a_heap
        if not (is_a_list and frontier.goes_by_layers()):
            continue
        if not frontier.is_decoded and not _is_a_long_bfs(frontier):
            continue
        if _gains_whole_layers(frontier) and not _expands_its_copies(frontier):
            continue  # a layer's raw candidates, which are filtered before any is expanded
        if (repeats := _repeats(frontier)) and (late := _late(trace, frontier, repeats)):
            return late
    return None


def _is_a_long_bfs(frontier: Frontier) -> bool:
    depths = [pop.push.depth for pop in frontier.pops]
    return len(frontier.expanded) >= MIN_PARENTS and depths == sorted(depths)


def _late(trace: Trace, frontier: Frontier, repeats: dict[State, list[Push]]) -> LateMark | None:
    """Return the state that the most parents pushed before it was marked."""
    for marks, is_at_layer_end in _late_marks(trace, frontier):
        found = []
        for state, pushes in repeats.items():
            if mark := marks.get(state):
                early = [push for push in pushes if push.time < mark.time]
                if len({push.parent for push in early}) > 1:
                    found.append((early, mark.event))
        if found:
            early, event = max(found, key=lambda pair: len(pair[0]))
            copies = [push.event for push in early]
            parents = [frontier.pops[push.parent].push.text for push in early]
            return LateMark(early[0].text, event, copies, frontier, parents, is_at_layer_end)
    return None


def _late_marks(trace: Trace, frontier: Frontier) -> Iterator[tuple[dict[State, Move], bool]]:
    """Yield (marks, is_at_layer_end) for each visited set that is mostly not updated on push."""
    place, pops = frontier.graph.place, frontier.pops
    for marks in marks_in(trace, frontier) if frontier.is_decoded else ():
        timings = _timings(marks, frontier)
        if timings[_Timing.POP] + timings[_Timing.LAYER_END] > timings[_Timing.PUSH]:
            states = (state for state in frontier.pop_counts() if place(state) in marks.first)
            is_at_layer_end = timings[_Timing.LAYER_END] > timings[_Timing.POP]
            yield {state: marks.first[place(state)] for state in states}, is_at_layer_end
    turns = [Move(pop.time, pop.state, pop.event) for pop in pops]
    expanded = discoveries(
        (pops[push.parent].state, push.state) for push in frontier.pushes if push.parent >= 0
    )
    yield marks_by_turn(trace.log.events, turns, expanded), False


def _timings(marks: Marks, frontier: Frontier) -> Counter[_Timing]:
    """Count the places that were marked at their push, at their pop, and after their level."""
    place, pops = frontier.graph.place, frontier.pops
    pushed = {
        place(push.state): push.event.moment
        for push in reversed(frontier.pushes)
        if is_legal(push.state)
    }
    times = [pop.time for pop in pops]

    def is_of(mark: Move, pop: Pop) -> bool:
        return is_legal(pop.state) and place(pop.state) == mark.place

    def timing(mark: Move) -> _Timing:
        at = bisect_right(times, mark.time) - 1
        following = pops[at + 1] if at + 1 < len(pops) else None
        is_prompt = mark.event.moment <= pushed[mark.place] + _NEAR_PUSH
        # As in `seen.insert(queue.front())`, just before the pop.
        is_peeked = following is not None and is_of(mark, following) and not is_prompt
        if is_of(mark, pops[at]) or (is_peeked and pops[at].push.layer == pops[at + 1].push.layer):
            return _Timing.POP
        ends_a_layer = following is None or following.push.layer != pops[at].push.layer
        is_late = ends_a_layer and (frontier.pushes_in_batches or not is_prompt)
        return _Timing.LAYER_END if is_late else _Timing.PUSH

    return Counter(timing(mark) for mark in marks.first.values() if mark.place in pushed)


def _gains_whole_layers(frontier: Frontier) -> bool:
    """Return whether pushes come in batches that are not all neighbors of the last pop."""
    times, near = [pop.time for pop in frontier.pops], frontier.graph.neighbors
    lasts = (
        (push, frontier.pops[bisect_right(times, push.time) - 1].state) for push in frontier.pushes
    )
    is_built_in_turns = callback_of(frontier.search.pop) is not None  # as in `level.flatMap(...)`
    if is_built_in_turns or not frontier.pushes_in_batches:
        return False
    legal = ((push, last) for push, last in lasts if is_legal(push.state) and is_legal(last))
    return any(push.state not in near(last) for push, last in legal)


def _expands_its_copies(frontier: Frontier) -> bool:
    """Return whether one line pushed a state more often than there are edges into it."""
    if not frontier.graph.states_are_places:
        return False  # the rest of a candidate's state is a guess, and it may not even be legal
    steps = Counter(
        step for state in frontier.pop_counts() for step in frontier.graph.neighbors(state)
    )
    pushes = Counter(
        (push.event.line, push.state) for push in frontier.pushes if push.state in steps
    )
    return any(times > steps[state] for (_, state), times in pushes.items())


def _repeats(frontier: Frontier) -> dict[State, list[Push]]:
    """Return the pushes of each state that was in the queue twice, and was popped each time.

    A state that comes again with a larger budget, or more keys, is a different state.
    """
    first_popped = {pop.state: pop.time for pop in reversed(frontier.pops)}
    pushes: dict[State, list[Push]] = defaultdict(list)
    for push in frontier.pushes:
        if push.time < first_popped.get(push.state, 0):
            pushes[push.state].append(push)
    if frontier.graph.is_traversal:
        pushes = {state: _from_one_root(frontier, queued) for state, queued in pushes.items()}
    popped = {id(pop.push) for pop in frontier.pops}
    roots = {*frontier.graph.starts, frontier.graph.goal}
    return {
        state: queued
        for state, queued in pushes.items()
        if len(queued) > 1 and state not in roots and (is_legal(state) or not frontier.is_decoded)
        if all(id(push) in popped for push in queued)
    }


def _from_one_root(frontier: Frontier, pushes: list[Push]) -> list[Push]:
    """Return the pushes that share a root. One queue may hold a separate search for each ocean."""
    by_root = defaultdict(list)
    for push in pushes:
        root = push
        while root.parent >= 0:
            root = frontier.pops[root.parent].push
        by_root[id(root)].append(push)
    return max(by_root.values(), key=len)
