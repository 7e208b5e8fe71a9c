"""What the tests check clone_graph against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck


def solve(rows):
    graph = nx.Graph(dict(enumerate(rows, 1)))
    return [sorted(graph[node], reverse=True) for node in sorted(graph)]


def draw(rng):
    graph = nx.gnp_random_graph(rng.randint(1, 8), 0.6, seed=rng)
    return ([[other + 1 for other in graph[node]] for node in graph],)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[2],[]]": "Node 1 lists 2, so node 2 must also list 1",
        "[[1]]": "No node may be its own neighbor",
        "[[2,2],[1]]": "The neighbors of node 1 must have no duplicates",
        "[[],[]]": "no path leads from node 1 to node 2",
    },
    statement_may_say=("graph",),
)
