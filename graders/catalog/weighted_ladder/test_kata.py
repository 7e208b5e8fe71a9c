"""What the tests check weighted_ladder against."""

from string import ascii_lowercase

import networkx as nx

from graders.catalog.weighted_ladder.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck, hidden_answers
from tests.diagnosis.matrix.bugs import GOAL, hook
from tests.diagnosis.matrix.plain import CHEAPEST, WORDS, PlainSolution
from tests.second_opinion import graph_of, random_puzzle


def solve(begin, end, words, cost):
    graph = graph_of([begin, *words]).to_directed()
    for old, new, edge in graph.edges(data=True):
        edge["weight"] = next(cost[b] for a, b in zip(old, new) if a != b)
    return nx.single_source_dijkstra_path_length(graph, begin).get(end, -1)


def draw(rng):
    begin, end, listed = random_puzzle(rng, KATA.inputs.vocabulary)
    top = rng.choice([1, 5, 100])
    return begin, end, listed, {letter: rng.randint(0, top) for letter in ascii_lowercase}


PLAIN = PlainSolution(
    "begin, end, listed, cost",
    WORDS + CHEAPEST,
    bugs={
        "no-visited": [("seen.add(state)", "pass")],
        "depth-cap": [
            ("seen = set()", "seen, hops = set(), {begin: 0}"),
            (GOAL, f"if hops[state] > 6:\n    return NO_PATH\n{GOAL}"),
            ("price =", "hops.setdefault(other, hops[state] + 1)\nprice ="),
        ],
        "begin-equals-end": hook("if begin == end:\n    return None"),
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={'"a" "b" ["b"] {"b": 101}': "cost of b must be from 0 to 100"},
    caps=LADDER_CAPS,
    plain=PLAIN,
)


def test_costs_reach_their_minimum_and_maximum():
    assert {0, 5_000 * 100} <= set(hidden_answers(KATA))
