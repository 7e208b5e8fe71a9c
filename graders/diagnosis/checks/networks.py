"""Checks for a search on a list of weighted edges, with or without a limit on the stops."""

from graders.catalog.cheapest_flights.flights import HIGHEST_PRICE, MOST_CITIES, Flights
from graders.diagnosis.audits import audit
from graders.diagnosis.checks.base import SLOW, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.methods.depth_first import Marking, depth_first_searches, queue_searches
from graders.diagnosis.probes import small_failures
from graders.diagnosis.wording import as_sentence
from graders.inputs.base import Args
from graders.inputs.edge_lists import EdgeLists
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.costs import in_place_relaxations, is_a_flag, marks_by_node_alone
from graders.syntax.nodes import ForEach, name_of
from graders.syntax.scopes import Variable
from graders.syntax.search import Order, Search, guards_of
from graders.tracing.invariants import Invariant

_INPUTS_TRIED = 3
_DIJKSTRA = (
    "a min-heap of (cost, node), and mark each node as visited when you pop it. That is "
    "Dijkstra's algorithm."
)

_CHEAP_DETOUR = [[1, 2, 50], [1, 3, 10], [3, 2, 10]]
# City 2 is cheaper through city 1, but only the direct flight leaves enough stops to go on.
_FEWER_STOPS_WIN = (5, [[0, 1, 10], [1, 2, 10], [0, 2, 50], [2, 3, 10], [3, 4, 10]], 0, 4, 2)
# The direct flight reaches city 2 first, but there are enough stops for the cheaper trip.
_LOWER_PRICE_WINS = (4, [[0, 2, 50], [0, 1, 10], [1, 2, 10], [2, 3, 10]], 0, 3, 2)


@check(
    "marked-on-push",
    on=WRONG,
    needs=EdgeLists,
    fixed_by=[EditKind.EARLY_MARK, EditKind.EXTRA_CHECK],
)
def final_on_push(context: CheckContext, edges: EdgeLists) -> Evidence | None:
    """Detect a search by cost that never pushes a node again."""
    title = "a node is marked visited on push, so a cheaper path is missed"
    advice = (
        "A cost is final only when its node is popped. Mark the node then, and skip any later "
        "entry for it."
    )
    return _first_arrival(context, Invariant.FINAL_ON_POP, title, advice)


@check("ignores-weights", on=WRONG, needs=EdgeLists, fixed_by=[EditKind.HEAP, EditKind.EXTRA_CHECK])
def first_arrival_wins(context: CheckContext, edges: EdgeLists) -> Evidence | None:
    """Detect a plain BFS, which keeps the cost of the path with the fewest edges."""
    title = "BFS keeps the first path to each node, which is not always the cheapest"
    advice = f"Keep the adjacency lists. Replace the queue with {_DIJKSTRA}"
    evidence = _first_arrival(context, Invariant.BY_COST, title, advice)
    return evidence and evidence._replace(is_wrong_method=True)


@check("ignores-weights", on=WRONG, needs=EdgeLists)
def depth_first_arrival(context: CheckContext, edges: EdgeLists) -> Evidence | None:
    """Detect a DFS that keeps the cost of the first path that it happens to follow."""
    code = context.observed.submission.code
    if not edges.weights or isinstance(edges, Flights) or queue_searches(code):
        return None
    for dfs in (own for own in depth_first_searches(code) if own.marks.kind is Marking.SHARED):
        for listed in (_CHEAP_DETOUR, _CHEAP_DETOUR[::-1]):
            run, control = (context.prober.run((own, 3, 1)) for own in (listed, _CHEAP_DETOUR[1:]))
            if dfs.marks.node and control.is_right and run.value == _CHEAP_DETOUR[0][-1]:
                return Evidence(
                    run,
                    "DFS keeps the first path to each node, which is not always the cheapest",
                    "Without the direct edge from node 1 to node 2, your code is right.",
                    f"Keep the adjacency lists. Replace the recursion with {_DIJKSTRA}",
                    [(code.line_of(dfs.marks.node), "blocks every later path to this node")],
                    is_proved=True,
                    is_wrong_method=True,
                )
    return None


