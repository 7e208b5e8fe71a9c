"""What the tests check valid_tree against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import random_edges, undirected

CROSS_CHECK = CrossCheck(
    solve=lambda *args: nx.is_tree(undirected(*args)),
    draw=random_edges,
    illegal_inputs={"1, [[0,0]]": "join a node to itself", "2001, []": "n must be from 1 to 2,000"},
    statement_may_say=("graph",),
)
