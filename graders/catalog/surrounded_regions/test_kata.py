"""What the tests check surrounded_regions against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import random_grid, subgrid


def solve(board):
    graph, rows, columns = subgrid(board, "O"), (0, len(board) - 1), (0, len(board[0]) - 1)
    exits = [(r, c) for r, c in graph if r in rows or c in columns]
    safe = {cell for start in exits for cell in nx.node_connected_component(graph, start)}
    return [["XO"[(r, c) in safe] for c in range(len(row))] for r, row in enumerate(board)]


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: (random_grid(rng, "XO", 8),),
    illegal_inputs={'[["X","0"]]': 'must be "X" or "O", but one is "0"'},
)
