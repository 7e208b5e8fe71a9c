"""Decodes the raw values in a log as places, such as words or cells."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from graders.graphs.graph import Graph
from graders.inputs.base import StateEncoding
from graders.sandbox.log import PATH_END, Event, Fields


class NoState(NamedTuple):
    """A value where a state should be: a blocked cell, an unlisted word or a single letter."""

    text: str
    position: Any = None  # what it decodes to, such as a cell outside the grid


class Move(NamedTuple):
    time: int  # the event's index in the log
    place: Any  # or a NoState
    event: Event


def places_in(fields: Fields, encoding: StateEncoding, graph: Graph) -> Iterator[tuple[str, Any]]:
    """Yield (first field, word or cell) for consecutive fields that have the encoding's types."""
    kinds, width = encoding.kinds, len(encoding.kinds)
    for index in range(len(fields) - width + 1):
        if type(fields[index][1]) is not kinds[0]:
            continue
        values = tuple(token for _, token in fields[index : index + width])
        if width == 1 or tuple(map(type, values)) == kinds:
            place = encoding.read(*values)
            if place is None or not (graph.places is None or place in graph.places):
                place = NoState(str(values if width > 1 else values[0]), place)
            yield fields[index][0], place


def is_legal(state: Any) -> bool:
    return type(state) is not NoState


def label_of(state: Any, graph: Graph) -> str:
    return graph.label(state) if is_legal(state) else str(state.text)


def raw_values(event: Event) -> tuple[Any, ...]:
    return tuple(token for _, token in event.fields)


def raw_text(fields: Fields) -> str:
    """Return an entry's numbers and strings as text, such as `hit` or `(3, 1)`."""
    tokens = [token for name, token in fields if not name.endswith(PATH_END)] or [fields[0][1]]
    return str(tokens[0] if len(tokens) == 1 else tuple(tokens))
