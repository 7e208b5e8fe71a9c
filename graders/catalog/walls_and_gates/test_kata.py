"""What the tests check walls_and_gates against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import random_grid, subgrid

ROOM = 2**31 - 1


def solve(rooms):
    graph, result = subgrid(rooms, 0, ROOM), [list(row) for row in rooms]
    for gate in subgrid(rooms, 0):
        for (r, c), steps in nx.single_source_shortest_path_length(graph, gate).items():
            result[r][c] = min(result[r][c], steps)
    return result


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: (random_grid(rng, [-1, 0, ROOM, ROOM, ROOM, ROOM]),),
    illegal_inputs={"[[0,1]]": "must be -1, 0 or 2147483647, but one is 1"},
    caps={"depth": 31_000, "queue": 62_000, "degree": 3},
)
