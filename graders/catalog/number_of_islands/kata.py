"""LC 200: Number of Islands."""

from functools import partial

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
from graders.catalog.base.signature import INT, LETTER_GRID, Signature
from graders.catalog.base.values import Exact
from graders.inputs.base import Args, Overlay
from graders.inputs.islands import IslandGrids

# Union-find with neither rank nor path compression needs about this long for 90,000 cells.
_FULL_SIZE_SECONDS = 5.0


class _Maps(IslandGrids):
    def overlay(self, args: Args) -> Overlay:
        numbered = enumerate(self.islands(args), 1)
        labels = {cell: str(number) for number, island in numbered for cell in island}
        return Overlay("islands", labels, "the cells of one island have the same number")


_GRIDS = _Maps("0", "1", longest_side=300, example='[["1","0","1"],["1","0","0"]]')

_STATEMENT = """You are given a map as a grid of characters, in which "1" is land and "0" is water.
    Two land cells belong to the same island if you can walk from one to the other over land,
    moving up, down, left or right. Everything outside the grid is water.

    Return the number of islands."""

KATA = Kata(
    "number_of_islands",
    "Number of Islands",
    Family.ISLANDS,
    order=220,
    leetcode=200,
    companies=84,
    lists=frozenset(StudyList),
    target_minutes=12,
    resource_limits=ResourceLimits(may_change_input=True),
    summary=Summary(
        returns="The number of islands",
        passes="BFS; DFS, even 90,000 calls deep; union-find",
        fails="Spreading only right and down; a queue that expands a cell more than once",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 300 rows and 1 to 300 columns.",
            'Every cell is the character "0" or "1", not a number.',
            "You may modify the grid.",
        ),
        examples=(
            Example(
                _GRIDS.from_picture("1101/1101/0100"),
                "One island has five cells, and the one on the right has two.",
            ),
            Example(_GRIDS.from_picture("10/01"), "Cells that touch at a corner are not joined."),
            Example(_GRIDS.from_picture("000"), "There is no land."),
        ),
    ),
    hints=HintList(
        nudges={
            "Suppose that you find one land cell. How can you find the rest of its island, so "
            "that you never count that island again?": None,
            "Each land cell is a node, with edges to the land beside it. An island is a connected "
            "component, and one BFS or DFS visits all of it.": None,
        },
        outline={
            "Scan every cell. At each unvisited land cell, add 1 to the count and start a "
            "search.": None,
            "In the search, try all four neighbors, and skip any that is outside the grid, water "
            "or visited.": None,
            "Mark each cell as visited when you enqueue it or, in a recursive DFS, before you "
            "visit its neighbors.": None,
        },
    ),
    signature=Signature("numIslands", {"grid": LETTER_GRID}, INT),
    inputs=_GRIDS,
    graph=_GRIDS.graph,
    answer=Exact(INT, lambda *args: len(_GRIDS.islands(args))),
    cases=partial(island_cases, _GRIDS, _FULL_SIZE_SECONDS),
    scaling_inputs=partial(grid_scalings, _GRIDS.as_args),
)
