"""Picks out a solution's look-up tables: its buckets, and any numbering of the states."""

from collections.abc import Iterable
from typing import Any

from graders.languages.python.observers.containers import Followed
from graders.languages.python.observers.tokens import Tokens
from graders.sandbox.log import Holder


class Tables:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._mappings: dict[int, Any] = {}
        self._members: dict[int, Any] = {}  # each bucket at its fullest: many get cleared
        self._held: dict[int, dict[Any, Any]] = {}
        self._numberings: dict[object, dict[int, str]] = {}

    def note_addition(self, followed: Followed) -> None:
        if followed.holder is Holder.MAPPING:
            self._mappings[followed.number] = followed.live
            held = self._held.setdefault(followed.number, {})
            for key in followed.live.keys() - held.keys():
                held[key] = followed.live[key]
        elif followed.name.endswith("[...]"):
            self._members[id(followed.live)] = (followed.live, list(followed.live))

    def note_encoding(self, function: str, state: str, number: int) -> None:
        self._numberings.setdefault(function, {})[number] = state

    def read(self, containers: Iterable[Followed]) -> None:
        state = self._tokens.state
        for followed in containers:
            pairs: Iterable[tuple[Any, Any]] = ()
            if followed.holder is Holder.MAPPING:
                items = followed.live.items()
                pairs = [(k, v) if type(k) is int else (v, k) for k, v in items]
            elif followed.holder is Holder.SEQUENCE and followed.depth < 2:
                pairs = enumerate(followed.live)
            numbering = {n: word for n, item in pairs if type(n) is int and (word := state(item))}
            if len(numbering) > 1:
                self._numberings[followed.number] = numbering

    def numberings(self) -> list[dict[int, str]]:
        return sorted(self._numberings.values(), key=len, reverse=True)[:6]

    def buckets(self) -> dict[str, tuple[str, ...]]:
        """The largest table from something that is not a state to a group of states."""
        tables = [self._as_buckets(number) for number in self._mappings]
        return max(tables, key=len, default={})

    def _as_buckets(self, number: int) -> dict[str, tuple[str, ...]]:
        buckets = {}
        for key, first in self._held[number].items():
            value = self._mappings[number].get(key) or first
            if not isinstance(key, (str, tuple)) or not isinstance(value, (list, set, tuple)):
                continue
            members = max(list(value), self._members.get(id(value), (None, []))[1], key=len)
            states = tuple(filter(None, map(self._tokens.state, members)))
            if states and not self._tokens.state(key):
                buckets[str(key)] = states
        return buckets
