"""Turns the snapshots that hooks record into a log, by comparing each with the previous one."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from typing import Any

from graders.languages.braces.changes import Change, changes, is_reordered
from graders.languages.braces.hooks import Site, SiteKind
from graders.languages.braces.values import FrozenDict, frozen
from graders.languages.python.observers.tokens import Tokens
from graders.sandbox.log import FILLED, Act, Event, Fields, Holder, Log

_HOLDERS = {"l": Holder.SEQUENCE, "h": Holder.HEAP, "s": Holder.SET, "m": Holder.MAPPING}
_DEFAULTS = (0, "", None, ())


@dataclass
class _Container:
    """One of the solution's containers, as of its latest snapshot."""

    name: str
    function: int  # the function in which it has that name
    number: int
    holder: Holder
    value: Any
    largest: Any
    has_grown: bool = False
    has_shrunk: bool = False
    is_reordered: bool = False
    peek: tuple[Any, int] | None = None  # its first item, and the moment at which that was read

    @property
    def is_a_heap(self) -> bool:
        """Whether this is a heap, or acts as one: its items change order and it has shrunk."""
        return self.holder is Holder.HEAP or (self.is_reordered and self.has_shrunk)


class SnapshotDecoder:
    def __init__(
        self, sites: Sequence[Site], states: frozenset[str], *, copies: bool, has_letter_rows: bool
    ) -> None:
        """Set `copies` for a language in which assignment copies a container, such as C++.

        With `has_letter_rows`, an array of letters is a row of a grid, and otherwise a word.
        """
        self._sites, self._copies = sites, copies
        self._decode = cache(partial(_decoded, spells_out=has_letter_rows))
        self._tokens = Tokens(states)
        self._fields = cache(self._tokens.fields)
        self._known_strings = set(states)  # other strings are too many to log
        self._by_key: dict[object, _Container] = {}
        self._by_name: dict[str, _Container] = {}
        self._all: list[_Container] = []
        self._numbers = count(1)
        self._inner: dict[object, int] = {}
        self._events: list[Event] = []
        self._moment = 0

    def log(self, records: Iterable[str], entry: range) -> Log:
        """Decode a trace. Each record is a site's index, then an identity and a value per name."""
        latest: dict[int, Site] = {}  # the statement that each function ran last
        last_line = calling_line = None
        decode, lines = self._decode, [0]
        for record in records:
            number, *shown = record.split("\t")
            site = self._sites[int(number)]
            if shown:
                caller = latest.get(site.function)
                if site.is_in_a_wrapper:
                    site = site._replace(line=calling_line or site.line)
                values = [
                    (identity, *decode(text)) for identity, text in zip(shown[::2], shown[1::2])
                ]
                if site.kind is SiteKind.STORED:
                    self._log_stored(site, values[0][2])
                else:
                    self._apply(site, values, is_recursive=bool(caller and caller.calls_itself))
            else:
                self._moment += 1
                lines.append(site.line)
                latest[site.function] = site
                calling_line = calling_line if site.is_in_a_wrapper else site.line
                last_line = site.line if site.line in entry else last_line
        heaps = {container.number for container in self._all if container.is_a_heap}
        events = [
            event._replace(holder=Holder.HEAP) if event.container in heaps else event
            for event in self._events
        ]
        events.sort(key=lambda event: event.moment)
        return Log(events, self._numberings(), self._buckets(), {}, {}, last_line, lines)

    def _apply(self, site: Site, values: list[tuple[str, str, Any]], *, is_recursive: bool) -> None:
        keys = [
            entry[0] if entry[0] != "0" else (site.function, name)
            for name, entry in zip(site.names, values)
        ]
        named = [self._by_key[key] for key in keys if key in self._by_key]
        untouched = []
        # After a swap, update the full container first, while its source still has the items.
        for name, key, (_, tag, value) in sorted(
            zip(site.names, keys, values), key=lambda entry: not entry[2][2]
        ):
            known = self._by_key.get(key)
            if known and known.value == value:
                untouched.append(known)
            elif tag in _HOLDERS:
                self._update(site, name, key, _HOLDERS[tag], value, named)
            elif value is None and name in site.written:  # too large to be shown
                self._events.append(
                    Event(self._moment, site.line, Act.SET, Holder.SEQUENCE, name, ())
                )
        bound = {
            name: value
            for name, (_, _, value) in zip(site.names, values)
            if name in site.assigned or (name in site.written and type(value) is str)
        }
        if fields := self._bound_fields(bound):
            holder = Holder.RECURSION if is_recursive else Holder.PARAMETER
            holder = holder if site.kind is SiteKind.PARAMETERS else Holder.VARIABLE
            self._events.append(
                Event(self._moment, site.line, Act.BIND, holder, ", ".join(bound), fields)
            )
            self._note_peeks(untouched, fields)

    def _log_stored(self, site: Site, item: Any) -> None:
        name, fields = site.names[0] + FILLED, self._fields(item)
        number = self._inner.setdefault(name, next(self._numbers))
        self._known_strings.update(token for _, token in fields if type(token) is str)
        self._events.append(
            Event(self._moment, site.line, Act.ADD, Holder.SEQUENCE, name, fields, number)
        )

    def _update(
        self,
        site: Site,
        name: str,
        key: object,
        holder: Holder,
        value: Any,
        named: list[_Container],
    ) -> None:
        known = self._by_key.get(key) or self._filtered_from(site, name, key, value)
        is_new = (
            known is None
            or (self._copies and name in site.declared)
            or type(known.value) is not type(value)
        )
        others = self._all if site.kind is SiteKind.PARAMETERS else named
        if self._copies and not site.extends and self._follow_move(key, value, others):
            return
        if known is None or is_new:
            known = self._by_key[key] = _Container(
                name, site.function, next(self._numbers), holder, type(value)(), value
            )
            self._all.append(known)
        self._by_name[name] = known
        if site.function == known.function:  # two lists may take turns at being the next level
            known.name = name
        if holder is Holder.MAPPING and self._copies and not is_new:
            value = _without_keys_only_read(known.value, value, is_written=name in site.written)
        before, known.value = known.value, value
        known.largest = _largest(known.largest, value)
        known.has_shrunk |= len(value) < len(before)
        if holder is Holder.SEQUENCE and known.has_grown:
            known.is_reordered |= is_reordered(before, value)
        if site.kind is not SiteKind.PARAMETERS and not self._are_letters(value or before):
            found = list(changes(before, value, is_written=name in site.written))
            self._log_changes(site, known, found, is_new)

    def _filtered_from(self, site: Site, name: str, key: object, value: Any) -> _Container | None:
        """Return the container that this one was filtered from, as in `a = a.filter(...)`."""
        earlier = self._by_name.get(name) if name in site.assigned - site.declared else None
        if not (earlier and value and type(earlier.value) is type(value)):
            return None
        if type(value) is FrozenDict or not Counter(value) <= Counter(earlier.value):
            return None
        for old_key in self._keys_of(earlier):
            del self._by_key[old_key]
        self._by_key[key] = earlier
        return earlier

    def _follow_move(self, key: object, value: Any, others: list[_Container]) -> bool:
        """Return whether the value moved here from another variable, as in `level = next`."""
        source = next((other for other in reversed(others) if value and other.value == value), None)
        if source:
            for other in self._keys_of(source):
                self._by_key[other] = replace(source, number=next(self._numbers))
                self._all.append(self._by_key[other])
            self._by_key[key] = source
        return source is not None

    def _keys_of(self, container: _Container) -> list[object]:
        return [key for key, known in self._by_key.items() if known is container]

    def _log_changes(
        self, site: Site, known: _Container, found: list[Change], is_new: bool
    ) -> None:
        removals = sum(change.act is Act.REMOVE and not change.path for change in found)
        is_wholesale = (
            known.holder is Holder.SEQUENCE and not known.is_a_heap and removals > site.may_pop
        )
        for act, holder, item, path in found:
            moment, name, number = self._moment, known.name, known.number
            if path:
                name += "[...]" * len(path)
                number = self._inner.setdefault((number, path), next(self._numbers))
            elif act is Act.REMOVE and known.peek and not is_wholesale:
                # `front()` and a later `pop()` count as one dequeue.
                moment = known.peek[1] if known.peek[0] == item else moment
                known.peek = None
            elif act is Act.ADD:
                known.has_grown |= not is_new
            fields, at_once = self._fields(item), is_new or (is_wholesale and not path)
            if act is Act.ADD and holder is not Holder.MAPPING:
                self._known_strings.update(token for _, token in fields if type(token) is str)
            address = tuple(
                (f"[{i}]{at}", token)
                for i, key in enumerate(path)
                for at, token in self._fields(key)
            )
            if fields or not at_once:
                self._events.append(
                    Event(moment, site.line, act, holder, name, fields, number, at_once, address)
                )

    def _bound_fields(self, bound: dict[str, Any]) -> Fields:
        fields: Fields = ()
        for name, value in bound.items():
            if type(value) is not str or value in self._known_strings:
                is_a_map = type(value) is FrozenDict
                tokens = self._tokens.fields(dict(value)) if is_a_map else self._fields(value)
                prefix = f"{name} " if len(bound) > 1 else ""
                fields += tuple((prefix + position, token) for position, token in tokens)
        return fields

    def _note_peeks(self, containers: list[_Container], bound: Fields) -> None:
        for container in containers:
            items, peek = container.value, container.peek
            if type(items) is tuple and items and not (peek and peek[0] == items[0]):
                first = {token for _, token in self._fields(items[0])}
                if first >= {token for _, token in bound}:
                    container.peek = items[0], self._moment

    def _are_letters(self, value: Any) -> bool:
        if type(value) is not tuple or not value or self._tokens.state(value[0]):
            return False
        return all(type(item) is str and len(item) == 1 for item in value)

    def _numberings(self) -> list[dict[int, str]]:
        state, numberings = self._tokens.state, []
        for known in self._all:
            pairs = _numbered(known.largest)
            numbering = {n: word for n, item in pairs if type(n) is int and (word := state(item))}
            if len(numbering) > 1:
                numberings.append(numbering)
        return sorted(numberings, key=len, reverse=True)[:6]

    def _buckets(self) -> dict[str, tuple[str, ...]]:
        state = self._tokens.state
        tables = (
            {
                key: states
                for key, group in known.largest.items()
                if type(key) is str and not state(key) and isinstance(group, (tuple, frozenset))
                if (states := tuple(filter(None, map(state, group))))
            }
            for known in self._all
            if known.holder is Holder.MAPPING
        )
        return max(tables, key=len, default={})


def _decoded(text: str, *, spells_out: bool) -> tuple[str, Any]:
    value = json.loads(text)
    if type(value) is not list:
        return "", value
    while value[0] == "l" and value[-1] is None:  # the unused end of an array
        value.pop()
    return value[0], frozen(value, spells_out=spells_out)


def _without_keys_only_read(before: FrozenDict, now: FrozenDict, *, is_written: bool) -> FrozenDict:
    """Drop the default entries that C++ adds to a map when a missing key is read."""
    kept = FrozenDict(
        (key, item) for key, item in now.items() if key in before or item not in _DEFAULTS
    )
    return now if is_written and kept == before else kept


def _largest(before: Any, now: Any) -> Any:
    """Return the larger snapshot. A map keeps all its keys, and each one's last nonempty value."""
    if type(now) is FrozenDict:
        updates = {key: item for key, item in now.items() if item or key not in before}
        return FrozenDict(before | updates)
    return now if len(now) >= len(before) else before


def _numbered(value: Any) -> Iterator[tuple[Any, Any]]:
    if type(value) is FrozenDict:
        yield from ((key, item) if type(key) is int else (item, key) for key, item in value.items())
    elif type(value) is tuple:
        yield from enumerate(value)
