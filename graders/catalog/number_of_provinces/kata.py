"""LC 547: Number of Provinces."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import isqrt
from random import Random

from graders.catalog.base.cases import Case, ScalingInputs, fixed_case
from graders.catalog.base.edge_cases import (
    QUADRATIC_LIMIT,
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
    Summary,
)
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.catalog.base.traversals import GraphProperty, components_text, count_components
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists, Network
from graders.inputs.limits import Violations, check_number, check_numbers


class _AdjacencyMatrices(EdgeLists):
    """A symmetric matrix, which is generated and shrunk as the list of its edges."""

    example = "[[1,0,1],[0,1,0],[1,0,1]]"
    sizes = range(1, 201)
    legend = "Each city is joined to those that it has a road to"

    def network(self, args: Args) -> Network:
        [matrix] = args
        pairs = shapes.complete(len(matrix))
        return Network(len(matrix), [[one, other] for one, other in pairs if matrix[one][other]])

    def as_args(self, network: Network) -> Args:
        matrix = [[0] * network.size for _ in range(network.size)]
        for city, row in enumerate(matrix):
            row[city] = 1
        for one, other in network.edges:
            matrix[one][other] = matrix[other][one] = 1
        return (matrix,)

    def violations(self, args: Args) -> Violations:
        [matrix] = args
        yield from check_number("The number of cities", len(matrix), self.sizes)
        for city, row in enumerate(matrix):
            if len(row) != len(matrix):
                yield f"isConnected must be square, but the length of row {city} is {len(row):,}."
            yield from check_numbers("Every value", row, range(2))
            yield from check_number(f"isConnected[{city}][{city}]", row[city], range(1, 2))
        for one, other in shapes.complete(len(matrix)):
            if matrix[one][other] != matrix[other][one]:
                yield f"isConnected[{one}][{other}] must equal isConnected[{other}][{one}]."

    def typed_violations(self, args: Args) -> Violations:
        return self.violations(args)


_INPUTS = _AdjacencyMatrices()


def _largest(rng: Random) -> Iterator[Args]:
    size = _INPUTS.sizes[-1]
    winding = shapes.shuffled(rng, size, shapes.path(size))
    for pairs in ([], winding, shapes.random_pairs(rng, size, size // 2), shapes.complete(size)):
        yield _INPUTS.from_pairs(size, pairs)


def _cases() -> Iterable[Case]:
    yield from small_graphs(_INPUTS)
    yield fixed_case(
        "a province whose cities are not in a row", ([[1, 0, 1], [0, 1, 0], [1, 0, 1]],)
    )
    yield fixed_case("a path through a higher city", ([[1, 0, 1], [0, 1, 1], [1, 1, 1]],))
    # These limits allow even a cubic transitive closure, which LeetCode accepts.
    yield diamond_chain(_INPUTS)._replace(large_limit=QUADRATIC_LIMIT)
    yield Case("200 cities, from no roads to all", _largest, QUADRATIC_LIMIT)


def _scalings() -> list[ScalingInputs]:
    """Measure the input in cells, because reading all of the matrix is not a waste of time."""
    tree, diamonds = edge_scalings(_INPUTS)
    cells = [side * side for side in (12, 17, 24, 34, 48, 68)]  # each about twice the last
    by_cells = ScalingInputs("cells in the matrix", cells, lambda count: tree.build(isqrt(count)))
    return [by_cells, diamonds]


_STATEMENT = """There are n cities, numbered from 0. isConnected[i][j] is 1 if a road joins cities i
    and j, and 0 if none does. Two cities are in the same province if you can drive from one to the
    other, even through other cities. A city with no roads is a province by itself.

    Return the number of provinces."""

KATA = Kata(
    "number_of_provinces",
    "Number of Provinces",
    Family.COMPONENTS,
    order=300,
    leetcode=547,
    companies=9,
    target_minutes=12,
    summary=Summary(
        returns="The number of groups of connected cities",
        passes="BFS; DFS; union-find",
        fails="Counting the islands of 1s in the matrix",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 200 cities, and isConnected is an n by n matrix of 0s and 1s.",
            "isConnected[i][j] equals isConnected[j][i], and isConnected[i][i] is 1.",
        ),
        examples=(
            Example(
                ([[1, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 1], [1, 0, 1, 1]],),
                "City 3 joins cities 0 and 2. City 1 is alone.",
            ),
            Example(([[1, 0], [0, 1]],), "There are no roads."),
        ),
    ),
    hints=HintList(
        nudges={
            "The matrix is not a map, and its cells are not places. What are the nodes, and where "
            "do you read the neighbors of one?": None,
            "One search from a city visits its whole province. How many searches do you need to "
            "visit every city?": None,
        },
        outline={
            "Keep one visited set of cities, and loop over the cities.": None,
            "At each unvisited city, add 1 to the count, and start a BFS or DFS.": None,
            "The neighbors of city i are the columns in which row i has a 1.": None,
        },
    ),
    signature=Signature("findCircleNum", {"isConnected": MATRIX}, INT),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=GraphProperty(INT, count_components, partial(components_text, "province")),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
