"""What the tests check bfs_body against."""

import networkx as nx

from graders.catalog.bfs_body.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution
from tests.second_opinion import shortest_paths, words_in


def solve(start, goal, table):
    return words_in(shortest_paths(nx.DiGraph(table), start, goal)) - 1


def draw(rng):
    states = range(rng.randint(2, 12))
    table = {state: rng.choices(states, k=rng.randint(0, 3)) for state in states}
    return *rng.sample(states, 2), table


PLAIN = PlainSolution(
    "start, goal, neighbors",
    "starts, is_goal = [start], lambda state: state == goal\n" + SEARCH,
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "1, 2, {1: [3], 2: []}": "key of neighbors, but 3 is not",
        "hit cogs hot": "same length",
    },
    caps={"depth": 99_998, "queue": 99_997, "degree": 99_997},
    plain=PLAIN,
    statement_may_say=("queue",),
)


def test_states_with_the_same_str_are_distinct():
    table = {None: [1], 1: ["1"], "1": ["None"], "None": []}
    assert KATA.solved_input((None, "None", table)).expected == 3
