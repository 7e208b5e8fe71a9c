"""The hidden tests and scaling inputs that the katas on unweighted edge lists share."""

from collections.abc import Iterator
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, random_case
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists
from graders.inputs.edge_shapes import Pairs

# Enough for the quadratic methods that LeetCode accepts, such as union-find with no compression.
QUADRATIC_LIMIT = 4.0
EXPONENTIAL_LIMIT = 1.0  # for a graph of some hundred nodes that has over 2 ** 40 paths
DIAMONDS = 60

_DIAMOND_SCALING = "diamonds"
_SCALING_SIZES = (25, 50, 100, 200, 400, 800)


def arrangements(inputs: EdgeLists, rng: Random, size: int, pairs: Pairs) -> list[Args]:
    """Return a graph as it is, with its edges turned around, and renumbered at random.

    How deep a recursion or a union-find tree gets depends on the order of nodes and edges.
    """
    variants = pairs, shapes.flipped(pairs), shapes.shuffled(rng, size, pairs)
    return [inputs.from_pairs(size, variant) for variant in variants]


def small_graphs(inputs: EdgeLists) -> Iterator[Case]:
    """Yield tests of every tiny graph, of the well-known shapes, and of random graphs."""

    def tiny(rng: Random) -> Iterator[Args]:
        for size in range(1, 4 if inputs.is_directed else 5):
            every = shapes.complete(size)
            if inputs.is_directed:
                every += shapes.flipped(every)
            for pairs in shapes.subsets(every):
                listed = pairs if inputs.is_directed else shapes.turned_at_random(rng, pairs)
                yield inputs.from_pairs(size, rng.sample(listed, len(listed)))

    def well_known(rng: Random) -> Iterator[Args]:
        for shape in (shapes.path, shapes.cycle, shapes.star, shapes.binary_tree, shapes.complete):
            yield from arrangements(inputs, rng, 7, shape(7))
            yield inputs.from_pairs(8, shapes.shifted(shape(7), 1))  # node 0 has no edge
            yield inputs.from_pairs(8, shape(7))
            yield inputs.from_pairs(12, shapes.path(6) + shapes.shifted(shape(6), 6))

    yield Case("every tiny graph", lambda rng: filter(inputs.is_legal, tiny(rng)))
    yield Case("paths, cycles, stars and trees", well_known)
    yield random_case("small random graphs", inputs, 150, range(4, 10))
    yield random_case("larger random graphs", inputs, 60, range(10, 25))


def diamond_chain(inputs: EdgeLists, spare_nodes: int = 0) -> Case:
    """Return the test that fails a traversal which follows every path separately."""
    size = 3 * DIAMONDS + 1 + spare_nodes
    return Case(
        "a chain of diamonds",
        lambda rng: arrangements(inputs, rng, size, shapes.diamonds(DIAMONDS)),
        EXPONENTIAL_LIMIT,
        like=(_DIAMOND_SCALING, DIAMONDS),
    )


def balanced_unions(inputs: EdgeLists) -> Case:
    """Return the test that fails a `find` which climbs only a few steps."""

    def build(rng: Random) -> Iterator[Args]:
        for height in range(3, 10):
            last, tree = 2**height - 1, shapes.binomial_tree(height)
            size = last + 2  # with a spare node, there are as many edges as in a tree
            names = rng.sample(range(size), size)
            for back in (1, last), (0, last - 1):
                pairs = [(names[one], names[other]) for one, other in (*tree, back)]
                yield inputs.from_pairs(size, pairs)

    return Case("a cycle after many balanced unions", build, QUADRATIC_LIMIT)


def ambiguous_edges(inputs: EdgeLists) -> Case:
    """Return the test that fails a key such as str(a) + str(b) for an edge."""

    def build(_: Random) -> Iterator[Args]:
        twins = [(1, 112), (11, 12)]
        tree = [pair for pair in shapes.star(113) if pair[1] not in (112, 12)] + twins
        yield inputs.from_pairs(113, tree)
        if inputs.is_directed:
            yield inputs.from_pairs(12, [(1, 11), (11, 1)])

    return Case("edges whose digits are the same", build, QUADRATIC_LIMIT)


def deep_and_wide(inputs: EdgeLists) -> Iterator[Case]:
    """Yield large tests of the longest path and of the widest star."""
    size = inputs.sizes[-1]
    yield Case(
        f"a path of {size:,} nodes",
        lambda rng: arrangements(inputs, rng, size, shapes.path(size)),
        QUADRATIC_LIMIT,
    )
    yield Case(
        f"a node with {size - 1:,} neighbors",
        lambda rng: arrangements(inputs, rng, size, shapes.star(size))[:2],
        QUADRATIC_LIMIT,
    )


def edge_scalings(inputs: EdgeLists) -> list[ScalingInputs]:
    sizes = [size for size in _SCALING_SIZES if size in inputs.sizes]

    def diamonds(count: int) -> Args:
        return inputs.from_pairs(3 * count + 1, shapes.diamonds(count))

    def tree(size: int) -> Args:
        return inputs.from_pairs(size, shapes.binary_tree(size))

    return [
        ScalingInputs("nodes in a binary tree", sizes, tree),
        ScalingInputs(_DIAMOND_SCALING, range(2, 24, 2), diamonds, may_explode=True),
    ]
