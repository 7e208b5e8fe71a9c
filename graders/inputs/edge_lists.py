"""An input that is a number of nodes and a list of edges: directed or not, weighted or not."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from graders.graphs.graph import Graph
from graders.graphs.traversal import adjacency, traversal
from graders.inputs import edge_shapes
from graders.inputs.base import AS_NUMBER, Args, GraphOf, InputType, StateEncoding, sublists
from graders.inputs.edge_shapes import Pair
from graders.inputs.limits import Violations, check_number, check_numbers, shown

_FEW_NODES = 8  # up to here, shrinking tries every swap of two nodes' numbers
_FEW_EDGES = 40  # up to here, it tries to lower each weight alone


class Network(NamedTuple):
    """The arguments of an edge-list kata, whatever their order in its signature."""

    size: int  # the number of nodes
    edges: list[list[int]]  # two nodes, and then a weight if the graph has them
    ends: tuple[int, ...] = ()  # the nodes that other arguments name, such as a source
    numbers: tuple[int, ...] = ()  # any other arguments, such as a limit on stops


class EdgeLists(InputType):
    """By default, the arguments (n, edges) of a simple undirected graph with nodes from 0.

    A kata with other arguments overrides `network` and `as_args`. If it has `Network.numbers`, it
    also extends `violations` and `random_network`.
    """

    example = "4, [[0,1],[1,2]]"
    noun = "node"
    has_numbered_nodes = True
    sizes: range
    edge_counts: range
    first = 0  # the lowest node
    weights: range | None = None
    is_directed = False
    allows_self_loops = False
    size_name = "n"
    edges_name = "edges"
    end_names: Sequence[str] = ()  # one for each of `Network.ends`
    legend = "Each node is joined to its neighbors"  # says how to read the picture

    def network(self, args: Args) -> Network:
        return Network(*args)

    def as_args(self, network: Network) -> Args:
        return network.size, network.edges

    def nodes(self, network: Network) -> range:
        return range(self.first, self.first + network.size)

    def arcs(self, network: Network) -> list[Pair]:
        """Return each edge as (from, to)."""
        return [(edge[0], edge[1]) for edge in network.edges]

    def graph(self, args: Args) -> Graph:
        """Return a search from the first end, to the second if there is one, else a traversal."""
        network = self.network(args)
        nodes, arcs = self.nodes(network), self.arcs(network)
        if not network.ends:
            return traversal(nodes, arcs, is_directed=self.is_directed, legend=self.legend)
        start, *goals = network.ends
        costs = {arc: edge[-1] for arc, edge in zip(arcs, network.edges)}
        if not self.is_directed:
            costs |= {(other, one): cost for (one, other), cost in costs.items()}
        return Graph(
            [start],
            adjacency(nodes, arcs, is_directed=self.is_directed).__getitem__,
            goals.__contains__ if goals else None,
            goal=goals[0] if goals else None,
            places=nodes,
            cost=(lambda one, other: costs[one, other]) if self.weights else None,
            is_directed=self.is_directed,
            legend=self.legend,
        )

    def violations(self, args: Args) -> Violations:
        return self._violations(self.network(args), self.edge_counts)

    def typed_violations(self, args: Args) -> Violations:
        """Also accept a graph with no edges, as NeetCode does."""
        network = self.network(args)
        return self.violations(args) if network.edges else self._violations(network, range(1))

    def _violations(self, network: Network, edge_counts: range) -> Violations:
        name, width = self.edges_name, 3 if self.weights else 2
        yield from check_number(self.size_name, network.size, self.sizes)
        yield from check_number(f"The length of {name}", len(network.edges), edge_counts)
        nodes = self.nodes(network)
        listed: dict[Pair, list[int]] = {}
        for edge in network.edges:
            if len(edge) != width:
                yield f"Every item of {name} must have {width} numbers, but {shown(edge)} does not."
            one, other = edge[:2]
            if one not in nodes or other not in nodes:
                yield from check_numbers(f"Each {self.noun} in {edge}", (one, other), nodes)
            if self.weights and edge[2] not in self.weights:
                yield from check_number(f"The last number in {edge}", edge[2], self.weights)
            if one == other and not self.allows_self_loops:
                yield f"No item of {name} may join a {self.noun} to itself, but {edge} does."
            if (key := self._key(one, other)) in listed:
                yield f"{name} must list each pair only once, but has {listed[key]} and {edge}."
            listed[key] = edge
        for end_name, end in zip(self.end_names, network.ends):
            yield from check_number(end_name, end, nodes)

    def _key(self, one: int, other: int) -> Pair:
        """Return a value that is equal for two edges if one repeats the other."""
        return (one, other) if self.is_directed or one < other else (other, one)

    def weight(self, args: Args) -> int:
        return len(repr(args)) + self.network(args).size

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        return map(self.as_args, self._simpler(self.network(args)))

    def _simpler(self, network: Network) -> Iterator[Network]:
        nodes, edges, ends, numbers = self.nodes(network), *network[1:]
        used = {node for edge in edges for node in edge[:2]}
        yield self._keeping(network, used)
        for kept in sublists(nodes):
            yield self._keeping(network, set(kept))
        for fewer in sublists(edges):
            yield network._replace(edges=fewer)
        for one, other, *_ in edges:  # merging two neighbors shortens a path or a cycle
            contracted = self._renamed(network, {node: node for node in nodes} | {other: one})
            yield self._keeping(contracted, set(nodes) - {other})
            if numbers:  # a limit on a path's length has to shrink with the path
                lowered = contracted._replace(numbers=tuple(number - 1 for number in numbers))
                yield self._keeping(lowered, set(nodes) - {other})
        for index, number in enumerate(numbers):
            for lower in (0, number // 2, number - 1):
                yield network._replace(numbers=(*numbers[:index], lower, *numbers[index + 1 :]))
        yield from (network._replace(edges=lighter) for lighter in self._lighter(edges))
        yield network._replace(edges=sorted(edges))
        if network.size <= _FEW_NODES:
            for one, other in combinations(nodes, 2):
                names = {node: node for node in nodes} | {one: other, other: one}
                yield self._renamed(network, names)
            for index, end in enumerate(ends):
                for node in range(self.first, end):
                    yield network._replace(ends=(*ends[:index], node, *ends[index + 1 :]))

    def _lighter(self, edges: list[list[int]]) -> Iterator[list[list[int]]]:
        """Yield the edges with lower weights: all of them at once, and then one at a time."""
        if not self.weights:
            return
        ranks = {cost: rank for rank, cost in enumerate(sorted({edge[2] for edge in edges}), 1)}
        yield [[one, other, 1] for one, other, _ in edges]
        yield [[one, other, ranks[cost]] for one, other, cost in edges]
        yield [[one, other, (cost + 1) // 2] for one, other, cost in edges]
        for index, (one, other, cost) in enumerate(edges if len(edges) <= _FEW_EDGES else ()):
            for lower in (1, cost // 2, cost - 1):
                if lower > 0:  # a free edge would look like the cause of the failure
                    yield [*edges[:index], [one, other, lower], *edges[index + 1 :]]

    def _keeping(self, network: Network, nodes: set[int]) -> Network:
        """Return the graph on these nodes and the ends, renumbered in the same order."""
        kept = sorted(nodes.union(network.ends))
        names = {node: name for name, node in enumerate(kept, self.first)}
        return self._renamed(network, names)._replace(size=len(kept))

    def _renamed(self, network: Network, names: Mapping[int, int]) -> Network:
        """Renumber the nodes. Drop edges whose nodes have no new number, or now have the same."""
        edges: dict[Pair, list[int]] = {}
        for one, other, *cost in network.edges:
            if one in names and other in names and (one == other or names[one] != names[other]):
                edge = [names[one], names[other], *cost]
                edges.setdefault(self._key(edge[0], edge[1]), edge)
        ends = tuple(names[end] for end in network.ends)
        return network._replace(edges=list(edges.values()), ends=ends)

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        return [AS_NUMBER]

    def from_pairs(self, size: int, pairs: Sequence[Pair]) -> Args:
        """Return the input for one of `edge_shapes`, if the kata has no weights and no ends."""
        edges = [[one + self.first, other + self.first] for one, other in pairs]
        return self.as_args(Network(size, edges))

    def draw(self, rng: Random, size: int) -> Args | None:
        size = min(max(size, self.sizes[0], len(self.end_names)), self.sizes[-1])
        args = self.as_args(self.random_network(rng, size))
        return args if self.is_legal(args) else None

    def random_network(self, rng: Random, size: int) -> Network:
        """Return a graph of a random shape. About half of the directed ones have no cycle."""
        pairs = edge_shapes.random_shape(rng, size)
        if not self.is_directed:
            pairs = edge_shapes.turned_at_random(rng, pairs)
        elif rng.random() < 0.7:
            backward = edge_shapes.random_pairs(rng, size, rng.choice((1, 1, 2, size)))
            pairs += edge_shapes.flipped(backward)
        # Most shapes lead away from their first node, so that is the most useful start.
        ends = rng.sample(range(size), len(self.end_names))
        if ends and 0 not in ends and rng.random() < 0.7:
            ends[0] = 0
        edges = [list(pair) for pair in rng.sample(pairs, len(pairs))]
        if self.weights:
            weights = self.weights[: rng.choice((3, 10, len(self.weights)))]  # few make ties
            edges = [[*edge, rng.choice(weights)] for edge in edges]
        names = rng.sample(range(self.first, self.first + size), size)
        return self._renamed(Network(size, edges, tuple(ends)), dict(enumerate(names)))
