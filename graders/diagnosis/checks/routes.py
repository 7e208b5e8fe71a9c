"""Faults in the order, depth and counting of the search."""

from bisect import bisect_left
from itertools import permutations
from random import Random

from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.checks.answers import has_route, single_searches
from graders.diagnosis.checks.marking import at_the_crossroads, overwrites
from graders.diagnosis.checks.neighbours import gives_up
from graders.diagnosis.frontier import frontiers, searches_from_both_ends
from graders.diagnosis.lab import Lab, NoEvidence
from graders.diagnosis.late_mark import find_late_mark
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.graphs import shapes, sketches
from graders.graphs.search import Search
from graders.graphs.words import Puzzle
from graders.judging import Run
from graders.sandbox.observers.log import WHOLE, Act, Shape
from graders.text import plural, route


def chains(lab: Lab) -> list[Run]:
    """Bare chains of one to four steps, on which there is nothing to choose."""
    return [lab.probe(sketches.straight(steps, 4)) for steps in (1, 2, 3, 4)]


def gets_chains_right(lab: Lab) -> bool:
    return all(run.is_right for run in chains(lab))


def trees(lab: Lab) -> list[Run]:
    """Chains with dead ends on them: there is still only one route."""
    rng = Random(0)
    grown = [sketches.with_branches(sketches.straight(n, 4), rng, n + extra) for n, extra in _TREES]
    orders = [it._replace(words=it.words[::step]) for it in grown for step in (1, -1)]
    return [lab.probe(tree, letters) for tree in orders for letters in _spellings(lab)]


_TREES = ((1, 1), (2, 1), (2, 2), (2, 4), (3, 3), (3, 6), (4, 6))


def _spellings(lab: Lab) -> list[str]:
    assert isinstance(lab.kata, SearchKata)
    letters = lab.kata.vocabulary.letters[:4]
    return [letters, letters[::-1]]


def is_two_ended(lab: Lab, kata: SearchKata) -> bool:
    try:
        _, search, log = at_the_crossroads(lab, kata)
    except NoEvidence:
        return False
    return searches_from_both_ends(log, search)


