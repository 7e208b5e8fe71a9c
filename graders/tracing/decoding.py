"""Reads the raw entries of a queue as states of the kata's graph.

One reading is chosen for the whole search, and is then applied to every entry. An entry that is no
legal state under that reading stays as it is: that is evidence of a bug.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from graders.graphs.graph import Graph, State
from graders.inputs.base import ExtraEncoding, StateEncoding
from graders.sandbox.log import Event, Fields
from graders.syntax.code import Code
from graders.syntax.nodes import Binary, Node, integer
from graders.syntax.search import Search
from graders.tracing.frontier import Frontier, Pop, Push
from graders.tracing.places import NoState, is_legal, places_in, raw_text
from graders.tracing.recording import UNSEEN, Entry, Recording

_SAMPLE = 40  # entries on which each reading is tried
# A reading that is not the plainest must explain more than this many further entries. With less,
# a wrong push could be explained away, as when `(-1, 0, 1)` is read as the cell (0, 1).
_PLAIN_BONUS = 1.5


class _Reading(NamedTuple):
    """Where in an entry the position is, how it is encoded, and in which graph."""

    graph: Graph
    encoding: StateEncoding
    field: str  # the first of the position's fields
    is_plain: bool

    def place(self, fields: Fields) -> Any:
        found = dict(places_in(fields, self.encoding, self.graph))
        if self.field not in found and len(found) == 1:  # a seed may be written differently
            return found.popitem()[1]
        return found[self.field] if self.field in found else NoState(raw_text(fields))

    def spare_fields(self, fields: Fields) -> list[str]:
        names = [name for name, _ in fields]
        first = names.index(self.field) if self.field in names else len(names)
        return names[:first] + names[first + len(self.encoding.kinds) :]


class Decoder:
    def __init__(
        self,
        code: Code,
        graph: Graph,
        encodings: Sequence[StateEncoding],
        extra_encodings: Sequence[ExtraEncoding],
    ) -> None:
        self._code, self._encodings, self._extra_encodings = code, encodings, extra_encodings
        self._graphs = [graph, *graph.views]
        self._steps = {id(graph): _steps_in(graph) for graph in self._graphs}

    def decode(self, recordings: Sequence[Recording]) -> list[Frontier]:
        """Return a frontier for each run of one search loop."""
        longest = max(recordings, key=lambda recording: len(recording.entries))
        counter = self._counter_field(longest.search, longest.entries[-1].event.fields)
        tried = [
            (reading, self._link(longest, reading, longest.entries[:_SAMPLE]))
            for reading in self._readings(longest.entries[:_SAMPLE], counter)
        ]
        reading, pushes = max(tried, key=lambda pair: _fit(*pair), default=(None, []))
        if not (reading and _is_confirmed(reading, pushes)):
            return [self._frontier(recording, None, counter) for recording in recordings]
        is_alone = len(recordings) == 1
        return [self._frontier(each, reading, counter, is_alone=is_alone) for each in recordings]

    def _readings(self, entries: Sequence[Entry], counter: str | None) -> Iterator[_Reading]:
        """Yield the readings that suit the entries' shape, the plainest first."""
        found: dict[tuple[int, str], None] = {}
        for fields in dict.fromkeys(entries[at].event.fields for at in (-1, 0)):
            runs = [fields]
            if (
                at := next((i for i, (n, _) in enumerate(fields) if n == counter), None)
            ) is not None:
                runs = [fields[:at], fields[at + 1 :]]
            for number, encoding in enumerate(self._encodings):
                places = (
                    pair for run in runs for pair in places_in(run, encoding, self._graphs[0])
                )
                found |= dict.fromkeys((number, name) for name, _ in places)
        for graph in self._graphs:
            for rank, (number, name) in enumerate(sorted(found, key=lambda key: key[0])):
                yield _Reading(graph, self._encodings[number], name, is_plain=rank == 0)

    def _counter_field(self, search: Search, fields: Fields) -> str | None:
        """Return the field that every push sets to something like `steps + 1`, if there is one."""

        def is_a_count(part: Node) -> bool:
            variable = self._code.scopes.variable(part)
            if variable and len(variable.writes) == len(variable.values) == 1:
                part = variable.values[0]
            return isinstance(part, Binary) and part.operator == "+" and bool(integer(part.right))

        names = [name for name, _ in fields if "path" not in name]
        if not search.pushes or any(len(push.parts) != len(names) for push in search.pushes):
            return None
        columns = zip(names, zip(*(push.parts for push in search.pushes)))
        counts = [name for name, parts in columns if all(map(is_a_count, parts))]
        return counts[-1] if counts and len(names) > 1 else None

    def _frontier(
        self,
        recording: Recording,
        reading: _Reading | None,
        counter: str | None,
        is_alone: bool = True,
    ) -> Frontier:
        pushes = self._link(recording, reading, recording.entries, is_alone=is_alone)
        if reading and not reading.graph.states_are_places:
            pushes = self._with_extras(pushes, recording, reading, counter)
        if counter is not None:
            values = (dict(push.event.fields).get(counter) for push in pushes)
            pushes = [
                push._replace(distance=value if isinstance(value, int) else None)
                for push, value in zip(pushes, values)
            ]
        by_entry = dict(zip(recording.entries, pushes))
        return Frontier(
            recording.search,
            reading.graph if reading else self._graphs[0],
            [push for push in pushes if push.parent < 0],
            [push for push in pushes if push.parent >= 0],
            [Pop(take.time, take.event, by_entry[take.entry]) for take in recording.takes],
            recording.removes_on_pop,
            is_decoded=reading is not None,
            lost_at=recording.lost_at,
        )

    def _link(
        self,
        recording: Recording,
        reading: _Reading | None,
        entries: Sequence[Entry],
        *,
        is_alone: bool = True,
    ) -> list[Push]:
        """Return a push for each entry, with its state, its parent and its depth."""
        graph = reading.graph if reading else self._graphs[0]
        read = reading.place if reading else lambda fields: NoState(raw_text(fields))
        places = {entry: read(entry.event.fields) for entry in entries}
        linker = _Linker(graph, self._steps[id(graph)], recording, places, is_alone=is_alone)
        return [linker.push(entry) for entry in entries]

    def _with_extras(
        self, pushes: list[Push], recording: Recording, reading: _Reading, counter: str | None
    ) -> list[Push]:
        """Show the keys or budget that each entry really holds, or only its position if unknown."""
        graph, by_entry = reading.graph, dict(zip(recording.entries, pushes))
        legal = [push for push in pushes if is_legal(push.state)]

        def agrees(push: Push, extra: Any) -> bool:
            # A solution may update the extras only when it pops the entry.
            parent = by_entry[recording.takes[push.parent].entry] if push.parent >= 0 else push
            return any(is_legal(own.state) and own.state[1] == extra for own in (push, parent))

        def agreement(read: Callable[[Event], Any]) -> int:
            return sum(push.state[1] == read(push.event) for push in legal[:_SAMPLE])

        readers = [
            _extra_reader(name, encoding)
            for name in reading.spare_fields(pushes[-1].event.fields)
            for encoding in self._extra_encodings
            if name != counter
        ]
        readers = [read for read in readers if legal and read(legal[0].event) == legal[0].state[1]]
        read = max(readers, key=agreement, default=None)
        if read is None or 2 * agreement(read) <= len(legal[:_SAMPLE]):
            return [p._replace(text=str(p.state[0])) if is_legal(p.state) else p for p in pushes]

        def as_pushed(push: Push) -> Push:
            if not is_legal(push.state):
                return push
            if (extra := read(push.event)) is None:
                return push._replace(text=str(push.state[0]))
            push = push._replace(text=graph.label(state := (push.state[0], extra)))
            return push if agrees(push, extra) else push._replace(state=state, is_illegal_move=True)

        return list(map(as_pushed, pushes))


