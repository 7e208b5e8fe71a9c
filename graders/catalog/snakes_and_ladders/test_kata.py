"""What the tests check snakes_and_ladders against."""

from itertools import product

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution
from tests.second_opinion import min_steps


def solve(board):
    line = [cell for index, row in enumerate(board[::-1]) for cell in row[:: (-1) ** index]]
    graph = nx.DiGraph()
    for at, roll in product(range(len(line)), range(1, 7)):
        if at + roll < len(line):
            graph.add_edge(at, line[at + roll] - 1 if line[at + roll] > 0 else at + roll)
    return min_steps(graph, 0, lambda at: at == len(line) - 1)


def draw(rng):
    side, share = rng.randint(2, 7), rng.random()
    board = [
        [rng.randint(1, side**2) if rng.random() < share else -1 for _ in range(side)]
        for _ in range(side)
    ]
    board[-1][0] = board[0][-(side % 2)] = -1
    return (board,)


PLAIN = PlainSolution(
    "board",
    """jumps = [-1] + [to for lap, row in enumerate(board[::-1]) for to in row[:: (-1) ** lap]]
starts, is_goal = [1], (len(jumps) - 1).__eq__
def neighbors(square):
    for roll in MOVES:
        rolled = square + roll
        if 0 <= rolled < len(jumps):
            yield rolled if jumps[rolled] < 0 else jumps[rolled]
"""
    + SEARCH,
    slots={"MOVES": "range(1, 7)"},
    bugs={
        "move-gap": [("range(1, 7)", "range(1, 6)")],
        "bad-bounds": [("rolled < len(jumps)", "rolled <= len(jumps)")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[-1,-1],[2,-1]]": "but 1 has one",
        "[[-1,0],[-1,-1]]": "from 1 to 4, but one is 0",
    },
    caps={"depth": 393, "degree": 5},
    plain=PLAIN,
)
