"""Tracks a solution's containers from line to line, and reports what changed in each."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count
from operator import ne
from typing import Any

from graders.languages.python.observers.tokens import Tokens, attributes
from graders.sandbox.log import WHOLE, Act, Fields, Holder

_MAX_DEPTH = 3
_MAX_NESTED = 64  # containers inside a bigger one than this are not followed
_MAX_SIZE = 12_000  # comparing a larger one after every line would take too long
_ABSENT = object()
_BASES: dict[type, Holder] = {
    list: Holder.SEQUENCE,
    deque: Holder.SEQUENCE,
    tuple: Holder.SEQUENCE,
    bytearray: Holder.SEQUENCE,
    set: Holder.SET,
    frozenset: Holder.SET,
    dict: Holder.MAPPING,
}


class TrackedContainer:
    """One of the solution's containers, with the name and number that it has in the log."""

    def __init__(self, live: Any, base: type, name: str, holder: Holder, number: int) -> None:
        self.live = live
        self.base = base
        self.name = name
        self.holder = holder
        self.number = number
        self.depth = 0
        self.owner: Any = None  # the object whose attributes these are
        self.address: Fields = ()


# Arguments: the action, the container, the item's tokens, and whether it is an initial item.
Listener = Callable[[Act, TrackedContainer, Fields, bool], None]


