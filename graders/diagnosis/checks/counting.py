"""Faults in counting the steps of a route that was found."""

from graders.catalog.base.searching import SearchKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.lines import counter_line, return_line
from graders.diagnosis.probes import chains, has_route, is_two_ended, single_searches, trees
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.graphs import sketches
from graders.judging import Run
from graders.text import plural, series


@check("off-by-one", rank=20, on=WRONG, kind=SearchKata, explains_all=False)
def off_by_one(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Every reachable answer is off by the same 1."""
    if not kata.counts:
        return None
    runs = [r for r in single_searches(lab, kata) if has_route(kata, r) and r.outcome.returned]
    if _common_error(lab, kata, runs) not in (1, -1):
        runs = chains(lab) + trees(lab)  # with one route each, a second fault has less to spoil
    error = _common_error(lab, kata, runs)
    if error not in (1, -1):
        return None
    run = next(run for run in runs if not run.is_right)
    if kata.counts == "words":
        rule = "The problem counts words, with both ends included: one step makes 2."
    else:
        rule = "The problem counts steps, and the start is not one: a single change makes 1."
    return Evidence(
        f"{tell(lab.seen, run)}, and longer routes come out 1 too {'high' if error > 0 else 'low'} "
        f"as well. {rule}",
        "Work that one-step case through by hand: what does the count start at, and is it "
        "returned before or after it goes up?",
        [(lab.prober.last_line(run), "returns the count")],
    )


def _common_error(lab: Lab, kata: SearchKata, runs: list[Run]) -> int:
    """The one amount by which routes of several lengths are all off, or else 0."""
    if any(type(kata.sole_answer(run.value)) is not int for run in runs):
        return 0
    # A short cut for ends that are neighbours may well be right.
    longer = [run for run in runs if kata.steps_in(kata.sole_answer(run.expected)) != 1]
    errors: set[int] = {
        kata.sole_answer(run.value) - kata.sole_answer(run.expected) for run in longer
    }
    lengths = {kata.sole_answer(run.expected) for run in longer}
    return errors.pop() if len(errors) == 1 and len(lengths) >= 3 else 0


@check("bad-meeting", rank=41, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
def bad_meeting(lab: Lab, kata: SearchKata) -> Evidence | None:
    """A search from both ends goes wrong on a bare chain, where its halves cannot miss."""
    runs = [*chains(lab), lab.prober.probe(sketches.straight(5, 5))]
    failed = [run for run in runs if not run.is_right and run.outcome.returned]
    if not failed or not kata.counts or not is_two_ended(lab, kata):
        return None
    right = [plural(steps, "step") for steps, run in enumerate(runs, 1) if run.is_right]
    others = f" It is right at {series(right)}." if right else ""
    return Evidence(
        f"{tell(lab.seen, failed[0])}. That is a bare chain, so the two searches pass each other, or "
        f"miscount where they meet.{others}",
        "Work through chains of one, two and three steps. Test for a meeting before you skip a "
        "word as seen, and count the meeting word once.",
        [return_line(lab, failed[0])],
    )


@check("layer-miscount", rank=42, on=WRONG, kind=SearchKata, explained_by=["off-by-one"])
def layer_miscount(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It finds the only route that there is, and gives it the wrong length."""
    if not kata.counts or not any(run.outcome.returned for run in lab.seen.failures):
        return None
    bare, branched = chains(lab), trees(lab)
    # On a single step, a count that starts too low looks like the answer for no route.
    longer = [run for run in bare + branched if kata.steps_in(kata.sole_answer(run.expected)) != 1]
    if any(kata.steps_in(kata.sole_answer(run.value)) is None for run in longer):
        return None

    def error(run: Run) -> int:
        return int(kata.sole_answer(run.value) - kata.sole_answer(run.expected))

    if any(type(kata.sole_answer(run.value)) is not int for run in bare + branched):
        return None
    if (
        len({kata.sole_answer(run.value) for run in bare}) == 1
        and not lab.prober.probe(sketches.NO_ROUTE[1]).is_right
    ):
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
        f"{tell(lab.seen, run)}. {why}, so the count does not go up exactly once per layer.",
        "Carry each state's distance with it, or fix the layer's size before you take any of it "
        "and count once when it is done.",
        [(counter_line(lab, run), "counts here")],
    )