class _Linker:
    """Turns entries into pushes, in order. A state's extras follow from its parent's."""

    def __init__(
        self,
        graph: Graph,
        steps: Callable[[State], dict[Any, State]],
        recording: Recording,
        places: dict[Entry, Any],
        *,
        is_alone: bool,
    ) -> None:
        self._graph, self._steps, self._takes, self._places = graph, steps, recording.takes, places
        self._pushes: dict[Entry, Push] = {}
        self._edges: set[tuple[int, Any]] = set()
        self._ends = {
            graph.place(end): end for end in (graph.goal, *graph.starts) if end is not None
        }
        self._first_level = self._seeded_level(recording) if is_alone else {}
        sides = [
            (is_legal(places[self._takes[entry.parents[-1]].entry]), is_legal(place))
            for entry, place in places.items()
            if entry.parents
        ]
        # Every other entry may be a node between two states, such as a wildcard pattern.
        self._alternates = set(sides) == {(True, False), (False, True)}

    def push(self, entry: Entry) -> Push:
        push = self._child(entry) if entry.parents else self._root(entry)
        text = self._graph.label(push.state) if is_legal(push.state) else push.state.text
        self._pushes[entry] = push._replace(text=text, dropped_at=entry.dropped_at)
        return self._pushes[entry]

    def _seeded_level(self, recording: Recording) -> dict[Any, State]:
        """Return the neighbors of the starts, if the queue is seeded with those instead."""
        seeds = {place for entry, place in self._places.items() if not entry.parents}
        near = {p: state for start in self._graph.starts for p, state in self._steps(start).items()}
        is_literal = not any(s.is_bulk or s.node.loops for s in recording.search.seeds)
        has_a_start = any(self._graph.place(start) in seeds for start in self._graph.starts)
        is_from_goal = is_literal and seeds <= self._ends.keys()
        return near if seeds <= near.keys() and not (has_a_start or is_from_goal) else {}

    def _root(self, entry: Entry) -> Push:
        place = self._places[entry]
        if place in self._first_level:
            return Push(entry.time, self._first_level[place], entry.event, depth=1)
        state = self._ends.get(place, self._alone(place))
        is_the_goal = state == self._graph.goal and state not in self._graph.starts
        return Push(entry.time, state, entry.event, from_goal=is_the_goal)

    def _child(self, entry: Entry) -> Push:
        place = self._places[entry]
        near = [at for at in entry.parents if place in self._near(at)]
        unused = (at for at in near if (at, place) not in self._edges)
        index = next(unused, near[0] if near else entry.parents[-1])
        self._edges.add((index, place))
        parent, state = self._parent(index), self._near(index).get(place)
        is_via = self._alternates and not is_legal(parent.state)
        return Push(
            entry.time,
            self._alone(place) if state is None else state,
            entry.event,
            parent=index,
            depth=parent.depth if is_via else parent.depth + 1,
            from_goal=parent.from_goal,
            is_illegal_move=state is None and is_legal(place),
        )

    def _parent(self, index: int) -> Push:
        return self._pushes[self._takes[index].entry]

    def _near(self, index: int) -> dict[Any, State]:
        """Return the states that a pop may lead to, by their places."""
        parent = self._parent(index)
        if self._alternates and not is_legal(parent.state) and parent.parent >= 0:
            parent = self._parent(parent.parent)
        return self._steps(parent.state) if is_legal(parent.state) else {}

    def _alone(self, place: Any) -> State:
        """Return the state at a place that no legal path led to. Its extras are unknown."""
        return (
            NoState(str(place)) if is_legal(place) and not self._graph.states_are_places else place
        )


