"""Edge lists for the cross-checks, independent of the kit's own generators."""

from itertools import combinations, permutations

import networkx as nx


def random_edges(rng, is_directed=False):
    """Return a number of nodes, and about as many edges between them."""
    count = rng.randint(1, 8)
    pairs = list((permutations if is_directed else combinations)(range(count), 2))
    chosen = rng.sample(pairs, min(rng.randint(count // 2, count + 1), len(pairs)))
    return count, [list(pair) if is_directed else rng.sample(pair, 2) for pair in chosen]


def undirected(count, edges):
    graph = nx.empty_graph(count)
    graph.add_edges_from(edges)
    return graph


def requirements(count, prerequisites):
    graph = nx.empty_graph(count, nx.DiGraph)
    graph.add_edges_from((before, course) for course, before in prerequisites)
    return graph
