"""LC 261: Graph Valid Tree."""

from collections.abc import Iterable, Iterator
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case
from graders.catalog.base.edge_cases import (
    DIAMONDS,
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
from graders.catalog.base.signature import BOOL, INT, MATRIX, Signature
from graders.catalog.base.traversals import GraphProperty
from graders.graphs.graph import Graph
from graders.graphs.traversal import find_cycle
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists
from graders.text import path_text


class _Graphs(EdgeLists):
    sizes = range(1, 2_001)
    edge_counts = range(5_001)


_INPUTS = _Graphs()


def _defects(graph: Graph) -> list[str]:
    """Return a sentence for each reason why the graph is not a tree."""
    defects = []
    if cycle := find_cycle(graph):
        defects.append(f"There is a cycle: {path_text(cycle)}.")
    if graph.starts[1:]:
        defects.append(f"No path joins nodes {graph.starts[0]} and {graph.starts[1]}.")
    return defects


def _explain(graph: Graph) -> str:
    return " ".join(_defects(graph)) or "The graph is connected, and has no cycle."


def _near_trees(rng: Random, sizes: Iterable[int]) -> Iterator[Args]:
    """Yield a tree of each size, and then the same with an edge added, removed, or both."""
    for size in sizes:
        tree = shapes.random_tree(rng, size)
        extra, fewer = shapes.random_pairs(rng, size, 1), rng.sample(tree, size - 2)
        for pairs in (tree, shapes.merged(tree, extra), fewer, shapes.merged(fewer, extra)):
            listed = shapes.turned_at_random(rng, shapes.shuffled(rng, size, pairs))
            yield _INPUTS.from_pairs(size, listed)


def _largest(rng: Random) -> Iterator[Args]:
    size = _INPUTS.sizes[-1]
    yield from _near_trees(rng, [size])
    yield _INPUTS.from_pairs(size, shapes.cycle(size - 1))
    yield _INPUTS.from_pairs(size, shapes.random_pairs(rng, size, _INPUTS.edge_counts[-1]))


def _cases() -> Iterable[Case]:
    yield from small_graphs(_INPUTS)
    yield fixed_case("no edges", (1, []), (2, []), (5, []))
    yield fixed_case(
        "as many edges as a tree has",
        (4, [[0, 1], [1, 2], [2, 0]]),
        (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),
        (6, [[0, 1], [1, 2], [2, 3], [3, 0], [4, 5]]),
    )
    yield Case("trees, and graphs one edge away", lambda rng: _near_trees(rng, [*range(5, 15)] * 3))
    yield balanced_unions(_INPUTS)
    yield ambiguous_edges(_INPUTS)
    yield diamond_chain(_INPUTS, spare_nodes=DIAMONDS)  # n - 1 edges, so counting cannot reject it
    yield from deep_and_wide(_INPUTS)
    yield Case("2,000 nodes, with up to 5,000 edges", _largest, QUADRATIC_LIMIT)


def _scalings() -> list[ScalingInputs]:
    """Return the usual inputs, with spare nodes so that the diamonds have n - 1 edges."""
    tree, diamonds = edge_scalings(_INPUTS)

    def padded(count: int) -> Args:
        return _INPUTS.from_pairs(4 * count + 1, shapes.diamonds(count))

    return [tree, diamonds._replace(build=padded)]


_STATEMENT = """A graph has n nodes, numbered from 0. Each item [a, b] of edges joins nodes a and b,
    in both directions.

    Return whether the graph is a tree: whether there is exactly one path between every two nodes.
    A path does not visit a node twice."""

KATA = Kata(
    "valid_tree",
    "Graph Valid Tree",
    Family.COMPONENTS,
    order=320,
    leetcode=261,
    companies=9,
    lists=frozenset({StudyList.BLIND_75, StudyList.NEETCODE_150}),
    target_minutes=15,
    summary=Summary(
        returns="Whether the graph is a tree",
        passes="BFS; DFS; union-find",
        fails="Only counting the edges; only looking for a cycle",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 2,000 nodes, and 0 to 5,000 edges.",
            "No edge joins a node to itself, and no two edges join the same nodes.",
        ),
        examples=(
            Example((4, [[2, 0], [1, 2], [2, 3]]), "Node 2 joins the other three."),
            Example((4, [[0, 1], [1, 3], [3, 2], [2, 1]]), "Two paths lead from 1 to 2."),
            Example((3, [[2, 1]]), "No path leads from 0 to 1."),
        ),
    ),
    hints=HintList(
        nudges={
            "Two nodes can have too many paths between them, or too few. What does the graph look "
            "like in each case?": None,
            "How many edges does a tree with n nodes have? If the graph has exactly that many, "
            "what is left to check?": None,
        },
        outline={
            "Return false unless there are exactly n - 1 edges.": None,
            "Build an adjacency list, with each edge in both directions.": None,
            "Run BFS or DFS from node 0, and return whether it visits all n nodes.": None,
        },
    ),
    signature=Signature("validTree", {"n": INT, "edges": MATRIX}, BOOL),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=GraphProperty(BOOL, lambda graph: not _defects(graph), _explain),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
