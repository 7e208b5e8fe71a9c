"""What the tests check max_area_of_island against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import random_grid, subgrid


def solve(grid):
    return max(map(len, nx.connected_components(subgrid(grid, 1))), default=0)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: (random_grid(rng, [0, 1]),),
    illegal_inputs={"[[1,2]]": "must be 0 or 1, but one is 2"},
)
