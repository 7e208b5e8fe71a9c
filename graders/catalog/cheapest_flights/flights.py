"""The input and the answer of cheapest_flights."""

from collections.abc import Sequence
from heapq import heappop, heappush
from operator import itemgetter
from random import Random
from typing import Any

from graders.catalog.base.answers import LeastCost
from graders.catalog.base.cases import SolvedInput
from graders.graphs.graph import Graph, State
from graders.inputs.base import Args, ExtraEncoding
from graders.inputs.edge_lists import EdgeLists, Network
from graders.inputs.limits import Violations, check_number
from graders.text import path_text, plural

MOST_CITIES, HIGHEST_PRICE = 100, 10_000


class Flights(EdgeLists):
    example = "3, [[0,1,5],[1,2,5]], 0, 2, 1"
    noun = "city"
    sizes = range(2, MOST_CITIES + 1)
    edge_counts = range(MOST_CITIES * (MOST_CITIES - 1) // 2 + 1)
    weights = range(1, HIGHEST_PRICE + 1)
    is_directed = True
    edges_name = "flights"
    end_names = ("src", "dst")
    legend = "Each arrow is a flight, and its cost is its price"

    def network(self, args: Args) -> Network:
        size, flights, src, dst, k = args
        return Network(size, flights, (src, dst), (k,))

    def as_args(self, network: Network) -> Args:
        return network.size, network.edges, *network.ends, *network.numbers

    def graph(self, args: Args) -> Graph:
        """Return the graph whose states are (city, flights taken). Its picture shows the cities."""
        cities, (*_, src, dst, k) = super().graph(args), args
        price = cities.cost
        assert price

        def neighbors(state: State) -> list[State]:
            city, taken = state
            # Code may enqueue a trip that is one flight too long, and drop it on dequeue.
            onward = cities.neighbors(city) if taken <= k + 1 else []
            return [(other, taken + 1) for other in onward]

        def label(state: State) -> str:
            city, taken = state
            flights = plural(taken, "flight") if taken <= k + 1 else "too many flights"
            return f"city {city} after {flights}"

        return Graph(
            [(src, 0)],
            neighbors,
            lambda state: state[0] == dst and state[1] <= k + 1,
            label,
            places=cities.places,
            place=itemgetter(0),
            cost=lambda state, other: price(state[0], other[0]),
            is_directed=True,
            of_places=cities,
        )

    def path_labels(self, graph: Graph, path: Sequence[State]) -> tuple[str, ...]:
        return tuple(str(city) for city, _ in path)

    def extra_encodings(self, args: Args) -> Sequence[ExtraEncoding]:
        """Solutions count the flights or the stops, and either those used or those left."""
        k = args[-1]
        return [
            ExtraEncoding(int, int),
            ExtraEncoding(int, lambda stops: stops + 1),
            ExtraEncoding(int, lambda flights_left: k + 1 - flights_left),
            ExtraEncoding(int, lambda stops_left: k - stops_left),
        ]

    def violations(self, args: Args) -> Violations:
        size, flights, *_, k = args
        yield from self.typed_violations(args)
        yield from check_number("The number of flights", len(flights), range(_pairs(size) + 1))
        yield from check_number("k", k, range(size))

    def typed_violations(self, args: Args) -> Violations:
        """Also accept more flights or stops than LeetCode allows for so few cities."""
        *_, src, dst, k = args
        yield from super().violations(args)
        if src == dst:
            yield f"src and dst must differ, but both are {src}."
        yield from check_number("k", k, range(MOST_CITIES))

    def random_network(self, rng: Random, size: int) -> Network:
        network = super().random_network(rng, size)
        k = rng.randrange(rng.choice((min(3, size), size)))
        return network._replace(edges=network.edges[: _pairs(size)], numbers=(k,))


def _pairs(size: int) -> int:
    return size * (size - 1) // 2


class LowestFare(LeastCost):
    no_path_case = "no trip has at most k stops"

    def solve(self, test: SolvedInput) -> int:
        return _cheapest_trip(*test.args)[0]

    def correct_path(self, test: SolvedInput, actual: Any = None) -> list[State]:
        return [(city, taken) for taken, city in enumerate(_cheapest_trip(*test.args)[1])]

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        if (reason := super().failure_reason(test, actual)) is None or type(actual) is not int:
            return reason
        size, flights, src, dst, k = test.args
        for stops in (k + 1, size):  # the usual bugs allow one stop too many, or any number
            price, trip = _cheapest_trip(size, flights, src, dst, stops)
            if trip and price == actual:
                over = f"has {plural(len(trip) - 2, 'stop')}, and k is {k}"
                return f"The trip {path_text(map(str, trip))} costs {price:,}, but {over}."
        if test.expected == self.no_path:
            return f"No trip from city {src} to city {dst} has at most {plural(k, 'stop')}."
        return ""


def _cheapest_trip(
    size: int, flights: list[list[int]], src: int, dst: int, k: int
) -> tuple[int, list[int]]:
    """Return the lowest price and the cities of that trip, or (-1, []).

    Trips are taken in order of price, so a later one matters only if it has fewer flights. This
    skips most states of the graph, of which a large test has 10,000.
    """
    leaving: list[list[list[int]]] = [[] for _ in range(size)]
    for flight in flights:
        leaving[flight[0]].append(flight)
    fewest = [k + 2] * size
    heap = [(0, 0, [src])]
    while heap:
        total, taken, trip = heappop(heap)
        if taken < fewest[trip[-1]]:
            if trip[-1] == dst:
                return total, trip
            fewest[trip[-1]] = taken
            for _, city, price in leaving[trip[-1]]:
                if taken + 1 < fewest[city]:
                    heappush(heap, (total + price, taken + 1, [*trip, city]))
    return -1, []
