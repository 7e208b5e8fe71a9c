"""What the tests check sliding_puzzle against."""

from functools import cache
from itertools import permutations

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import GRID, SEARCH, PlainSolution


@cache
def _boards():
    graph = nx.Graph()
    for board in permutations(range(6)):
        for a, b in ((0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)):
            if 0 in (board[a], board[b]):
                graph.add_edge(board, tuple(board[{a: b, b: a}.get(at, at)] for at in range(6)))
    return nx.single_source_shortest_path_length(graph, (1, 2, 3, 4, 5, 0))


def solve(board):
    return _boards().get((*board[0], *board[1]), -1)


def draw(rng):
    tiles = rng.sample(range(6), 6)
    return ([tiles[:3], tiles[3:]],)


PLAIN = PlainSolution(
    "grid",
    GRID
    + """starts, is_goal = [(*grid[0], *grid[1])], (1, 2, 3, 4, 5, 0).__eq__
def neighbors(tiles):
    for r, c in beside(divmod(tiles.index(0), 3)):
        slid = list(tiles)
        slid[tiles.index(0)], slid[3 * r + c] = slid[3 * r + c], 0
        yield tuple(slid)
"""
    + SEARCH,
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"[[1,2,3],[4,5,5]]": "each number from 0 to 5 once"},
    caps={"depth": 20, "queue": 20, "degree": 2},
    plain=PLAIN,
)
