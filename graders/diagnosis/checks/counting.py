"""Faults in counting the steps of a route that was found."""

from graders.catalog.base.searching import SearchKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.probes import chains, has_route, is_two_ended, single_searches, trees
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip
from graders.graphs import sketches
from graders.judging import Run
from graders.text import plural, series


@check(
    "off-by-one",
    rank=20,
    on=WRONG,
    kind=SearchKata,
    explains_all=False,
    mended_by=[Slip.NUMBER, Slip.OFFSET, Slip.MOVED],
)
def off_by_one(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Every reachable answer is off by the same 1."""
    if not kata.counts:
        return None
    runs = [r for r in single_searches(lab, kata) if has_route(kata, r) and r.outcome.returned]
    if _common_error(kata, runs) not in (1, -1):
        runs = chains(lab) + trees(lab)  # with one route each, a second fault has less to spoil
    error = _common_error(kata, runs)
    if error not in (1, -1):
        return None
    if kata.counts == "words":
        rule = "The problem counts words, with both ends included: one step makes 2."
    else:
        rule = "The problem counts steps, and the start is not one: a single change makes 1."
    return Evidence(
        next(run for run in runs if not run.is_right),
        f"Longer routes come out 1 too {'high' if error > 0 else 'low'} as well. {rule}",
        "Work a one-step case through by hand: what does the count start at, and is it returned "
        "before or after it goes up?",
    )


def _common_error(kata: SearchKata, runs: list[Run]) -> int:
    """The one amount by which routes of several lengths are all off, or else 0."""
    if any(type(kata.sole_answer(run.value)) is not int for run in runs):
        return 0
    # A short cut for ends that are neighbours may well be right.
    longer = [run for run in runs if (kata.steps_in(kata.sole_answer(run.expected)) or 0) > 1]
    errors = {_error(kata, run) for run in longer}
    lengths = {kata.sole_answer(run.expected) for run in longer}
    return errors.pop() if len(errors) == 1 and len(lengths) >= 3 else 0


def _error(kata: SearchKata, run: Run) -> int:
    return int(kata.sole_answer(run.value) - kata.sole_answer(run.expected))


@check(
    "bad-meeting",
    rank=41,
    on=WRONG,
    kind=SearchKata,
    explained_by=["off-by-one"],
    mended_by=[Slip.MOVED, Slip.OFFSET, Slip.OVERTESTED, Slip.CONDITION, Slip.UNTESTED],
)
def bad_meeting(lab: Lab, kata: SearchKata) -> Evidence | None:
    """A search from both ends goes wrong on a bare chain, where its halves cannot miss."""
    runs = [*chains(lab), lab.prober.probe(sketches.straight(5, 5))]
    failed = [run for run in runs if not run.is_right and run.outcome.returned]
    if not failed or not kata.counts or not is_two_ended(lab, kata):
        return None
    right = [plural(steps, "step") for steps, run in enumerate(runs, 1) if run.is_right]
    others = f" It is right at {series(right)}." if right else ""
    return Evidence(failed[0], f"It searches from both ends, and that is a bare chain.{others}")


@check(
    "layer-miscount",
    rank=42,
    on=WRONG,
    kind=SearchKata,
    explained_by=["off-by-one"],
    mended_by=[Slip.LAYER_LOOP, Slip.INDENT, Slip.MOVED],
)
def layer_miscount(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It finds the only route that there is, and gives it the wrong length."""
    if not kata.counts or not any(run.outcome.returned for run in lab.seen.failures):
        return None
    bare, branched = chains(lab), trees(lab)
    # On a single step, a count that starts too low looks like the answer for no route.
    longer = [run for run in bare + branched if kata.steps_in(kata.sole_answer(run.expected)) != 1]
    if any(kata.steps_in(kata.sole_answer(run.value)) is None for run in longer):
        return None
    if any(type(kata.sole_answer(run.value)) is not int for run in bare + branched):
        return None
    is_constant = len({kata.sole_answer(run.value) for run in bare}) == 1
    if is_constant and not lab.prober.probe(sketches.NO_ROUTE[1]).is_right:
        return None  # one answer for everything is no search at all
    offsets = {_error(kata, run) for run in bare[1:]}
    if len(offsets) > 1:
        run = next(run for run in bare if not run.is_right)
        return Evidence(run, "That is a bare chain, and the error changes with its length.")
    for run in branched:
        if _error(kata, run) not in (0, *offsets):
            return Evidence(
                run, "There is only one route, but dead ends beside it change the answer."
            )
    return None