@check("depth-cap", rank=38, on=WRONG, kind=SearchKata)
def depth_cap(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Chains are right up to some length, and given up on beyond it."""
    lost = [run for run in lab.failures + lab.load_failures if lab.answer(run) == kata.no_route]
    search = kata.search(lost[0].args) if lost else None
    longest = search and search.steps()
    if not longest or longest < 3 or not lab.probe(sketches.SIDEWAYS).is_right:
        return None
    vocabulary = kata.vocabulary
    length = vocabulary.length_near(5 if longest > 8 else len(search.start) if search else 5)
    words = shapes.corridor(Random(0), vocabulary.letters, max(length, 5), max(longest + 2, 20))

    def chain(steps: int) -> Run:
        return lab.ask(Puzzle.along(words[: steps + 1]))

    most = min(longest + 1, vocabulary.sizes[-1])
    cap = bisect_left(range(1, most + 1), True, key=lambda steps: not chain(steps).is_right)
    if not 3 <= cap < most or (cap >= 4 and not lab.probe(sketches.AWAY).is_right):
        return None
    failing = (chain(cap + 1), chain(most))
    if any(lab.answer(run) != kata.no_route for run in failing):
        return None
    return Evidence(
        f"On a bare chain it is right up to {plural(cap, 'step')}, and at {cap + 1} it returns "
        f"{kata.no_route!r}. A route can be as long as there are states to pass through.",
        "Let the search end when the queue is empty, not at a fixed depth.",
        [(_line_with_number(lab, cap), "the cap")],
    )


def _line_with_number(lab: Lab, cap: int) -> int | None:
    import ast

    lines = {
        node.lineno
        for node in ast.walk(lab.source.tree)
        if isinstance(node, ast.Constant) and node.value in range(max(cap - 1, 3), cap + 3)
    }
    return lines.pop() if len(lines) == 1 else None


@check("no-detour", rank=39, on=WRONG, kind=LadderKata)
def no_detour(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It is right when every step can fix a letter, and lost when the route must turn aside."""
    if not gets_chains_right(lab):
        return None
    advice = "Follow every neighbour, not only those that look closer to the end word."
    for sketch, turn in ((sketches.SIDEWAYS, "goes sideways"), (sketches.AWAY, "first leads away")):
        for run in (lab.probe(sketch, letters) for letters in _spellings(lab)):
            steps = kata.steps_in(lab.answer(run))
            is_too_low = steps is not None and steps < len(sketch.words)
            if is_too_low and lab.probe("aaa bcd: bcd").is_right and _jumps(lab):
                return None
            if is_too_low or gives_up(lab, kata, run):
                ladder = route(kata.right_route(run.args))
                why = f"The only ladder {turn}: {ladder}. Straight ladders are right."
                return Evidence(f"{lab.tell(run)}. {why}", advice)
    # A greedy walk survives a bare detour, where it has no choice, but not a tempting dead end.
    trap = sketches.TEMPTING_DEAD_END
    tempted = [
        lab.probe(trap._replace(words=trap.words[::step]), letters)
        for step in (1, -1)
        for letters in _spellings(lab)
    ]
    if all(gives_up(lab, kata, run) for run in tempted) and lab.probe(trap.without("baa")).is_right:
        why = "The word that looks closest is a dead end. Without it in the list, it is right."
        return Evidence(f"{lab.tell(tempted[0])}. {why}", advice)
    return None


def _jumps(lab: Lab) -> bool:
    return not lab.probe("aa bb: bb").is_right


@check("bad-meeting", rank=41, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
def bad_meeting(lab: Lab, kata: SearchKata) -> Evidence | None:
    """A search from both ends goes wrong on a bare chain, where its halves cannot miss."""
    runs = [*chains(lab), lab.probe(sketches.straight(5, 5))]
    failed = [run for run in runs if not run.is_right and run.outcome.returned]
    if not failed or not kata.counts or not is_two_ended(lab, kata):
        return None
    right = [str(steps) for steps, run in enumerate(runs, 1) if run.is_right]
    others = f" It is right at {', '.join(right)} steps." if right else ""
    return Evidence(
        f"{lab.tell(failed[0])}. That is a bare chain, so the two searches pass each other, or "
        f"miscount where they meet.{others}",
        "Work through chains of one, two and three steps. Test for a meeting before you skip a "
        "word as seen, and count the meeting word once.",
        [(lab.last_line(failed[0]), "returns it")],
    )


@check("layer-miscount", rank=42, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
def layer_miscount(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It finds the only route that there is, and gives it the wrong length."""
    if not kata.counts or not any(run.outcome.returned for run in lab.failures):
        return None
    bare, branched = chains(lab), trees(lab)
    if any(kata.steps_in(lab.answer(run)) is None for run in bare[1:] + branched[4:]):
        return None

    def error(run: Run) -> int:
        return int(lab.answer(run) - kata.sole_answer(run.expected))

    if any(type(lab.answer(run)) is not int for run in bare + branched):
        return None
    if len({lab.answer(run) for run in bare}) == 1 and not lab.probe(sketches.NO_ROUTE[1]).is_right:
        return None  # one answer for everything is no search at all
    offsets = {error(run) for run in bare[1:]}
    if len(offsets) > 1:
        run, why = next(run for run in bare if not run.is_right), "That is a bare chain"
    else:
        wrong = [run for run in branched if error(run) not in (0, *offsets)]
        if not wrong:
            return None
        run, why = wrong[0], "There is only one route, but dead ends beside it change the answer"
    return Evidence(
        f"{lab.tell(run)}. {why}, so the count does not go up exactly once per layer.",
        "Carry each state's distance with it, or fix the layer's size before you take any of it "
        "and count once when it is done.",
        [(_counter_line(lab, run), "counts here")],
    )


def _counter_line(lab: Lab, run: Run) -> int | None:
    """The line that steps the variable which the return statement reads."""
    log = lab.log(run)
    returned = lab.code_at(log.last_line or 0)
    values: dict[str, int] = {}
    lines = set()
    for event in log.events:
        if event.act is Act.BIND and event.name in returned.replace("+", " ").split():
            value = dict(event.fields).get(WHOLE)
            if isinstance(value, int):
                if values.get(event.name) == value - 1:
                    lines.add(event.line)
                values[event.name] = value
    return lines.pop() if len(lines) == 1 else None


@check("not-shortest", rank=50, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
def not_shortest(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It finds a real route whenever there is one, but at times a longer one."""
    runs = [r for r in single_searches(lab, kata) if has_route(kata, r) and r.outcome.returned]
    wrong = [run for run in runs if not run.is_right]
    if not wrong or not kata.has_equal_steps:
        return None
    for run in wrong:
        steps = kata.steps_in(lab.answer(run))
        if steps is None or steps <= (kata.steps_in(kata.sole_answer(run.expected)) or 0):
            return None
    search, steps = kata.search(wrong[0].args), kata.steps_in(lab.answer(wrong[0]))
    longer = search and steps and _route_of(search, [search.start], steps)
    if not search or not longer or not all(run.is_right for run in trees(lab)):
        return None

    log = lab.log(wrong[0])
    frontier = next(iter(frontiers(log, search)), None)
    lines: list[tuple[int | None, str]] = []
    how = "States must be taken in order of their distance."
    advice = "Search breadth-first: finish each layer before you start the next."
    if is_two_ended(lab, kata):
        how = "The two searches first met on a longer route."
        advice = "Advance one side by a whole layer at a time, never by single words."
    elif log.recursed and not (frontier and frontier.is_popped):
        how = "A depth-first search takes the first route that it finds, not the shortest."
    elif frontier and frontier.event.shape is Shape.HEAP:
        how = f"`{frontier.name}` hands out states in an order that is not their distance."
    elif frontier and _takes_newest(lab, kata):
        how = f"`{frontier.name}` gives up its newest entry first, which makes it a stack."
        advice = "Take the oldest entry, so that each layer is finished before the next."
        lines = [(frontier.takes[0].event.line, "takes the newest")]
    elif find_late_mark(*at_the_crossroads(lab, kata)[:0:-1]) and overwrites(lab):
        return None  # the late mark is the cause, and its own check says so
    message = f"{lab.tell(wrong[0])}. That fits {route(longer)}, a real route but a longer one."
    return Evidence(f"{message} {how}", advice, lines)


def _takes_newest(lab: Lab, kata: SearchKata) -> bool:
    _, search, log = at_the_crossroads(lab, kata)
    for frontier in frontiers(log, search)[:1]:
        first_layer = [push.state for push in frontier.pushes if push.parent == 0]
        is_last_first = len(first_layer) > 1 and frontier.takes[1].state == first_layer[-1]
        return frontier.is_popped and is_last_first
    return False


def _route_of(search: Search, path: list[str], steps: int) -> list[str] | None:
    if path[-1] == search.goal or len(path) > steps or len(search.states) > 14:
        return path if path[-1] == search.goal and len(path) == steps + 1 else None
    onward = (state for state in search.neighbours(path[-1]) if state not in path)
    return next(filter(None, (_route_of(search, [*path, it], steps) for it in onward)), None)


@check("order-dependent", rank=60, on=WRONG, kind=LadderKata, explained_by=["off-by-one"])
def order_dependent(lab: Lab, kata: LadderKata) -> Evidence | None:
    """A route is missed in one order of the list, and found in another."""
    missed = [run for run in lab.failures if has_route(kata, run) and gives_up(lab, kata, run)]
    for run in missed[:3]:
        puzzle = kata.puzzle(run.args)
        if puzzle is None or len(puzzle.words) > 6 or lab.run(run.args).is_right:
            continue
        ladder = kata.right_route(run.args)[1:]
        orders = [puzzle.words[::-1], ladder + puzzle.without(*ladder).words]
        orders += [list(order) for order in permutations(puzzle.words)][:24]
        for order in orders:
            if lab.ask(puzzle._replace(words=order), like=run).is_right:
                removals = [
                    event.line
                    for event in lab.log(run).events
                    if event.act is Act.REMOVE
                    and event.shape is Shape.SEQUENCE
                    and _is_inside_loop_over(lab, event.line, event.name)
                ]
                return Evidence(
                    f"{lab.tell(run)}. With the list in the order [{', '.join(order)}] it is "
                    "right, and the order should not matter.",
                    "Make sure that every edge runs both ways, that no bucket overwrites another "
                    "word, and that nothing is removed from a list while you loop over it.",
                    [(line, "removes while looping") for line in removals[:1]],
                )
    return None


def _is_inside_loop_over(lab: Lab, line: int, name: str) -> bool:
    import ast

    return any(
        isinstance(node, ast.For)
        and node.lineno < line <= (node.end_lineno or 0)
        and ast.unparse(node.iter) in (name, f"enumerate({name})")
        for node in ast.walk(lab.source.tree)
    )
