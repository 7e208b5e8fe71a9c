"""LC 815: Bus Routes. A solution's state may be a stop or a bus."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, members
from graders.inputs.base import Args
from graders.inputs.bus_networks import STOPS, BusNetworks

_NETWORKS = BusNetworks()


def _graph(args: Args) -> Graph:
    routes, source, target = args
    buses = defaultdict[int, list[int]](list, {source: [], target: []})
    for bus, route in enumerate(routes):
        for stop in route:
            buses[stop].append(bus)

    def rides(stop: int) -> list[list[int]]:
        return [routes[bus] for bus in buses[stop]]

    def transfers(bus: int) -> list[list[int]]:
        return [buses[stop] for stop in routes[bus]]

    by_bus = Graph(
        buses[source],
        members(transfers),
        buses[target].__contains__,
        "bus {}".format,
        places=range(len(routes)),
        groups=transfers,
    )
    return Graph.between(
        source,
        target,
        members(rides),
        label="stop {}".format,
        places=buses,
        groups=rides,
        views=[by_bus],
    )


def _chain(count: int, length: int, shared: int = 1) -> Args:
    """Return routes that each share stops with the next, listed from the target's end."""
    routes = [
        [*range(bus * (length - shared), bus * (length - shared) + length)] for bus in range(count)
    ]
    return routes[::-1], 0, routes[-1][-1]


_OVERLAPPING = ScalingInputs(
    "routes in a chain, each sharing two stops with the next",
    range(2, 24, 2),
    lambda count: _chain(count, 4, shared=2),
    may_explode=True,
)


def _diamonds(legs: int, names: Sequence[int] = STOPS) -> Args:
    """Return a trip of `legs` rides, each with a choice of two buses and two stops to change at."""
    routes = [[*names[2 * leg : 2 * leg + 4]] for leg in range(legs) for _ in range(2)]
    return routes, names[0], routes[-1][-1]


def _diamonds_in_any_order(rng: Random) -> Iterator[Args]:
    """Yield the `_diamonds` input with three orders of buses and three numberings of stops.

    A search that expands duplicates is exponential only if it follows the chain from the source,
    and a heap may be ordered by either number, ascending or descending.
    """
    for names in (STOPS, STOPS[::-1], rng.sample(STOPS, 200)):
        routes, *ends = _diamonds(60, names)
        for listed in (routes, routes[::-1], rng.sample(routes, len(routes))):
            yield listed, *ends


def _copies(count: int, length: int) -> Args:
    return [[*range(length)] for _ in range(count - 1)] + [[length, length + 1]], 0, length


def _star(count: int) -> Args:
    return [[0, stop] for stop in range(1, count)] + [[count, count + 1]], 0, count


def _cases() -> Iterable[Case]:
    def small_stops(rng: Random) -> list[Args]:
        return [_NETWORKS.draw(rng, rng.randint(2, 12), first=0) for _ in range(200)]

    def shuffled(rng: Random) -> Iterator[Args]:
        for count in (2, 3, 4, 5, 7, 12):
            routes, *ends = _chain(count, 3)
            yield routes, *ends
            yield [rng.sample(route, 3) for route in rng.sample(routes, count)], *ends

    def long_routes(rng: Random) -> list[Args]:
        stops = rng.sample(STOPS, 99_999)
        return [
            ([stops[:50_000], stops[50_000:]], stops[0], stops[-1]),
            ([stops], stops[0], stops[-1]),
        ]

    def duplicated(rng: Random) -> list[Args]:
        routes, *ends = _chain(250, 3)
        return [([*routes, *(route[::-1] for route in routes)], *ends)]

    last = STOPS[-1]
    return [
        fixed_case(
            "source equals target", ([[0]], 4, 4), ([[1, 2]], 1, 1), ([[1, 2], [2, 3]], 2, 2)
        ),
        fixed_case(
            "a source or target with no bus",
            ([[3]], 5, 7),
            ([[1, 2]], 5, 2),
            ([[1, 2]], 1, 5),
            ([[1, 2]], last, 0),
        ),
        fixed_case(
            "one bus", ([[0, last]], last, 0), ([[4, 5, 6, 7]], 7, 5), ([[1], [2], [1, 2]], 1, 2)
        ),
        fixed_case(
            "many buses at one stop",
            ([[0, 1], [1, 2], [1, 3], [1, 4], [1, 5]], 0, 5),
            ([[0, 1], [0, 2], [0, 3], [3, 4]], 0, 4),
        ),
        Case("chains in any order", shuffled),
        Case("stop numbers that are also bus numbers", small_stops),
        random_case("random networks", _NETWORKS, 150, range(6, 24)),
        Case(
            "a chain of 500 short routes",
            lambda _: [_OVERLAPPING.build(500)],
            2.0,
            plotted_on=_OVERLAPPING.name,
        ),
        Case("a chain in which two buses run each route", duplicated, 2.0),
        Case("a chain of diamonds, in any order", _diamonds_in_any_order, 1.0),
        Case("500 buses from one stop", lambda _: [_star(500)], 2.0),
        Case("routes of 50,000 stops and more", long_routes, 2.0),
        # These two limits allow comparing every pair of routes, or marking only buses as visited.
        Case("a chain of 500 long routes", lambda _: [_chain(500, 200)], 6.0),
        Case("499 copies of one route", lambda _: [_copies(500, 200)], 6.0),
    ]