def _first_arrival(
    context: CheckContext, invariant: Invariant, title: str, advice: str
) -> Evidence | None:
    if context.observed.kata.answer.has_equal_steps:
        return None
    for run in small_failures(context, _INPUTS_TRIED):
        for found in audit(context, run).violations[:1]:
            if found.invariant is invariant:
                message, lines = as_sentence(found.title), [(found.line, found.label)]
                return Evidence(run, title, message, advice, lines, is_proved=True)
    return None


@check("state-too-coarse", on=WRONG, needs=Flights, fixed_by=[EditKind.COARSE_MARK])
def one_price_per_city(context: CheckContext, flights: Flights) -> Evidence | None:
    """Detect a visited set, a table or a memo that lets one trip to a city rule out the others."""
    code = context.observed.submission.code
    for search in code.searches:
        marks = marks_by_node_alone(code, search)
        has_flags = any(map(is_a_flag, marks))
        # A search by stops may keep one price per city, since no later trip has fewer stops.
        if not marks or not (has_flags or search.order not in (Order.QUEUE, Order.LEVELS)):
            continue
        traps = [
            (_FEWER_STOPS_WIN, [0, 1], "costs more, but leaves enough stops to go on"),
            (_LOWER_PRICE_WINS, [0, 2], "through city 1 has one more stop, but costs less"),
        ]
        for args, rival, reason in traps if has_flags else traps[:1]:
            if run := _misled_by(context, args, rival):
                mark = next(filter(is_a_flag, marks), marks[0])
                trip = "The direct flight to city 2" if rival == [0, 1] else "The trip to city 2"
                return Evidence(
                    run,
                    f"`{code.of(mark.container)}` is keyed by the city alone, whatever the stops",
                    f"{trip} {reason}. Without the flight from {rival[0]} to {rival[1]}, your "
                    "code finds the best trip.",
                    "Keep the search, but make its state the city together with the number of "
                    "stops. Drop a trip only if another costs no more and has no more stops.",
                    [(code.line_of(mark.node), "rules out other trips to this city")],
                    is_proved=True,
                    is_wrong_method=True,
                )
    return None


def _misled_by(context: CheckContext, args: Args, rival: list[int]) -> Run | None:
    """Return a failed run that passes once a flight that the best trip does not use is removed."""
    size, flights, *rest = args
    for listed in (flights, flights[::-1]):
        run = context.prober.run((size, listed, *rest))
        if run.outcome.returned and not 0 <= _price(run) <= run.expected:
            others = [flight for flight in listed if flight[:2] != rival]
            if context.prober.run((size, others, *rest)).is_right:
                return run
    return None


@check(
    "relaxed-in-place",
    on=WRONG,
    needs=Flights,
    fixed_by=[EditKind.SAME_ROUND, EditKind.COPY, EditKind.VARIABLE],
)
def relaxed_in_place(context: CheckContext, flights: Flights) -> Evidence | None:
    """Detect too many stops that are allowed or not, depending on the order of the flights."""
    code, trip = context.observed.submission.code, [[0, 1, 10], [0, 2, 50], [1, 2, 10], [2, 3, 10]]
    chain = [[0, 1, 10], [1, 2, 10]]
    for size, listed, stops in ((3, chain, 0), (4, trip, 1)):
        run, control = (
            context.prober.run((size, own, 0, size - 1, stops)) for own in (listed, listed[::-1])
        )
        if _price(run) == 10 * (size - 1) and _price(control) == control.expected:
            sources = [own.sources[-1].node for own in in_place_relaxations(code)]
            return Evidence(
                run,
                "one round can add several flights to a trip, so it has too many stops",
                "With the flights in the opposite order, your code keeps to the limit.",
                EditKind.SAME_ROUND.value.advice,
                [(code.line_of(source), "may be from this same round") for source in sources[:1]],
                is_proved=bool(sources),
            )
    return None


