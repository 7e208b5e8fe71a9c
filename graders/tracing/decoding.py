"""Reads the raw entries of a queue as states of the kata's graph.

One reading is chosen for the whole search, and is then applied to every entry. An entry that is no
legal state under that reading stays as it is: that is evidence of a bug.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from graders.graphs.graph import Graph
from graders.inputs.base import ExtraEncoding, StateEncoding
from graders.sandbox.log import PATH_END, PATH_START, Fields
from graders.syntax.code import Code
from graders.syntax.nodes import Binary, Node, integer
from graders.tracing.frontier import Frontier, Pop, Push
from graders.tracing.linking import Linker, successors_in
from graders.tracing.places import NoState, is_legal, places_in, raw_text
from graders.tracing.recording import UNSEEN, Entry, Recording

_SAMPLE = 40  # entries on which each reading is tried
# A reading that is not the plainest must explain more than this many further states. With less,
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


class _Trial:
    """How well a reading explains the first entries of a search."""

    def __init__(self, reading: _Reading, pushes: list[Push]) -> None:
        self.reading, self._pushes, graph = reading, pushes, reading.graph
        roots = [push for push in pushes if push.parent < 0]
        legal = [push for push in pushes if push.parent >= 0 and _is_a_move(push)]
        self.illegal = [push.state for push in pushes if push.parent >= 0 and not _is_a_move(push)]
        self._reached = len({push.state for push in legal} - {root.state for root in roots})
        starts = {root.state for root in roots}.intersection(graph.starts)
        self._starts_well = bool(starts) or any(root.from_goal or root.depth for root in roots)
        # Different entries from one pop are different states, so a reading must not merge them.
        entries = {(push.parent, push.event.fields) for push in legal}
        merged = len(entries) - len({(push.parent, push.state) for push in legal})
        bonus = (_PLAIN_BONUS if reading.is_plain else 0) + (1 if self._starts_well else 0)
        states = (push.state for push in pushes if is_legal(push.state))
        # On an endless board, a solution may move the goal to its mirror image.
        ends_well = graph.places is None and graph.goal in states
        self.finds_only_cells = self._reads_cells and all(is_legal(own.state) for own in pushes)
        self.fit = self._reached + len(starts) - merged + bonus, -len(self.illegal), ends_well

    @property
    def _reads_cells(self) -> bool:
        """Whether this is the plain reading of a flood fill's entries, as a row and a column."""
        graph, encoding, _, is_plain = self.reading
        return is_plain and graph.is_traversal and encoding.kinds == (int, int)

    def is_confirmed(self) -> bool:
        """Return whether the reading is surely what the code means, even if the code has bugs."""
        pushes, starts = self._pushes, self.reading.graph.starts
        if not all(
            push.from_goal or push.state in starts for push in pushes if push.time == UNSEEN
        ):
            return False  # that was no seed, so pushes are missing from the log
        typed = [pushes[0], *(push for push in pushes if push.parent >= 0)]
        if {type(dict(push.event.fields).get(self.reading.field)) for push in typed} >= {int, str}:
            return False  # the states are of several types, and one encoding reads only some
        kinds = self.reading.encoding.kinds
        if self.reading.is_plain and kinds != (int,):  # a number is vague
            are_letters = all(len(push.text) == 1 for push in pushes)
            # A flood fill may rightly try only cells that it then rejects.
            return are_letters or self._reads_cells or any(is_legal(push.state) for push in pushes)
        if self._starts_well:
            return self._reached > 0 or (len(pushes) <= len(starts) and not self.illegal)
        return self._reached > len(self.illegal)


