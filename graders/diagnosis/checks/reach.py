"""Faults in what a search reaches: it misses a route that is there, or finds one that is not."""

from bisect import bisect_left
from itertools import permutations

from graders.catalog.base.loads import corridor_words
from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.frontier import frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.lines import is_in_a_loop, removal_in_loop, return_line
from graders.diagnosis.probes import gets_chains_right, gives_up, has_route, spellings
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip
from graders.graphs import sketches
from graders.graphs.words import Puzzle
from graders.judging import Run
from graders.text import plural, route


@check(
    "depth-cap",
    rank=38,
    on=WRONG,
    kind=SearchKata,
    mended_by=[Slip.OVERTESTED, Slip.EXTRA, Slip.NUMBER, Slip.CONDITION],
    fits_any_edit=True,
)
def depth_cap(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Chains are right up to some length, and given up on beyond it."""
    lost = [
        run
        for run in [*lab.seen.failures, *lab.seen.load_failures]
        if kata.sole_answer(run.value) == kata.no_route
    ]
    search = kata.search(lost[0].args) if lost else None
    longest = search and search.steps()
    if not longest or longest < 3 or not lab.prober.probe(sketches.SIDEWAYS).is_right:
        return None
    vocabulary = kata.vocabulary
    words = corridor_words(vocabulary, max(longest + 2, 20))

    def chain(steps: int) -> Run:
        return lab.prober.ask(Puzzle.along(words[: steps + 1]))

    most = min(longest + 1, vocabulary.sizes[-1])
    cap = bisect_left(range(1, most + 1), True, key=lambda steps: not chain(steps).is_right)
    if not 3 <= cap < most or (cap >= 4 and not lab.prober.probe(sketches.AWAY).is_right):
        return None
    failing = (chain(cap + 1), chain(most))
    if any(kata.sole_answer(run.value) != kata.no_route for run in failing):
        return None
    return Evidence(
        None,
        f"On a bare chain it is right up to {plural(cap, 'step')}, and at {cap + 1} it returns "
        f"{kata.no_route!r}. A route can be as long as there are states to pass through.",
        "Let the search end when the queue is empty, not at a fixed depth.",
    )


@check(
    "no-detour",
    rank=39,
    on=WRONG,
    kind=LadderKata,
    mended_by=[Slip.EXTRA, Slip.OVERTESTED, Slip.CONDITION],
)
def no_detour(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It is right when every step can fix a letter, and lost when the route must turn aside."""
    straight = (lab.prober.probe(sketches.straight(3, 4), it) for it in spellings(lab))
    if not gets_chains_right(lab) or not all(run.is_right for run in straight):
        return None
    advice = "Follow every neighbour, not only those that look closer to the end word."
    for sketch, turn in ((sketches.SIDEWAYS, "goes sideways"), (sketches.AWAY, "first leads away")):
        padded = sketch.respelled(lambda word: word.ljust(6, "a"))
        if all(lab.prober.probe(padded, letters).is_right for letters in spellings(lab)):
            continue  # longer words cure it, so the turn is not the trouble
        for run in (lab.prober.probe(sketch, letters) for letters in spellings(lab)):
            steps = kata.steps_in(kata.sole_answer(run.value))
            is_too_low = steps is not None and steps < len(sketch.words)
            if is_too_low or (gives_up(lab, kata, run) and run.outcome.returned):
                ladder = route(kata.right_route(run.args))
                why = f"The only ladder {turn}: {ladder}. Straight ladders are right."
                if is_too_low:
                    why += " It answers as if the words in between were always listed."
                return Evidence(run, f"{why}", advice)
    # A greedy walk survives a bare detour, where it has no choice, but not a tempting dead end.
    trap = sketches.TEMPTING_DEAD_END
    tempted = [
        lab.prober.probe(trap._replace(words=trap.words[::step]), letters)
        for step in (1, -1)
        for letters in spellings(lab)
    ]
    if (
        all(gives_up(lab, kata, run) and run.outcome.returned for run in tempted)
        and lab.prober.probe(trap.without("baa")).is_right
    ):
        why = "The word that looks closest is a dead end. Without it in the list, it is right."
        return Evidence(tempted[0], f"{why}", advice)
    return None


@check(
    "order-dependent",
    rank=60,
    on=WRONG,
    kind=LadderKata,
    explained_by=["off-by-one"],
    mended_by=[Slip.COPY, Slip.MISSING, Slip.OPERATOR],
)
def order_dependent(lab: Lab, kata: LadderKata) -> Evidence | None:
    """A route is missed in one order of the list, and found in another."""
    missed = [run for run in lab.seen.failures if has_route(kata, run) and gives_up(lab, kata, run)]
    for run in missed[:3]:
        puzzle = kata.puzzle(run.args)
        if puzzle is None or len(puzzle.words) > 6 or lab.prober.run(run.args).is_right:
            continue
        ladder = kata.right_route(run.args)[1:]
        orders = [puzzle.words[::-1], ladder + puzzle.without(*ladder).words]
        orders += [list(order) for order in permutations(puzzle.words)][:24]
        for order in orders:
            if lab.prober.ask(puzzle._replace(words=order), like=run).is_right:
                line = removal_in_loop(lab, run)
                return Evidence(
                    run,
                    f"With the list in the order {order} it is "
                    "right, and the order should not matter.",
                    "A loop skips an item when one is removed from its list." if line else "",
                    [(line, "removes while looping")],
                    is_proved=line is not None,
                )
    return None


@check(
    "gives-up-early",
    rank=37,
    on=WRONG,
    kind=SearchKata,
    mended_by=[Slip.INDENT, Slip.MOVED, Slip.EXTRA, Slip.FLOW],
)
def gives_up_early(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It answers "no route" after its first state, with the way to the goal still in its queue."""
    run = lab.prober.probe(sketches.straight(2, 2))
    search = kata.search(run.args)
    if kata.sole_answer(run.value) != kata.no_route or search is None:
        return None
    for frontier in frontiers(lab.prober.log(run), search)[:1]:
        waiting = [push.state for push in frontier.pushes if push.state != search.start]
        is_queue = frontier.is_sound and frontier.takes_as_it_pops
        if is_queue and len(frontier.takes) == 1 and waiting:
            return Evidence(
                run,
                f"It took one state from `{frontier.name}`, and gave up while "
                f"`{waiting[0]}` still waited there.",
                "Only an empty queue means that there is no route.",
                [return_line(lab, run)],
                is_proved=is_in_a_loop(lab, lab.prober.last_line(run)),
            )
    return None


@check(
    "unlisted-step",
    rank=17,
    on=WRONG,
    kind=LadderKata,
    mended_by=[Slip.UNTESTED, Slip.SPECIAL_CASE, Slip.CONDITION],
)
def unlisted_step(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It answers as if a missing word were listed, and its queue really holds that word."""
    gap = kata.vocabulary.dress(Puzzle.parse("aa bb: bb"))
    bridged = kata.vocabulary.dress(Puzzle.parse("aa bb: ab ba bb"))
    run, search = lab.prober.ask(gap), kata.search(kata.pose(bridged))
    if run.is_right or run.value != lab.prober.ask(bridged).value or search is None:
        return None
    log, _ = lab.prober.record(run.args, states=frozenset(search.states))
    for frontier in frontiers(log, search)[:1]:
        for push in frontier.pushes:
            if push.state not in (gap.begin, gap.end):
                return Evidence(
                    run,
                    f"It stepped to `{push.state}`, which is not listed.",
                    "Keep a changed word only if it is one of the words that you were given.",
                    [(push.event.line, "takes any string")],
                    is_proved=True,
                )
    return None
