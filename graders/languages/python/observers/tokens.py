"""Recognises the states in a learner's values: words, tuples, paths, node objects and ids."""

from collections import deque
from typing import Any

from graders.languages.python.loader import MODULE_NAME
from graders.sandbox.log import PATH_END, PATH_START, WHOLE, Fields, Token

_MAX_DEPTH = 2  # enough for (node, distance), or for a linked cell that holds (word, distance)


def attributes(value: Any) -> dict[str, Any] | None:
    """The attributes of a learner's own object or class, or of a queue.Queue."""
    kind = value if type(value) is type else type(value)
    if kind.__module__ not in (MODULE_NAME, "queue", "types") or isinstance(value, tuple):
        return None
    if slots := getattr(type(value), "__slots__", None):
        return {name: getattr(value, name, None) for name in slots}
    return getattr(value, "__dict__", None)


class Tokens:
    def __init__(self, states: frozenset[str]) -> None:
        self._states = states
        self._longest = max(map(len, states), default=0)

    def state(self, value: Any) -> str | None:
        """The state that a string spells, or a list of its letters, bytes or digits."""
        kind = type(value)
        if kind is str:
            return value if value in self._states else None
        if kind in (bytes, bytearray):
            return self.state(value.decode("latin-1"))
        if kind not in (list, tuple) or not 1 < len(value) <= self._longest:
            return None
        if all(type(item) is str and len(item) == 1 for item in value):
            return self.state("".join(value)) or self.state(str(value))
        if all(type(item) is int for item in value):
            return self.state("".join(map(str, value))) or self.state(str(value))
        return None

    def fields(self, value: Any, depth: int = 0) -> Fields:
        if (token := self._token(value)) is not None:
            return ((WHOLE, token),)
        if ends := self._path_ends(value):
            return ends
        if depth == _MAX_DEPTH or (depth and type(value) in (list, dict)):
            return ()
        if isinstance(value, (tuple, list)) and len(value) <= 6:
            parts: Any = enumerate(value)
        elif type(value) is dict and len(value) <= 4:
            parts = value.items()
        else:
            parts = (attributes(value) or {}).items()
        return tuple(
            (f"{key} {field}".rstrip(), token)
            for key, part in parts
            for field, token in self.fields(part, depth + 1)
        )

    def _token(self, value: Any) -> Token | None:
        return value if type(value) is int and value >= 0 else self.state(value)

    def _path_ends(self, value: Any) -> Fields:
        if type(value) not in (list, tuple, deque) or not value:
            return ()
        first, last = value[0], value[-1]
        if type(first) is not str or type(last) is not str:
            return ()
        if first not in self._states or last not in self._states:
            return ()
        if not all(type(item) is str for item in value):
            return ()
        return ((PATH_END, last), (PATH_START, first))