def _scalings() -> list[ScalingInputs]:
    def one_route(size: int) -> Args:
        return [[*range(size)], [size, size + 1]], 0, size

    def branches(count: int) -> Args:
        forks = [[stop, 2 * stop + 1, 2 * stop + 2] for stop in range(count)]
        return [*forks, [3 * count]], 0, 3 * count

    def backwards(legs: int) -> Args:
        routes, *ends = _diamonds(legs, range(2 * legs + 2)[::-1])
        return routes[::-1], *ends

    counts = (15, 30, 60, 120, 240, 480)
    return [
        ScalingInputs("routes in a binary tree", counts, branches),
        ScalingInputs("stops on one route", counts[2:], one_route, is_dense=True, is_grouped=True),
        ScalingInputs(
            "copies of one route", counts, lambda count: _copies(count, 4), is_grouped=True
        ),
        ScalingInputs("diamonds", range(2, 24, 2), _diamonds, may_explode=True),
        ScalingInputs("diamonds, listed backward", range(2, 24, 2), backwards, may_explode=True),
        _OVERLAPPING,
    ]


_STATEMENT = """routes[i] lists the stops of bus i, which repeats its route forever. You can board
    a bus at any of its stops and get off at any other. You can travel only by bus.

    Return the minimum number of buses that you must take to get from stop source to stop target,
    or -1 if that is impossible."""

KATA = Kata(
    "bus_routes",
    "Bus Routes",
    Family.STATES,
    order=83,
    leetcode=815,
    companies=18,
    target_minutes=20,
    summary=Summary(
        returns="Buses taken, or -1",
        passes=(
            "Marking stops and buses as visited. With a note: marking only buses, or comparing all "
            "routes"
        ),
        fails="Rescanning routes; mishandling stops with no bus",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 500 routes, with at most 100,000 stops in total. Each route has at "
            "least one stop, and no duplicates.",
            "Every stop, including source and target, is a number from 0 to 999,999.",
            "source may equal target. Either one may be a stop that no bus visits.",
        ),
        examples=(
            Example(
                ([[3, 8, 5], [9, 4], [5, 6, 9]], 3, 4),
                "Take three buses, changing at stop 5 and at stop 9.",
            ),
            Example(([[1, 2], [3, 4]], 1, 4), "The two routes have no stop in common."),
        ),
    ),
    hints=HintList(
        nudges={
            "Staying on a bus is free. Only boarding one counts. So what should one edge of your "
            "graph be?": None,
            "Map each stop to the buses that visit it. A route can have 100,000 stops, so never "
            "scan the same route twice.": None,
        },
        outline={
            "Build a map from each stop to its buses.": None,
            "Enqueue (source, 0), then dequeue one stop at a time.": Milestone.QUEUE,
            "Take each bus at that stop that you have not taken yet, "
            "and mark the bus as visited.": None,
            "Mark each unvisited stop of that bus as visited when "
            "you enqueue it.": Milestone.VISITED,
        },
    ),
    signature=Signature(
        "numBusesToDestination", {"routes": MATRIX, "source": INT, "target": INT}, INT
    ),
    inputs=_NETWORKS,
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
