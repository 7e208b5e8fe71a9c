"""Encodes arguments as lines for the harnesses of Java, C++ and Go.

A number is one line, and so is a boolean (0 or 1), a string, and a list of letters. In text, a
backslash or a control character is a backslash and two hex digits. A lone backslash is null. Any
other container is its length and then its items, and a map's keys and values alternate. A linked
structure is its count of nodes, their values, and then each node's links as a list, with -1 for
null.
"""

import json
import re
from typing import Any

from graders.catalog.base.signature import BOOL, FLOAT, INT, LETTER, LONG, STR, Type, dict_of
from graders.errors import KataError
from graders.languages.braces.node_classes import LINKED
from graders.linked import to_table

_NULL = "\\"
_NEEDS_ESCAPE = re.compile(r"[\0-\x1f\\]")


class ArgumentEncoder:
    def __init__(
        self, language: str, *, int_bits: int, last_letter: str, sets_are_maps: bool = False
    ) -> None:
        """`int_bits` and `last_letter` say what the language's `int` and `char` can hold."""
        self._language, self._last_letter = language, last_letter
        self._sets_are_maps = sets_are_maps
        self._bits = {INT: int_bits, LONG: 64}

    def lines(self, kind: Type, value: Any) -> list[str]:
        """Return the lines for one value. Raises KataError if the language cannot hold it."""
        if kind in LINKED:
            return self._nodes(kind, value)
        if value is None:
            return [_NULL]
        if kind.name == "optional":
            return self.lines(kind.parts[0], value)
        if not kind.parts:
            return self._items(kind, [value])
        if kind.name == "list" and kind.parts[0] == LETTER:
            return [_escaped("".join(self._letters(value)))]
        if kind.name == "set" and self._sets_are_maps:
            return self.lines(dict_of(kind.parts[0], BOOL), dict.fromkeys(value, True))
        if kind.name != "dict":
            return [str(len(value)), *self._items(kind.parts[0], value)]
        lines = [str(len(value))]
        for key, item in value.items():
            lines += self.lines(kind.parts[0], key) + self.lines(kind.parts[1], item)
        return lines

    def _items(self, kind: Type, items: Any) -> list[str]:
        """Encode a whole row at once, since a grid has tens of thousands of cells."""
        if kind in self._bits:
            bound = 1 << self._bits[kind] - 1
            for extreme in (min(items), max(items)) if items else ():
                if not -bound <= extreme < bound:
                    raise too_wide(f"{extreme:,}", f"{self._bits[kind]} bits", self._language)
            return list(map(str, items))
        if kind in (STR, LETTER):
            return list(map(_escaped, self._letters(items) if kind == LETTER else items))
        if kind in (BOOL, FLOAT):
            return [json.dumps(int(item) if kind == BOOL else item) for item in items]
        return [line for item in items for line in self.lines(kind, item)]

    def _letters(self, letters: Any) -> Any:
        if (last := max(letters, default="")) > self._last_letter:
            raise too_wide(f'"{last}"', "one character", self._language)
        return letters

    def _nodes(self, kind: Type, value: Any) -> list[str]:
        rows = to_table(kind.name, value or ()).rows
        lines = [str(len(rows)), *self._items(INT, [row[0] for row in rows])]
        for _, *links in rows:
            lines += [str(len(links)), *("-1" if link is None else str(link) for link in links)]
        return lines


def too_wide(value: str, room: str, language: str) -> KataError:
    return KataError(
        f"An input contains {value}, which does not fit in {room} in {language}.",
        "Narrow the problem's inputs, or solve it in Python.",
    )


def _escaped(text: str) -> str:
    if text.isalnum():
        return text
    return _NEEDS_ESCAPE.sub(lambda found: f"\\{ord(found[0]):02x}", text)
