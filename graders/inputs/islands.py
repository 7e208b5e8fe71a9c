"""Grids whose cells form regions, such as islands, and the flood fill of the oracles."""

from collections.abc import Iterable
from random import Random
from typing import Any

from graders.graphs.graph import Graph, Moves, targets
from graders.inputs.base import Args, Cell
from graders.inputs.grids import Grid, Grids, cells_of
from graders.inputs.mazes import Walls, moves_among


def regions(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Return the groups of cells that share sides, in the order of each group's first cell."""
    cells = list(cells)
    remaining, found = set(cells), []
    for first in filter(remaining.__contains__, cells):
        remaining.remove(first)
        region = [first]
        for row, column in region:  # the list grows until the region is whole
            for cell in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
                if cell in remaining:
                    remaining.remove(cell)
                    region.append(cell)
        found.append(region)
    return found


def border_of(grid: Grid) -> list[Cell]:
    """Return the cells in the first or last row or column, in row-major order."""
    height, width = len(grid), len(grid[0])
    return [
        (row, column)
        for row in range(height)
        for column in (range(width) if row in (0, height - 1) else sorted({0, width - 1}))
    ]


def flood_graph(starts: Iterable[Cell], cells: Iterable[Cell], moves: Moves | None = None) -> Graph:
    """Return the graph of a flood fill, which has no goal. By default it moves among `cells`."""
    places = set(cells)
    moves = moves or moves_among(places)
    return Graph(list(starts), targets(moves), None, places=places, moves=moves, is_traversal=True)


class TwoValueGrids(Grids):
    """Grids in which each cell is either open, such as land, or blocked, such as water."""

    def __init__(self, blocked: Any, open: Any, longest_side: int, example: str) -> None:
        self.wall, self.open, self.values = blocked, open, (blocked, open)
        self.longest_side, self.example = longest_side, example

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        return self.as_args(walls)

    def as_args(self, walls: Walls) -> Args:
        """Return the input that is blocked where this pattern has a wall."""
        return ([[self.wall if wall else self.open for wall in row] for row in walls],)

    def from_picture(self, picture: str) -> Args:
        """Return the input for a text such as "01/11", with a slash between the rows."""
        return ([list(map(type(self.open), row)) for row in picture.split("/")],)

    def open_cells(self, args: Args) -> list[Cell]:
        return cells_of(args[0], [self.open])

    def weight(self, args: Args) -> int:
        """Count each open cell too, so that shrinking removes those that do not matter."""
        return super().weight(args) + sum(row.count(self.open) for row in args[0])


class IslandGrids(TwoValueGrids):
    """Grids of water and land, in which a search starts from each island."""

    def islands(self, args: Args) -> list[list[Cell]]:
        return regions(self.open_cells(args))

    def graph(self, args: Args) -> Graph:
        return flood_graph((island[0] for island in self.islands(args)), self.open_cells(args))

    def draw(self, rng: Random, size: int) -> Args:
        """Mix in grids that are mostly water, since the usual patterns have few islands."""
        [grid] = super().draw(rng, size)
        flooded = rng.choice((0, 0, 0.2, 0.4))
        return ([[self.wall if rng.random() < flooded else cell for cell in row] for row in grid],)