class Containers:
    """The tracked containers. Each is compared with a copy, and changes go to the listener."""

    def __init__(self, tokens: Tokens, listener: Listener) -> None:
        self._tokens = tokens
        self._listener = listener
        self._numbers = count(1)
        self._by_id: dict[int, TrackedContainer] = {}
        # Side by side, so that one comparison in C shows whether anything changed at all.
        self._live: list[Any] = []
        self._copies: list[Any] = []
        self._cleanup_at = 64

    def __iter__(self) -> Iterator[TrackedContainer]:
        return iter(self._by_id.values())

    def assigned(
        self, name: str, value: Any, previous: Any, depth: int = 0, address: Fields = ()
    ) -> None:
        """Track a newly assigned value, and report how it differs from the one that it replaces."""
        tracked = self.follow(name, value, depth, address)
        if tracked and tracked.holder is not Holder.OBJECT:
            is_successor = isinstance(previous, tracked.base)
            self._compare(tracked, previous if is_successor else tracked.base(), at_once=True)

    def follow(
        self, name: str, value: Any, depth: int = 0, address: Fields = ()
    ) -> TrackedContainer | None:
        """Start tracking a container and those inside it. Return None if there is nothing new."""
        if type(value) in (str, int) or depth > _MAX_DEPTH or self._tokens.is_node(value):
            return None
        if type(value) is tuple and value and all(type(item) is int for item in value):
            return None  # a position or an entry, of which there are many
        base = next((kind for kind in _BASES if isinstance(value, kind)), None)
        live = value if base else attributes(value)
        if live is None or id(live) in self._by_id or len(live) > _MAX_SIZE:
            return None
        if type(live) is not dict and not base:  # a class, whose attributes are seen just once
            self.follow_all(f"{value.__name__}.", live.items(), depth + 1)
            return None
        holder = _BASES[base] if base else Holder.OBJECT
        owner = None if base else value
        tracked = TrackedContainer(live, base or dict, name, holder, next(self._numbers))
        tracked.depth, tracked.owner, tracked.address = depth, owner, address
        self._by_id[id(live)] = tracked
        self._live.append(live)
        self._copies.append(tracked.base(live))
        if type(value).__module__ == "queue":  # its items go by the name of the Queue itself
            self._follow_queue(name, value, depth)
        elif owner is not None:
            self.follow_all(f"{name}.", live.items(), depth + 1)
        elif holder is not Holder.SET and len(live) <= _MAX_NESTED:
            self._follow_inside(tracked, live.items() if base is dict else enumerate(live))
        return tracked

    def follow_all(self, prefix: str, named: Iterable[tuple[str, Any]], depth: int = 0) -> None:
        for name, value in list(named):
            if not name.startswith("__"):
                self.follow(prefix + name, value, depth)

    def scan(self) -> None:
        """Report every change since the last scan."""
        if self._live == self._copies:
            return
        for index, tracked in enumerate(list(self._by_id.values())):
            before = self._copies[index]
            if tracked.live != before:
                self._copies[index] = tracked.base(tracked.live)
                self._compare(tracked, before, at_once=False)
        if len(self._live) > self._cleanup_at:
            self._forget_abandoned()

    def _follow_queue(self, name: str, queue: Any, depth: int) -> None:
        inner = self.follow(name, getattr(queue, "queue", getattr(queue, "_queue", None)), depth)
        if inner and type(queue).__name__ == "PriorityQueue":
            inner.holder = Holder.HEAP

    def _follow_inside(self, tracked: TrackedContainer, items: Iterable[tuple[Any, Any]]) -> None:
        for key, value in items:
            if type(value) not in (str, int):
                address = self._address(tracked, key)
                self.follow(f"{tracked.name}[...]", value, tracked.depth + 1, address)

    def _address(self, tracked: TrackedContainer, key: Any) -> Fields:
        prefix = f"[{len(tracked.address)}]"
        return (*tracked.address, *((prefix + at, token) for at, token in self._tokens.fields(key)))

    def _compare(self, tracked: TrackedContainer, before: Any, *, at_once: bool) -> None:
        now, fields = tracked.live, self._tokens.fields
        changes: list[tuple[Act, Fields]]
        if tracked.holder is Holder.OBJECT:
            changes = self._attribute_changes(tracked, before)
        elif tracked.holder is Holder.SET:
            changes = [(Act.REMOVE, fields(item)) for item in before - now]
            changes += [(Act.ADD, fields(item)) for item in now - before]
        elif tracked.holder is Holder.MAPPING:
            changes = [(Act.REMOVE, fields(key)) for key in before if key not in now]
            for key, value in now.items():
                if (old := before.get(key, _ABSENT)) is not value:
                    changes.append((Act.ADD if old is _ABSENT else Act.SET, fields(key)))
                    if len(now) <= _MAX_NESTED:
                        inner = tracked.depth + 1, self._address(tracked, key)
                        self.assigned(f"{tracked.name}[...]", value, old, *inner)
        elif not at_once and (indices := _changed_flags(before, now, bool(tracked.address))):
            changes = [(Act.SET, ((WHOLE, index),)) for index in indices]
        else:
            removed, added = _sequence_changes(list(before), list(now))
            if tracked.base is list and self._is_letters_or_flags(now or before):
                return
            changes = [(Act.REMOVE, fields(item)) for item in removed]
            changes += [(Act.ADD, fields(item)) for item in added]
            if len(now) <= _MAX_NESTED:
                new = enumerate(added, len(now) - len(added))
                self._follow_inside(tracked, [pair for pair in new if self._may_change(pair[1])])
        for act, tokens in changes:
            self._listener(act, tracked, tokens, at_once)

    def _may_change(self, item: Any) -> bool:
        """Return whether the item is worth tracking: a table's row is, a queue's entry is not."""
        is_a_row = type(item) is list and item and type(item[0]) is not str
        return is_a_row or not self._tokens.fields(item)

    def _is_letters_or_flags(self, items: list[Any]) -> bool:
        """Return whether the list holds a word's letters, or a long row of equal flags."""
        if len(items) > _MAX_NESTED and type(items[0]) in (bool, int):
            return items.count(items[0]) == len(items)
        is_letters = items and all(type(item) is str and len(item) == 1 for item in items)
        return bool(is_letters) and not self._tokens.state(items[0])

    def _attribute_changes(
        self, tracked: TrackedContainer, before: Any
    ) -> list[tuple[Act, Fields]]:
        changes = []
        for key, value in list(tracked.live.items()):
            if (old := before.get(key, _ABSENT)) is not value:
                self.assigned(f"{tracked.name}.{key}", value, old, tracked.depth + 1)
                if old is not _ABSENT and type(value) in (bool, int):  # as in node.visited = True
                    changes.append((Act.SET, self._tokens.fields(tracked.owner)))
                elif attributes(value) and not self._tokens.is_node(value):
                    # The tail of a linked queue gains a cell.
                    name = f"{tracked.name}.{key}"
                    tail = TrackedContainer(
                        tracked.live, dict, name, Holder.SEQUENCE, tracked.number
                    )
                    self._listener(Act.ADD, tail, self._tokens.fields(value), False)
        return changes

    def _forget_abandoned(self) -> None:
        # Three references are ours: the record, the list of live containers and the argument.
        kept = [
            (tracked, copy)
            for tracked, copy in zip(self._by_id.values(), self._copies)
            if sys.getrefcount(tracked.live) > 3
        ]
        self._by_id = {id(tracked.live): tracked for tracked, _ in kept}
        self._live = [tracked.live for tracked, _ in kept]
        self._copies = [copy for _, copy in kept]
        self._cleanup_at = len(kept) + 32


def _changed_flags(before: Any, now: Any, is_a_row: bool) -> list[int]:
    """Return the indices that were assigned in a list of flags or distances."""
    if len(before) != len(now):
        return []
    changed = list(compress(count(), map(ne, before, now)))
    kinds = (bool, int, float, str, type(None)) if is_a_row else (bool, int, float)
    return changed if all(type(now[i]) in kinds for i in changed) else []


def _sequence_changes(before: list[Any], now: list[Any]) -> tuple[list[Any], list[Any]]:
    """Return the items that were removed, and those that were added."""
    if now[: len(before)] == before:
        return [], now[len(before) :]
    if before[1:] == now:
        return before[:1], []
    return _surplus(before, now), _surplus(now, before)


def _surplus(items: list[Any], others: list[Any]) -> list[Any]:
    matched = Counter(map(id, others))
    surplus = []
    for item in items:
        matched[id(item)] -= 1
        if matched[id(item)] < 0:
            surplus.append(item)
    return surplus
