"""What the tests check number_of_islands against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import random_grid, subgrid


def solve(grid):
    return nx.number_connected_components(subgrid(grid, "1"))


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: (random_grid(rng, "01"),),
    illegal_inputs={'[["1","2"]]': 'must be "0" or "1", but one is "2"', "[]": "number of rows"},
)
