"""Copies an answer into plain data, so that comparing or printing it runs no learner's code."""

import operator
import reprlib
from collections import deque
from collections.abc import Iterator, KeysView, Mapping, ValuesView
from contextlib import suppress
from itertools import islice
from typing import Any

from graders.sandbox.messages import OpaqueValue

_MAX_DEPTH = 12
_MAX_TEXT = 10_000
_MAX_BITS = 10_000
_MAX_DRAINED = 1_000

_short_repr = reprlib.Repr()
_short_repr.maxlevel, _short_repr.maxother, _short_repr.maxstring = 3, 120, 120


class _Unreadable(Exception):
    """The value cannot be copied. The message describes it, as a noun phrase."""


def freeze(value: Any, max_values: int) -> Any:
    """Return a plain copy of the value, with an OpaqueValue for whatever cannot be copied."""
    try:
        return _Freezer(max_values).copy(value, 0)
    except _Unreadable as error:
        return OpaqueValue(str(error), _repr(value))


class _Freezer:
    def __init__(self, max_values: int) -> None:
        self._values_left = max_values
        self._max_text = max(_MAX_TEXT, max_values // 2)

    def copy(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if value is None or kind in (bool, float):
            return value
        if kind is list and depth <= _MAX_DEPTH:  # first, since a large answer has thousands
            return self._items(value, depth)
        if issubclass(kind, str):
            text = str.__str__(value)
            is_huge = len(text) > self._max_text
            self._spend(len(text) if len(text) > _MAX_TEXT and not is_huge else 0)
            return OpaqueValue("a huge string", _repr(text)) if is_huge else text
        if hasattr(kind, "__index__") and not hasattr(value, "__len__"):
            number = operator.index(value) + 0
            return number if _is_plain(number) else OpaqueValue("a huge number", "<huge>")
        if depth > _MAX_DEPTH:
            raise _Unreadable("a value that contains itself, or is nested too deeply")
        if issubclass(kind, Mapping):
            self._spend(len(value))
            return {
                self._key(key, depth): self.copy(item, depth + 1) for key, item in value.items()
            }
        if issubclass(kind, (list, deque)):
            return self._items(value, depth)
        if issubclass(kind, tuple):
            return tuple(self._items(value, depth))
        if issubclass(kind, (set, frozenset)):
            self._spend(len(value))
            return {self._key(item, depth) for item in value}
        if issubclass(kind, (Iterator, KeysView, ValuesView)):
            drained = None
            with suppress(Exception):
                drained = self._items(list(islice(value, _MAX_DRAINED)), depth)
            return OpaqueValue(
                f"an object of type {kind.__name__}", f"<{kind.__name__} object>", drained
            )
        return OpaqueValue(f"an object of type {kind.__name__}", _repr(value))

    def _items(self, values: Any, depth: int) -> list[Any]:
        self._spend(len(values))
        return [item if _is_plain(item) else self.copy(item, depth + 1) for item in values]

    def _key(self, value: Any, depth: int) -> Any:
        if _is_plain(value):
            return value
        copy = self.copy(value, depth + 1)
        try:
            hash(copy)
        except TypeError:
            return OpaqueValue(f"an object of type {type(value).__name__}", _repr(value))
        return copy

    def _spend(self, values: int) -> None:
        self._values_left -= values
        if self._values_left < 0:
            raise _Unreadable("a value far larger than any correct answer")


def _is_plain(value: Any) -> bool:
    """Return whether the value is a number or a string that can be kept as it is."""
    if type(value) is int:
        return value.bit_length() <= _MAX_BITS
    return type(value) is str and len(value) <= _MAX_TEXT


def _repr(value: Any) -> str:
    try:
        return _short_repr.repr(value)[:300]
    except Exception:
        return f"<{type(value).__name__} object>"
