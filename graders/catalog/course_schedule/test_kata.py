"""What the tests check course_schedule against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import random_edges, requirements

CROSS_CHECK = CrossCheck(
    solve=lambda *args: nx.is_directed_acyclic_graph(requirements(*args)),
    draw=lambda rng: random_edges(rng, is_directed=True),
    illegal_inputs={
        "2, [[1,2]]": "must be from 0 to 1, but is 2",
        "2, [[1,0],[1,0]]": "each pair only once",
        "2, [[1]]": "must have 2 numbers",
        "0, []": "numCourses must be from 1 to 2,000",
    },
)
