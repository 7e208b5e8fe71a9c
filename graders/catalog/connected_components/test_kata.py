"""What the tests check connected_components against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import random_edges, undirected

CROSS_CHECK = CrossCheck(
    solve=lambda *args: nx.number_connected_components(undirected(*args)),
    draw=random_edges,
    illegal_inputs={"2, [[0,1],[1,0]]": "each pair only once", "2, [[0,-1]]": "from 0 to 1"},
    statement_may_say=("graph",),
)
