"""LC 733: Flood Fill."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random

from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_cases import CORRIDOR, OPEN_GRID, every_grid, grid_scalings
from graders.catalog.base.hints import HintList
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
from graders.catalog.base.values import ExactGrid
from graders.graphs.graph import Graph
from graders.inputs import mazes
from graders.inputs.base import Args, Cell, GraphOf, Overlay
from graders.inputs.grids import Grid, Grids, cells_of
from graders.inputs.islands import flood_graph, regions
from graders.inputs.limits import Violations, check_number
from graders.inputs.mazes import Walls, filled

_SIDE = 50
_COLORS = range(65_536)


class _Images(Grids):
    example = "[[1,1,0],[0,1,0]], 0, 1, 2"
    longest_side = _SIDE
    values = _COLORS
    wall = None

    def violations(self, args: Args) -> Violations:
        yield from super().violations(args)
        image, row, column, color = args
        yield from check_number("sr", row, range(len(image)))
        yield from check_number("sc", column, range(len(image[0])))
        yield from check_number("color", color, _COLORS)

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        # Python shares its integers up to 256, so only larger colors show `is` used for `==`.
        old, *others = rng.sample(rng.choice((range(4), range(4), range(4), _COLORS)), 4)
        image = [[rng.choice(others[:2]) if wall else old for wall in row] for row in walls]
        start = rng.choice(cells_of(walls, [0]) or [(0, 0)])
        return image, *start, rng.choice([old, *others, *others])

    def cropped(self, args: Args, rows: Sequence[int], columns: Sequence[int]) -> Args:
        """Keep the start on its cell or, if that is removed, on the next one."""
        image, row, column, color = super().cropped(args, rows, columns)
        return image, sum(r < row for r in rows), sum(c < column for c in columns), color

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        image, row, column, color = args
        number = {value: at for at, value in enumerate(dict.fromkeys(chain(*image, [color])))}
        yield [[number[value] for value in line] for line in image], row, column, number[color]
        yield from super().shrink_candidates(args, graph_of)
        yield from ((image, 0, column, color), (image, row, 0, color))
        yield from ((image, row, column, lower) for lower in range(min(color, 3)))

    def overlay(self, args: Args) -> Overlay:
        image, row, column, _ = args
        labels = dict.fromkeys(_region(image, (row, column)), "+") | {(row, column): "S"}
        return Overlay("to fill", labels, "S is the start, and + is the rest of its region")


def _same_color(image: Grid, start: Cell) -> list[Cell]:
    return cells_of(image, [image[start[0]][start[1]]])


def _region(image: Grid, start: Cell) -> list[Cell]:
    return next(region for region in regions(_same_color(image, start)) if start in region)


def _filled(image: Grid, row: int, column: int, color: int) -> list[list[int]]:
    result = [list(line) for line in image]
    for r, c in _region(image, (row, column)):
        result[r][c] = color
    return result


def _graph(args: Args) -> Graph:
    image, row, column, _ = args
    return flood_graph([(row, column)], _same_color(image, (row, column)))


def _from_the_corner(walls: Walls) -> Args:
    return walls, 0, 0, 2


def _every_tiny_image(_: Random) -> Iterator[Args]:
    """Yield each image of two colors from each start, to be filled with the next color."""
    for image in every_grid(range(2), 4, longest_side=3):
        for row, column in cells_of(image, range(2)):
            yield image, row, column, image[row][column] + 1


def _full_size(rng: Random) -> Iterator[Args]:
    last, top = _SIDE - 1, _COLORS[-1]
    yield filled(_SIDE, _SIDE, top), last, last, 0
    yield filled(_SIDE, _SIDE), _SIDE // 2, _SIDE // 2, top
    yield filled(_SIDE, _SIDE, top), 0, last, top
    yield filled(1, _SIDE), 0, last, 1
    yield filled(_SIDE, 1), last, 0, 1
    for height, width in (_SIDE, _SIDE), (20, _SIDE), (_SIDE, 20):
        yield _Images().from_walls(mazes.scattered(rng, height, width, 0.25), rng)


def _cases() -> Iterator[Case]:
    corridor = mazes.carved(_SIDE, _SIDE, set(mazes.serpentine(_SIDE, _SIDE)))
    yield Case("every tiny image", _every_tiny_image)
    yield fixed_case(
        "the start already has the new color",
        ([[0]], 0, 0, 0),
        ([[0, 0]], 0, 0, 0),
        ([[1, 1], [1, 0]], 1, 0, 1),
        ([[1000, 1000]], 0, 1, 1000),
    )
    yield fixed_case(
        "other cells have the new color", ([[1, 2, 1]], 0, 0, 2), ([[2], [0]], 1, 0, 9)
    )
    yield random_case("tiny random images", _Images(), 100, range(4, 20))
    yield random_case("larger random images", _Images(), 50, range(20, 56))
    yield Case(
        "one color, 16 by 16", lambda _: [_from_the_corner(filled(16, 16))], 1.0, (OPEN_GRID, 16)
    )
    yield Case("one winding region", lambda _: [(corridor, 0, 0, 2)], 2.0, plotted_on=CORRIDOR)
    yield Case("full-size images", _full_size, 2.0, (OPEN_GRID, _SIDE))


_STATEMENT = """An image is a grid of numbers, each of which is the color of one pixel. You click
    the pixel in row sr and column sc with a paint bucket. The paint covers that pixel, and every
    pixel that you can reach from it by moving up, down, left or right over pixels of the color
    that it had before.

    Give those pixels the new color, and return the image."""

KATA = Kata(
    "flood_fill",
    "Flood Fill",
    Family.ISLANDS,
    order=210,
    leetcode=733,
    companies=12,
    lists=frozenset({StudyList.GRIND_75}),
    target_minutes=10,
    resource_limits=ResourceLimits(may_change_input=True, fits_quadratic_work=True),
    summary=Summary(
        returns="The image, with one region repainted",
        passes="BFS; DFS; painting in place or on a copy",
        fails="Never ending if the color is the same; a queue that expands a pixel more than once",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The image has 1 to 50 rows and 1 to 50 columns, and (sr, sc) is inside it.",
            "Every color, including the new one, is from 0 to 65,535.",
            "You may modify the image in place and return it.",
        ),
        examples=(
            Example(
                ([[3, 3, 0, 3], [3, 3, 3, 0]], 0, 1, 7),
                "The 3 in the top-right corner touches the painted pixels only diagonally.",
            ),
            Example(([[4, 5], [4, 4]], 1, 0, 4), "The pixel already has the new color."),
        ),
    ),
    hints=HintList(
        nudges={
            "Once you have painted a pixel, which pixels might need paint next? What must you "
            "remember about the first pixel before you paint it?": None,
            "Use BFS or DFS from (sr, sc). The new color can mark a pixel as visited, but is "
            "there an input on which that marks nothing?": None,
        },
        outline={
            "Save the old color. If it equals the new color, return the image.": None,
            "Paint the start, and enqueue it.": None,
            "Dequeue a pixel. Paint each neighbor of the old color when you enqueue it.": None,
            "Return the image.": None,
        },
    ),
    signature=Signature("floodFill", {"image": MATRIX, "sr": INT, "sc": INT, "color": INT}, MATRIX),
    inputs=_Images(),
    graph=_graph,
    answer=ExactGrid(MATRIX, _filled),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, _from_the_corner),
)
