"""Divides the recording of a traversal into its searches, each with its own roots.

A traversal has no goal. It starts one search after another, such as one for each island.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from graders.sandbox.log import Event, Log
from graders.syntax.code import Code
from graders.syntax.scopes import targets_in
from graders.syntax.search import Order, Search
from graders.tracing.recording import Entry, Recording, Take, lines_of

_MAX_CALLERS = 200  # earlier calls that are tried as a call's caller; more than a small graph has


def separate_searches(log: Log, code: Code, recordings: Sequence[Recording]) -> list[Recording]:
    """Return the runs of one search loop, with any that were recorded as one taken apart."""
    separated: list[Recording] = []
    for recording in recordings:
        if recording.search.order is not Order.RECURSION:
            separated += _by_queue(recording)
            continue
        _drop_fixed_arguments(code, recording)
        knows_callers = recording.entries[0].event.call_depth > 0
        separated += [recording] if knows_callers else _by_outermost_call(log, code, recording)
    return separated


def _by_queue(recording: Recording) -> list[Recording]:
    """Take apart queues that are seeded together and then emptied in turn, as for two oceans."""
    queue_of: dict[Entry, int] = {}
    for entry in recording.entries:
        parent = recording.takes[entry.parents[-1]].entry if entry.parents else None
        queue_of[entry] = queue_of[parent] if parent else entry.container
    grouped = groupby(recording.takes, lambda take: queue_of[take.entry])
    turns = [(queue, list(takes)) for queue, takes in grouped]
    if len(turns) < 2 or len(turns) > len(dict(turns)) or recording.lost_at:
        return [recording]
    parts, first = [], 0
    for queue, takes in turns:
        entries = [entry for entry in recording.entries if queue_of[entry] == queue]
        for entry in (entry for entry in entries if entry.parents):
            entry.parents = range(max(entry.parents.start - first, 0), entry.parents.stop - first)
        parts.append(replace(recording, entries=entries, takes=takes, is_one_of_many=True))
        first += len(takes)
    return parts


def _drop_fixed_arguments(code: Code, recording: Recording) -> None:
    """Remove from each call what it only passes on, since a grid's numbers look like a cell."""
    names = _changing_parameters(code, recording.search)

    def trimmed(event: Event) -> Event:
        fields = tuple(field for field in event.fields if field[0].partition(" ")[0] in names)
        return event._replace(fields=fields or event.fields)

    for index, entry in enumerate(recording.entries):
        entry.event = trimmed(entry.event)
        recording.takes[index] = Take(entry.time, entry.event, entry)


def _changing_parameters(code: Code, search: Search) -> set[str]:
    """Return the parameters for which some recursive call passes another value."""
    names: set[str] = set()
    for position, parameter in enumerate(search.popped):
        passed = [part for push in search.pushes for part in push.parts[position : position + 1]]
        variable = code.scopes.variable(parameter)
        if variable is None or {*map(code.scopes.variable, passed)} != {variable}:
            names.update(map(code.of, targets_in(parameter)))
    return names


def _by_outermost_call(log: Log, code: Code, recording: Recording) -> Iterator[Recording]:
    """Start a search at each call from outside the function, where the log has no call depths.

    Any earlier call of the same search may be the caller. The latest is tried first.
    """
    inside = lines_of(code, recording.search.body)
    current = None
    for take in recording.takes:
        if current is None or log.lines[take.event.moment] not in inside:
            yield from [current] if current else []
            current = replace(recording, entries=[], takes=[])
        count = len(current.takes)
        take.entry.parents = range(count - 1, max(count - _MAX_CALLERS, 0) - 1, -1)
        current.entries.append(take.entry)
        current.takes.append(take)
    yield from [current] if current else []
