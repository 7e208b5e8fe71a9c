"""Analyzes a search from the order of events, when its queue or visited set is unreadable."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from graders.graphs.graph import Layer, State
from graders.sandbox.log import Act, Event, Holder
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Comprehension, Loop, While
from graders.tracing.places import Move, places_in
from graders.tracing.trace import Trace

_NEARLY_ALL = 0.8
MIN_PARENTS = 4  # with fewer expanded states than this, a pattern could be chance


def marks_by_turn(
    events: Sequence[Event], pops: Sequence[Move], expanded: Mapping[State, Collection[State]]
) -> dict[State, Move]:
    """Return when each state was marked visited, if that follows its first pop. Otherwise {}.

    `expanded` maps each state to the states that it was the first to push.
    """
    times = [pop.time for pop in pops]
    first_turns = {pop.place: at for at, pop in reversed([*enumerate(pops)])}
    stores: defaultdict[str, list[tuple[bool, Move]]] = defaultdict(list)
    for time, event in enumerate(events):
        is_a_listing = event.holder is Holder.SEQUENCE and event.act is not Act.SET
        if time > times[0] and not (event.act is Act.BIND or event.at_once or is_a_listing):
            turn = bisect_right(times, time) - 1
            state = pops[turn].place
            is_first = first_turns[state] == turn
            if is_first or event.fields:  # a write that could not be read may have changed nothing
                stores[event.name].append((is_first, Move(time, state, event)))
    for changes in sorted(
        stores.values(), key=lambda store: store[0][1].event.holder is not Holder.SET
    ):
        marks = {move.place: move for is_first, move in changes if is_first}
        # Changes made just after the start is popped prove nothing: they may be the setup.
        others = [move for _, move in changes if move.place != pops[0].place]
        is_complete = sum(state in marks for state in expanded) >= _NEARLY_ALL * len(expanded)
        # On a graph that is a single path, marking on push would look the same.
        is_telling = any(len(expanded.get(move.place, ())) != 1 for move in others)
        if is_complete and is_telling and all(marks.get(move.place) is move for move in others):
            return marks
    return {}


def discoveries(pushes: Iterable[tuple[State, State]]) -> dict[State, list[State]]:
    """Map each parent to the states that it was the first to push, given (parent, state) pairs."""
    found: dict[State, list[State]] = {}
    known = set()
    for parent, state in pushes:
        found.setdefault(parent, []).extend([] if state in known else [state])
        known.add(state)
    return found


def find_repeated_pop(trace: Trace) -> tuple[list[Move], Move] | None:
    """Return one state's pops and its late mark, for a queue that the log does not show.

    The signs: a variable receives the states in BFS order, some of them twice, and each state is
    marked visited and expanded just after the variable first receives it.
    """
    events, graph = trace.log.events, trace.graph
    is_in_sight = any(len(found.pop_counts()) >= MIN_PARENTS for found in trace.sound)
    is_another_method = trace.recursive_visits or any(
        event.holder is Holder.HEAP for event in events
    )
    if is_in_sight or is_another_method or not graph.states_are_places:
        return None
    if _takes_from_a_set(trace.code):
        return None  # a sorted set or map is a heap, where marking on dequeue is right
    parents, (readers, mentions) = graph.parents(), _readings(trace)
    for pops in readers:
        # One pop may assign the variable several times in a row.
        counts = Counter(place for place, _ in groupby(pop.place for pop in pops))
        again = [place for place in counts if counts[place] > 1 and parents.get(place, [])[1:]]
        if not (again and pops[0].place in graph.starts and _goes_as_a_queue(pops, parents)):
            continue
        children = _children(pops, parents)
        marks = marks_by_turn(events, pops, children)
        expanding = sum(
            _goes_on_to(children[state], mark, pops, mentions)
            for state, mark in marks.items()
            if state in children
        )
        state = max(again, key=counts.__getitem__)
        is_expanded = expanding >= max(_NEARLY_ALL * len(children), MIN_PARENTS)
        if state in marks and is_expanded and _is_before_a_loop(trace, marks[state]):
            return [pop for pop in pops if pop.place == state], marks[state]
    return None


def _takes_from_a_set(code: Code) -> bool:
    """Return whether a loop runs until it has removed every entry from a set or a map."""
    return any(
        removal.variable in code.scopes.variables_in(loop.test)
        for removal in code.operations
        if removal.action in (Action.REMOVE, Action.POP)
        if removal.variable and code.types.is_a(removal.variable, "set", "dict")
        for loop in removal.node.loops
        if isinstance(loop, While) and loop.test
    )


def _readings(trace: Trace) -> tuple[list[list[Move]], list[Move]]:
    """Return the words or cells that each variable held, and all those anywhere in the log."""
    events, has_pairs = trace.log.events, any(len(own.kinds) > 1 for own in trace.encodings)
    mentions: list[Move] = []
    held: defaultdict[object, list[Move]] = defaultdict(list)
    for time, event in enumerate(_with_pairs(events) if has_pairs else events):
        for at, encoding in enumerate(trace.encodings):
            for field, place in places_in(event.fields, encoding, trace.graph):
                mentions.append(Move(time, place, event))
                if event.act is Act.BIND:
                    held[at, event.line, event.name, field].append(mentions[-1])
    return list(held.values()), mentions


def _with_pairs(events: list[Event]) -> list[Event]:
    """Return the events, with `row = ...` and a following `column = ...` joined as a pair."""

    def joined(first: Event, second: Event) -> Event:
        are_numbers = all(
            event.holder is Holder.VARIABLE and [type(token) for _, token in event.fields] == [int]
            for event in (first, second)
        )
        if not are_numbers or second.moment != first.moment + 1 or first.name == second.name:
            return second
        return second._replace(fields=((first.name, first.fields[0][1]), *second.fields))

    return events[:1] + [joined(*pair) for pair in pairwise(events)]


def _is_before_a_loop(trace: Trace, mark: Move) -> bool:
    """Return whether the loop around a mark has another inside it, which may find neighbors."""
    code = trace.code
    loops = code.at_line(mark.event.line, Loop)
    inside = (node for loop in loops[-1:] for node in code.scopes.reach(loop)[1:])
    return not loops or any(isinstance(node, (Loop, Comprehension)) for node in inside)


def _goes_as_a_queue(pops: Sequence[Move], parents: Layer) -> bool:
    """Return whether the states first appear in the same order as their first parents."""
    known = dict.fromkeys(pop.place for pop in pops if pop.place in parents)
    rank = {state: at for at, state in enumerate(known)}
    firsts = [
        min((rank.get(parent, len(rank)) for parent in parents[own]), default=-1) for own in rank
    ]
    return firsts == sorted(firsts) and all(first < at for at, first in enumerate(firsts))


def _children(pops: Sequence[Move], parents: Layer) -> dict[State, set[State]]:
    children = defaultdict(set)
    for pop in pops:
        for parent in parents.get(pop.place, ()):
            children[parent].add(pop.place)
    return children


def _goes_on_to(
    states: set[State], mark: Move, pops: Sequence[Move], mentions: Sequence[Move]
) -> bool:
    """Return whether all of these states appear between a mark and the next pop."""
    time_of = attrgetter("time")
    following = bisect_right(pops, mark.time, key=time_of)
    end = pops[following].time if following < len(pops) else mentions[-1].time + 1
    first, last = (bisect_right(mentions, time, key=time_of) for time in (mark.time, end - 1))
    return states <= {move.place for move in mentions[first:last]}
