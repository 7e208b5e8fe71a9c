"""Checks and measures plain values of any type that a problem can declare."""

from collections.abc import Callable, Iterator
from typing import Any

from graders.catalog.base.signature import FLOAT, INT, LINKED_LIST, LONG, TREE, Signature, Type
from graders.inputs.base import Args
from graders.inputs.trees import Tree, rows_of, tree_of
from graders.judging import short_literal
from graders.text import plural

_SCALARS: dict[str, Any] = {"int": int, "long": int, "bool": bool, "str": str, "letter": str}
_NOUNS = {
    **{"int": "an integer", "long": "an integer", "float": "a finite number", "str": "a string"},
    **{"bool": "True or False", "letter": "one character", "list": "a list", "set": "a set"},
    **{"dict": "a dict", "tree": "a binary tree", "linked list": "a linked list"},
}
# A `long` must also be exact in JavaScript, whose numbers are doubles.
_RANGES = {INT: range(-(2**31), 2**31), LONG: range(-(2**53) + 1, 2**53)}
_ITEM_WEIGHT = 2_000  # more than any number's, so that a shorter input is always simpler


class WrongType(Exception):
    """A value does not have its declared type. The message is a clause that says how."""


def conform(value: Any, kind: Type) -> Any:
    """Return the value in the one form that the grader uses for this type. Raises WrongType."""
    name = kind.name
    if type(value) is _SCALARS.get(name) and (name != "letter" or len(value) == 1):
        return value
    if kind == FLOAT and type(value) in (int, float) and abs(value) < 1e300:
        return float(value)
    if name == "optional":
        return None if value is None else conform(value, kind.parts[0])
    if name == "list" and isinstance(value, list | tuple):
        return [conform(item, kind.parts[0]) for item in value]
    if name == "set" and isinstance(value, set | list | tuple):
        return {conform(item, kind.parts[0]) for item in value}
    if name == "dict" and isinstance(value, dict):
        keys, items = kind.parts
        return {conform(key, keys): conform(item, items) for key, item in value.items()}
    if kind == LINKED_LIST and isinstance(value, list | None):
        return [conform(item, INT) for item in value or ()]
    if kind == TREE and isinstance(value, list | None):
        return _conform_tree(value or [])
    raise WrongType(f"{short_literal(value, 40)} is not {_NOUNS[name]}")


def _conform_tree(values: list[Any]) -> Tree:
    tree = [None if item is None else conform(item, INT) for item in values]
    try:
        return tree_of(rows_of(tree))
    except ValueError:
        raise WrongType(f"{short_literal(tree, 40)} has a node with no parent") from None


def conform_arguments(given: Any, signature: Signature) -> Args:
    """Return one input. A lone argument need not be in a tuple. Raises WrongType."""
    kinds = list(signature.parameters.values())
    if len(kinds) == 1 and not (isinstance(given, tuple) and len(given) == 1):
        try:
            return (conform(given, kinds[0]),)
        except WrongType:
            if not (isinstance(given, list) and len(given) == 1):
                raise
    if not isinstance(given, list | tuple) or len(given) != len(kinds):
        wanted = f"{plural(len(kinds), 'argument')} ({', '.join(signature.parameters)})"
        raise WrongType(f"{short_literal(given, 40)} is not a tuple of {wanted}")
    return tuple(map(conform, given, kinds))


def fits(value: Any, kind: Type) -> bool:
    """Return whether every integer in the value fits the type that Java or C++ declares for it."""
    allowed = _RANGES[LONG if _holds_long(kind) else INT]
    return all(number in allowed for number in integers_in(value))


def _holds_long(kind: Type) -> bool:
    return kind == LONG or any(map(_holds_long, kind.parts))


def scalars_in(value: Any) -> Iterator[Any]:
    """Yield every number, string, boolean and None in the value."""
    if not isinstance(value, list | tuple | set | dict):
        yield value
        return
    for item in value.items() if isinstance(value, dict) else value:
        if type(item) is int:  # the usual case, which needs no further generator
            yield item
        else:
            yield from scalars_in(item)


def integers_in(value: Any) -> list[int]:
    return [scalar for scalar in scalars_in(value) if type(scalar) is int]


def letters_in(value: Any) -> str:
    """Return the distinct characters of the value's strings, in order of first appearance."""
    strings = (scalar for scalar in scalars_in(value) if type(scalar) is str)
    return "".join(dict.fromkeys("".join(strings)))


def with_integers(value: Any, change: Callable[[int], int]) -> Any:
    """Return a copy of the value with each integer changed."""
    return _with_scalars(value, lambda scalar: change(scalar) if type(scalar) is int else scalar)


def with_letters(value: Any, old: str, new: str) -> Any:
    """Return a copy of the value with each old character replaced by its new one."""
    table = dict(zip(map(ord, old), new))
    return _with_scalars(value, lambda item: item.translate(table) if type(item) is str else item)


def _with_scalars(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {change(key): _with_scalars(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_with_scalars(item, change) for item in value)
    return change(value)


def item_count(value: Any) -> int:
    """Return how many numbers, characters and other scalars the value holds."""
    return sum(len(scalar) if type(scalar) is str else 1 for scalar in scalars_in(value))


def weight(value: Any) -> int:
    """Return how complex a value is: first by its length, and then by the size of its numbers."""
    if isinstance(value, list | tuple | dict):
        items = value.items() if isinstance(value, dict) else value
        return _ITEM_WEIGHT * len(value) + sum(map(weight, items))
    if isinstance(value, str):
        return _ITEM_WEIGHT * len(value)
    whole = int(value or 0)
    is_fraction = isinstance(value, float) and value != whole
    return min(abs(whole), 1_000) + whole.bit_length() + (whole < 0) + is_fraction


def replaced(items: Any, position: int, new: Any) -> Any:
    """Return a copy of a list or tuple with one item replaced."""
    return type(items)([*items[:position], new, *items[position + 1 :]])
