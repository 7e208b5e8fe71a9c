"""What the tests check obstacle_path against."""

from itertools import product

import networkx as nx
import pytest

from graders.catalog.obstacle_path.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.shortcuts import early_exit_fails
from tests.diagnosis.matrix.plain import GRID, SEARCH, PlainSolution
from tests.second_opinion import grid_graph, min_steps, random_grid, with_open_corners


def solve(grid, k):
    graph, goal = nx.DiGraph(), max(grid_graph(grid))
    for (a, b), used in product(grid_graph(grid).to_directed().edges, range(k + 1)):
        graph.add_edge((a, used), (b, used + grid[b[0]][b[1]]))
    graph.add_node(((0, 0), 0))
    return min_steps(graph, ((0, 0), 0), lambda state: state[0] == goal and state[1] <= k)


def draw(rng):
    return (with_open_corners(random_grid(rng, [0, 1])), rng.randint(1, 3))


PLAIN = PlainSolution(
    "grid, k",
    GRID
    + """starts, is_goal = [(0, 0, k)], lambda state: state[:2] == cells[-1]
def neighbors(state):
    return [(r, c, state[2] - grid[r][c]) for r, c in beside(state) if state[2] >= grid[r][c]]
"""
    + SEARCH,
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[0,0]], 3": "from 1 to 2, but is 3",
        "[[0,1]], 1": "top-left and bottom-right cells must be 0",
    },
    caps={"depth": 500, "degree": 3},
    plain=PLAIN,
    is_slow_to_grade=True,
)


def budget_suffices(margin):
    def steps_left(args, state):
        (row, column), budget = state
        distance = len(args[0]) - 1 - row + len(args[0][0]) - 1 - column
        return distance if budget >= distance + margin or not distance else None

    return steps_left


@pytest.mark.parametrize("margin", [-1, 0, 1, 3])
def test_returning_early_once_the_budget_suffices_fails(margin):
    assert early_exit_fails(KATA, budget_suffices(margin))


def edge_is_clear(args, state):
    grid, (row, column) = args[0], state[0]
    rest = [cell for cells in grid[row:] for cell in cells[column:]][1:]
    is_on_an_edge = row == len(grid) - 1 or column == len(grid[0]) - 1
    return len(rest) if is_on_an_edge and not any(rest) else None


def test_returning_early_along_a_clear_edge_fails():
    assert early_exit_fails(KATA, edge_is_clear)
