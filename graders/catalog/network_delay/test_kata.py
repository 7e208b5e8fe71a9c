"""What the tests check network_delay against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck


def solve(times, n, k):
    graph = nx.empty_graph(range(1, n + 1), nx.DiGraph)
    graph.add_weighted_edges_from(times)
    arrival = nx.single_source_dijkstra_path_length(graph, k)
    return max(arrival.values()) if len(arrival) == n else -1


def draw(rng):
    n = rng.randint(2, 8)
    links = nx.gnp_random_graph(n, 0.45, seed=rng, directed=True).edges
    return [[u + 1, v + 1, rng.randrange(9)] for u, v in links], n, rng.randint(1, n)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[0,1,1]], 2, 1": "must be from 1 to 2, but is 0",
        "[[1,2,-1]], 2, 1": "must be from 0 to 100, but is -1",
        "[[1,2,1]], 2, 3": "k must be from 1 to 2, but is 3",
    },
)
