"""Decodes the values that a harness writes: JSON, with each container as a tagged list.

The tags are `l` list, `s` set, `h` heap, `o` object, `m` map (keys and values alternate), `t` an
array of letters (as one string), and `n` a linked structure (the root and then the rows of a
`NodeTable`). A trace follows no links: there, a node is an object with only its value.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from graders.catalog.base.signature import BOOL, FLOAT, INT, LETTER, LONG, Type
from graders.languages.braces.node_classes import LINKED
from graders.linked import InvalidStructure, NodeTable, from_table
from graders.sandbox.messages import OpaqueValue
from graders.text import clip

_UNKNOWN = Type("")


class FrozenDict(dict[Any, Any]):
    """A hashable dict, which can be an item of a set."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def frozen(value: Any, *, spells_out: bool = False) -> Any:
    """Convert a tagged value to a hashable one, made of tuples, frozensets and FrozenDicts."""
    if type(value) is not list:
        return value
    tag, *items = (
        frozen(item, spells_out=spells_out) if type(item) is list else item for item in value
    )
    if tag == "t":
        return tuple(items[0]) if spells_out else items[0]
    if tag == "m":
        return FrozenDict(zip(items[::2], items[1::2]))
    return frozenset(items) if tag == "s" else tuple(items)


def as_answer(value: Any, kind: Type, given_graph: Sequence[Sequence[int]] = ()) -> Any:
    """Convert a tagged value to plain data. `kind` settles what a language leaves ambiguous.

    Raises InvalidStructure for nodes that have no plain form.
    """
    if kind.name == "optional":
        kind = kind.parts[0]
    if kind in LINKED:
        return _structure(value, kind, given_graph)
    if type(value) is not list:
        return _scalar(value, kind)
    tag, *items = value
    inner = kind.parts[-1] if kind.parts else _UNKNOWN
    if tag == "n":
        return OpaqueValue("a node", "<node>")
    if tag == "t":
        return list(items[0]) if inner == LETTER else items[0]
    if tag == "s":
        return {_key(item, inner) for item in items}
    if tag == "m":
        key_kind, pairs = kind.parts[0] if kind.parts else _UNKNOWN, zip(items[::2], items[1::2])
        if kind.name == "set":  # Go has no sets
            return {_key(key, key_kind) for key, is_member in pairs if is_member}
        return {_key(key, key_kind, is_a_name=True): as_answer(item, inner) for key, item in pairs}
    if inner == INT and list not in map(type, items):  # the usual case, made quick
        return items
    return [as_answer(item, inner, given_graph) for item in items]


def _structure(value: Any, kind: Type, given_graph: Sequence[Sequence[int]]) -> list[Any]:
    match value:
        case None:
            return []
        case ["n", root, *rows]:
            table = NodeTable(root, rows)
        case [tag, *_]:
            table = NodeTable("a list" if tag == "l" else "another object", ())
        case _:
            table = NodeTable(f"the value {clip(json.dumps(value), 40)}", ())
    data = from_table(kind.name, table, given_graph)
    if isinstance(data, InvalidStructure):
        raise data
    return data


def _scalar(value: Any, kind: Type) -> Any:
    if type(value) is int and kind == FLOAT:
        return float(value)
    if type(value) is int and kind == LETTER and 0 <= value < 256:  # a byte
        return chr(value)
    return value


def _key(value: Any, kind: Type, *, is_a_name: bool = False) -> Any:
    """Convert a set's item or a map's key. A JavaScript object turns every key into a string."""
    if is_a_name and type(value) is str and kind in (INT, LONG, FLOAT, BOOL):
        with suppress(ValueError):
            value = json.loads(value)
    return _scalar(frozen(value), kind)
