"""What the tests check number_of_provinces against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import random_edges, undirected


def solve(matrix):
    roads = [(i, j) for i, row in enumerate(matrix) for j, value in enumerate(row) if value]
    return nx.number_connected_components(nx.Graph(roads))


def draw(rng):
    graph = undirected(*random_edges(rng))
    return ([[int(i == j or graph.has_edge(i, j)) for j in graph] for i in graph],)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[1,1],[0,1]]": "must equal",
        "[[1,0],[0]]": "must be square",
        "[[0]]": "must be 1, but is 0",
        "[[1,2],[2,1]]": "from 0 to 1",
    },
)