@check(
    "off-by-one",
    on=WRONG,
    needs=Flights,
    fixed_by=[EditKind.OFFSET, EditKind.COMPARISON, EditKind.NUMBER],
)
def stops_for_flights(context: CheckContext, flights: Flights) -> Evidence | None:
    """Detect answers that are all right for one stop more than k, or for one fewer."""
    observed, code = context.observed, context.observed.submission.code
    for error, allowed in ((-1, "only k flights"), (1, "k + 2 flights")):
        if all(_price(run) == _price_with(context, run, error) for run in observed.small_runs):
            wrong = (run for run in observed.failures if _price(run) != run.expected)
            limit = _limit(code)
            lines = {code.line_of(read) for read in limit.reads} if limit else set()
            return Evidence(
                run := next(wrong, None),
                f"your code allows {allowed}, but a trip with k stops has k + 1 flights",
                f"Each of its prices is right for one stop {'more' if error > 0 else 'fewer'}.",
                "Decide whether you count stops or flights, and try k = 0 with a direct flight.",
                [(line, "applies the limit") for line in lines],
                is_proved=len(lines) == 1 and run is not None,
            )
    return None


@check("path-explosion", on=SLOW, needs=Flights, fixed_by=[EditKind.NO_PRUNING])
def every_trip(context: CheckContext, flights: Flights) -> Evidence | None:
    """Detect a queue or a heap that gets an entry for every trip, since nothing is remembered."""
    code, run = context.observed.submission.code, context.observed.failure
    for search in (own for own in queue_searches(code) if not own.marks):
        if curve := None if run else context.growth.exponential:
            message = curve.growth_text
        elif run and _has_a_cycle(run) and not _is_limited(code, search):
            message = "The flights form a cycle, so there is always another trip."
        else:
            return None
        return Evidence(
            run,
            "every trip is followed separately, even one that is no better than another",
            message,
            "Keep the search, and stop each trip at k + 1 flights. "
            + EditKind.NO_PRUNING.value.advice,
            [(code.line_of(search.pushes[0].node), "adds one entry for each trip")],
            is_proved=True,
            is_wrong_method=True,
        )
    return None


def _is_limited(code: Code, search: Search) -> bool:
    """Return whether k alone decides if a trip goes on, so that no trip can be endless."""
    tests = [guard.test for guard in guards_of(search.pushes[0].node)]
    tests += [own for loop in search.pop.loops if (own := getattr(loop, "test", None))]
    tests += [loop.items for loop in search.pop.loops if isinstance(loop, ForEach)]
    limit = _limit(code)
    # In `city == dst and stops <= k`, the limit only decides whether a trip is the answer.
    own = (test for test in tests if name_of(test) != "and" or test.parent in search.pop.loops)
    return any(limit in code.scopes.variables_in(test) for test in own)


def _limit(code: Code) -> Variable | None:
    """Return the parameter k."""
    return next((code.scopes.variable(own.parameters[-1].target) for own in code.entries), None)


def _has_a_cycle(run: Run) -> bool:
    """Return whether a trip from the source can come back to a city."""
    cities = run.graph and run.graph.of_places
    return cities is not None and any(
        city in cities.distances(cities.neighbors(city)) for city in cities.distances()
    )


def _price(run: Run) -> int:
    """Return the price that a run gave, or -1 for anything else, such as infinity."""
    is_a_price = type(run.value) is int and 0 <= run.value < HIGHEST_PRICE * MOST_CITIES
    return run.value if is_a_price else -1


def _price_with(context: CheckContext, run: Run, more_stops: int) -> int:
    *trip, stops = run.args
    return int(context.observed.kata.solved_input((*trip, stops + more_stops)).expected)