class Decoder:
    def __init__(
        self,
        code: Code,
        graph: Graph,
        encodings: Sequence[StateEncoding],
        extra_encodings: Sequence[ExtraEncoding],
    ) -> None:
        self._code, self._encodings, self._extra_encodings = code, encodings, extra_encodings
        self._graph = graph
        self._successors = {id(view): successors_in(view) for view in (graph, *graph.views)}

    def decode(self, recordings: Sequence[Recording]) -> list[Frontier]:
        """Return a frontier for each run of one search loop."""
        longest = max(recordings, key=lambda recording: len(recording.entries))
        counter, sample = self._counter_field(longest), longest.entries[:_SAMPLE]
        counts = [*filter(None, [counter]), *self._total_fields(longest)]
        trials = [
            _Trial(reading, list(self._link(longest, reading, sample).values()))
            for reading in self._readings(sample, counts)
        ]
        # A flood fill may follow the edges backward. Half of each cell may then seem to fit better.
        if any(trial.finds_only_cells for trial in trials):
            trials = [trial for trial in trials if trial.reading.encoding.kinds != (int,)]
        trials.sort(key=lambda trial: trial.fit, reverse=True)
        # One odd state, such as a snake's head, is likelier a bug than another choice of graph.
        for own in [trial for trial in trials if trial.reading.graph is self._graph][:1]:
            is_near = len(set(own.illegal)) == 1 and trials[0].fit[0] - own.fit[0] < _PLAIN_BONUS
            trials = [own, *trials] if is_near else trials
        reading = next((trial.reading for trial in trials if trial.is_confirmed()), None)
        return [self._frontier(recording, reading, counter) for recording in recordings]

    def _readings(self, entries: Sequence[Entry], counts: Sequence[str]) -> Iterator[_Reading]:
        """Yield the readings that suit the entries' shape, the plainest first."""
        shapes = [
            tuple((name, "?" if name in counts else token) for name, token in entry.event.fields)
            for entry in (entries[-1], entries[0])
        ]
        found = dict.fromkeys(
            (encoding, name)
            for encoding in self._encodings
            for fields in shapes
            for name, _ in places_in(fields, encoding, self._graph)
            if name not in counts
        )
        for graph in (self._graph, *self._graph.views):
            for rank, (encoding, name) in enumerate(found):
                yield _Reading(graph, encoding, name, is_plain=rank == 0)

    def _counter_field(self, recording: Recording) -> str | None:
        """Return the field that every push sets to something like `steps + 1`, if there is one."""

        def is_a_count(part: Node) -> bool:
            return isinstance(part, Binary) and part.operator == "+" and bool(integer(part.right))

        return next(reversed(self._fields_set_to(recording, is_a_count)), None)

    def _total_fields(self, recording: Recording) -> list[str]:
        """Return the fields of a weighted search that hold a total, such as `time + delay`.

        On a small input, a total could otherwise be mistaken for a node or for a budget.
        """
        if not self._graph.cost:
            return []
        return self._fields_set_to(
            recording, lambda part: isinstance(part, Binary) and integer(part.right) is None
        )

    def _fields_set_to(self, recording: Recording, fits: Callable[[Node], bool]) -> list[str]:
        """Return the fields to which every push gives an expression that fits."""

        def resolved(part: Node) -> Node:
            variable = self._code.scopes.variable(part)
            is_set_once = variable and len(variable.writes) == len(variable.values) == 1
            return variable.values[0] if variable and is_set_once else part

        fields, pushes = recording.entries[-1].event.fields, recording.search.pushes
        names = [name for name, _ in fields if not name.endswith((PATH_END, PATH_START))]
        if len(names) < 2 or any(len(push.parts) != len(names) for push in pushes):
            return []
        columns = zip(names, zip(*(push.parts for push in pushes)))
        return [name for name, parts in columns if all(map(fits, map(resolved, parts)))]

    def _frontier(self, run: Recording, reading: _Reading | None, counter: str | None) -> Frontier:
        pushes = self._link(run, reading, run.entries)
        if reading and not reading.graph.states_are_places:
            spare = set(reading.spare_fields(run.entries[-1].event.fields)) - {counter}
            spare.difference_update(self._total_fields(run))
            pushes = self._with_extras(run, reading.graph, pushes, sorted(spare))
        for entry, push in pushes.items():
            if counter and isinstance(count := dict(entry.event.fields).get(counter), int):
                pushes[entry] = push._replace(distance=count)
        return Frontier(
            run.search,
            reading.graph if reading else self._graph,
            [push for push in pushes.values() if push.parent < 0],
            [push for push in pushes.values() if push.parent >= 0],
            [Pop(take.time, take.event, pushes[take.entry]) for take in run.takes],
            run.removes_on_pop,
            is_decoded=reading is not None,
            lost_at=run.lost_at,
        )

    def _link(
        self, recording: Recording, reading: _Reading | None, entries: Sequence[Entry]
    ) -> dict[Entry, Push]:
        graph = reading.graph if reading else self._graph
        read = reading.place if reading else lambda fields: NoState(raw_text(fields))
        places = {entry: read(entry.event.fields) for entry in entries}
        return Linker(graph, self._successors[id(graph)], recording, places).pushes

    def _with_extras(
        self, run: Recording, graph: Graph, pushes: dict[Entry, Push], fields: list[str]
    ) -> dict[Entry, Push]:
        """Show the keys or budget that each entry really holds, or only its position if unknown."""
        sample = [push for push in pushes.values() if is_legal(push.state)][:_SAMPLE]

        def parent_of(push: Push) -> Push:
            return pushes[run.takes[push.parent].entry] if push.parent >= 0 else push

        def is_plausible(read: Callable[[Push], Any]) -> bool:
            """Return whether the field starts right, and mostly is right or is passed on."""
            fits = [read(push) in (push.state[1], read(parent_of(push))) for push in sample]
            return (
                bool(sample) and read(sample[0]) == sample[0].state[1] and 2 * sum(fits) > len(fits)
            )

        readers = (partial(_extra, name, form) for name in fields for form in self._extra_encodings)
        read = max(
            filter(is_plausible, readers),
            key=lambda read: sum(read(push) == push.state[1] for push in sample),
            default=lambda push: None,
        )

        def as_pushed(push: Push) -> Push:
            place = push.state[0] if is_legal(push.state) else push.state.position
            extra = read(push)
            if place not in (graph.places or ()):
                return push
            push = push._replace(text=str(place) if extra is None else graph.label((place, extra)))
            # A solution may update the extras only when it pops the entry.
            if not is_legal(push.state) or extra in (None, push.state[1], parent_of(push).state[1]):
                return push
            return push._replace(state=(place, extra), is_illegal_move=True)

        return {entry: as_pushed(push) for entry, push in pushes.items()}


def _extra(field: str, encoding: ExtraEncoding, push: Push) -> Any:
    token = dict(push.event.fields).get(field)
    return encoding.read(token) if type(token) is encoding.kind else None


def _is_a_move(push: Push) -> bool:
    return is_legal(push.state) and not push.is_illegal_move
