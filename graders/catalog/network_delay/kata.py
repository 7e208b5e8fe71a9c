"""LC 743: Network Delay Time."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random
from typing import Any

from graders.catalog.base.answers import LeastCost
from graders.catalog.base.cases import Case, ScalingInputs, SolvedInput, fixed_case, random_case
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
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args, StateEncoding
from graders.inputs.edge_lists import EdgeLists, Network

_SIZE, _MOST_LINKS, _SLOWEST = 100, 6_000, 100
_LIMIT = 4.0  # enough for Floyd-Warshall, and for a DFS that goes on whenever it lowers a time
_DENSE = "nodes in a dense network"


class _Networks(EdgeLists):
    example = "[[1,2,4],[2,3,1]], 3, 1"
    sizes = range(1, _SIZE + 1)
    edge_counts = range(1, _MOST_LINKS + 1)
    first = 1
    weights = range(_SLOWEST + 1)
    is_directed = True
    edges_name = "times"
    end_names = ("k",)
    legend = "Each arrow is a link, and its cost is its delay"

    def network(self, args: Args) -> Network:
        times, size, source = args
        return Network(size, times, (source,))

    def as_args(self, network: Network) -> Args:
        return network.edges, network.size, *network.ends

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        """Some solutions subtract 1 from each node, to use it as an index."""
        return [*super().state_encodings(args), StateEncoding((int,), lambda index: index + 1)]


class _LastArrival(LeastCost):
    no_path_case = "a node never receives the signal"

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        if (reason := super().failure_reason(test, actual)) is None or type(actual) is not int:
            return reason
        if path := self.correct_path(test):
            return f"The last node to receive the signal is {path[-1]}, at time {test.expected}."
        assert test.graph
        cut_off = set(test.graph.places or ()).difference(test.graph.distances())
        return f"No path leads from node {test.graph.starts[0]} to node {min(cut_off)}."


_NETWORKS = _Networks()


def _network(rng: Random, size: int, pairs: shapes.Pairs, delays: range) -> Args:
    """Return the input for a shape whose node 0 is the source, renumbered at random."""
    names = rng.sample(range(1, size + 1), size)
    times = [[names[one], names[other], rng.choice(delays)] for one, other in pairs]
    return rng.sample(times, len(times)), size, names[0]


def _every_tiny_network(rng: Random) -> Iterator[Args]:
    for size in (2, 3):
        for pairs in filter(None, shapes.subsets(list(permutations(range(size), 2)))):
            yield _network(rng, size, pairs, range(6))


def _connected(rng: Random) -> Iterator[Args]:
    """Yield networks in which the signal reaches every node, most of them by several paths."""
    for size, delays in product([*range(4, 14)] * 4, (range(3), range(1, 10), _Networks.weights)):
        forward, backward = (shapes.random_pairs(rng, size, size) for _ in range(2))
        pairs = shapes.merged(shapes.random_tree(rng, size), forward, shapes.flipped(backward))
        yield _network(rng, size, pairs, delays)


def _long_paths(rng: Random) -> Iterator[Args]:
    """Yield paths that need every round of Bellman-Ford, in whichever order it takes the links."""
    backward = [[node + 1, node, _SLOWEST] for node in range(1, _SIZE)]
    yield backward, _SIZE, _SIZE
    cheap = [[node, node + 1, 1] for node in range(_SIZE - 1, 0, -1)]
    yield cheap + [[1, node, _SLOWEST] for node in range(3, _SIZE + 1)], _SIZE, 1
    yield _network(rng, _SIZE, shapes.cycle(_SIZE), _Networks.weights)


def _dense(rng: Random) -> Iterator[Args]:
    for reached in (_SIZE, _SIZE - 1):
        pairs = rng.sample(list(permutations(range(reached), 2)), _MOST_LINKS)
        yield _network(rng, _SIZE, pairs, range(1, _SLOWEST + 1))


def _cases() -> Iterator[Case]:
    yield Case("every tiny network", _every_tiny_network)
    yield fixed_case(
        "a node with no links", ([[1, 2, 1]], 3, 3), ([[1, 2, 1]], 3, 1), ([[2, 3, 1]], 3, 2)
    )
    yield fixed_case(
        "a faster path with more links",
        ([[1, 2, 5], [1, 3, 1], [3, 2, 1]], 3, 1),
        ([[1, 3, 5], [1, 2, 1], [2, 3, 1]], 3, 1),
        ([[1, 2, 5], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 4, 1),
    )
    yield fixed_case(
        "links with no delay",
        ([[1, 2, 0]], 2, 1),
        ([[1, 2, 0], [2, 1, 0]], 2, 2),
        ([[1, 2, 3], [2, 3, 0], [3, 2, 0], [3, 4, 2]], 4, 1),
    )
    yield random_case("random networks", _NETWORKS, 80, range(3, 12))
    yield Case("random networks with several paths", _connected)
    yield Case(f"paths through {_SIZE} nodes", _long_paths, _LIMIT)
    yield Case(f"{_MOST_LINKS:,} links", _dense, _LIMIT, plotted_on=_DENSE)


def _scalings() -> list[ScalingInputs]:
    def sparse(size: int) -> Args:
        return _network(Random(size), size, shapes.binary_tree(size), _Networks.weights)

    def dense(size: int) -> Args:
        return _network(Random(size), size, shapes.complete(size), range(1, _SLOWEST + 1))

    return [
        ScalingInputs("nodes in a tree", (12, 25, 50, _SIZE), sparse),
        ScalingInputs(_DENSE, range(4, 24, 2), dense, may_explode=True),
    ]


_STATEMENT = """A network has n nodes, numbered from 1. Each item [u, v, w] of times is a one-way
    link: a signal that leaves node u arrives at node v after a delay of w. At time 0, node k sends
    a signal. Every node passes it on along all its links as soon as it receives it.

    Return the time at which the last node first receives the signal, or -1 if some node never
    does."""

KATA = Kata(
    "network_delay",
    "Network Delay Time",
    Family.WEIGHTED,
    order=600,
    leetcode=743,
    companies=9,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=20,
    summary=Summary(
        returns="When the last node receives the signal, or -1",
        passes="Dijkstra; Bellman-Ford, also with a queue; Floyd-Warshall",
        fails="Keeping the first time that is found for a node; trying every path",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 100 nodes and 1 to 6,000 links. k is one of the nodes.",
            "Every delay is from 0 to 100.",
            "No link leads from a node to itself, and no two links have the same u and v.",
        ),
        examples=(
            Example(
                ([[1, 2, 7], [1, 3, 2], [3, 2, 3], [3, 4, 1]], 4, 1),
                "Node 2 is the last. The signal gets there through node 3, after 2 + 3.",
            ),
            Example(([[1, 2, 4], [2, 3, 4]], 3, 2), "No link leads to node 1."),
        ),
    ),
    hints=HintList(
        nudges={
            "The path with the fewest links is not always the fastest. Of the nodes that the "
            "signal is on its way to, which one's arrival time can no longer improve?": None,
            "Use Dijkstra's algorithm, with a min-heap ordered by arrival time. A node's time is "
            "final when you pop it, not when you push it.": None,
        },
        outline={
            "List the links that leave each node, and push (0, k) onto a min-heap.": None,
            "Pop the earliest entry. Skip it if the node has a time, and otherwise record "
            "it.": None,
            "Push each neighbor with this time plus the link's delay.": None,
            "Return the largest time if all n nodes have one, and otherwise -1.": None,
        },
    ),
    signature=Signature("networkDelayTime", {"times": MATRIX, "n": INT, "k": INT}, INT),
    inputs=_NETWORKS,
    graph=_NETWORKS.graph,
    answer=_LastArrival(),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
