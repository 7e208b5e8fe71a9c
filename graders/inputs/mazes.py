"""Patterns of walls on a grid, and the moves between its cells."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from random import Random

from graders.graphs.graph import Moves
from graders.inputs.base import Cell

Walls = list[list[int]]  # 1 for a wall
Directions = Mapping[str, Cell]

FOUR = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}
EIGHT = FOUR | {
    f"{first}-{second}": (FOUR[first][0], FOUR[second][1])
    for first in ("up", "down")
    for second in ("left", "right")
}


def moves_among(cells: Collection[Cell], directions: Directions = FOUR) -> Moves:
    """Return a function that lists a cell's named moves to other cells in `cells`."""

    def moves(cell: Cell) -> list[tuple[str, Cell]]:
        row, column = cell
        return [
            (name, target)
            for name, (down, across) in directions.items()
            if (target := (row + down, column + across)) in cells
        ]

    return moves


def filled(height: int, width: int, value: int = 0) -> Walls:
    return [[value] * width for _ in range(height)]


def checkerboard(height: int, width: int) -> Walls:
    return [[(r + c) % 2 for c in range(width)] for r in range(height)]


def carved(height: int, width: int, cells: Collection[Cell]) -> Walls:
    """Return a grid that has walls everywhere except in these cells."""
    return [[int((r, c) not in cells) for c in range(width)] for r in range(height)]


def transposed(walls: Walls) -> Walls:
    return [list(column) for column in zip(*walls)]


def scattered(rng: Random, height: int, width: int, density: float) -> Walls:
    """Return a grid in which each cell is a wall with probability `density`."""
    return [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]


def serpentine(height: int, width: int, thickness: int = 1) -> list[Cell]:
    """Return a path that winds back and forth from the top left, between walls this thick."""
    cells = []
    for index, row in enumerate(range(0, height, thickness + 1)):
        columns = range(width)[:: -1 if index % 2 else 1]
        cells += [(row, column) for column in columns]
        cells += [
            (below, columns[-1]) for below in range(row + 1, min(row + thickness + 1, height))
        ]
    return cells


def passages(
    rng: Random, height: int, width: int, directions: Directions = FOUR
) -> list[list[Cell]]:
    """Return the path from the top left to each cell of a random maze that has no cycles."""
    moves = moves_among({(r, c) for r in range(height) for c in range(width)}, directions)
    path, opened = [(0, 0)], {(0, 0)}
    paths = [path]
    while path:
        near = (cell for _, cell in moves(path[-1]) if cell not in opened)
        options = [cell for cell in near if sum(other in opened for _, other in moves(cell)) == 1]
        path = [*path, rng.choice(options)] if options else path[:-1]
        if options:
            opened.add(path[-1])
            paths.append(path)
    return paths


def maze(
    rng: Random, height: int, width: int, directions: Directions = FOUR, gaps: int = 0
) -> Walls:
    """Return a random maze. `gaps` random cells are opened too, which can create cycles."""
    cells = {path[-1] for path in passages(rng, height, width, directions)}
    cells |= {(rng.randrange(height), rng.randrange(width)) for _ in range(gaps)}
    return carved(height, width, cells)


def any_walls(rng: Random, height: int, width: int, directions: Directions = FOUR) -> Walls:
    """Return either a random maze or randomly scattered walls."""
    if rng.random() < 0.35:
        return maze(rng, height, width, directions, gaps=rng.choice((0, 0, 1, 3)))
    return scattered(rng, height, width, rng.choice((0.05, 0.2, 0.3, 0.45)))


def windings(rng: Random, side: int, directions: Directions) -> Iterator[Walls]:
    """Yield grids with one corner-to-corner path, until two of the paths use each direction."""
    needed = [*directions.values()] * 2
    while needed:
        paths = passages(rng, side, side, directions)
        path = next((path for path in paths if path[-1] == (side - 1, side - 1)), [])
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
        if new := steps.intersection(needed):
            for step in new:
                needed.remove(step)
            yield carved(side, side, path)
