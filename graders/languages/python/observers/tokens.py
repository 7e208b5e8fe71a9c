"""Splits a learner's values, such as tuples, paths and objects, into numbers and strings."""

from collections import deque
from collections.abc import Collection, Iterable
from typing import Any

from graders.languages.python.loader import MODULE_NAME
from graders.linked import NODE_CLASSES
from graders.sandbox.log import PATH_END, PATH_START, WHOLE, Fields

_MAX_DEPTH = 3  # enough for (board, steps), where the board is a list of rows
_MAX_PARTS = 6
_MAX_TEXT = 40


def attributes(value: Any) -> dict[str, Any] | None:
    """Return the attributes of a learner's object or class, or of a queue.Queue; else None."""
    kind = value if type(value) is type else type(value)
    if kind.__module__ not in (MODULE_NAME, "queue", "types") or isinstance(value, tuple):
        return None
    if slots := getattr(type(value), "__slots__", None):
        return {name: getattr(value, name, None) for name in slots}
    return getattr(value, "__dict__", None)


class Tokens:
    """Splits values into tokens, and recognizes the states of the current input among them."""

    def __init__(self, states: frozenset[str], linked_kinds: Collection[str] = ()) -> None:
        self._node_classes = {NODE_CLASSES[kind] for kind in linked_kinds}
        self._states = states
        self._longest = max(map(len, states), default=0)

    def is_node(self, value: Any) -> bool:
        """Return whether the value is a node of the kata's tree, linked list or graph."""
        return type(value).__name__ in self._node_classes and hasattr(value, "val")

    def state(self, value: Any) -> str | None:
        """Return the state that a string, or a list of letters, bytes or digits, spells out."""
        kind = type(value)
        if kind is str:
            return value if value in self._states else None
        if kind in (bytes, bytearray):
            return self.state(value.decode("latin-1"))
        if kind not in (list, tuple) or not 1 < len(value) <= self._longest:
            return None
        if all(type(item) is str and len(item) == 1 for item in value):
            return self.state("".join(value)) or self.state(str(value))
        if all(type(item) is int and 0 <= item <= 9 for item in value):
            return self.state("".join(map(str, value))) or self.state(str(value))
        return None

    def fields(self, value: Any, depth: int = 0) -> Fields:
        """Return the numbers and strings inside the value, each with its position."""
        kind = type(value)
        if kind is int:
            return ((WHOLE, value),)
        if kind is str:
            return ((WHOLE, value[:_MAX_TEXT] if value not in self._states else value),)
        if self.is_node(value):  # as in the other languages, it is known by its value alone
            return self.fields((value.val,), min(depth, _MAX_DEPTH - 1))
        if kind is complex:
            return (("real", int(value.real)), ("imag", int(value.imag)))
        if kind.__module__ == "numpy" and kind.__name__.startswith(("int", "uint")):
            return ((WHOLE, int(value)),)
        if state := self.state(value):
            return ((WHOLE, state),)
        if depth == _MAX_DEPTH or (depth and kind is dict):
            return ()
        if depth and kind in (set, frozenset) and not self._states and _are_letters(value):
            return ((WHOLE, "".join(sorted(value))),)  # such as the keys that are held
        if self._is_a_ladder(value):
            return ((PATH_END, value[-1]), (PATH_START, value[0]))
        if depth and kind is list and value and type(value[0]) is str:
            return ()
        found = (
            (f"{key} {field}".rstrip(), token)
            for key, part in _parts(value)
            for field, token in self.fields(part, depth + 1)
        )
        # Any list may be a path. If it is a board's row, its end must not come between the rows.
        return tuple(sorted(found, key=lambda pair: PATH_END in pair[0]))

    def _is_a_ladder(self, value: Any) -> bool:
        if type(value) not in (list, tuple, deque) or not value:
            return False
        if type(value[0]) is not str or not all(type(item) is str for item in value):
            return False
        return value[0] in self._states and (value[-1] in self._states or type(value) is list)


def _are_letters(items: Collection[Any]) -> bool:
    return len(items) <= _MAX_PARTS and all(type(item) is str and len(item) == 1 for item in items)


def _parts(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, (tuple, list)):
        parts: list[tuple[Any, Any]] = [*enumerate(value)] if len(value) <= _MAX_PARTS else []
        is_a_path = type(value) is list and value and type(value[0]) is type(value[-1])
        return [*parts, (PATH_END, value[-1])] if is_a_path else parts
    if type(value) is dict:
        return value.items() if len(value) <= 4 else ()
    return (attributes(value) or {}).items()
