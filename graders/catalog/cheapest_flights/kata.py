"""LC 787: Cheapest Flights Within K Stops."""

from collections.abc import Iterator
from itertools import permutations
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
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.catalog.cheapest_flights.flights import HIGHEST_PRICE, MOST_CITIES, Flights, LowestFare
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args

_FLIGHTS = Flights()
_LIMIT = 4.0  # enough to push every flight onto a heap once for each number of stops
_DENSE = "cities in a dense network"


def _trip(rng: Random, size: int, flights: list[list[int]], k: int) -> Args:
    """Return the input for a trip from the first city to the last, renumbered at random."""
    names = rng.sample(range(size), size)
    renamed = [[names[one], names[other], price] for one, other, price in flights]
    return size, rng.sample(renamed, len(renamed)), names[0], names[-1], k


def _priced(rng: Random, pairs: shapes.Pairs, highest: int) -> list[list[int]]:
    return [[one, other, rng.randint(1, highest)] for one, other in pairs]


def _every_tiny_network(rng: Random) -> Iterator[Args]:
    for size in (2, 3):
        for pairs in shapes.subsets(list(permutations(range(size), 2))):
            trips = (_trip(rng, size, _priced(rng, pairs, 5), k) for k in range(size))
            yield from filter(_FLIGHTS.is_legal, trips)


