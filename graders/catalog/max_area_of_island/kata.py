"""LC 695: Max Area of Island."""

from collections.abc import Iterator
from functools import partial
from random import Random

from graders.catalog.base.cases import Case, fixed_case
from graders.catalog.base.grid_cases import grid_scalings
from graders.catalog.base.hints import HintList
from graders.catalog.base.island_cases import island_cases
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.catalog.base.values import Exact
from graders.inputs.base import Args, Overlay
from graders.inputs.islands import IslandGrids
from graders.inputs.mazes import transposed


class _Maps(IslandGrids):
    def overlay(self, args: Args) -> Overlay:
        labels = {cell: str(len(island)) for island in self.islands(args) for cell in island}
        return Overlay("areas", labels, "each land cell shows the area of its island")


_GRIDS = _Maps(0, 1, longest_side=50, example="[[1,0,1],[1,0,0]]")


def _largest_area(*args: list[list[int]]) -> int:
    return max(map(len, _GRIDS.islands(args)), default=0)


def _thin_islands(_: Random) -> Iterator[Args]:
    """Yield grids whose largest island is lost if the scan skips any part of one row or column.

    Most islands span several rows, so a scan with that bug still finds them in a later one.
    """
    for picture in "10111/10000", "10000/10111", "11101/00001", "00001/11101":
        [grid] = _GRIDS.from_picture(picture)
        yield from ((grid,), (transposed(grid),))


def _cases() -> Iterator[Case]:
    rows = ("11101101", "10111011", "11010111", "1101011")
    yield fixed_case("the largest island in each position", *map(_GRIDS.from_picture, rows))
    yield Case("a thin island beside a smaller one", _thin_islands)
    yield from island_cases(_GRIDS, full_size_seconds=2.0)


_STATEMENT = """You are given a map as a grid of numbers, in which 1 is land and 0 is water. Two
    land cells belong to the same island if you can walk from one to the other over land, moving
    up, down, left or right. The area of an island is its number of cells.

    Return the area of the largest island, or 0 if there is no land."""

KATA = Kata(
    "max_area_of_island",
    "Max Area of Island",
    Family.ISLANDS,
    order=230,
    leetcode=695,
    companies=20,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=12,
    resource_limits=ResourceLimits(may_change_input=True, fits_quadratic_work=True),
    summary=Summary(
        returns="The area of the largest island, or 0",
        passes="BFS; DFS; union-find",
        fails="Counting a cell each time that it is dequeued; one count for all the islands",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 50 rows and 1 to 50 columns.",
            "Every cell is 0 or 1.",
            "You may modify the grid.",
        ),
        examples=(
            Example(_GRIDS.from_picture("1011/1011/0010"), "The islands have areas 2 and 5."),
            Example(_GRIDS.from_picture("01/10"), "Cells that touch at a corner are not joined."),
            Example(_GRIDS.from_picture("00"), "There is no land."),
        ),
    ),
    hints=HintList(
        nudges={
            "Given one land cell, how would you measure its island without counting any cell "
            "twice?": None,
            "One BFS or DFS visits exactly one island. Count a cell at the moment when you mark "
            "it as visited, which happens once.": None,
        },
        outline={
            "Scan every cell, and start a search from each unvisited land cell.": None,
            "Reset the area to 0 for each search. Add 1 for each cell that it marks as visited, "
            "including the first.": None,
            "Keep the largest area, which starts at 0.": None,
        },
    ),
    signature=Signature("maxAreaOfIsland", {"grid": MATRIX}, INT),
    inputs=_GRIDS,
    graph=_GRIDS.graph,
    answer=Exact(INT, _largest_area),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, _GRIDS.as_args),
)
