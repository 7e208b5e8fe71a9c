"""Proves from a log that a state sat in the queue several times because it was marked too late."""

from collections import Counter, defaultdict
from typing import NamedTuple

from graders.diagnosis.frontier import Frontier, Move, Push, frontiers
from graders.graphs.search import Search
from graders.sandbox.log import WHOLE, Act, Log, Shape


class LateMark(NamedTuple):
    frontier: Frontier
    state: str
    pushes: list[Push]  # of that state, all before its mark
    mark: Move

    @property
    def is_at_layer_end(self) -> bool:
        first_take = next(take for take in self.frontier.takes if take.state == self.state)
        return self.mark.time < first_take.time


def find_late_mark(log: Log, search: Search) -> LateMark | None:
    sound = [it for it in frontiers(log, search) if it.is_sound]
    # A heap or a stack is another algorithm, where a mark at the pop can be right.
    if any(it.event.shape is Shape.HEAP for it in sound):
        return None
    for frontier in sound:
        if frontier.event.shape is not Shape.SEQUENCE or not goes_by_layers(frontier, search):
            continue
        if frontier.pushes_in_batches and any(_takes_each_once(it, frontier) for it in sound):
            continue  # a layer's raw candidates, which are sifted before anything is expanded
        repeats = _repeats(frontier, search)
        for marks in _marks(log, frontier, search) if repeats else ():
            early = {
                state: [push for push in pushes if push.time < marks[state].time]
                for state, pushes in repeats.items()
            }
            state = max(early, key=lambda it: len(early[it]))
            if len({push.parent for push in early[state]}) > 1:
                return LateMark(frontier, state, early[state], marks[state])
    return None


def _takes_each_once(other: Frontier, frontier: Frontier) -> bool:
    taken = other.times_taken()
    return max(taken.values()) == 1 and len(taken) >= len(frontier.times_taken()) - 1


def goes_by_layers(frontier: Frontier, search: Search) -> bool:
    order = list(dict.fromkeys(take.state for take in frontier.takes))
    for root in (search.start, search.goal):
        distances = search.distances(root)
        depths = [distances[state] for state in order if state in distances]
        if depths != sorted(depths):
            return False
    return True


def _repeats(frontier: Frontier, search: Search) -> dict[str, list[Push]]:
    """The states that were pushed again while they still waited, and whose every copy was taken."""
    first_taken = {take.state: take.time for take in reversed(frontier.takes)}
    pushes = defaultdict(list)
    for push in frontier.pushes:
        if push.time < first_taken.get(push.state, 0):
            pushes[push.state].append(push)
    taken, given = frontier.times_taken(), Counter(push.state for push in frontier.pushes)
    seeds = (search.start, search.goal)
    return {
        state: waiting
        for state, waiting in pushes.items()
        if len(waiting) > 1 and taken[state] == given[state] and state not in seeds
    }


def _marks(log: Log, frontier: Frontier, search: Search) -> list[dict[str, Move]]:
    """Each other container that changed once for every state taken, with its first changes."""
    first: defaultdict[str, dict[str, Move]] = defaultdict(dict)
    acts: defaultdict[tuple[str, str], set[Act]] = defaultdict(set)
    containers: defaultdict[str, set[int]] = defaultdict(set)
    began = frontier.takes[0].time
    for time, event in enumerate(log.events[began:], began):
        if event.act is Act.BIND or event.container in frontier.containers:
            continue
        if event.at_once and event.shape is Shape.SEQUENCE:
            continue
        for field, token in event.fields:
            is_own = field == WHOLE or event.shape is Shape.OBJECT
            if state := is_own and (token if isinstance(token, str) else frontier.decode(token)):
                name = "" if event.shape is Shape.OBJECT else event.name
                first[name].setdefault(state, Move(time, state, event))
                acts[name, state].add(event.act)
                containers[name].add(event.container)

    states = frontier.times_taken().keys() - {search.start, search.goal}
    marks = [
        changes
        for name, changes in first.items()
        if states <= changes.keys()
        and not any({Act.ADD, Act.REMOVE} <= acts[name, state] for state in states)
        and not (name.endswith("[...]") and len(containers[name]) > 2)  # a list for each state
    ]

    def doubts(changes: dict[str, Move]) -> tuple[bool, int]:
        mark = changes[min(states)]
        return mark.event.shape is not Shape.SET, mark.time

    return sorted(marks, key=doubts)
