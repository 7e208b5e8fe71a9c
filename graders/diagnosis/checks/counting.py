"""Checks for a search that finds the path, but gets its length wrong."""

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import (
    expected_steps,
    has_path,
    is_bidirectional,
    returned_steps,
    run_one,
    single_searches,
    small_failures,
)
from graders.graphs.shapes import Shape
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.text import series


@check(
    "off-by-one",
    on=WRONG,
    needs=SearchAnswer,
    exclusive=False,
    fixed_by=[EditKind.NUMBER, EditKind.OFFSET, EditKind.MOVED, EditKind.LOOP_END],
)
def off_by_one(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect path lengths that are all 1 too high, or all 1 too low."""
    if not answer.counts:
        return None
    runs = [r for r in single_searches(context) if has_path(context, r) and r.outcome.returned]
    if _common_error(context, runs) not in (1, -1):
        # These graphs have only one path, so a second bug is less likely to hide this one.
        runs = context.prober.run_shape(Shape.CHAIN) + context.prober.run_shape(Shape.TREE)
    error = _common_error(context, runs)
    if error not in (1, -1):
        return None
    rule = f"the {answer.counts} on the path, including the first and the last, so one step gives 2"
    if answer.counts == "steps":
        rule = "steps, so the start is at 0 and its neighbors are at 1"
    return Evidence(
        next(run for run in runs if _error(answer, run) == error),
        f"the answer is 1 too {'high' if error > 0 else 'low'}",
        f"Paths of several lengths have the same error. This problem counts {rule}.",
        "Check the initial value of your count, and whether you return it before or after you "
        "increase it.",
    )


def _common_error(context: CheckContext, runs: list[Run]) -> int:
    """Return the amount by which paths of several lengths are all wrong, or 0 if it varies."""
    answer = context.answer
    if any(type(answer.unwrap(run.value)) is not int for run in runs):
        return 0
    # Skip paths of one step, which a special case may get right.
    longer = [run for run in runs if (expected_steps(context, run) or 0) > 1]
    errors = {_error(answer, run) for run in longer}
    lengths = {answer.unwrap(run.expected) for run in longer}
    return errors.pop() if len(errors) == 1 and len(lengths) >= 3 else 0


def _error(answer: SearchAnswer, run: Run) -> int:
    return int(answer.unwrap(run.value) - answer.unwrap(run.expected))


@check(
    "bad-meeting",
    on=WRONG,
    needs=SearchAnswer,
    yields_to=["assumes-two-way"],
    explained_by=["off-by-one"],
    fixed_by=[
        EditKind.MOVED,
        EditKind.OFFSET,
        EditKind.EXTRA_CHECK,
        EditKind.CONDITION,
        EditKind.MISSING_CHECK,
    ],
)
def bad_meeting(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a bidirectional search that is wrong where its two sides meet on a single path."""
    runs = context.prober.run_shape(Shape.CHAIN)
    failed = [run for run in runs if not run.is_right and run.outcome.returned]
    if not failed or not answer.counts or not is_bidirectional(context):
        return None
    message = "This input has no branches, so the searches from the two ends have to meet."
    if lengths := [expected_steps(context, run) or 0 for run in runs if run.is_right]:
        message += f" Your code is correct if the number of steps is {series(lengths, 'or')}."
    title = "the bidirectional search is wrong even when there is only one path"
    return Evidence(failed[0], title, message)


@check(
    "layer-miscount",
    on=WRONG,
    needs=SearchAnswer,
    yields_to=["bad-bounds", "bad-meeting", "false-neighbour"],
    explained_by=["off-by-one"],
    fixed_by=[EditKind.LAYER_LOOP, EditKind.INDENT, EditKind.MOVED],
)
def layer_miscount(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a wrong length on a graph that has only one path."""
    if not answer.counts or not any(run.outcome.returned for run in context.observed.failures):
        return None
    chains, trees = context.prober.run_shape(Shape.CHAIN), context.prober.run_shape(Shape.TREE)
    if len(chains) < 2:
        return _counts_dequeues(context)
    # On a path of one step, a count that starts too low looks like the answer for "no path".
    longer = [run for run in chains + trees if expected_steps(context, run) != 1]
    if any(returned_steps(context, run) is None for run in longer):
        return None
    if any(type(answer.unwrap(run.value)) is not int for run in chains + trees):
        return None
    is_constant = len({answer.unwrap(run.value) for run in chains}) == 1
    if is_constant and not run_one(context, Shape.UNREACHABLE).is_right:
        return None  # code that always returns one value does not search at all
    errors = {_error(answer, run) for run in chains[1:]}
    if len(errors) > 1:
        return Evidence(
            next(run for run in chains if not run.is_right),
            "the distance is wrong, by an amount that changes with the path length",
            "This input has one path and no branches.",
        )
    for run in trees:
        if _error(answer, run) not in (0, *errors):
            if run.graph and run.graph.is_goal is None:
                message = "All branches advance at the same time, so only the longest one counts."
                return Evidence(run, "the answer is wrong when the search branches", message)
            message = "This input has only one path. Its dead ends should not affect the answer."
            return Evidence(run, "dead ends beside the path change the distance", message)
    return _counts_dequeues(context)


def _counts_dequeues(context: CheckContext) -> Evidence | None:
    """Detect a BFS that returns the number of states dequeued, instead of the number of levels."""
    runs, gaps, errors = small_failures(context, 40)[::8], set(), set()
    for run in runs:
        queue, returned = context.prober.trace(run).frontier, returned_steps(context, run)
        if not queue or returned is None:
            return None
        if not (queue.is_a_queue and queue.is_sound and queue.goes_by_layers()):
            return None
        gaps.add(len(queue.pops) - returned)
        errors.add(returned - (expected_steps(context, run) or 0))
    if len(errors) < 2 or not (len(gaps) == 1 and gaps <= {0, 1, 2}):
        return None
    title = "the answer follows the number of states dequeued, not of levels"
    return Evidence(runs[0], title, "The search itself visits the states in BFS order.")
