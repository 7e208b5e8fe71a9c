"""What the tests check open_lock against."""

from functools import cache

import networkx as nx

from graders.catalog.open_lock.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.shortcuts import early_exit_fails
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution


@cache
def _lock():
    graph = nx.grid_graph([10] * 4, periodic=True)
    return nx.relabel_nodes(graph, lambda wheels: "".join(map(str, wheels)))


def solve(deadends, target):
    graph = nx.restricted_view(_lock(), deadends, [])
    if "0000" in graph and nx.has_path(graph, "0000", target):
        return nx.shortest_path_length(graph, "0000", target)
    return -1


def draw(rng):
    near = {"".join(rng.choices("00000112899", k=4)) for _ in range(rng.randint(9, 90))}
    target, *deadends = rng.sample(sorted(near), len(near))
    return deadends or ["5555"], target


PLAIN = PlainSolution(
    "deadends, target",
    """dead = set(deadends)
if "0000" in dead:
    return NO_PATH
starts, is_goal = ["0000"], target.__eq__
def neighbors(code):
    wheels = [(i, int(code[i]) + way) for i in range(4) for way in MOVES]
    turned = [code[:i] + str(digit % 10) + code[i + 1 :] for i, digit in wheels]
    return [other for other in turned if other not in dead]
"""
    + SEARCH,
    slots={"MOVES": "[1, -1]"},
    bugs={
        "move-gap": [("range(4)", "range(3)")],
        "start-blocked": [('if "0000" in dead:', "if False:")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        '["0001"], "0001"': "must not be in deadends",
        '["001"], "0001"': 'four digits, but "001"',
    },
    caps={"depth": 170, "queue": 1_000, "degree": 7},
    plain=PLAIN,
    is_slow_to_solve=True,
)


def wheels_turn_freely(args, code):
    (dead_ends, target), steps = args, 0
    for wheel in range(4):
        while code[wheel] != target[wheel]:
            turn = 1 if (int(target[wheel]) - int(code[wheel])) % 10 <= 5 else -1
            code = f"{code[:wheel]}{(int(code[wheel]) + turn) % 10}{code[wheel + 1 :]}"
            steps += 1
            if code in dead_ends:
                return None
    return steps


def test_returning_early_once_the_wheels_turn_freely_fails():
    assert early_exit_fails(KATA, wheels_turn_freely)
