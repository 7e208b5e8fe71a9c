"""Graphs of well-known shapes, as pairs of nodes that are numbered from 0.

Unless it says otherwise, a function lists the lower node of each pair first. So its pairs are a
simple graph if they are read as undirected, and have no cycle if they are read as directed.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from random import Random

Pair = tuple[int, int]
Pairs = list[Pair]


def path(count: int) -> Pairs:
    return list(pairwise(range(count)))


def cycle(count: int) -> Pairs:
    """Return a path, and then the pair that leads from its last node back to its first."""
    return [*path(count), (count - 1, 0)]


def star(count: int) -> Pairs:
    return [(0, node) for node in range(1, count)]


def binary_tree(count: int) -> Pairs:
    return [((node - 1) // 2, node) for node in range(1, count)]


def binomial_tree(height: int) -> Pairs:
    """Return a tree of 2 ** height nodes, in the order that is worst for union by rank."""
    steps = (2**level for level in range(height))
    return [(node, node + step) for step in steps for node in range(0, 2**height, 2 * step)]


def complete(count: int) -> Pairs:
    return list(combinations(range(count), 2))


def diamonds(count: int) -> Pairs:
    """Return `count` forks in a row that each rejoin: 3 * count + 1 nodes, and 2 ** count paths."""
    return [
        (top + one, top + other)
        for top in range(0, 3 * count, 3)
        for one, other in ((0, 1), (0, 2), (1, 3), (2, 3))
    ]


def braid(count: int, reach: int = 2) -> Pairs:
    """Join each node to the `reach` nodes before it. The number of paths is exponential."""
    return [(before, node) for node in range(count) for before in range(max(node - reach, 0), node)]


def random_tree(rng: Random, count: int) -> Pairs:
    """Return a tree that is, at random, deep or bushy."""
    reach = rng.choice((2, 4, count))
    return [(rng.randrange(max(node - reach, 0), node), node) for node in range(1, count)]


def random_pairs(rng: Random, count: int, total: int) -> Pairs:
    """Return `total` different pairs, or all of them if there are fewer."""
    if 4 * total >= count * (count - 1):  # dense, so most random pairs would be repeats
        every = complete(count)
        return rng.sample(every, min(total, len(every)))
    pairs: dict[Pair, None] = {}
    while len(pairs) < total:
        low, high = sorted(rng.sample(range(count), 2))
        pairs[low, high] = None
    return list(pairs)


def random_shape(rng: Random, count: int) -> Pairs:
    """Return a tree, a forest, a tree with shortcuts, or a sparse or a dense graph."""
    tree = random_tree(rng, count)
    match rng.choice(("tree", "forest", "shortcuts", "forest with shortcuts", "sparse", "dense")):
        case "tree":
            return tree
        case "forest":
            return [pair for pair in tree if rng.random() < 0.75]
        case "shortcuts":
            return merged(tree, random_pairs(rng, count, rng.randint(1, count)))
        case "forest with shortcuts":  # it often has as many edges as a tree
            return merged(rng.sample(tree, max(count - 2, 0)), random_pairs(rng, count, 1))
        case "sparse":
            return random_pairs(rng, count, rng.randint(count // 2, count))
    return random_pairs(rng, count, rng.randint(count, 3 * count))


def subsets(pairs: Sequence[Pair]) -> Iterator[Pairs]:
    """Yield every graph that is made of some of these pairs."""
    for total in range(len(pairs) + 1):
        yield from map(list, combinations(pairs, total))


def merged(*graphs: Iterable[Pair]) -> Pairs:
    """Return the pairs of all the graphs, each once."""
    return list(dict.fromkeys(pair for pairs in graphs for pair in pairs))


def flipped(pairs: Iterable[Pair]) -> Pairs:
    return [(other, one) for one, other in pairs]


def turned_at_random(rng: Random, pairs: Iterable[Pair]) -> Pairs:
    """Return the same undirected graph, with either node of each pair first."""
    return [(one, other) if rng.random() < 0.5 else (other, one) for one, other in pairs]


def shifted(pairs: Iterable[Pair], offset: int) -> Pairs:
    return [(one + offset, other + offset) for one, other in pairs]


def shuffled(rng: Random, count: int, pairs: Sequence[Pair]) -> Pairs:
    """Return the same graph with its nodes renumbered, and its pairs in a random order."""
    names = rng.sample(range(count), count)
    return [(names[one], names[other]) for one, other in rng.sample(pairs, len(pairs))]
