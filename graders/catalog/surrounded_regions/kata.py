"""LC 130: Surrounded Regions."""

from collections.abc import Iterator
from itertools import product
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.grid_cases import CORRIDOR, OPEN_GRID, every_grid
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, StudyList, Summary
from graders.catalog.base.signature import LETTER_GRID, NOTHING, Signature
from graders.catalog.base.values import ExactGrid
from graders.graphs.graph import Graph
from graders.inputs.base import Args, Cell, Overlay
from graders.inputs.grids import Grid, cells_of
from graders.inputs.islands import TwoValueGrids, border_of, flood_graph, regions
from graders.inputs.mazes import Walls, carved, filled, scattered, serpentine, transposed

_SIDE = 200
_SHAPES = (
    "XXXX/XOOX/XOOX/XXXX",
    "OXXX/XOOX/XXXO",  # corners do not connect
    "XXXXX/XOXOX/XOOOX/XXXOX",  # the only exit is far from the first cell
    "XXXXX/XOOOX/XOXOX/XXXOX",
    "XXXXX/XOOOO/XOXXX/XOOOX/XXXXX",
    "OOOOO/OXXXO/OXOXO/OXXXO/OOOOO",
)


class _Boards(TwoValueGrids):
    def from_walls(self, walls: Walls, rng: Random) -> Args:
        """Block most of the border, or else few regions would be surrounded."""
        [board], share = self.as_args(walls), rng.choice((0, 0.6, 0.85, 0.95))
        for row, column in border_of(board):
            if rng.random() < share:
                board[row][column] = "X"
        return (board,)

    def overlay(self, args: Args) -> Overlay:
        labels = dict.fromkeys(self.open_cells(args), "O") | dict.fromkeys(_captured(args[0]), "*")
        return Overlay("regions", labels, "O is connected to the border, and * is surrounded")


_BOARDS = _Boards("X", "O", _SIDE, example='[["X","X","X"],["X","O","X"],["X","X","O"]]')


def _captured(board: Grid) -> list[Cell]:
    enclosed = filter(set(border_of(board)).isdisjoint, regions(cells_of(board, "O")))
    return [cell for region in enclosed for cell in region]


def _after_capture(board: Grid) -> list[list[str]]:
    result = [list(row) for row in board]
    for row, column in _captured(board):
        result[row][column] = "X"
    return result


def _graph(args: Args) -> Graph:
    starts = [(r, c) for r, c in border_of(args[0]) if args[0][r][c] == "O"]
    return flood_graph(starts, _BOARDS.open_cells(args))


def _framed(inside: Walls, *, has_exit: bool = True) -> Args:
    """Return a board with X all around this pattern, but for an exit above its first cell."""
    edge = [1] * (len(inside[0]) + 2)
    top = [1, int(not has_exit), *edge[2:]]
    return _BOARDS.as_args([top, *([1, *row, 1] for row in inside), edge])


def _corridor(side: int) -> Args:
    inner = side - 2
    return _framed(carved(inner, inner, set(serpentine(inner, inner))))


def _hall(side: int, *, has_exit: bool = True) -> Args:
    return _framed(filled(side - 2, side - 2), has_exit=has_exit)


def _every_three_by_three(_: Random) -> Iterator[Args]:
    """Yield each choice of the center, its four neighbors, and one value for all the corners."""
    for corner, up, left, center, right, down in product("XO", repeat=6):
        yield ([[corner, up, corner], [left, center, right], [corner, down, corner]],)


def _shapes(_: Random) -> Iterator[Args]:
    for [board] in map(_BOARDS.from_picture, _SHAPES):
        for turned in board, transposed(board):
            yield from ((turned,), ([row[::-1] for row in reversed(turned)],))


def _long_sides(rng: Random) -> Iterator[Args]:
    for height, width in (1, _SIDE), (_SIDE, 2), (3, 40), (40, 4), (13, 14), (23, 12):
        yield _BOARDS.as_args(scattered(rng, height, width, 0.45))


def _full_size(rng: Random) -> list[Args]:
    return [_BOARDS.as_args(scattered(rng, _SIDE, _SIDE, density)) for density in (0, 0.42)]


def _cases() -> Iterator[Case]:
    yield Case("every tiny board", lambda _: ((board,) for board in every_grid("XO", 4, 3)))
    yield Case("boards of 3 by 3", _every_three_by_three)
    yield Case("regions that bend", _shapes)
    yield fixed_case("two regions", _BOARDS.from_picture("XXXXXXX/OOXOXOO/XXXXXXX"))
    yield random_case("tiny random boards", _BOARDS, 80, range(12, 30))
    yield random_case("larger random boards", _BOARDS, 60, range(30, 64))
    yield Case("long sides", _long_sides)
    yield Case("one exit, 26 by 26", lambda _: [_hall(26)], 1.0, (OPEN_GRID, 26))
    yield Case("one winding region", lambda _: [_corridor(_SIDE)], 2.0, plotted_on=CORRIDOR)
    yield Case("one huge surrounded region", lambda _: [_hall(_SIDE, has_exit=False)], 3.0)
    yield Case("full-size boards", _full_size, 3.0)


def _scalings() -> list[ScalingInputs]:
    sides = {side * side: side for side in (9, 13, 17, 21, 29, 41)}
    return [
        ScalingInputs(CORRIDOR, list(sides), lambda size: _corridor(sides[size])),
        ScalingInputs(OPEN_GRID, range(4, 17), _hall, may_explode=True),
    ]


_STATEMENT = """You are given a board of the letters "X" and "O". Two "O" cells belong to the same
    region if you can get from one to the other over "O" cells, moving up, down, left or right. A
    region is surrounded if none of its cells is on the border of the board.

    Change every cell of every surrounded region to "X". Modify the board in place, and return
    nothing."""

KATA = Kata(
    "surrounded_regions",
    "Surrounded Regions",
    Family.ISLANDS,
    order=240,
    leetcode=130,
    companies=12,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=15,
    summary=Summary(
        returns='Nothing: surrounded regions become "X" in place',
        passes="BFS or DFS from the border; one search per region; union-find",
        fails=(
            "Sparing only the border cells; one search per cell; a queue that expands a cell more "
            "than once"
        ),
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The board has 1 to 200 rows and 1 to 200 columns.",
            'Every cell is "X" or the capital letter "O".',
        ),
        examples=(
            Example(
                _BOARDS.from_picture("XXXXX/XOXOO/XOXOO/XXXXX"),
                "The region on the left is surrounded. The one on the right reaches the border.",
            ),
            Example(
                _BOARDS.from_picture("OXX/XOX/XXX"),
                "The center is surrounded, because cells that touch at a corner are not connected.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Which regions are not surrounded? Where does each of them have a cell?": None,
            'Find the cells to keep, not the cells to change: run BFS or DFS from every "O" on '
            "the border.": None,
        },
        outline={
            'Enqueue each "O" on the four sides, and mark it as safe.': None,
            'Dequeue a cell. Mark each unmarked "O" beside it as safe when you enqueue it.': None,
            'Finally, write "O" in the safe cells and "X" in all the others, in the board that '
            "you were given.": None,
        },
    ),
    signature=Signature("solve", {"board": LETTER_GRID}, NOTHING, changes="board"),
    inputs=_BOARDS,
    graph=_graph,
    answer=ExactGrid(LETTER_GRID, _after_capture),
    cases=_cases,
    scaling_inputs=_scalings,
)
