"""A search that finds a route, but not a shortest one."""

from graders.catalog.base.searching import SearchKata
from graders.diagnosis.frontier import frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.late_mark import find_late_mark
from graders.diagnosis.prober import NoEvidence
from graders.diagnosis.probes import (
    at_the_crossroads,
    fails_only_with_repeats,
    has_route,
    is_two_ended,
    single_searches,
    trees,
)
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.graphs.search import Search
from graders.judging import Run
from graders.sandbox.observers.log import Shape
from graders.text import route


@check("not-shortest", rank=50, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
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
    search, steps = kata.search(wrong[0].args), kata.steps_in(kata.sole_answer(wrong[0].value))
    longer = search and steps and _route_of(search, [search.start], steps)
    if not search or not longer or not all(run.is_right for run in trees(lab)):
        return None

    if _is_down_to_a_late_mark(lab, kata):
        return None  # its own check says so
    why, advice, lines = _wrong_order(lab, kata, wrong[0], search)
    message = (
        f"{tell(lab.seen, wrong[0])}. That fits {route(longer)}, a real route but a longer one."
    )
    return Evidence(f"{message} {why}", advice, lines)


def _is_down_to_a_late_mark(lab: Lab, kata: SearchKata) -> bool:
    try:
        _, search, log = at_the_crossroads(lab, kata)
    except NoEvidence:
        return False
    is_late = find_late_mark(log, search) is not None
    return is_late and not is_two_ended(lab, kata) and fails_only_with_repeats(lab)


def _wrong_order(
    lab: Lab, kata: SearchKata, run: Run, search: Search
) -> tuple[str, str, list[tuple[int, str]]]:
    """What the trace shows of why, with the advice and any line."""
    log = lab.prober.log(run)
    frontier = next(iter(frontiers(log, search)), None)
    advice = "Search breadth-first: finish each layer before you start the next."
    if is_two_ended(lab, kata):
        advice = "Advance one side by a whole layer at a time, never by single words."
        return "The two searches first met on a longer route.", advice, []
    if log.recursed and not (frontier and frontier.is_popped):
        return "A depth-first search reaches a state by whichever route comes first.", advice, []
    if frontier and frontier.event.shape is Shape.HEAP:
        return f"`{frontier.name}` is ordered by something other than distance.", advice, []
    if frontier and _takes_newest(lab, kata):
        return (
            f"`{frontier.name}` gives up its newest entry first, which makes it a stack.",
            "Push at one end and take from the other, so that each layer is finished first.",
            [
                (frontier.takes[0].event.line, "takes here"),
                (frontier.event.line, "at the same end"),
            ],
        )
    return "States must be taken in order of their distance.", advice, []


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
