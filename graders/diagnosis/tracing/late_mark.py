"""Proves from a log that a state sat in the queue several times because it was marked too late."""

from bisect import bisect_right
from collections import Counter, defaultdict
from typing import NamedTuple

from graders.diagnosis.tracing.frontier import Frontier, Push
from graders.diagnosis.tracing.marks import Marks, marks_in
from graders.diagnosis.tracing.places import Move, is_legal
from graders.diagnosis.tracing.trace import Trace
from graders.graphs.graph import State
from graders.sandbox.log import Holder

_SAME_BREATH = 1  # lines


class LateMark(NamedTuple):
    frontier: Frontier
    state: State
    pushes: list[Push]  # of that state, all before its mark
    mark: Move

    @property
    def is_at_layer_end(self) -> bool:
        first_take = next(take for take in self.frontier.takes if take.state == self.state)
        return self.mark.time < first_take.time


def find_late_mark(trace: Trace) -> LateMark | None:
    sound = trace.sound
    # A heap or a stack is another algorithm, where a mark at the pop can be right.
    if any(it.event.holder is Holder.HEAP for it in sound):
        return None
    for frontier in sound:
        if frontier.event.holder is not Holder.SEQUENCE or not frontier.goes_by_layers():
            continue
        if sound[0].is_a_queue and sound[0].holds_paths and not frontier.holds_paths:
            continue  # the path in hand, which grows as the queue does
        if len(frontier.times_taken()) < max(len(sound[0].times_taken()) / 2, 3):
            continue  # some other numbers, which happen to obey the laws
        if _gains_whole_layers(frontier) and not _expands_its_copies(frontier):
            continue  # a layer's raw candidates, which are sifted before anything is expanded
        repeats = _repeats(frontier)
        for marks in marks_in(trace, frontier) if repeats else ():
            if _go_with_the_takes(marks, frontier) and (late := _late(frontier, repeats, marks)):
                return late
    return None


def _late(frontier: Frontier, repeats: dict[State, list[Push]], marks: Marks) -> LateMark | None:
    found = []
    for state, pushes in repeats.items():
        if mark := marks.first.get(frontier.graph.place(state)):
            early = [push for push in pushes if push.time < mark.time]
            if len({push.parent for push in early}) > 1:
                found.append(LateMark(frontier, state, early, mark))
    return max(found, key=lambda it: len(it.pushes), default=None)


def _go_with_the_takes(marks: Marks, frontier: Frontier) -> bool:
    """Whether most places are marked as they are taken, or between one layer and the next.

    Where they are marked as they are pushed, a repeat is another matter.
    """
    place, takes = frontier.graph.place, frontier.takes
    pushed = {
        place(it.state): it.event.moment for it in reversed(frontier.pushes) if is_legal(it.state)
    }
    times = [take.time for take in takes]

    def is_late(mark: Move) -> bool:
        at = bisect_right(times, mark.time) - 1
        if is_legal(takes[at].state) and place(takes[at].state) == mark.place:
            return True
        ends_a_layer = at + 1 == len(takes) or takes[at + 1].push.layer != takes[at].push.layer
        is_prompt = mark.event.moment <= pushed[mark.place] + _SAME_BREATH
        return ends_a_layer and (frontier.pushes_in_batches or not is_prompt)

    verdicts = [is_late(mark) for mark in marks.first.values() if mark.place in pushed]
    return sum(verdicts) > len(verdicts) / 2


def _gains_whole_layers(frontier: Frontier) -> bool:
    """Whether some push is no step from the state that was taken last."""
    times, near = [take.time for take in frontier.takes], frontier.graph.neighbours
    lasts = ((it, frontier.takes[bisect_right(times, it.time) - 1].state) for it in frontier.pushes)
    return frontier.pushes_in_batches and any(
        is_legal(push.state) and is_legal(last) and push.state not in near(last)
        for push, last in lasts
    )


def _expands_its_copies(frontier: Frontier) -> bool:
    """Whether some state was pushed more often than there are steps that lead to it."""
    steps = Counter(
        it for state in frontier.times_taken() for it in frontier.graph.neighbours(state)
    )
    return bool(Counter(it.state for it in frontier.pushes if it.state in steps) - steps)


def _repeats(frontier: Frontier) -> dict[State, list[Push]]:
    """The states that were pushed again while they still waited, and whose every copy was taken.

    One that comes again with a better budget, or more keys, is another state.
    """
    first_taken = {take.state: take.time for take in reversed(frontier.takes)}
    pushes = defaultdict(list)
    for push in frontier.pushes:
        if push.time < first_taken.get(push.state, 0):
            pushes[push.state].append(push)
    taken, roots = frontier.times_taken(), {*frontier.graph.starts, frontier.graph.goal}
    left = Counter(
        push.state for push in frontier.left_waiting() if push.time < first_taken.get(push.state, 0)
    )
    return {
        state: waiting
        for state, waiting in pushes.items()
        if len(waiting) > 1 and taken[state] and not left[state] and state not in roots
    }
