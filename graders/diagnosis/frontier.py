"""Finds the search's queue in a recorder's log, however it was written.

A container and a variable together are the frontier if they obey the laws of one: the variable
only takes states that the container was given, and each state that the container is given is a
neighbour of the one that the variable holds. Candidate lists, buckets and parent lists break them.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from graders.graphs.search import Search
from graders.sandbox.log import PATH_END, PATH_START, Act, Event, Log, Shape, Token

Decoder = Callable[[Token], str | None]


class Move(NamedTuple):
    time: int  # the event's place in the log
    state: str
    event: Event


class Push(NamedTuple):
    time: int
    state: str
    event: Event
    parent: int  # an index into the takes; -1 before the first
    is_stray: bool  # no neighbour of its parent


class Frontier(NamedTuple):
    pushes: list[Push]
    takes: list[Move]
    event: Event  # a typical push
    containers: frozenset[int]
    is_popped: bool
    takes_as_it_pops: bool  # each take is on a line that took something out
    holds_paths: bool
    pushes_in_batches: bool  # several states' neighbours arrive at once
    decode: Decoder

    @property
    def name(self) -> str:
        return self.event.name

    @property
    def is_sound(self) -> bool:
        return bool(self.pushes) and not any(push.is_stray for push in self.pushes)

    def times_taken(self) -> Counter[str]:
        return Counter(take.state for take in self.takes)


def frontiers(log: Log, search: Search) -> list[Frontier]:
    """Every pair of container and variable that behaves as a frontier, the likeliest first."""
    found: list[Frontier] = []
    for decode in _decoders(log, search):
        found += _frontiers(log, search, decode)
        if any(it.takes_as_it_pops and it.takes[0].state == search.start for it in found):
            break  # beyond doubt, so other readings of the numbers need not be tried

    def likelihood(it: Frontier) -> tuple[int, ...]:
        strays = sum(push.is_stray for push in it.pushes)
        # Any variable may hold the goal. That counts only if the goal was given, or led somewhere.
        moves = [push for push in it.pushes if push.state != it.takes[push.parent].state]
        given = {search.start, *(push.state for push in moves)}
        given |= {it.takes[push.parent].state for push in moves if not push.is_stray}
        return (
            len(given & it.times_taken().keys()) - 2 * strays,
            it.takes_as_it_pops,
            it.is_popped,
            it.takes[0].state == search.start,
            bool(it.pushes),
            it.event.shape in (Shape.SEQUENCE, Shape.HEAP) and not it.event.at_once,
            len(it.containers) > 1,  # a new one for each layer
            not it.event.at_once,
            len(it.takes),
            -it.takes[0].time,
        )

    return sorted(found, key=likelihood, reverse=True)


def searches_from_both_ends(log: Log, search: Search) -> bool:
    """For a graph in which the goal is out of the start's reach."""
    taken = {take.state for it in frontiers(log, search) if it.is_sound for take in it.takes}
    sides = (search.distances(search.start), search.distances(search.goal))
    return all(not taken.isdisjoint(side) for side in sides)


def _decoders(log: Log, search: Search) -> Iterator[Decoder]:
    yield lambda token: token if isinstance(token, str) else None
    for numbering in log.numberings:
        yield _by_number(numbering)
    if search.start.isdecimal():  # states such as "0042" may be kept as plain numbers
        yield _by_number({int(state): state for state in search.states if state.isdecimal()})


def _by_number(numbering: dict[int, str]) -> Decoder:
    return lambda token: numbering.get(token) if isinstance(token, int) else None


def _frontiers(log: Log, search: Search, decode: Decoder) -> Iterator[Frontier]:
    given: defaultdict[tuple[object, str], list[Move]] = defaultdict(list)
    bound: defaultdict[object, list[Move]] = defaultdict(list)
    popped: defaultdict[int, set[int]] = defaultdict(set)  # each container's moments
    mixed = set()
    for time, event in enumerate(log.events):
        states = [(field, state) for field, token in event.fields if (state := decode(token))]
        if event.act is Act.REMOVE and not event.at_once:
            popped[event.container].add(event.moment)
        elif event.act is Act.ADD and not states:
            mixed.add(event.container)
        for field, state in states:
            move = Move(time, state, event)
            if event.act is Act.BIND:
                bound[event.line, event.name, field].append(move)
            elif event.act is Act.ADD:
                # Two lines may feed one queue, and one line two queues.
                given[event.name, field].append(move)
                given[event.line, field].append(move)

    for moves in given.values():
        containers = frozenset(move.event.container for move in moves)
        pops = {moment for container in containers for moment in popped.get(container, ())}
        for takes in bound.values():
            pushes = _obey_the_laws(moves, takes, search, not containers.isdisjoint(mixed))
            if pushes is None:
                continue
            last_take = [_last_before(takes, push.time) for push in pushes]
            yield Frontier(
                pushes,
                takes,
                pushes[-1].event if pushes else moves[0].event,
                containers,
                is_popped=bool(pops),
                takes_as_it_pops=all(take.event.moment in pops for take in takes),
                holds_paths=any(
                    field.endswith((PATH_END, PATH_START)) and token != move.state
                    for move in moves
                    for field, token in move.event.fields
                ),
                pushes_in_batches=containers.isdisjoint(mixed)
                and last_take != [push.parent for push in pushes],
                decode=decode,
            )


def _last_before(takes: list[Move], time: int) -> int:
    return bisect_left(takes, time, key=lambda take: take.time) - 1


def _obey_the_laws(
    given: list[Move], takes: list[Move], search: Search, has_other_nodes: bool
) -> list[Push] | None:
    """The pushes, each with its parent; or None if the variable takes what was never given."""
    seeds = (search.start, search.goal)
    is_seeded = given[0].state in seeds and given[0].event.at_once
    if takes[0].time < given[0].time and (is_seeded or takes[0].state not in seeds):
        return None
    waiting = Counter(seeds)
    pushes: list[Push] = []
    edges: set[tuple[int, str]] = set()
    taken = batch_from = earlier_taken = 0
    moment = -1
    for move in sorted([*given, *takes]):
        if move.event.act is Act.BIND:
            if not waiting[move.state]:
                return None
            waiting[move.state] -= 1
            taken += 1
            continue
        if not taken and move.state in seeds:
            continue
        if move.event.moment != moment:
            moment, batch_from, earlier_taken = move.event.moment, earlier_taken, taken
        # A comprehension hands over a whole layer at once. With wildcard nodes in the queue too,
        # a word's parent may lie further back still.
        first = 0 if has_other_nodes else batch_from if move.event.at_once else taken
        candidates = [*range(first, taken - 1), taken - 1]
        parents = [
            index
            for index in candidates
            if _is_near(search, takes[index].state if taken else search.start, move.state)
        ]
        parent = next((i for i in parents if (i, move.state) not in edges), taken - 1)
        edges.add((parent, move.state))
        pushes.append(Push(*move, parent, is_stray=not parents))
        waiting[move.state] += 1
    return pushes


def _is_near(search: Search, parent: str, state: str) -> bool:
    return state == parent or state in search.neighbours(parent)
