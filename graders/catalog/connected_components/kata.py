"""LC 323: Number of Connected Components in an Undirected Graph."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base.cases import Case, fixed_case
from graders.catalog.base.edge_cases import (
    QUADRATIC_LIMIT,
    ambiguous_edges,
    balanced_unions,
    deep_and_wide,
    diamond_chain,
    edge_scalings,
    small_graphs,
)
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.catalog.base.traversals import GraphProperty, components_text, count_components
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists


class _Graphs(EdgeLists):
    sizes = range(1, 2_001)
    edge_counts = range(1, 5_001)


_INPUTS = _Graphs()


def _largest(rng: Random) -> Iterator[Args]:
    size = _INPUTS.sizes[-1]
    for total in (1, size // 2, _INPUTS.edge_counts[-1]):
        pairs = shapes.random_pairs(rng, size, total)
        yield _INPUTS.from_pairs(size, shapes.turned_at_random(rng, pairs))


def _cases() -> Iterable[Case]:
    yield from small_graphs(_INPUTS)
    yield fixed_case("an edge that lists its higher node first", (2, [[1, 0]]))
    yield fixed_case("an edge inside a component", (4, [[0, 1], [1, 2], [2, 0]]))
    yield fixed_case(
        "an edge that joins two large components",
        (4, [[0, 1], [2, 3], [1, 3]]),
        (8, [[0, 1], [2, 3], [4, 5], [6, 7], [1, 3], [5, 7], [3, 7], [0, 4]]),
        (8, [[1, 0], [3, 2], [5, 4], [7, 6], [2, 0], [6, 4], [4, 0], [7, 3]]),
    )
    yield balanced_unions(_INPUTS)
    yield ambiguous_edges(_INPUTS)
    yield diamond_chain(_INPUTS)
    yield from deep_and_wide(_INPUTS)
    yield Case("2,000 nodes, with 1 to 5,000 edges", _largest, QUADRATIC_LIMIT)


_STATEMENT = """A graph has n nodes, numbered from 0. Each item [a, b] of edges joins nodes a and b,
    in both directions. Two nodes are in the same component if a path of edges leads from one to
    the other. A node with no edges is a component by itself.

    Return the number of components."""

KATA = Kata(
    "connected_components",
    "Number of Connected Components",
    Family.COMPONENTS,
    order=310,
    leetcode=323,
    companies=7,
    lists=frozenset({StudyList.BLIND_75, StudyList.NEETCODE_150}),
    target_minutes=12,
    summary=Summary(
        returns="The number of connected components",
        passes="BFS; DFS; union-find",
        fails="Storing each edge in one direction only",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are up to 2,000 nodes, and 1 to 5,000 edges.",
            "No edge joins a node to itself, and no two edges join the same nodes.",
        ),
        examples=(
            Example((6, [[0, 3], [4, 3], [1, 5]]), "Components: {0, 3, 4}, {1, 5} and {2}."),
            Example((3, [[0, 1], [2, 1], [2, 0]]), "The last edge joins nothing new."),
        ),
    ),
    hints=HintList(
        nudges={
            "If you start at one node and visit everything that you can reach, what have you "
            "visited?": None,
            "Share one visited set among all your searches. How many searches do you start?": None,
        },
        outline={
            "Build an adjacency list, with each edge in both directions.": None,
            "Loop over all n nodes.": None,
            "At each unvisited node, add 1 to the count, and mark everything that it reaches as "
            "visited, by BFS or DFS.": None,
        },
    ),
    signature=Signature("countComponents", {"n": INT, "edges": MATRIX}, INT),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=GraphProperty(INT, count_components, partial(components_text, "component")),
    cases=_cases,
    scaling_inputs=partial(edge_scalings, _INPUTS),
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
