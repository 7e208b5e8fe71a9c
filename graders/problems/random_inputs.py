"""Draws inputs from a problem's types and examples, and mutates inputs that are valid.

Nothing here knows the constraints. It aims at those that problems often have, such as sorted,
distinct, square or `k <= len(nums)`, and `is_valid` then picks the inputs that meet them.
"""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    INT,
    LETTER,
    LINKED_LIST,
    LONG,
    STR,
    TREE,
    Type,
    list_of,
)
from graders.inputs import trees
from graders.inputs.base import Args
from graders.problems.definition import Definition
from graders.problems.values import integers_in, letters_in, replaced, with_integers, with_letters

# Narrow ranges give duplicates and ties, which is where most bugs are.
_RANGES = (
    *(range(2), range(3), range(1, 4), range(6), range(1, 10), range(1, 30), range(100)),
    *(range(-1, 2), range(-3, 4), range(-10, 11), range(-6, 0), range(-50, 51)),
)
_MAX_SMALL_LIMIT = 200  # a larger number in `is_valid` is tried only in a large test
_MAX_ROW = 6  # the length of an inner list or string, or a grid's side


class Style(NamedTuple):
    """The values from which one argument, or all of them, are drawn."""

    numbers: Sequence[int]
    letters: str


class InputDrawer:
    def __init__(self, definition: Definition, rng: Random) -> None:
        self._rng = rng
        self._kinds = list(definition.signature.parameters.values())
        self._samples = list(zip(*definition.examples))  # for each argument, its example values
        self._limits = [limit for limit in definition.limits if abs(limit) <= _MAX_SMALL_LIMIT]
        self._named_letters = definition.letters

    def draw(self, size: int) -> Args:
        """Return a new input, whose lists and strings have about `size` items."""
        rng, args = self._rng, []
        shared = self._style(self._samples, size) if rng.random() < 0.5 else None
        for kind, samples in zip(self._kinds, self._samples):
            length = size if rng.random() < 0.6 else rng.randint(0, size)
            args.append(self._value(kind, samples, shared or self._style(samples, size), length))
        return self._tied(tuple(args)) if rng.random() < 0.6 else tuple(args)

    def mutate(self, args: Args, other: Args) -> Args:
        """Return the input with a small change, which may borrow from another valid input."""
        rng, choice = self._rng, self._rng.random()
        if choice < 0.1:
            return self._relabeled(args)
        if choice < 0.2:
            return self._tied(args)
        position = rng.randrange(len(args))
        samples = [args[position], *self._samples[position]]
        style = self._style(samples, _MAX_ROW)
        changed = self._changed(args[position], other[position], self._kinds[position], style)
        args = replaced(args, position, changed)
        return self.mutate(args, other) if rng.random() < 0.4 else args

    def _style(self, samples: Sequence[Any], size: int) -> Style:
        """Choose numbers and letters. Letters keep to the kinds that the problem's file shows."""
        rng, seen, shown = self._rng, integers_in(samples) or [0], letters_in(samples)
        like_the_examples = [seen, range(min(seen), max(seen) + 1), range(min(seen), max(seen) + 4)]
        like_the_length = [range(max(size, 1)), range(1, size + 2)]
        near_limits = [limit + step for limit in self._limits for step in (-1, 0, 1)] + seen
        numbers = rng.choice([*_RANGES, *like_the_examples * 2, *like_the_length * 2, near_limits])
        classes = (ascii_lowercase, ascii_uppercase, digits)
        similar = "".join(group for group in classes if set(group) & set(shown)) + shown
        ends = "".join(group[0] + group[-1] for group in classes if group[0] in similar)
        letters = rng.choice([shown, shown, similar, ends, shown + self._named_letters])
        letters = letters or shown or ascii_lowercase
        if rng.random() < 0.6:
            letters = "".join(rng.sample(letters, min(len(letters), rng.randint(1, 4))))
        return Style(numbers, letters)

    def _value(self, kind: Type, samples: Sequence[Any], style: Style, size: int) -> Any:
        rng = self._rng
        if kind in (INT, LONG):
            return rng.choice(style.numbers)
        if kind == FLOAT:
            return rng.choice(style.numbers) / rng.choice((1, 2, 4))
        if kind == BOOL:
            return rng.random() < 0.5
        if kind == LETTER:
            return rng.choice(style.letters)
        if kind == STR:
            return "".join(self._arranged(rng.choices(style.letters, k=size), often=False))
        if kind == TREE:
            return self._tree(rng.choices(style.numbers, k=size))
        if kind.name == "dict":
            keys = self._list(kind.parts[0], [[*sample] for sample in samples], style, size)
            item_samples = [[*sample.values()] for sample in samples]
            return dict(zip(keys, self._list(kind.parts[1], item_samples, style, size)))
        return self._list(INT if kind == LINKED_LIST else kind.parts[0], samples, style, size)

    def _list(self, item: Type, samples: Sequence[Any], style: Style, size: int) -> list[Any]:
        rng, inner = self._rng, [value for sample in samples for value in sample]
        if item in (INT, LONG) and rng.random() < 0.15:
            first = rng.randint(0, 1)
            return rng.sample(range(first, first + size), size)
        if item == STR and inner and rng.random() < 0.3:  # tokens, such as operators
            return rng.choices(inner, k=size)
        if item in (INT, LONG, FLOAT, BOOL, LETTER):
            return self._arranged([self._value(item, inner, style, 0) for _ in range(size)])
        count = min(size, _MAX_ROW) if rng.random() < 0.7 else size
        shown = [len(row) for row in inner] or [2]
        width = rng.choice([rng.choice(shown), rng.choice(shown), count, rng.randint(1, 4), None])
        widths = [rng.randint(0, 4) if width is None else width for _ in range(count)]
        if item != list_of(INT) or width is None:
            rows = [self._value(item, inner, style, length) for length in widths]
            return self._arranged(rows, often=False)
        return self._matrix(style, count, width)

    def _matrix(self, style: Style, count: int, width: int) -> list[list[int]]:
        """Return a matrix, intervals or edges, with all the rows arranged in the same way."""
        rng = self._rng
        cells = self._arranged(rng.choices(style.numbers, k=width * count), often=False)
        rows = [cells[start * width : (start + 1) * width] for start in range(count)]
        if len(cells) == width * width == count * count and rng.random() < 0.3:  # symmetric
            return [[rows[min(r, c)][max(r, c)] for c in range(width)] for r in range(count)]
        return self._arranged([*map(sorted, rows)] if rng.random() < 0.4 else rows, often=False)

    def _arranged(self, items: list[Any], *, often: bool = True) -> list[Any]:
        """Return the items as they are, or else distinct, sorted, rotated or as a palindrome."""
        rng = self._rng
        if rng.random() > (0.6 if often else 0.3) or isinstance(next(iter(items), 0), dict):
            return items
        if rng.random() < 0.5:
            items = _distinct(items)
        in_order, cut = sorted(items, key=_sort_key), rng.randint(0, len(items))
        half = items[: (len(items) + 1) // 2]
        palindrome = half + half[: len(items) // 2][::-1]
        rotated = in_order[cut:] + in_order[:cut]
        return rng.choice([items, in_order, in_order, in_order[::-1], rotated, palindrome])

    def _tree(self, values: list[int]) -> trees.Tree:
        rng, choice = self._rng, self._rng.random()
        if choice < 0.35 or not values:
            return trees.search_tree(values)
        if choice < 0.45:
            return list(values)  # complete
        if choice < 0.55:  # symmetric
            half = self._tree(values[1 : len(values) // 2 + 1])
            return trees.symmetric_tree(values[0], half)
        shape = trees.search_tree(rng.sample(range(len(values)), len(values)))
        return [None if rank is None else values[rank] for rank in shape]

    def _changed(self, value: Any, other: Any, kind: Type, style: Style) -> Any:
        rng = self._rng
        if kind in (INT, LONG, FLOAT) and rng.random() < 0.6:
            return value + rng.choice((-2, -1, -1, 1, 1, 2))
        if kind == STR:
            return "".join(self._changed_list([*value], [*other], LETTER, style))
        if kind == TREE and value:
            return self._changed_tree(value, style)
        if kind == LINKED_LIST or kind.name == "list":
            return self._changed_list(value, other, kind.parts[0] if kind.parts else INT, style)
        if kind.name == "dict" and value:
            key = rng.choice(list(value))
            return {**value, key: self._changed(value[key], value[key], kind.parts[1], style)}
        return self._value(kind, [value], style, rng.randint(1, 3))

    def _changed_list(self, old: list[Any], other: list[Any], item: Type, style: Style) -> Any:
        """Return the list with items changed, swapped, inserted, removed or reversed."""
        rng = self._rng
        if not old:
            return [self._value(item, [], style, rng.randint(1, 3))]
        at, end = sorted(rng.choices(range(len(old)), k=2))
        new = self._changed(old[at], old[end], item, style)
        options = [
            *[replaced(old, at, new)] * 3,
            replaced(old, at, old[end]),
            replaced(replaced(old, at, old[end]), end, old[at]),
            [*old[:end], new, *old[end:]],
            [*old, new],
            old[:at] + old[at + 1 :],
            old[at : end + 1],
            old[:at] + other + old[at:],
            old + other,
            old[::-1],
        ]
        if item.name == "list" and all(old):  # a grid loses or gains a column, and maybe a row
            options += [[row[1:] for row in rows] for rows in (old, old[1:])]
            options += [[[*row, row[0]] for row in rows] for rows in (old, [*old, old[0]])]
        items = rng.choice(options)
        # Whatever was true of the list may be a constraint, so it is usually kept.
        if old == _distinct(old) and rng.random() < 0.5:
            items = _distinct(items)
        if old == sorted(old, key=_sort_key) and rng.random() < 0.7:
            items = sorted(items, key=_sort_key)
        return items

    def _changed_tree(self, values: trees.Tree, style: Style) -> trees.Tree:
        rng, rows = self._rng, [list(row) for row in trees.rows_of(values)]
        row, choice = rng.choice(rows), rng.random()
        value, *children = row
        if choice < 0.4:
            row[0] = self._changed(value, value, INT, style)
        elif choice < 0.5:
            row[1:] = reversed(children)
        else:  # remove a subtree, or add a leaf
            side = rng.randint(1, 2)
            row[side] = None if row[side] else len(rows)
            rows.append([self._changed(value, value, INT, style), None, None])
        return trees.tree_of(rows)

    def _relabeled(self, args: Args) -> Args:
        """Change the numbers and letters throughout, keeping equal ones equal."""
        rng, letters = self._rng, letters_in(args)
        factor, shift = rng.choice((1, 1, 2, -1)), rng.randint(-5, 5)
        args = with_letters(args, letters, "".join(rng.sample(letters, len(letters))))
        relabeled: Args = with_integers(args, lambda number: number * factor + shift)
        return relabeled

    def _tied(self, args: Args) -> Args:
        """Make the arguments depend on one another, as a target, a count or a pattern does."""
        rng, kinds = self._rng, self._kinds
        for position, kind in enumerate(kinds):
            others = [other for other in range(len(args)) if other != position]
            source = rng.choice(others) if others and rng.random() < 0.7 else position
            value = args[source]
            if source == position or not value or not isinstance(value, list | str):
                continue
            if kind in (INT, LONG):
                args = replaced(args, position, self._number_about(value))
            elif kind == kinds[source] == TREE:
                args = replaced(args, position, value)
            elif kind == kinds[source] != LETTER:
                start, end = sorted(rng.choices(range(len(value) + 1), k=2))
                items = rng.choice([value, value[start:end], rng.sample(value, len(value))])
                args = replaced(args, position, "".join(items) if kind == STR else items)
            elif (kind, kinds[source]) == (STR, list_of(STR)):
                args = replaced(args, position, "".join(rng.choices(value, k=rng.randint(1, 4))))
        return args

    def _number_about(self, items: Sequence[Any]) -> int:
        """Return a number that could be a count, a target or a bound for these items."""
        rng, numbers = self._rng, integers_in(items)
        options = [len(items), len(items) - 1, *rng.choices(range(1, len(items) + 1), k=3)]
        if numbers:
            some = rng.sample(numbers, rng.randint(1, len(numbers)))
            pair = rng.sample(numbers, min(len(numbers), 2))
            options += [some[0], some[-1], some[0] + 1, sum(pair), sum(pair), sum(some)]
            options += [max(numbers), max(numbers) + 1, max(numbers) + 2]
        return rng.choice(options)


def _distinct(items: list[Any]) -> list[Any]:
    return list({repr(item): item for item in items}.values())


def _sort_key(item: Any) -> Any:
    """Return a key that also orders trees and dicts, whose lists and items cannot be compared."""
    is_unordered = isinstance(item, dict) or (isinstance(item, list) and "None" in repr(item))
    return integers_in(item) if is_unordered else item
