"""Lists the raw pushes and pops of a search: the log's events on the queue that the syntax names.

Nothing here knows the kata. Every pop must take an entry that is in the queue, or else the
recording ends there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import merge
from typing import NamedTuple

from graders.sandbox.log import FILLED, Act, Event, Holder, Log, Token
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Binding, Block, Clause, Function, Node
from graders.syntax.search import Order, Search
from graders.tracing.places import raw_values

UNSEEN = -1  # the time of a seed that is known only because it was popped


@dataclass(eq=False)
class Entry:
    """One value that was added to the queue."""

    time: int  # the event's index in the log
    event: Event
    parents: range = range(0)  # the pops that may have led to it: one, or a whole level
    container: int = 0
    dropped_at: float = float("inf")  # when it was removed without being popped


class Take(NamedTuple):
    time: int
    event: Event
    entry: Entry


@dataclass
class Recording:
    """One run of a search loop. A loop that is seeded afresh begins another."""

    search: Search
    removes_on_pop: bool
    entries: list[Entry] = field(default_factory=list)
    takes: list[Take] = field(default_factory=list)
    is_one_of_many: bool = False
    lost_at: Event | None = None  # a pop of something that was not seen to be pushed


class _Step(NamedTuple):
    time: int
    kind: str  # "seed", "push", "level" (a push for a whole level), "other", "pop" or "drop"
    event: Event


def record(log: Log, code: Code, searches: Sequence[Search]) -> list[Recording]:
    """Return the runs of one loop, given its searches. There is one search for each queue."""
    if searches[0].order is Order.RECURSION:
        return _calls(log, code, searches[0])
    searches = [search for search in searches if search.pushes] or searches[:1]
    streams = [steps for search in searches if (steps := _steps(log, code, search))]
    blocks = [{push.node.statement.parent for push in search.pushes} for search in searches]
    is_split = len(streams) > 1 and all(blocks[0] == other for other in blocks)
    together = _follow(searches[0], _zipped(streams) if is_split else merge(*streams))
    if len(searches) > 1 and any(recording.lost_at for recording in together):
        return record(log, code, searches[:1])
    return together


def _follow(search: Search, steps: Iterable[_Step]) -> list[Recording]:
    follower = _Follower(search)
    for step in steps:
        if not follower.follow(step):
            break
    recordings = [recording for recording in follower.recordings if recording.entries]
    return [replace(recording, is_one_of_many=len(recordings) > 1) for recording in recordings]


def lines_of(code: Code, nodes: Iterable[Node]) -> set[int]:
    """Return the lines at which the log may report what these nodes do."""
    lines: set[int] = set()
    for statement in (node.statement for node in nodes):
        header = [part for part in statement.children if not isinstance(part, Block)]
        end = max((part.end for part in header), default=statement.start)
        lines.update(range(code.line_of(statement), code.line_at(end) + 1))
    return lines


def _steps(log: Log, code: Code, search: Search) -> list[_Step]:
    """Return the events on one queue, or [] if the log does not show its contents."""
    changes = _stored_items(log, code, search) or _changes(log, code, search)
    pop_lines = _removing_lines(code, search)
    removals = [pair for pair in changes if pair[1].act is Act.REMOVE and pair[1].line in pop_lines]
    per_moment = Counter(event.moment for _, event in removals if event.at_once)
    pops = {time: event for time, event in removals if per_moment[event.moment] < 2}
    pops = pops or _reads(log, code, search)
    kinds = dict.fromkeys(lines_of(code, (seed.node for seed in search.seeds)), "seed")
    for push in search.pushes:
        kinds |= dict.fromkeys(
            lines_of(code, [push.node]), "level" if push.is_per_level else "push"
        )
    stores = (event for _, event in changes if event.act is Act.SET and event.line in kinds)
    if not changes or any(event.holder is Holder.SEQUENCE for event in stores):
        return []  # the log has no value for a store such as `ring[tail % size] = cell`
    steps = [_Step(time, "pop", event) for time, event in pops.items()]
    for time, event in changes:
        if event.act is Act.ADD:
            steps.append(_Step(time, kinds.get(event.line, "other"), event))
        elif event.act is Act.REMOVE and time not in pops and not event.at_once:
            steps.append(_Step(time, "drop", event))
    # An entry with no numbers or text is a marker between levels, such as None.
    return sorted(step for step in steps if step.event.fields)


def _stored_items(log: Log, code: Code, search: Search) -> list[tuple[int, Event]]:
    """Return the additions to an array that has one counter for its head and one for its tail."""
    pushes = [push.node for push in search.pushes]
    stores = [push.target for push in pushes if isinstance(push, Binding)]
    counters = set(code.scopes.variables_in(search.pop)).difference(search.queues)
    tails = {variable for store in stores for variable in code.scopes.variables_in(store)}
    # Two stores in a row may be the row and the column of one entry.
    blocks = {push.statement.parent for push in pushes}
    if not (len(stores) == len(pushes) == len(blocks) and search.popped):
        return []
    if counters <= tails:
        return []  # with no head of its own, it is a stack or a heap
    if not all(isinstance(seed.node, Binding) for seed in search.seeds):
        return []  # a list that grows, whose changes are logged as usual
    names = {queue.name + FILLED: queue.name for queue in search.queues}
    events = (pair for pair in enumerate(log.events) if pair[1].name in names)
    return [(time, event._replace(name=names[event.name])) for time, event in events]


def _changes(log: Log, code: Code, search: Search) -> list[tuple[int, Event]]:
    """Return the changes to the queue, which is known by its names or by where it is popped."""
    names = {queue.name for queue in search.queues}
    lines = lines_of(code, (use for queue in search.queues for use in queue.reads + queue.writes))
    pop_lines = _removing_lines(code, search)

    def is_inside_the_queue(event: Event) -> bool:
        is_popped = event.act is Act.REMOVE and event.line in pop_lines and not event.at_once
        is_wrapped = event.name.rpartition(".")[0] in names  # by a queue class of the learner's
        return event.holder in (Holder.SEQUENCE, Holder.HEAP) and (is_popped or is_wrapped)

    changes = [pair for pair in enumerate(log.events) if pair[1].act is not Act.BIND]
    named = [event for _, event in changes if event.name in names and event.line in lines]
    others = (event for _, event in changes if is_inside_the_queue(event))
    containers = {event.container for event in named or others}
    return [(time, event) for time, event in changes if event.container in containers]


def _removing_lines(code: Code, search: Search) -> set[int]:
    """Return the lines that remove an entry before it is expanded. There are none for a cursor."""
    pushed = {push.node for push in search.pushes}
    pops = {pop.node for pop in code.all_operations(Action.POP) if pop.variable in search.queues}
    if search.pop in pops:
        return lines_of(code, pops.intersection(search.body))
    later = search.body[search.body.index(search.pop) :]
    first = next((node for node in later if node in pops or node in pushed), None)
    return lines_of(code, [first]) if first and first in pops else set()


def _reads(log: Log, code: Code, search: Search) -> dict[int, Event]:
    """Return the events in which the first variable receives an entry that stays in the queue."""
    nodes = [*search.popped[:1], search.pop]
    names, lines = set(map(code.of, [*search.popped[:2], search.pop])), lines_of(code, nodes[:1])
    lines |= {code.line_of(search.loop)} if not search.popped else set()
    reads = {
        time: event
        for time, event in enumerate(log.events)
        if event.act is Act.BIND and event.line in lines
        if not names.isdisjoint(event.name.split(", "))
    }
    first = next(iter(reads.values()), None)
    return {time: event for time, event in reads.items() if first and event.name == first.name}


def _zipped(streams: list[list[_Step]]) -> list[_Step]:
    """Join queues that each hold a part of the entry, such as one of rows and one of columns."""

    def joined(parts: tuple[_Step, ...]) -> _Step:
        numbered = enumerate(part.event.fields for part in parts)
        fields = tuple((f"{at} {name}", token) for at, own in numbered for name, token in own)
        return parts[0]._replace(event=parts[0].event._replace(fields=fields))

    additions = ([step for step in stream if step.event.act is Act.ADD] for stream in streams)
    pops = max(([step for step in stream if step.kind == "pop"] for stream in streams), key=len)
    return sorted([*map(joined, zip(*additions)), *pops])


class _Follower:
    """Keeps a copy of the queue, to match each pop with the push that it takes."""

    def __init__(self, search: Search) -> None:
        self.recordings = [Recording(search, removes_on_pop=False)]
        self._queue: list[Entry] = []
        self._level = range(0)  # the pops that led to the latest push of a whole level

    def follow(self, step: _Step) -> bool:
        """Apply one step. Return False if it cannot have happened to the queue as it is known."""
        current, (time, kind, event) = self.recordings[-1], step
        if kind == "pop":
            return self._pop(time, event)
        if kind == "drop":
            entry = self._find(event)
            if entry and current.removes_on_pop and entry.container == event.container:
                entry.dropped_at = time
                self._queue.remove(entry)
        elif kind == "other" and (moved := self._moved(event)):
            moved.container = event.container  # as in `queue.extend(next_level)`
        elif not (kind == "other" and event.at_once and current.takes):
            self._push(step)
        return True

    def _push(self, step: _Step) -> None:
        current, (time, kind, event) = self.recordings[-1], step
        popped = len(current.takes)
        parents = range(max(popped - 1, 0), popped)
        if kind == "seed" and popped:
            parents = range(0)
            if not any(entry.container == event.container for entry in self._queue):
                current, self._queue = Recording(current.search, current.removes_on_pop), []
                self.recordings.append(current)
                self._level = range(0)
        elif kind == "level":
            if popped > self._level.stop:
                self._level = range(self._level.stop, popped)
            parents = self._level
        current.entries.append(Entry(time, event, parents, event.container))
        self._queue.append(current.entries[-1])

    def _pop(self, time: int, event: Event) -> bool:
        current = self.recordings[-1]
        entry = self._find(event) or self._changed(event)
        if entry is None and isinstance(current.search.pop, Clause):
            level = current.takes[self._level.stop :]
            if any(_holds(take.entry.event, event) for take in level):
                return True  # a comprehension may read a level several times
        if (entry := entry or self._unlogged(event)) is None:
            current.lost_at = event
            return False
        self._queue.remove(entry)
        current.takes.append(Take(time, event, entry))
        current.removes_on_pop = event.act is Act.REMOVE
        return True

    def _find(self, event: Event) -> Entry | None:
        """Return the entry that an event takes. Among equal ones, it is the next in order."""
        is_a_stack = self.recordings[-1].search.order is Order.STACK
        queue, values = self._queue[::-1] if is_a_stack else self._queue, raw_values(event)
        equal = (entry for entry in queue if raw_values(entry.event) == values)
        if (first := next(equal, None)) is None:
            return next((entry for entry in queue if _holds(entry.event, event)), None)
        if event.act is Act.BIND or first.container == event.container:
            return first
        # A search from both ends may have the same entry in both queues.
        return next((entry for entry in equal if entry.container == event.container), first)

    def _changed(self, event: Event) -> Entry | None:
        """Return the oldest entry, if this is it with a part that changed while it was queued."""
        is_next = self._queue and self._queue[0].event.fields[0] == event.fields[0]
        return self._queue[0] if is_next and event.act is Act.REMOVE else None

    def _unlogged(self, event: Event) -> Entry | None:
        """Return an entry whose push the log cannot show, if this may be one.

        That is an entry that a new level shares with the previous one, or a seed that came inside
        another value. There is at most one of those for each end of the search.
        """
        current = self.recordings[-1]
        repeats = (current.takes[at].entry for at in self._level)
        is_new = not any(_holds(entry.event, event) for entry in current.entries)
        if old := next((old for old in repeats if _holds(old.event, event)), None):
            last = current.entries[-1]
            entry = Entry(last.time, last.event._replace(fields=old.event.fields), self._level)
        elif is_new and sum(not entry.parents for entry in current.entries) < 2:
            entry = Entry(UNSEEN, event)
        else:
            return None
        current.entries.append(entry)
        self._queue.append(entry)
        return entry

    def _moved(self, event: Event) -> Entry | None:
        others = (entry for entry in self._queue if entry.container != event.container)
        return next((entry for entry in others if entry.event.fields == event.fields), None)


def _holds(push: Event, read: Event) -> bool:
    """Return whether variables got this entry: some of its parts, or all of it and an index."""

    def is_within(part: Sequence[Token], whole: Iterator[Token]) -> bool:
        return all(token in whole for token in part)

    shorter, longer = sorted([raw_values(push), raw_values(read)], key=len)
    return is_within(shorter, iter(longer)) or Counter(shorter) == Counter(longer)


def _calls(log: Log, code: Code, search: Search) -> list[Recording]:
    """Return a recording for each outermost call. A call is a push that is popped at once."""
    recordings: list[Recording] = []
    running: list[int] = []
    names, line = set(map(code.of, search.popped)), code.line_of(search.loop)
    # Python reports a call at the line of the function's decorator, if it has one.
    first = line if line - 1 in map(code.line_of, code.all(Function)) else line - 1
    for time, event in enumerate(log.events):
        is_a_call = event.holder in (Holder.PARAMETER, Holder.RECURSION)
        is_here = first <= event.line <= line and not names.isdisjoint(event.name.split(", "))
        if not (is_a_call and is_here):
            continue
        while running and recordings[-1].takes[running[-1]].event.call_depth >= event.call_depth:
            running.pop()
        if not recordings or (event.call_depth and not running):
            recordings.append(Recording(search, removes_on_pop=False, is_one_of_many=True))
        current = recordings[-1]
        parents = range(running[-1], running[-1] + 1) if running else range(0)
        running.append(len(current.takes))
        current.entries.append(Entry(time, event, parents))
        current.takes.append(Take(time, event, current.entries[-1]))
    return recordings
