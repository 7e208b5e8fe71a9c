"""The test cases and scaling inputs that the grid katas share."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.inputs.base import Args
from graders.inputs.grids import Grids
from graders.inputs.mazes import Walls, carved, filled, serpentine, transposed

CORRIDOR = "cells in a grid with one corridor"
OPEN_GRID = "cells per side of an open grid"


def small_grids(grids: Grids) -> list[Case]:
    """Return the small test cases of a kata whose only argument is a grid."""
    lengths = [length for length in range(1, 6) if len(grids.values) ** length < 100]
    rows = [[*row] for length in lengths for row in product(grids.values, repeat=length)]
    rows = [row for row in rows if grids.is_legal(([row],))]
    return [
        fixed_case("every short row", *(([row],) for row in rows)),
        fixed_case("short columns", *((transposed([row]),) for row in rows[::2])),
        random_case("tiny random grids", grids, 150, range(4, 20)),
        random_case("larger random grids", grids, 80, range(20, 64)),
    ]


def every_grid(
    values: Sequence[Any], most_cells: int, longest_side: int = 4
) -> Iterator[list[list[Any]]]:
    """Yield every grid of these values within the two limits, the smallest first."""
    shapes = sorted(product(range(1, longest_side + 1), repeat=2), key=prod)
    for height, width in shapes:
        if height * width <= most_cells:
            for rows in product(product(values, repeat=width), repeat=height):
                yield [list(row) for row in rows]


def grid_scalings(as_args: Callable[[Walls], Args]) -> list[ScalingInputs]:
    """Return grids of growing size. The argument turns a pattern of walls into a kata's input."""

    def corridor(size: int) -> Args:
        side = _SIDES[size]
        return as_args(carved(side, side, set(serpentine(side, side))))

    def open_grid(side: int) -> Args:
        return as_args(filled(side, side))

    return [
        ScalingInputs(CORRIDOR, list(_SIDES), corridor),
        ScalingInputs(OPEN_GRID, range(2, 15), open_grid, may_explode=True),
    ]


# With these side lengths, the corridor ends in the bottom-right corner.
_SIDES = {side * side: side for side in (9, 13, 17, 21, 29, 41)}
