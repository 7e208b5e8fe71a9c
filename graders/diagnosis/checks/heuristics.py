"""Checks for a shortcut that is right on most inputs: the nearest key first, or a few passes."""

from graders.catalog.base.answers import Distance, SearchAnswer
from graders.diagnosis.checks.base import WRONG_ANSWER, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.methods.advice import rewrite_advice
from graders.diagnosis.methods.loops import counted_passes, next_leg
from graders.diagnosis.probes import expected_steps, has_path, returned_steps, says_no_path
from graders.graphs.graph import Graph, State
from graders.inputs.key_grids import KeyGrids

_FAILURES_COMPARED = 5  # with the greedy walk. Another bug would not match that on all of them


@check("no-detour", on=WRONG_ANSWER, needs=KeyGrids)
def nearest_key_first(context: CheckContext, grids: KeyGrids) -> Evidence | None:
    """Detect a series of searches, each for the nearest key that is still missing."""
    code = context.observed.submission.code
    runs = context.observed.failures[:_FAILURES_COMPARED]
    if not runs or (leg := next_leg(code)) is None:
        return None
    for run in runs:
        if not (run.graph and run.outcome.returned):
            return None
        if returned_steps(context, run) not in _greedy_lengths(run.graph, run.graph.starts[0]):
            return None
    return Evidence(
        runs[0],
        "your code greedily walks to the nearest key, but another order of the keys is shorter",
        "That is the length of a walk that always goes to the nearest missing key.",
        "Keep the moves and the test for locks. Replace the separate searches with one BFS whose "
        "state is the cell together with the keys held.",
        [(code.line_of(leg), "commits to the nearest key")],
        is_proved=True,
        is_wrong_method=True,
    )


def _greedy_lengths(graph: Graph, start: State) -> set[int]:
    """Return the length of each walk that always goes to a nearest key, for every tie-break."""
    if graph.is_goal and graph.is_goal(start):
        return {0}
    _, held = start
    for steps, layer in enumerate(graph.layers([start])):
        if nearest := [(cell, keys) for cell, keys in layer if keys != held]:
            return {steps + rest for state in nearest for rest in _greedy_lengths(graph, state)}
    return set()


@check("depth-cap", on=WRONG_ANSWER, needs=Distance)
def fixed_passes(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect distances that are relaxed a fixed number of times, which a longer path outlasts."""
    observed = context.observed
    code = observed.submission.code
    if not observed.failures or (found := counted_passes(code)) is None:
        return None
    loop, count = found
    is_right_when_short = any(
        run.is_right and expected_steps(context, run) == count for run in observed.small_runs
    )
    is_wrong_only_when_long = all(
        run.outcome.returned
        and has_path(context, run)
        and (expected_steps(context, run) or 0) > count
        and (says_no_path(context, run) or answer.is_too_long(run.solved_input, run.value))
        for run in observed.failures
    )
    if not (is_right_when_short and is_wrong_only_when_long):
        return None
    return Evidence(
        observed.failures[0],
        f"the distances get only {count} passes, and a longer path can need more",
        f"A pass is sure to extend a path by only one step. Your code is right on the small tests "
        f"whose shortest path has up to {count} steps.",
        rewrite_advice(code, observed.kata, "the passes"),
        [(code.line_of(loop), f"stops after {count} passes")],
        is_proved=True,
        is_wrong_method=True,
    )
