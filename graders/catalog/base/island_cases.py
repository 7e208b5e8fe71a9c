"""The hidden tests that the katas on islands share."""

from collections.abc import Iterator
from random import Random

from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_cases import CORRIDOR, OPEN_GRID, every_grid
from graders.inputs.base import Args
from graders.inputs.islands import IslandGrids
from graders.inputs.mazes import carved, checkerboard, filled, scattered, serpentine, transposed

_SHAPES = (
    "101/111",  # two arms that meet only in a later row
    "111/101",
    "111/010/111",
    "10101/10101/11111",
    "101/010/101",  # corners do not connect
    "11111/10001/10101/10001/11111",  # an island in a lake
    "11111/00001/11101/10001/11111",  # a spiral, which needs all four directions
    "00001/11101/10101/10111",
)
_EXPLOSIVE_SIDE = 24  # a queue that doubles at each level cannot finish this


def island_cases(grids: IslandGrids, full_size_seconds: float) -> Iterator[Case]:
    """Yield the small tests, and then large ones up to the longest side."""
    side = grids.longest_side

    def long_sides(rng: Random) -> Iterator[Args]:
        # From 12 cells per side, a key such as str(row) + str(column) is ambiguous.
        for height, width in (1, side), (side, 1), (2, 40), (40, 3), (13, 14), (14, 13), (23, 12):
            yield grids.as_args(scattered(rng, height, width, 0.45))
        yield grids.as_args(carved(12, 12, [(1, 11), (11, 1)]))

    def corridor(_: Random) -> list[Args]:
        return [grids.as_args(carved(side, side, set(serpentine(side, side))))]

    def many_islands(rng: Random) -> list[Args]:
        return [*map(grids.as_args, (checkerboard(side, side), scattered(rng, side, side, 0.42)))]

    def all_land(length: int, seconds: float) -> Case:
        return Case(
            f"all land, {length} by {length}",
            lambda _: [grids.as_args(filled(length, length))],
            seconds,
            like=(OPEN_GRID, length),
        )

    shapes = [grids.from_picture(shape) for shape in _SHAPES]
    yield Case("every tiny grid", lambda _: ((grid,) for grid in every_grid(grids.values, 6)))
    yield fixed_case("islands that bend", *shapes, *((transposed(grid),) for [grid] in shapes))
    yield random_case("tiny random grids", grids, 80, range(7, 20))
    yield random_case("larger random grids", grids, 50, range(20, 56))
    yield Case("long sides", long_sides)
    yield all_land(_EXPLOSIVE_SIDE, 1.0)
    yield Case("one winding island", corridor, 2.0, plotted_on=CORRIDOR)
    yield Case("many islands", many_islands, full_size_seconds)
    yield all_land(side, full_size_seconds)