def _cheaper_with_more_stops(rng: Random, sizes: range = range(4, 12)) -> Iterator[Args]:
    """Yield networks where a flight that skips cities costs more than flying through them."""
    for size in [*sizes] * 20:
        near = shapes.braid(size, rng.choice((2, 2, 3)))
        flights = [
            [one, other, rng.randint(1, 4 * (other - one) ** 2)]
            for one, other in near
            if rng.random() < 0.85
        ]
        back = _priced(rng, shapes.flipped(shapes.random_pairs(rng, size, 2)), 3)
        flights = (flights + back)[: size * (size - 1) // 2]
        yield _trip(rng, size, flights, rng.randint(size // 3, size * 2 // 3))


def _longest_trips(rng: Random) -> Iterator[Args]:
    flights = [[*pair, HIGHEST_PRICE] for pair in shapes.path(MOST_CITIES)]
    for k in (MOST_CITIES - 3, MOST_CITIES - 2, MOST_CITIES - 1):
        yield _trip(rng, MOST_CITIES, flights, k)


def _remote_city(rng: Random, size: int, pairs: shapes.Pairs, k: int, *, is_served: bool) -> Args:
    """Return cheap flights among all cities but the last, which has one costly flight or none.

    So a search gains nothing by stopping at the destination, or by pruning with the best total.
    Prices are random, as they mostly are on LeetCode, which accepts code that explores ties again.
    """
    last = [[size - 2, size - 1, HIGHEST_PRICE]] if is_served else []
    return _trip(rng, size, _priced(rng, pairs, HIGHEST_PRICE // 10) + last, k)


def _dense(rng: Random, size: int, total: int, k: int) -> Iterator[Args]:
    for is_served in (False, True):
        pairs = rng.sample(list(permutations(range(size - 1), 2)), total - is_served)
        yield _remote_city(rng, size, pairs, k, is_served=is_served)


def _cases() -> Iterator[Case]:
    most = _FLIGHTS.edge_counts[-1]
    yield Case("every tiny network", _every_tiny_network)
    yield fixed_case(
        "one stop too many",
        (3, [[0, 1, 1], [1, 2, 1]], 0, 2, 0),
        (3, [[1, 2, 1], [0, 1, 1]], 0, 2, 0),
        (3, [[0, 1, 1], [1, 2, 1], [0, 2, 5]], 0, 2, 0),
    )
    yield fixed_case(
        "the cheapest way to a city uses up the stops",
        (4, [[0, 1, 1], [1, 2, 1], [0, 2, 3], [2, 3, 1]], 0, 3, 1),
        (4, [[0, 2, 3], [0, 1, 1], [1, 2, 1], [2, 3, 1]], 0, 3, 1),
        (5, [[0, 1, 1], [0, 2, 5], [1, 2, 1], [2, 3, 1], [3, 4, 1]], 0, 4, 2),
    )
    yield random_case("random networks", _FLIGHTS, 100, range(4, 10))
    yield Case("trips that get cheaper with more stops", _cheaper_with_more_stops)
    yield Case(f"a trip through {MOST_CITIES} cities", _longest_trips, _LIMIT)
    yield Case(
        "many trips among 30 cities", lambda rng: _dense(rng, 30, 400, 15), 1.0, plotted_on=_DENSE
    )
    yield Case(
        "trips with over ten stops",  # from there on, str(city) + str(stops) is ambiguous
        lambda rng: _cheaper_with_more_stops(rng, range(26, 28)),
        _LIMIT,
    )
    yield Case(
        f"{most:,} flights",
        lambda rng: _dense(rng, MOST_CITIES, most, 40),
        _LIMIT,
        plotted_on=_DENSE,
    )


def _scalings() -> list[ScalingInputs]:
    def sparse(size: int) -> Args:  # k stays the same, so that Bellman-Ford is linear
        return _trip(Random(size), size, [[*pair, 1] for pair in shapes.binary_tree(size)], 6)

    def dense(size: int) -> Args:
        pairs = shapes.complete(size - 1)
        return _remote_city(Random(size), size, pairs, size - 1, is_served=True)

    return [
        ScalingInputs("cities in a tree", (12, 25, 50, MOST_CITIES), sparse),
        ScalingInputs(_DENSE, range(4, 24, 2), dense, may_explode=True),
    ]


_STATEMENT = """There are n cities, numbered from 0. Each item [from, to, price] of flights is a
    one-way flight. You want to travel from the city src to the city dst. Every city at which you
    change planes is a stop, so a direct flight has no stops.

    Return the lowest total price of a trip that has at most k stops, or -1 if there is no such
    trip."""

KATA = Kata(
    "cheapest_flights",
    "Cheapest Flights Within K Stops",
    Family.WEIGHTED,
    order=610,
    leetcode=787,
    companies=18,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=25,
    summary=Summary(
        returns="The lowest price with at most k stops, or -1",
        passes="Bellman-Ford; BFS by stops that keeps only lower prices; Dijkstra on (city, "
        "stops); memoized DFS",
        fails="Trying every path; Dijkstra with one price per city; Bellman-Ford in place",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 2 to 100 cities, and 0 to n(n - 1)/2 flights.",
            "Every price is from 1 to 10,000.",
            "No flight lands where it took off, and no two flights have the same from and to.",
            "src and dst are different cities, and k is from 0 to n - 1.",
        ),
        examples=(
            Example(
                (4, [[0, 1, 20], [1, 2, 20], [2, 3, 20], [1, 3, 70]], 0, 3, 1),
                "Fly 0, 1, 3. The trip through cities 1 and 2 costs only 60, but has two stops.",
            ),
            Example((3, [[2, 1, 30], [1, 0, 30]], 2, 0, 0), "There is no direct flight."),
        ),
    ),
    hints=HintList(
        nudges={
            "Two trips reach the same city, and the cheaper one has made more stops. Is it safe "
            "to discard the other?": None,
            "Suppose that you know the lowest price of every city with at most i flights. How do "
            "you get the prices with at most i + 1? This is the Bellman-Ford algorithm.": None,
        },
        outline={
            "Set the price of src to 0, and every other price to infinity.": None,
            "Do k + 1 rounds, and begin each with a copy of the prices.": None,
            "For each flight, add its price to the old price of its origin. If that is lower than "
            "its destination's price in the copy, store it there.": None,
            "Return the price of dst, or -1 if it is still infinity.": None,
        },
    ),
    signature=Signature(
        "findCheapestPrice", {"n": INT, "flights": MATRIX, "src": INT, "dst": INT, "k": INT}, INT
    ),
    inputs=_FLIGHTS,
    graph=_FLIGHTS.graph,
    answer=LowestFare(),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
