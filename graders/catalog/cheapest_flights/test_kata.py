"""What the tests check cheapest_flights against."""

from random import Random

import networkx as nx

from graders.catalog.cheapest_flights.kata import KATA
from tests.catalog.cross_check import CrossCheck


def solve(n, flights, src, dst, k):
    graph = nx.empty_graph(n, nx.DiGraph)
    graph.add_weighted_edges_from(flights)
    trips = nx.all_simple_paths(graph, src, dst, cutoff=k + 1)
    return min((nx.path_weight(graph, trip, "weight") for trip in trips), default=-1)


def draw(rng):
    n = rng.randint(2, 8)
    pairs = nx.gnm_random_graph(n, n * (n - 1) // 2, seed=rng, directed=True).edges
    flights = [[*pair, rng.choice((1, 2, 9, 30))] for pair in pairs]
    return n, flights, *rng.sample(range(n), 2), rng.randrange(min(n, 4))


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "2, [[0,1,0]], 0, 1, 0": "must be from 1 to 10,000, but is 0",
        "2, [[0,1,1]], 1, 1, 0": "src and dst must differ",
        "2, [[0,1,1]], 0, 1, -1": "k must be from 0 to 99, but is -1",
    },
)


def test_the_graph_of_states_gives_the_same_answers_as_the_oracle():
    for seed in range(100):
        test = KATA.solved_input(draw(Random(seed)))
        assert KATA.answer.from_graph(test.graph) == test.expected
