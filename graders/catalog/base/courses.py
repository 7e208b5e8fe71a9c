"""The input and the hidden tests that the two course schedule katas share."""

from collections.abc import Iterator
from random import Random

from graders.catalog.base.cases import Case, fixed_case
from graders.catalog.base.edge_cases import (
    EXPONENTIAL_LIMIT,
    QUADRATIC_LIMIT,
    ambiguous_edges,
    arrangements,
    deep_and_wide,
    diamond_chain,
    small_graphs,
)
from graders.graphs.graph import Graph, State
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists, Network
from graders.text import path_text

PAIRS_TEXT = """There are numCourses courses, numbered from 0. Each item [a, b] of prerequisites
    says that you must finish course b before you start course a. You take one course at a time."""


class Prerequisites(EdgeLists):
    """Pairs [course, prerequisite]. An edge leads from the prerequisite to the course."""

    example = "3, [[1,0],[2,1]]"
    noun = "course"
    sizes = range(1, 2_001)
    is_directed = True
    size_name = "numCourses"
    edges_name = "prerequisites"
    legend = "Each arrow leads from a course to one that requires it"

    def __init__(self, most_pairs: int, *, allows_self_loops: bool) -> None:
        self.edge_counts = range(most_pairs + 1)
        self.allows_self_loops = allows_self_loops

    def arcs(self, network: Network) -> list[shapes.Pair]:
        return shapes.flipped(super().arcs(network))

    def graph(self, args: Args) -> Graph:
        """Return the graph, with a view for solutions that go from a course to what it requires."""
        size, pairs = args
        backward = super().graph((size, [pair[::-1] for pair in pairs]))
        legend = "Each arrow leads from a course to one that it requires"
        return super().graph(args)._replace(views=[backward._replace(legend=legend)])


def cycle_text(cycle: list[State]) -> str:
    if len(cycle) == 2:
        return f"Course {cycle[0]} requires itself."
    return f"Each course in the cycle {path_text(cycle)} must come before the next."


def small_schedules(inputs: Prerequisites) -> Iterator[Case]:
    def one_edge_back(rng: Random) -> Iterator[Args]:
        for size in [*range(4, 14)] * 4:
            pairs = shapes.merged(
                shapes.random_tree(rng, size), shapes.random_pairs(rng, size, size // 2)
            )
            back = shapes.flipped(shapes.random_pairs(rng, size, 1))
            for listed in (pairs, pairs + back):
                yield inputs.from_pairs(size, shapes.shuffled(rng, size, listed))

    yield from small_graphs(inputs)
    yield fixed_case(
        "a course with two prerequisites",
        (3, [[0, 1], [1, 0], [0, 2]]),
        (3, [[0, 1], [0, 2], [1, 2]]),
        (3, [[1, 0], [2, 0], [1, 2]]),
    )
    yield fixed_case(
        "a cycle among only some of the courses",
        (4, [[0, 1], [1, 2], [2, 3], [3, 1]]),
        (4, [[1, 0], [2, 1], [3, 2], [1, 3]]),
        (5, [[1, 0], [3, 4], [4, 3]]),
    )
    yield Case("schedules that differ by one prerequisite", one_edge_back)


def large_schedules(inputs: Prerequisites) -> Iterator[Case]:
    most = inputs.sizes[-1]

    def long_cycles(rng: Random) -> list[Args]:
        at_the_end = [*shapes.path(most), (most - 1, most - 2)]
        return [inputs.from_pairs(most, pairs) for pairs in (shapes.cycle(most), at_the_end)]

    def sparse(rng: Random) -> list[Args]:
        pairs = shapes.shuffled(rng, most, shapes.random_pairs(rng, most, 5_000))
        return [inputs.from_pairs(most, pairs), inputs.from_pairs(most, [])]

    yield ambiguous_edges(inputs)
    yield diamond_chain(inputs)
    yield Case(
        "courses that each require the previous two",
        lambda rng: [
            args
            for size in (44, 100)
            for args in arrangements(inputs, rng, size, shapes.braid(size))
        ],
        EXPONENTIAL_LIMIT,
    )
    yield from deep_and_wide(inputs)
    yield Case("a cycle at the end of a long path", long_cycles, QUADRATIC_LIMIT)
    yield Case("5,000 prerequisites, and none", sparse, QUADRATIC_LIMIT)
