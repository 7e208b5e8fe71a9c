"""The answer, the hidden tests and the scaling inputs that the katas on a tree's levels share."""

from collections.abc import Iterator, Sequence
from itertools import cycle, repeat
from random import Random
from typing import Any

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.values import Exact
from graders.inputs.base import Args
from graders.inputs.trees import Tree, Trees, every_shape, from_gaps, values_of
from graders.text import clip, plural

_LIMIT = 4.0  # enough to walk down from the root once for each level, which LeetCode accepts


class PerLevel(Exact):
    """A list with one item for each level of a tree."""

    def _difference(self, expected: Any, actual: Any) -> str | None:
        if super()._difference(expected, actual) is None:
            return None
        for level, (right, given) in enumerate(zip(expected, actual)):
            if right != (list(given) if isinstance(given, tuple) else given):
                right, given = clip(repr(right), 80), clip(repr(given), 80)
                return f"Level {level} should give {right}, not {given}. The root is level 0."
        levels, items = plural(len(expected), "level"), plural(len(actual), "item")
        return f"The tree has {levels}, but your answer has {items}."


def levels(tree: Tree) -> list[list[int]]:
    """Return each level's values, by cutting up the list: a level has two items per parent."""
    found, start, width = [], 0, 1
    while values := values_of(tree[start : start + width]):
        found.append(values)
        start, width = start + width, 2 * len(values)
    return found


def tree_cases(trees: Trees) -> Iterator[Case]:
    size, lowest, highest = trees.sizes[-1], trees.values[0], trees.values[-1]

    def full_size(rng: Random, gaps: Sequence[int]) -> Args:
        return (from_gaps(rng.choices(trees.values, k=size), cycle(gaps)),)

    def deep(rng: Random) -> list[Args]:
        left_path, right_path, zigzag = (0, *[1] * size), (1,), (0, 2)
        two_arms = (0, 0, *(0, 2) * size)
        forks_late = (*[1] * (size * 4 // 5), *[0] * size)
        shapes = left_path, right_path, zigzag, two_arms, forks_late
        return [full_size(rng, gaps) for gaps in shapes]

    def wide(rng: Random) -> list[Args]:
        return [full_size(rng, (0,)), *(trees.draw(rng, size) for _ in range(3))]

    yield Case("every tiny tree", lambda _: [(tree,) for tree in every_shape(6)])
    yield fixed_case(
        "zeros, repeats and extreme values",
        ([0],),
        ([0, 0, 0],),
        ([1, 2, 0, 3],),
        ([-1, -1, -1, -1],),
        ([2, 1, 1, 2, None, 1],),
        ([lowest, highest, lowest, None, highest],),
        ([highest, lowest, highest, lowest],),
    )
    yield random_case("random trees", trees, 120, range(2, 40))
    yield Case(f"deep trees of {size:,} nodes", deep, _LIMIT)
    yield Case(f"wide trees of {size:,} nodes", wide, _LIMIT)


def tree_scalings(trees: Trees) -> list[ScalingInputs]:
    def shaped(size: int, gap: int) -> Args:
        return (from_gaps([node % trees.values[-1] for node in range(1, size + 1)], repeat(gap)),)

    sizes = [trees.sizes[-1] // part for part in (16, 8, 4, 2, 1)]
    return [
        ScalingInputs("nodes in a complete tree", sizes, lambda size: shaped(size, 0)),
        ScalingInputs("levels", range(2, 24, 2), lambda size: shaped(size, 1), may_explode=True),
    ]
