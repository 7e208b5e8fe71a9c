"""An input whose first argument is a grid."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, product
from math import isqrt
from random import Random
from typing import Any

from graders.inputs.base import (
    Args,
    Cell,
    GraphOf,
    InputType,
    Layout,
    Overlay,
    StateEncoding,
    sublists,
)
from graders.inputs.limits import Violations, check_number, check_numbers, shown
from graders.inputs.mazes import FOUR, Directions, Walls, any_walls
from graders.text import series

Grid = Sequence[Sequence[Any]]

_MAX_CUTS = 100
_MAX_CELLS_TRIED = 200
_MAX_VALUES_TRIED = 16  # for one cell, the simplest first
_NUMBER = re.compile(r"(?<!\d)-?\d+")  # in "2-3", the dash is not a minus sign


def cells_of(grid: Grid, values: Collection[Any]) -> list[Cell]:
    """Return the cells that hold one of these values, in row-major order."""
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value in values]


class Grids(InputType):
    """The base of the grid input types. `values` are what a cell may hold."""

    noun = "cell"
    is_indexed = True
    longest_side: int
    values: Sequence[Any] = range(2)
    wall: Any = 1
    is_square = False
    directions: Directions = FOUR

    @abstractmethod
    def from_walls(self, walls: Walls, rng: Random) -> Args:
        """Return a random valid input that keeps as much of this pattern of walls as it can."""

    def violations(self, args: Args) -> Violations:
        grid, sides = args[0], range(1, self.longest_side + 1)
        yield from check_number("The number of rows", len(grid), sides)
        height, width = len(grid), len(grid[0])
        for row in grid:
            if len(row) != width:
                yield f"All rows must have the same length, but two have {width} and {len(row)}."
        yield from check_number("The number of columns", width, sides)
        if self.is_square and width != height:
            yield f"The grid must be square, n by n, but is {height} by {width}."
        for row in grid:
            yield from self.row_violations(row)

    def row_violations(self, row: Any) -> Violations:
        if isinstance(self.values, range):
            yield from check_numbers("Every cell", row, self.values)
        elif others := set(row).difference(self.values):
            allowed = series(map(shown, self.values), "or")
            yield f"Every cell must be {allowed}, but one is {shown(min(others))}."

    def with_cells(self, args: Args, rows: Grid) -> Args:
        return [list(row) for row in rows], *args[1:]

    def cropped(self, args: Args, rows: Sequence[int], columns: Sequence[int]) -> Args:
        """Return the input with only these rows and columns."""
        return self.with_cells(args, [[args[0][r][c] for c in columns] for r in rows])

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        grid = args[0]
        rows, columns = range(len(grid)), range(len(grid[0]))
        cuts: Iterable[tuple[Sequence[int], Sequence[int]]] = zip(sublists(rows), sublists(columns))
        if not self.is_square:
            fewer_rows, fewer_columns = (
                islice(sublists(indices), _MAX_CUTS) for indices in (rows, columns)
            )
            cuts = chain(cuts, product(fewer_rows, [columns]), product([rows], fewer_columns))
        elif len(grid) <= 12:
            but_one = [*combinations(rows, len(grid) - 1)]
            cuts = chain(cuts, product(but_one, but_one))
        for kept_rows, kept_columns in cuts:
            yield self.cropped(args, kept_rows, kept_columns)
        for r, c in cells_of(grid, self.values)[:_MAX_CELLS_TRIED]:
            for value in self.values[: min(self.values.index(grid[r][c]), _MAX_VALUES_TRIED)]:
                changed = [*grid[r][:c], value, *grid[r][c + 1 :]]
                yield self.with_cells(args, [*grid[:r], changed, *grid[r + 1 :]])

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        width = len(args[0][0])
        return [
            StateEncoding((int, int), lambda row, column: (row, column)),
            StateEncoding((int,), lambda number: divmod(number, width)),
            StateEncoding((int, int), lambda column, row: (row, column)),
            StateEncoding((int, int), lambda row, column: (row - 1, column - 1)),  # a padded grid
            StateEncoding((str,), lambda text: tuple(map(int, _NUMBER.findall(text)[:2]))),
        ]

    def layout(self, args: Args) -> Layout:
        texts = [[str(value) for value in row] for row in args[0]]
        cells = {(r, c): (r, c) for r, row in enumerate(texts) for c in range(len(row))}
        return Layout(texts, cells, set(cells_of(args[0], [self.wall])), overlay=self.overlay(args))

    def overlay(self, args: Args) -> Overlay | None:
        """Return what to draw on the grid, if the answer is not about distances."""
        return None

    def draw(self, rng: Random, size: int) -> Args:
        side = isqrt(size)
        height = side if self.is_square else rng.randint(max(side - 2, 1), side + 1)
        width = side if self.is_square else max(size // height, 1)
        height, width = (
            min(length, self.longest_side) for length in rng.sample((height, width), 2)
        )
        return self.from_walls(any_walls(rng, height, width, self.directions), rng)
