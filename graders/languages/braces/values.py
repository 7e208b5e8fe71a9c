"""Values as a harness writes them: JSON, with each compound as a list that begins with a tag.

`l` is a list, `s` a set, `m` a map with its keys and values in turn, `h` a heap, `o` an object.
"""

from typing import Any

from graders.catalog.base.signature import Type


class Table(dict[Any, Any]):
    """A map that can stand inside a set."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def frozen(value: Any) -> Any:
    if type(value) is not list:
        return value
    tag, *items = (frozen(it) if type(it) is list else it for it in value)
    if tag == "m":
        return Table(zip(items[::2], items[1::2]))
    return frozenset(items) if tag == "s" else tuple(items)


def as_answer(value: Any, kind: Type | None) -> Any:
    """Python's own containers. Go has no sets, so a map stands for one where one is wanted."""
    if type(value) is not list:
        return value
    tag, *items = value
    inner = kind.parts[-1] if kind and kind.parts else None
    if tag == "s" or (tag == "m" and kind and kind.name == "set"):
        pairs = zip(items[::2], items[1::2]) if tag == "m" else ((it, True) for it in items)
        return {frozen(key) for key, is_in in pairs if is_in}
    if tag == "m":
        return {frozen(key): as_answer(it, inner) for key, it in zip(items[::2], items[1::2])}
    return [as_answer(it, inner) if type(it) is list else it for it in items]
