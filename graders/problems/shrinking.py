"""Proposes simpler inputs, from their types alone. `is_valid` decides which of them are used."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any

from graders.catalog.base.signature import FLOAT, INT, LINKED_LIST, LONG, STR, TREE, Type
from graders.inputs.base import Args, sublists
from graders.inputs.trees import smaller_trees
from graders.problems.values import integers_in, letters_in, replaced, with_integers, with_letters


def simpler_inputs(args: Args, kinds: Sequence[Type]) -> Iterator[Args]:
    """Yield simpler inputs, with the largest reductions first.

    Constraints often tie the arguments together, so some steps change several at once.
    """
    numbers = [position for position, kind in enumerate(kinds) if kind in (INT, LONG)]
    yield from _shorter_together(args, kinds)
    for position, kind in enumerate(kinds):
        for value in _shorter(args[position], kind):
            yield (shorter := replaced(args, position, value))
            removed = len(args[position]) - len(value)
            for other in numbers:  # as when k may not exceed the length
                yield replaced(shorter, other, args[other] - removed)
    yield from _renamed(args)
    for position, kind in enumerate(kinds):
        for value in _with_a_simpler_item(args[position], kind):
            yield (simpler := replaced(args, position, value))
            lost = sum(integers_in(args[position])) - sum(integers_in(value))
            for other in numbers if lost else ():  # as when a target is a sum of items
                if other != position:
                    yield replaced(simpler, other, args[other] - lost)


def _shorter_together(args: Args, kinds: Sequence[Type]) -> Iterator[Args]:
    """Remove the same positions from all the lists and strings that have the same length."""
    lengths = {
        position: len(value)
        for position, value in enumerate(args)
        if isinstance(value, list | str) and kinds[position] != TREE
    }
    for length in dict.fromkeys(lengths.values()):
        tied = [position for position in lengths if lengths[position] == length]
        for kept in sublists(range(length)) if tied[1:] else ():
            yield tuple(
                _only(value, kept) if position in tied else value
                for position, value in enumerate(args)
            )


def _shorter(value: Any, kind: Type) -> Iterator[Any]:
    """Yield a container without some of its items, or a grid without some of its columns."""
    if kind == TREE:
        yield from smaller_trees(value)
    elif isinstance(value, dict):
        yield from map(dict, sublists(list(value.items())))
    elif kind == STR or isinstance(value, list):
        is_a_grid = bool(kind.parts) and (kind.parts[0] == STR or kind.parts[0].name == "list")
        widths = set(map(len, value)) if is_a_grid else set()
        for kept in sublists(range(len(value))):
            yield _only(value, kept)
            if widths == {len(value)}:  # a square stays a square
                yield [_only(value[row], kept) for row in kept]
        for kept in sublists(range(widths.pop())) if len(widths) == 1 else ():
            yield [_only(row, kept) for row in value]
        for start in range(1, len(value) - 1):  # such as a pair of brackets
            yield value[:start] + value[start + 2 :]
        if len(value) > 2:
            yield value[1:-1]


def _only(items: Any, positions: Sequence[int]) -> Any:
    kept = [items[position] for position in positions]
    return "".join(kept) if isinstance(items, str) else kept


def _renamed(args: Args) -> Iterator[Args]:
    """Yield the input with simpler numbers or letters, keeping equal ones equal."""
    numbers, letters = sorted(set(integers_in(args))), letters_in(args)
    for lowest in (0, 1, -sum(number < 0 for number in numbers)) if numbers else ():
        ranks = {number: rank for rank, number in enumerate(numbers, lowest)}
        yield with_integers(args, ranks.__getitem__)
    lowercase = "".join(filter(str.islower, letters))
    for old in (lowercase, "".join(sorted(lowercase))) if lowercase else ():
        yield with_letters(args, old, ascii_lowercase)
    for number in reversed(numbers):
        for smaller in _closer_to_zero(number):
            yield _with_number(args, number, smaller)


def _with_number(args: Args, old: int, new: int) -> Args:
    changed: Args = with_integers(args, lambda number: new if number == old else number)
    return changed


def _with_a_simpler_item(value: Any, kind: Type) -> Iterator[Any]:
    """Yield a simpler scalar, or a container in which one item is shorter or simpler."""
    if value is None:
        return
    if kind in (INT, LONG):
        yield from _closer_to_zero(value)
    elif kind == FLOAT:
        yield from map(float, (int(value), *_closer_to_zero(int(value))))
    elif value is True:
        yield False
    elif isinstance(value, str):
        for position, letter in enumerate(value):
            for simpler in dict.fromkeys((min(value), "a" if letter.islower() else "0")):
                if simpler < letter and (simpler in value or letter.isalnum()):
                    yield value[:position] + simpler + value[position + 1 :]
    elif isinstance(value, list | dict):
        inner = INT if kind in (TREE, LINKED_LIST) else kind.parts[-1]
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            for new in (*_shorter(item, inner), *_with_a_simpler_item(item, inner)):
                yield {**value, key: new} if isinstance(value, dict) else replaced(value, key, new)


def _closer_to_zero(number: int) -> list[int]:
    sign, size = (-1 if number < 0 else 1), abs(number)
    sizes = (0, 1, 2, size // 10, size // 2, size - size // 8, size - 2, size - 1)
    closer = [sign * smaller for smaller in dict.fromkeys(sizes) if 0 <= smaller < size]
    return [*closer, size] if number < 0 else closer
