"""LC 864: Shortest Path to Get All Keys."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from operator import itemgetter
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_cases import grid_scalings
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.signature import INT, STR, Signature, list_of
from graders.graphs.graph import Graph, State, targets
from graders.inputs.base import Args
from graders.inputs.grids import cells_of
from graders.inputs.key_grids import KEYS, LOCKS, KeyGrids, key_grid
from graders.inputs.mazes import (
    FOUR,
    Walls,
    carved,
    filled,
    maze,
    moves_among,
    serpentine,
    windings,
)

_GRIDS = KeyGrids()


def _graph(args: Args) -> Graph:
    grid = args[0]
    cells = set(cells_of(grid, ".@" + KEYS + LOCKS))
    steps, count = cache(moves_among(cells)), len(cells_of(grid, KEYS))

    def moves(state: State) -> Iterator[tuple[str, State]]:
        cell, held = state
        for name, (row, column) in steps(cell):
            symbol = grid[row][column]
            if symbol in KEYS:
                yield name, ((row, column), held | {symbol})
            elif symbol not in LOCKS or symbol.lower() in held:
                yield name, ((row, column), held)

    return Graph(
        [(cells_of(grid, "@")[0], frozenset())],
        targets(moves),
        lambda state: len(state[1]) == count,
        lambda state: f"{state[0]} with {''.join(sorted(state[1])) or 'no keys'}",
        places=cells,
        place=itemgetter(0),
        moves=moves,
    )


def _cases() -> Iterable[Case]:
    return [
        _fixed_grids("cells must be revisited", "ABa@b", "b.A@.aB", "a.@.b/A###B", "c.@ab/CAB##"),
        _fixed_grids("which keys, not how many", "@.a/bAB", "b.@.a/A#.#B", "aB@Ab", "bA.@..aB"),
        _fixed_grids("a key behind its own lock", "@Aa", "aA@", "@/A/a", "bB@aA", "@.#a/A.##"),
        _fixed_grids("locks that are never opened", "a@A", "A@a", "@A/.a", "@A.a/....", "Aa/@."),
        _fixed_grids(
            "all six keys",
            "@aAbBcCdDeEfF",
            "FfE.dCbA@aBcDe",
            "fedcba@ABCDEF",
            "@aAbBcCdDeFfE",
            "@fFeEdDcCbBaA",
        ),
        Case("every direction", lambda rng: map(_corner_to_corner, windings(rng, 6, FOUR))),
        random_case("tiny random grids with keys", _GRIDS, 200, range(3, 20)),
        random_case("larger random grids with keys", _GRIDS, 80, range(20, 42)),
        Case("an open grid of 30 by 30", lambda _: [_corner_to_corner(filled(30, 30))], 1.0),
        Case("back and forth along a corridor", _back_and_forth, 2.0),
        Case("mazes with up to five keys", _mazes, 4.0),
        Case("six keys in an open grid", _open_grid, 12.0),  # long enough to try all 720 orders
    ]


def _fixed_grids(name: str, *drawings: str) -> Case:
    """Return a case with these grids, whose rows are separated by slashes, and their transposes."""
    grids = [drawing.split("/") for drawing in drawings]
    return fixed_case(
        name,
        *((grid,) for rows in grids for grid in (rows, ["".join(column) for column in zip(*rows)])),
    )


def _corner_to_corner(walls: Walls) -> Args:
    last = (len(walls) - 1, len(walls[0]) - 1)
    spare = next(iter(cells_of(walls, [1])), (0, last[1]))
    return key_grid(walls, [(0, 0), last, spare], "@aA")


def _back_and_forth(rng: Random) -> list[Args]:
    """Return a corridor in which each key is at the opposite end from the previous one."""
    path = serpentine(29, 30)
    return [key_grid(carved(30, 30, path), [*path[:6], *path[-7:]], "FeDcBa" + "@AbCdEf")]


def _mazes(rng: Random) -> list[Args]:
    return [
        _GRIDS.from_walls(maze(rng, side, side, gaps=side), rng, count)
        for side, count in ((30, 4), (12, 5), (12, 5), (9, 4), (9, 4), (9, 5))
    ]


def _open_grid(rng: Random) -> list[Args]:
    cells = [(15, 15), *rng.sample([(r, c) for r in (1, 10, 20, 28) for c in (0, 9, 19, 29)], 12)]
    return [key_grid(filled(30, 30), cells, "@" + KEYS + LOCKS)]


_STATEMENT = """You are given a grid as a list of strings. '@' is your starting cell, '.' is an
    empty cell and '#' is a wall. A lowercase letter is a key: you pick it up when you step on it,
    and you keep it. An uppercase letter is a lock: you can step on it only if you have the key with
    the same letter.

    In one step, you move one cell up, down, left or right. Return the minimum number of steps to
    collect all the keys, or -1 if that is impossible."""

KATA = Kata(
    "all_keys",
    "Shortest Path to Get All Keys",
    Family.STATES,
    order=87,
    leetcode=864,
    companies=7,
    target_minutes=25,
    summary=Summary(
        returns="Steps to collect every key, or -1",
        passes="BFS on (cell, keys); Dijkstra between letters; trying every key order",
        fails="States without keys, or with only their count; nearest key first",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 30 rows, 1 to 30 columns and exactly one '@'.",
            "There are 1 to 6 keys, named with the first letters of the alphabet. Each has one "
            "lock.",
            "You may visit a cell more than once. You do not have to open every lock.",
        ),
        examples=(
            Example(
                (["bA@.a", "###.B"],),
                "Take two steps right to key a, then four steps left, through lock A, to key b.",
            ),
            Example((["@.Aa"],), "Key a is behind its own lock."),
        ),
    ),
    hints=HintList(
        nudges={
            "You may have to visit the same cell twice. What is different the second time?": None,
            "A state is a cell plus the set of keys that you hold. You can store that set as a "
            "bitmask of six bits.": None,
        },
        outline={
            "Find the starting cell and the set of all keys.": None,
            "Enqueue the starting cell with no keys, "
            "then dequeue one state at a time.": Milestone.QUEUE,
            "Skip walls, and locks whose key you do not have. "
            "Pick up any key that you step on.": None,
            "Mark (cell, keys) as visited when you enqueue it.": Milestone.VISITED,
            "Return the number of steps once you have every key, "
            "or -1 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("shortestPathAllKeys", {"grid": list_of(STR)}, INT),
    inputs=_GRIDS,
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, _corner_to_corner),
    resource_limits=ResourceLimits(small_seconds=1.5, lines_per_state=30),
)