def _steps_in(graph: Graph) -> Callable[[State], dict[Any, State]]:
    """Return a function that gives a state's neighbors and the state itself, by their places."""
    return cache(
        lambda state: {graph.place(near): near for near in (state, *graph.neighbors(state))}
    )


def _extra_reader(name: str, encoding: ExtraEncoding) -> Callable[[Event], Any]:
    def read(event: Event) -> Any:
        token = dict(event.fields).get(name)
        return encoding.read(token) if type(token) is encoding.kind else None

    return read


class _Tally(NamedTuple):
    reached: int  # distinct states that a legal move led to
    illegal: int
    merged: int  # different entries from one pop that are read as the same state


def _tally(pushes: Sequence[Push]) -> _Tally:
    moves = [push for push in pushes if push.parent >= 0]
    legal = [push for push in moves if is_legal(push.state) and not push.is_illegal_move]
    reached = {push.state for push in legal} - {push.state for push in pushes if push.parent < 0}
    entries = {(push.parent, push.event.fields) for push in legal}
    merged = len(entries) - len({(push.parent, push.state) for push in legal})
    return _Tally(len(reached), len(moves) - len(legal), merged)


def _starts_well(graph: Graph, pushes: Sequence[Push]) -> bool:
    roots = [push for push in pushes if push.parent < 0]
    return any(root.state in graph.starts or root.from_goal or root.depth for root in roots)


def _fit(reading: _Reading, pushes: Sequence[Push]) -> tuple[float, int, bool]:
    """Score a reading by the states that it explains. Wrong pushes only break a tie."""
    graph, tally = reading.graph, _tally(pushes)
    starts = {push.state for push in pushes if push.parent < 0}.intersection(graph.starts)
    score: float = tally.reached + len(starts) - tally.merged
    if _starts_well(graph, pushes):
        score += 1
    if reading.is_plain:
        score += _PLAIN_BONUS
    states = (push.state for push in pushes if is_legal(push.state))
    return score, -tally.illegal, graph.is_goal is not None and any(map(graph.is_goal, states))


def _is_confirmed(reading: _Reading, pushes: Sequence[Push]) -> bool:
    """Return whether the reading is surely what the code means, even if the code has bugs."""
    graph, tally = reading.graph, _tally(pushes)
    unseen = (push for push in pushes if push.time == UNSEEN)
    if not all(push.from_goal or push.state in graph.starts for push in unseen):
        return False  # it was no seed, so pushes are missing from the log
    if reading.is_plain and reading.encoding.kinds != (int,):  # one number can mean anything
        are_letters = all(len(push.text) == 1 for push in pushes)
        return are_letters or any(is_legal(push.state) for push in pushes)
    if _starts_well(graph, pushes):
        is_only_seeded = len(pushes) <= len(graph.starts) and not tally.illegal
        return tally.reached > 0 or is_only_seeded
    return tally.reached > tally.illegal
