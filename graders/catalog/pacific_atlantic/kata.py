"""LC 417: Pacific Atlantic Water Flow."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.grid_cases import OPEN_GRID, every_grid
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, StudyList, Summary
from graders.catalog.base.signature import MATRIX, Signature
from graders.catalog.base.values import UnorderedItems
from graders.graphs.graph import Graph
from graders.inputs import mazes
from graders.inputs.base import Args, Cell, GraphOf, Overlay
from graders.inputs.grids import Grid, Grids, cells_of
from graders.inputs.islands import border_of, flood_graph
from graders.inputs.mazes import Walls, filled

_SIDE = 200
_HEIGHTS = range(100_001)
_BASIN = "cells in a basin with one outlet"


class _HeightMaps(Grids):
    example = "[[1,2,3],[4,0,2]]"
    longest_side = _SIDE
    values = _HEIGHTS
    wall = None

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        """Use few heights on most maps, since level ground is where solutions go wrong."""
        top = rng.choice((1, 1, 2, 3, 9, _HEIGHTS[-1] // 2))
        ridge = rng.choice((0, top))
        return ([[rng.randint(0, top) + ridge * wall for wall in row] for row in walls],)

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        rank = {height: at for at, height in enumerate(sorted(set(chain(*args[0]))))}
        yield ([[rank[height] for height in row] for row in args[0]],)
        yield from super().shrink_candidates(args, graph_of)

    def overlay(self, args: Args) -> Overlay:
        pacific, atlantic = _drained_by_each_ocean(args[0])
        labels = {
            cell: "P" * (cell in pacific) + "A" * (cell in atlantic) for cell in pacific | atlantic
        }
        return Overlay("flows to", labels, "P is the Pacific, and A is the Atlantic")


def _drained_by_each_ocean(heights: Grid) -> tuple[set[Cell], set[Cell]]:
    """Return the cells whose water reaches the Pacific, and those for the Atlantic."""
    height_of = {(r, c): height for r, row in enumerate(heights) for c, height in enumerate(row)}

    def drained_by(row: int, column: int) -> set[Cell]:
        level = {(r, c) for r, c in border_of(heights) if r == row or c == column}
        drained: set[Cell] = set()
        while level:
            drained |= level
            level = {
                cell
                for r, c in level
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if cell not in drained and height_of.get(cell, -1) >= height_of[r, c]
            }
        return drained

    return drained_by(0, 0), drained_by(len(heights) - 1, len(heights[0]) - 1)


def _drained_by_both(heights: Grid) -> list[list[int]]:
    pacific, atlantic = _drained_by_each_ocean(heights)
    return [list(cell) for cell in sorted(pacific & atlantic)]


def _graph(args: Args) -> Graph:
    """Return the moves against the flow, from the shores of both oceans."""
    heights = args[0]
    cells = set(cells_of(heights, _HEIGHTS))
    adjacent = mazes.moves_among(cells)

    def uphill(cell: Cell) -> list[tuple[str, Cell]]:
        height = heights[cell[0]][cell[1]]
        return [(name, (r, c)) for name, (r, c) in adjacent(cell) if heights[r][c] >= height]

    return flood_graph(border_of(heights), cells, uphill)


def _digits(picture: str) -> Args:
    return ([list(map(int, row)) for row in picture.split("/")],)


def _basin(side: int) -> Args:
    """Return level ground inside a rim. Its water leaves by one gap, to the Pacific."""
    heights = filled(side, side, 1)
    for row, column in border_of(heights):
        heights[row][column] = 2
    heights[0][1] = 0
    return (heights,)


def _river(side: int) -> Args:
    """Return one slope that winds over every cell inside a rim, down to the same gap."""
    heights, inner = filled(side, side, _HEIGHTS[-1]), side - 2
    for height, (row, column) in enumerate(mazes.serpentine(inner, inner, thickness=0)):
        heights[row + 1][column + 1] = 2 * height
    heights[0][1] = 0
    return (heights,)


def _valleys(rng: Random) -> Iterator[Args]:
    """Yield level paths between high walls, which together turn in every direction."""
    for walls in mazes.windings(rng, 6, mazes.FOUR):
        yield ([[wall * _HEIGHTS[-1] for wall in row] for row in walls],)


def _long_sides(rng: Random) -> Iterator[Args]:
    for height, width in (1, 40), (40, 1), (2, 30), (30, 3), (13, 14), (23, 12):
        yield ([rng.choices(range(9), k=width) for _ in range(height)],)


def _plains(rng: Random) -> Iterator[Args]:
    yield (filled(_SIDE, _SIDE),)
    yield ([rng.choices(range(4), (1, 20, 1, 1), k=_SIDE // 2) for _ in range(_SIDE // 4)],)


def _cases() -> Iterator[Case]:
    level_ground = ("5555/4444/5555", "0012/0002/1001", "111/101/111", "222/212/202", "010/121/010")
    yield Case("every tiny map", lambda _: ((grid,) for grid in every_grid(range(3), 4, 2)))
    yield fixed_case("level ground, pits and peaks", *map(_digits, level_ground))
    yield Case("valleys that bend", _valleys)
    yield random_case("tiny random maps", _HeightMaps(), 100, range(6, 20))
    yield random_case("larger random maps", _HeightMaps(), 40, range(20, 42))
    yield Case("long sides", _long_sides)
    yield Case("a basin, 26 by 26", lambda _: [_basin(26)], 1.5, (OPEN_GRID, 26))
    yield Case("a full-size basin", lambda _: [_basin(_SIDE)], 2.0, (_BASIN, (_SIDE - 2) ** 2))
    yield Case("one winding slope", lambda _: [_river(_SIDE)], 3.0)
    yield Case("wide plains", _plains, 3.0)


def _scalings() -> list[ScalingInputs]:
    sides = {inner**2: inner + 2 for inner in (5, 7, 10, 14, 20, 28, 40)}  # the rim is not counted
    return [
        ScalingInputs(_BASIN, list(sides), lambda size: _basin(sides[size])),
        ScalingInputs(OPEN_GRID, range(4, 17), _basin, may_explode=True),
    ]


_STATEMENT = """You are given the height of each cell of a rectangular island. The Pacific Ocean
    lies along its top and left sides, and the Atlantic Ocean along its bottom and right sides.

    Rain flows from a cell to the cell above, below, left or right of it, if that cell is no
    higher. From a cell on a side of the island, it also flows into the ocean on that side.

    Return [row, column] for each cell from which rain can reach both oceans. List each such cell
    once, in any order."""

KATA = Kata(
    "pacific_atlantic",
    "Pacific Atlantic Water Flow",
    Family.ISLANDS,
    order=250,
    leetcode=417,
    companies=11,
    lists=frozenset({StudyList.BLIND_75, StudyList.NEETCODE_150}),
    target_minutes=20,
    summary=Summary(
        returns="The cells that drain to both oceans, in any order",
        passes="BFS or DFS uphill from each ocean",
        fails=(
            "Stopping at equal heights; caching a cell before its plateau is finished; one search "
            "per cell"
        ),
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 200 rows and 1 to 200 columns.",
            "Every height is from 0 to 100,000.",
        ),
        examples=(
            Example(
                _digits("123/244/315"),
                "Rain on (1, 1) reaches the Pacific through (0, 1), and the Atlantic through "
                "(2, 1). Rain on (0, 1) reaches only the Pacific.",
            ),
            Example(_digits("66/66"), "Rain also flows between cells of equal height."),
        ),
    ),
    hints=HintList(
        nudges={
            "A search from each of 40,000 cells repeats most of its work. Where do all the "
            "successful paths end?": None,
            "Reverse the flow. Start from an ocean's shore, and move to neighbors that are at "
            "least as high. Which cells does that reach?": None,
        },
        outline={
            "Write one search that starts from a list of cells, and returns its visited set.": None,
            "Let it move to an unvisited neighbor that is as high as the current cell, or "
            "higher.": None,
            "Run it from the top row and left column, and again from the bottom row and right "
            "column.": None,
            "Return the cells that are in both sets.": None,
        },
    ),
    signature=Signature("pacificAtlantic", {"heights": MATRIX}, MATRIX, as_lists=("return",)),
    inputs=_HeightMaps(),
    graph=_graph,
    answer=UnorderedItems(MATRIX, _drained_by_both),
    cases=_cases,
    scaling_inputs=_scalings,
)
