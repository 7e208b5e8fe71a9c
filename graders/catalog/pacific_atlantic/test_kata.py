"""What the tests check pacific_atlantic against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import grid_graph, random_grid


def solve(heights):
    cells = grid_graph(heights)
    flow = nx.DiGraph(
        (a, b) for a, b in cells.to_directed().edges if heights[a[0]][a[1]] >= heights[b[0]][b[1]]
    )
    for r, c in cells:
        if 0 in (r, c):
            flow.add_edge((r, c), "Pacific")
        if r == len(heights) - 1 or c == len(heights[0]) - 1:
            flow.add_edge((r, c), "Atlantic")
    return [list(cell) for cell in nx.ancestors(flow, "Pacific") & nx.ancestors(flow, "Atlantic")]


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: (random_grid(rng, range(rng.randint(2, 6))),),
    illegal_inputs={"[[1,-1]]": "from 0 to 100,000, but is -1"},
)
