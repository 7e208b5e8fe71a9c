"""Answers that are plain values: exact, in any order, or a deep copy.

As in the other answer types, a tuple may stand for a list, but 1 is not True and 2.0 is not 2.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import chain
from typing import Any

from graders.catalog.base.answers import AnswerType
from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.signature import FLOAT, GRAPH_NODE, INT, MATRIX, Type, list_of, optional
from graders.text import clip, plural, times_text

TOLERANCE = 1e-5  # LeetCode's, absolute or relative

_SCALARS: dict[str, tuple[type, ...]] = {
    "int": (int,),
    "long": (int,),
    "float": (float, int),
    "bool": (bool,),
    "str": (str,),
    "letter": (str,),
    "nothing": (type(None),),
}
_CONTAINERS = {"dict": (dict,), "set": (list, tuple, set)}  # any other is a list or a tuple
# The type of the plain data that stands for each linked structure.
DATA_TYPES = {"tree": list_of(optional(INT)), "linked list": list_of(INT), "graph node": MATRIX}


class Exact(AnswerType):
    """One value of the given type. `oracle` takes the arguments, and must not change them."""

    def __init__(self, kind: Type, oracle: Callable[..., Any]) -> None:
        self.kind = kind
        self._oracle = oracle

    def solve(self, test: SolvedInput) -> Any:
        return self._oracle(*test.args)

    def is_well_formed(self, actual: Any) -> bool:
        return has_type(actual, self.kind)

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        if not self.is_well_formed(actual):
            return ""
        return None if actual == test.expected else self._difference(test.expected, actual)

    def _difference(self, expected: Any, actual: Any) -> str | None:
        return first_difference(self.kind, expected, actual)


class ExactGrid(Exact):
    """A list of rows, whose first wrong value is reported as a cell."""

    def _difference(self, expected: Any, actual: Any) -> str | None:
        if len(actual) != len(expected):
            return f"The grid should have {plural(len(expected), 'row')}, but has {len(actual):,}."
        cell_type = self.kind.parts[0].parts[0]
        for row, (right, given) in enumerate(zip(expected, actual)):
            if len(given) != len(right):
                return (
                    f"Row {row} should have {plural(len(right), 'cell')}, but has {len(given):,}."
                )
            if (column := _first_wrong_index(cell_type, right, given)) is not None:
                return _should_be(f"Cell {row, column}", right[column], given[column])
        return None


class UnorderedItems(Exact):
    """A list in any order. An item that is itself a list must be in the right order."""

    def is_well_formed(self, actual: Any) -> bool:
        return has_type(list(actual) if isinstance(actual, set) else actual, self.kind)

    def _difference(self, expected: Any, actual: Any) -> str | None:
        right, given = Counter(map(_hashable, expected)), Counter(map(_hashable, actual))
        if right.items() == given.items():  # `==` on counters loops in Python
            return None
        missing = [item for item in expected if _hashable(item) not in given]
        extra = sorted((item for item in actual if _hashable(item) not in right), key=repr)
        if reordered := _reordered_pair(missing, extra):
            return f"{_shown(reordered[1])} should be {_shown(reordered[0])}, in that order."
        reasons = [f"{_shown(item)} is missing." for item in missing[:1]]
        reasons += [f"{_shown(item)} should not be in the answer." for item in extra[:1]]
        if reasons:
            return " ".join(reasons)
        item = next(item for item in expected if given[_hashable(item)] != right[_hashable(item)])
        times, right_times = given[_hashable(item)], right[_hashable(item)]
        return f"{_shown(item)} appears {_times(times)} instead of {_times(right_times)}."


class DeepCopy(Exact):
    """A copy of the graph that is the first argument, with its neighbors in any order.

    Nodes that are shared or repeated never get here: `graders.linked` reports them.
    """

    def __init__(self) -> None:
        super().__init__(GRAPH_NODE, lambda adjacency_list, *_: adjacency_list)

    def _difference(self, expected: Any, actual: Any) -> str | None:
        if expected and not actual:
            return "Your code returned no node, but the graph is not empty."
        for value, (right, given) in enumerate(zip(expected, actual), 1):
            if sorted(right) != sorted(given):
                return _should_be(f"The neighbors of node {value}", right, given, verb="are")
        if len(expected) != len(actual):
            return f"The copy should have {plural(len(expected), 'node')}, but has {len(actual):,}."
        return None


def has_type(value: Any, kind: Type) -> bool:
    """Return whether plain data has the form that the type asks for."""
    return _all_have_type([value], kind)


def _all_have_type(values: list[Any], kind: Type) -> bool:
    """Check one level of nesting at a time, which is ten times as fast on a large answer."""
    if not values:
        return True
    kind = DATA_TYPES.get(kind.name, kind)
    if kind.name == "optional":
        return _all_have_type([value for value in values if value is not None], kind.parts[0])
    types = set(map(type, values))
    if kind.name in _SCALARS:
        return types.issubset(_SCALARS[kind.name])
    if not all(issubclass(own, _CONTAINERS.get(kind.name, (list, tuple))) for own in types):
        return False
    if kind.name == "dict":
        items = [item for value in values for item in value.values()]
        if not _all_have_type(items, kind.parts[1]):
            return False
    return _all_have_type([*chain.from_iterable(values)], kind.parts[0])


def first_difference(kind: Type, expected: Any, actual: Any, path: str = "") -> str | None:
    """Return None if two values of this type are equal, else a sentence ("" for two scalars).

    `path` holds the indices that lead to these values, such as "[2][0]".
    """
    if _are_equal(kind, expected, actual):
        return None
    subject = f"Item {path}" if path else "The answer"
    kind = kind.parts[0] if kind.name == "optional" else kind
    if kind.name != "list" or expected is None or actual is None:
        return _should_be(subject, expected, actual) if path else ""
    index = _first_wrong_index(kind.parts[0], expected, actual)
    if path and len(expected) != len(actual):
        return _should_be(subject, expected, actual)
    if index is None:
        return f"{subject} should have {plural(len(expected), 'item')}, but has {len(actual):,}."
    return first_difference(kind.parts[0], expected[index], actual[index], f"{path}[{index}]")


def _are_equal(kind: Type, expected: Any, actual: Any) -> bool:
    if expected == actual:
        return True
    kind = kind.parts[0] if kind.name == "optional" else kind
    if kind.name in DATA_TYPES:  # an empty structure is [], or None where it is optional
        return _hashable(expected or []) == _hashable(actual or [])
    if expected is None or actual is None:
        return False
    if kind == FLOAT:
        is_huge = isinstance(actual, int) and actual.bit_length() > 1_000  # no float holds it
        return not is_huge and math.isclose(expected, actual, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    if kind.name == "set":
        return _members(expected) == _members(actual)
    if kind.name == "dict":
        return expected.keys() == actual.keys() and all(
            _are_equal(kind.parts[1], item, actual[key]) for key, item in expected.items()
        )
    return (
        kind.name == "list"
        and len(expected) == len(actual)
        and _first_wrong_index(kind.parts[0], expected, actual) is None
    )


def _first_wrong_index(item_type: Type, expected: Any, actual: Any) -> int | None:
    if expected == actual:
        return None
    pairs = enumerate(zip(expected, actual))
    return next((at for at, pair in pairs if not _are_equal(item_type, *pair)), None)


def _reordered_pair(missing: list[Any], extra: list[Any]) -> tuple[Any, Any] | None:
    """Return a missing list, and an extra one that has the same members in another order."""
    by_members = {_members(item): item for item in extra if isinstance(item, (list, tuple))}
    lists = (item for item in missing if isinstance(item, (list, tuple)))
    # Two numbers in another order are another cell or edge, and not the same one unsorted.
    groups = (item for item in lists if len(item) > 2 and _members(item) in by_members)
    return next(((item, by_members[_members(item)]) for item in groups), None)


def _hashable(value: Any) -> Hashable:
    key: Hashable = tuple(value) if isinstance(value, (list, tuple)) else value
    try:
        hash(key)
    except TypeError:  # it holds lists
        return tuple(map(_hashable, value)) if isinstance(key, tuple) else key
    return key


def _members(group: Any) -> Hashable:
    return frozenset(Counter(map(_hashable, group)).items())


def _should_be(subject: str, expected: Any, actual: Any, verb: str = "is") -> str:
    return f"{subject} should be {_shown(expected)}, but {verb} {_shown(actual)}."


def _times(count: int) -> str:
    return "once" if count == 1 else times_text(count)


def _shown(value: Any) -> str:
    return clip(repr(value), 80)
