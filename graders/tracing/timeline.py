"""Replays a search's queue: each pop, the pushes that follow it, and the queue after them."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graders.sandbox.log import Holder
from graders.tracing.frontier import Frontier, Pop, Push
from graders.tracing.trace import Trace


class Turn(NamedTuple):
    pop: Pop
    pushed: list[Push]
    queue: list[Push]  # after this pop and its pushes, oldest first
    until: float  # the time of the next pop


class Timeline:
    """The pops and pushes of the search's queue, or of both queues in a bidirectional search."""

    def __init__(self, trace: Trace, *, is_bidirectional: bool) -> None:
        main = trace.frontiers[0]
        sides = {pop.push.from_goal for pop in main.pops}
        others = (other for other in trace.sound if _is_the_other_side(other, main, sides))
        self._frontiers = [main, *[*others][:1]] if is_bidirectional else [main]
        # Any variable may come to hold the goal, so that alone does not show a search from it.
        is_from_goal = (
            is_bidirectional or False not in sides or any(push.from_goal for push in main.pushes)
        )
        pops = (pop for frontier in self._frontiers for pop in frontier.pops)
        self.pops = sorted(
            (pop for pop in pops if is_from_goal or not pop.push.from_goal), key=_time
        )
        self._children: defaultdict[int, list[Push]] = defaultdict(list)
        for frontier in self._frontiers:
            self._assign_pushes(frontier, is_from_goal)
        goal = main.graph.goal
        has_goal_root = any(push.from_goal for push in self._children[-1])
        if is_bidirectional and goal is not None and not has_goal_root:
            self._children[-1].append(Push(-1, goal, main.event, from_goal=True))
        self.initial_queue = sorted(
            self._children[-1], key=lambda push: (push.from_goal, push.time)
        )

    def turns(self) -> Iterator[Turn]:
        queue, main = list(self.initial_queue), self._frontiers[0]
        moments = {pop.event.moment for pop in self.pops}
        dropped = [
            move for move in main.removals if move.event.moment not in moments and main.is_a_queue
        ]
        for index, pop in enumerate(self.pops):
            until = self.pops[index + 1].time if index + 1 < len(self.pops) else float("inf")
            queue = [
                push for push in queue if push is not pop.push and not self._is_past(push, pop)
            ]
            queue += self._children[index]
            for move in (move for move in dropped if pop.time < move.time < until):
                match = next(
                    (push for push in queue if push.event.fields == move.event.fields), None
                )
                queue = [push for push in queue if push is not match]
            yield Turn(pop, self._children[index], queue, until)

    def _is_past(self, push: Push, pop: Pop) -> bool:
        """Return whether an entry was never popped, and its level has now been discarded."""
        is_earlier = push.from_goal == pop.push.from_goal and push.depth < pop.push.depth
        if not is_earlier or self._frontiers[0].removes_on_pop:
            return False
        return all(pop.push is not push for pop in self.pops)

    def _assign_pushes(self, frontier: Frontier, is_from_goal: bool) -> None:
        """Assign each push to the pop before it or, if pushes come in batches, to its parent's."""
        times = [pop.time for pop in self.pops]
        roots = [root for root in frontier.roots if is_from_goal or not root.from_goal]
        for push in sorted([*roots, *_without_dropped_copies(frontier)], key=_time):
            time = push.time
            if frontier.pushes_in_batches and push.parent >= 0:
                time = frontier.pops[push.parent].time + 1
            self._children[bisect_left(times, time) - 1].append(push)


def _is_the_other_side(other: Frontier, main: Frontier, sides: set[bool]) -> bool:
    is_apart = other.graph is main.graph and other.containers.isdisjoint(main.containers)
    is_alike = (other.event.holder, other.removes_on_pop) == (
        main.event.holder,
        main.removes_on_pop,
    )
    return is_apart and is_alike and sides.isdisjoint(pop.push.from_goal for pop in other.pops)


def _without_dropped_copies(frontier: Frontier) -> Sequence[Push]:
    """Return the pushes, without the duplicates that a set dropped."""

    def key(push: Push) -> object:
        return push.state, push.depth, push.from_goal

    popped = Counter(key(pop.push) for pop in frontier.pops)
    if frontier.removes_on_pop or max(popped.values()) > 1:
        return frontier.pushes
    deepest = max(pop.push.depth for pop in frontier.pops)
    given = Counter(key(push) for push in frontier.pushes if push.depth < deepest)
    is_a_set = frontier.event.holder in (Holder.SET, Holder.MAPPING)
    if not (is_a_set or any(given[state] > 1 for state in popped)):
        return frontier.pushes
    kept = {key(push): push for push in reversed(frontier.pushes)}
    kept |= {key(pop.push): pop.push for pop in frontier.pops}
    return [push for push in frontier.pushes if kept[key(push)] is push]


def _time(event: Push | Pop) -> int:
    return event.time
