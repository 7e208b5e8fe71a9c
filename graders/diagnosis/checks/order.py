"""A search that finds a route, but not a shortest one."""

from itertools import pairwise

from graders.catalog.base.searching import SearchKata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.frontier import frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.late_mark import find_late_mark
from graders.diagnosis.lines import recursive_calls
from graders.diagnosis.probes import (
    at_the_crossroads,
    fails_only_with_repeats,
    has_route,
    is_two_ended,
    single_searches,
    trees,
)
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip
from graders.graphs.search import Search
from graders.judging import Run
from graders.sandbox.log import Shape
from graders.text import route


@check(
    "not-shortest",
    rank=50,
    on=WRONG,
    kind=SearchKata,
    explained_by=["off-by-one"],
    mended_by=[Slip.STACK, Slip.HALF_LAYER, Slip.HEAP, Slip.MISSING],
)
def not_shortest(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It finds a real route whenever there is one, but at times a longer one."""
    runs = [r for r in single_searches(lab, kata) if has_route(kata, r) and r.outcome.returned]
    wrong = [run for run in runs if not run.is_right]
    if not wrong or not kata.has_equal_steps:
        return None
    for run in wrong:
        steps = kata.steps_in(kata.sole_answer(run.value))
        if steps is None or steps <= (kata.steps_in(kata.sole_answer(run.expected)) or 0):
            return None
    run = wrong[0]
    search, steps = kata.search(run.args), kata.steps_in(kata.sole_answer(run.value))
    longer = search and steps and _route_of(search, [search.start], steps)
    if not search or not longer or not all(it.is_right for it in trees(lab)):
        return None
    if _is_down_to_a_late_mark(lab, kata):
        return None  # its own check says so
    seen = f"That fits {route(longer)}, a real route but a longer one."
    if order := _wrong_order(lab, kata, run, search):
        return order._replace(run=run, seen=f"{seen} {order.seen}", is_proved=True)
    return Evidence(run, seen)


def _is_down_to_a_late_mark(lab: Lab, kata: SearchKata) -> bool:
    try:
        _, search, log = at_the_crossroads(lab, kata)
    except NoEvidence:
        return False
    is_late = find_late_mark(log, search) is not None
    return is_late and not is_two_ended(lab, kata) and fails_only_with_repeats(lab)


def _wrong_order(lab: Lab, kata: SearchKata, run: Run, search: Search) -> Evidence | None:
    """What the trace shows of why."""
    log = lab.prober.log(run)
    frontier = next(iter(frontiers(log, search)), None)
    advice = "Search breadth-first: finish each layer before you start the next."
    if is_two_ended(lab, kata):
        takes = _changes_sides_in_mid_layer(lab, kata)
        if not takes:
            return None
        return Evidence(
            None,
            "It changes sides before a layer is finished, so the two can first meet too far out.",
            "Advance one side by a whole layer at a time, never by single words.",
            [(line, "takes one word, not a layer") for line in takes],
        )
    if log.recursed and not (frontier and frontier.is_popped):
        lines = [(line, "goes deeper first") for line in recursive_calls(lab)[:1]]
        why = "It searches depth-first, and so reaches a state by whichever route comes first."
        return Evidence(None, why, advice, lines) if len(recursive_calls(lab)) == 1 else None
    if frontier and frontier.event.shape is Shape.HEAP:
        why = f"`{frontier.name}` is a heap, and gave up its states in another order than distance."
        depths = [search.distances().get(take.state, 0) for take in frontier.takes]
        lines = [(frontier.event.line, "sets the order")]
        advice = (
            "A guess at what is left must come on top of the steps so far, and never overshoot."
        )
        return Evidence(None, why, advice, lines) if depths != sorted(depths) else None
    if frontier and _takes_newest(lab, kata):
        return Evidence(
            None,
            f"`{frontier.name}` gives up its newest entry first, which makes it a stack.",
            "Push at one end and take from the other, so that each layer is finished first.",
            [
                (frontier.takes[0].event.line, "takes here"),
                (frontier.event.line, "at the same end"),
            ],
        )
    return None


def _changes_sides_in_mid_layer(lab: Lab, kata: SearchKata) -> list[int]:
    """The lines that take states, if a layer was left half done while the other side moved."""
    _, search, log = at_the_crossroads(lab, kata)
    places = {
        state: (root, depth)
        for root in (search.start, search.goal)
        for state, depth in search.distances(root).items()
    }
    popped = [it for it in frontiers(log, search) if it.is_sound and it.takes_as_it_pops]
    takes = sorted({take for it in popped for take in it.takes if take.state in places})
    stretches = [places[a.state] for a, b in pairwise(takes) if places[a.state] != places[b.state]]
    is_resumed = len(stretches) > len(set(stretches))
    return list(dict.fromkeys(take.event.line for take in takes))[:2] if is_resumed else []


def _takes_newest(lab: Lab, kata: SearchKata) -> bool:
    _, search, log = at_the_crossroads(lab, kata)
    for frontier in frontiers(log, search)[:1]:
        first_layer = [push.state for push in frontier.pushes if push.parent == 0]
        second = [take.state for take in frontier.takes[1:2]]
        return frontier.is_popped and len(first_layer) > 1 and second == first_layer[-1:]
    return False


def _route_of(search: Search, path: list[str], steps: int) -> list[str] | None:
    if path[-1] == search.goal or len(path) > steps or len(search.states) > 14:
        return path if path[-1] == search.goal and len(path) == steps + 1 else None
    onward = (state for state in search.neighbours(path[-1]) if state not in path)
    return next(filter(None, (_route_of(search, [*path, it], steps) for it in onward)), None)
