"""What the tests check grid_path against."""

import networkx as nx

from graders.catalog.grid_path.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.shortcuts import early_exit_fails
from tests.diagnosis.matrix.bugs import bidirectional
from tests.diagnosis.matrix.plain import FOUR, GRID, SEARCH, PlainSolution
from tests.second_opinion import min_steps, random_grid, with_open_corners


def solve(grid):
    line = nx.path_graph(len(grid))
    graph = nx.strong_product(line, line)
    graph.remove_nodes_from([(r, c) for r, c in graph if grid[r][c]])
    steps = min_steps(graph, (0, 0), lambda cell: min(cell) == len(grid) - 1)
    return steps + 1 if steps >= 0 else -1


def draw(rng):
    set_corners = rng.choice([with_open_corners] * 9 + [list])
    return (set_corners(random_grid(rng, [0, 0, 1], 9, is_square=True)),)


PLAIN = PlainSolution(
    "grid",
    GRID
    + """if grid[0][0]:
    return NO_PATH
starts, is_goal = [(0, 0)], cells[-1].__eq__
def neighbors(cell):
    return [(r, c) for r, c in beside(cell) if grid[r][c] == 0]
"""
    + SEARCH,
    slots={"FOUND": "steps + 1", "MOVES": FOUR[:-1] + ", (1, 1), (1, -1), (-1, 1), (-1, -1)]"},
    bugs={
        "move-gap": [(", (-1, -1)", "")],
        "bad-meeting": [
            ("if grid[0][0]:", "if grid[0][0] or grid[-1][-1]:"),
            *bidirectional("cells[-1]"),
        ],
        "start-blocked": [("if grid[0][0]:", "if False:")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"[[0,0]]": "n by n, but is 1 by 2"},
    caps={"depth": 4_800, "queue": 20},
    plain=PLAIN,
)


def diagonal_is_clear(args, cell):
    rest = [args[0][index][index] for index in range(cell[0] + 1, len(args[0]))]
    return len(rest) if cell[0] == cell[1] and not any(rest) else None


def test_returning_early_along_a_clear_diagonal_fails():
    assert early_exit_fails(KATA, diagonal_is_clear)
