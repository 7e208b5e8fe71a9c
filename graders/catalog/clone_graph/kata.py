"""LC 133: Clone Graph."""

from collections.abc import Iterator
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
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
from graders.catalog.base.signature import GRAPH_NODE, Signature
from graders.catalog.base.values import DeepCopy
from graders.graphs.traversal import adjacency
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists, Network
from graders.inputs.limits import Violations, check_distinct, check_number

_SIZE = 100
_DIAMONDS = "diamonds"
_LIMIT = 2.0  # enough to look each node up in a list, and not in a map


class _LinkedGraphs(EdgeLists):
    """A connected graph, written as the neighbors of node 1, of node 2, and so on."""

    example = "[[2,3],[1],[1]]"
    sizes = range(_SIZE + 1)
    first = 1

    def network(self, args: Args) -> Network:
        rows = enumerate(args[0], 1)
        edges = [[node, other] for node, row in rows for other in row if node < other]
        return Network(len(args[0]), edges)

    def as_args(self, network: Network) -> Args:
        neighbors = adjacency(self.nodes(network), self.arcs(network), is_directed=False)
        return (list(neighbors.values()),)

    def violations(self, args: Args) -> Violations:
        [rows] = args
        yield from check_number("The number of nodes", len(rows), self.sizes)
        for node, row in enumerate(rows, 1):
            yield from check_distinct(f"The neighbors of node {node}", row)
            for other in row:
                if other == node:
                    yield f"No node may be its own neighbor, but node {node} is."
                if node not in rows[other - 1]:
                    yield f"Node {node} lists {other}, so node {other} must also list {node}."
        for start in self.graph(args).starts[1:]:
            yield f"The graph must be connected, but no path leads from node 1 to node {start}."

    def typed_violations(self, args: Args) -> Violations:
        return self.violations(args)

    def random_network(self, rng: Random, size: int) -> Network:
        shortcuts = shapes.random_pairs(rng, size, rng.choice((0, 1, 2, size, 2 * size)))
        pairs = shapes.shuffled(rng, size, shapes.merged(shapes.random_tree(rng, size), shortcuts))
        return Network(size, [[one + 1, other + 1] for one, other in pairs])


_GRAPHS = _LinkedGraphs()


def _every_tiny_graph(_: Random) -> Iterator[Args]:
    for size in range(5):
        graphs = (
            _GRAPHS.from_pairs(size, pairs) for pairs in shapes.subsets(shapes.complete(size))
        )
        yield from filter(_GRAPHS.is_legal, graphs)


def _diamonds(count: int) -> Args:
    return _GRAPHS.from_pairs(3 * count + 1, shapes.diamonds(count))


def _full_size(rng: Random) -> Iterator[Args]:
    for shape in (shapes.path, shapes.cycle, shapes.star, shapes.complete):
        yield _GRAPHS.from_pairs(_SIZE, shape(_SIZE))
    yield _GRAPHS.as_args(_GRAPHS.random_network(rng, _SIZE))


def _cases() -> Iterator[Case]:
    count = (_SIZE - 1) // 3
    yield Case("every tiny graph", _every_tiny_graph)
    yield fixed_case("neighbors in no order", ([[3, 2], [3, 1], [2, 1]],), ([[3], [3], [2, 1]],))
    yield random_case("random graphs", _GRAPHS, 100, range(4, 16))
    yield Case("a chain of diamonds", lambda _: [_diamonds(count)], 1.0, (_DIAMONDS, count))
    yield Case(f"graphs of {_SIZE} nodes", _full_size, _LIMIT)


def _scalings() -> list[ScalingInputs]:
    def cycle(size: int) -> Args:
        return _GRAPHS.from_pairs(size, shapes.cycle(size))

    return [
        ScalingInputs("nodes in a cycle", (12, 25, 50, _SIZE), cycle),
        ScalingInputs(_DIAMONDS, range(2, 24, 2), _diamonds, may_explode=True),
    ]


_STATEMENT = """You are given one node of a connected, undirected graph. Each node has a value, val,
    and a list of the nodes next to it, neighbors.

    Build a deep copy: one new node for each node of the graph, with the same value, and linked in
    the same way to the other new nodes. Return the copy of the node that you were given. The copy
    must contain no original node, and the original must be unchanged when you return.

    The examples write a graph as the neighbors of node 1, of node 2, and so on. Your function gets
    node 1 itself."""

KATA = Kata(
    "clone_graph",
    "Clone Graph",
    Family.TREES,
    order=520,
    leetcode=133,
    companies=18,
    lists=frozenset(StudyList),
    target_minutes=15,
    summary=Summary(
        returns="A deep copy, with neighbors in any order",
        passes="BFS or DFS, with a map from each node to its copy",
        fails="A shallow copy; copying a node twice; changing the original",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The graph has 0 to 100 nodes. If it has none, node is null.",
            "The values are 1, 2, 3 and so on, and no two nodes have the same value.",
            "No edge is repeated, and no node is its own neighbor.",
            "A new node may list its neighbors in any order.",
        ),
        examples=(
            Example(
                ([[2, 3], [1, 3], [1, 2, 4], [3]],),
                "Nodes 1, 2 and 3 form a triangle. The copy looks the same, but its nodes are new.",
            ),
            Example(([[]],), "There is one node, and it has no neighbors."),
            Example(([],), "There are no nodes, so return null."),
        ),
    ),
    hints=HintList(
        nudges={
            "Two nodes can have the same neighbor. When you meet that neighbor for the second "
            "time, what do you need to have kept from the first time?": None,
            "Keep a map from each original node to its copy. It is also your visited set, if you "
            "add a node before you explore its neighbors.": None,
        },
        outline={
            "Return null for an empty graph. Otherwise copy the given node, and enqueue it.": None,
            "Dequeue a node. Copy and enqueue each neighbor that is not in the map yet.": None,
            "For every neighbor, new or not, append its copy to the neighbors of this node's "
            "copy.": None,
            "Return the copy of the given node.": None,
        },
    ),
    signature=Signature("cloneGraph", {"node": GRAPH_NODE}, GRAPH_NODE),
    inputs=_GRAPHS,
    graph=_GRAPHS.graph,
    answer=DeepCopy(),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
