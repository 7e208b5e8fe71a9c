"""Turns the first broken invariant into a finding, for when no fix explains the failure."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from graders.diagnosis.audits import audit, flood_audit
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.probes import expected_steps, is_a_traversal, single_searches, small_failures
from graders.diagnosis.registry import Detection
from graders.judging import Run
from graders.record import GENERIC_BUG_ID, Severity
from graders.tracing.invariants import Invariant, Violation

_BUDGET_SECONDS = 0.3
_INPUTS_TRIED = 3


class _Wording(NamedTuple):
    advice: str
    id: str = GENERIC_BUG_ID
    symptoms: Sequence[str] = ()  # if a check saw one of these, the finding keeps its id


_WORDINGS = {
    Invariant.SEEDS: _Wording("Before the loop, enqueue each start state once, and nothing else."),
    Invariant.OPEN_START: _Wording("Check the start itself, before any move.", "start-blocked"),
    Invariant.IN_BOUNDS: _Wording(
        "Check each index against both of its limits before you enqueue.", "bad-bounds"
    ),
    Invariant.LEGAL_MOVE: _Wording(
        "Enqueue only a state that the problem allows, one move from the dequeued one.",
        "false-neighbour",
        ["end-not-checked", "illegal-step", "unlisted-step"],
    ),
    Invariant.COMPLETE: _Wording(
        "Enqueue every neighbor that is legal and has not been visited.",
        symptoms=["move-gap", "bad-bounds", "edit-gap", "no-detour", "depth-cap", "no-wraparound"],
    ),
    Invariant.ORDER: _Wording(
        "Add at one end and remove from the other, so that each level is finished first.",
        "not-shortest",
    ),
    Invariant.ONCE: _Wording("The visited test must reject a start too, whose distance is 0."),
    Invariant.DISTANCE: _Wording("A neighbor's distance is 1 more than the dequeued state's."),
    Invariant.STOP: _Wording(
        "End the search at the goal, or else when the queue is empty.",
        symptoms=["gives-up-early", "depth-cap", "begin-equals-end", "end-not-checked"],
    ),
    Invariant.ANSWER: _Wording(
        "Return the number of levels up to the goal, or the answer for no path.",
        symptoms=["layer-miscount", "no-path-value", "end-not-checked"],
    ),
    Invariant.CHEAPEST_FIRST: _Wording("Use a min-heap, and order its entries by their cost."),
    Invariant.BY_COST: _Wording("Take the nodes from a min-heap, by cost.", "ignores-weights"),
    Invariant.TOTAL: _Wording("Push the popped entry's cost plus the weight of the edge."),
    Invariant.FINAL_ON_POP: _Wording("Mark a node as visited when you pop it.", "marked-on-push"),
    Invariant.IMPROVED: _Wording("Push a node again whenever you find a lower cost for it."),
    Invariant.STALE: _Wording("Skip an entry if its node has been popped before."),
    Invariant.RESULT: _Wording(
        "Take the largest cost of the nodes 1 to n, or -1 if one of them has none.",
        symptoms=["no-path-value"],
    ),
    Invariant.OFFSET: _Wording("Check whether the problem counts the start.", "off-by-one"),
}
_FLOOD_WORDINGS = {
    Invariant.SEEDS: _Wording("Check which cells your code tries as starts, and which it skips."),
    Invariant.IN_BOUNDS: _Wording(
        "Check each index against both of its limits before you visit the cell.", "bad-bounds"
    ),
    Invariant.LEGAL_MOVE: _Wording(
        "Visit a cell only if the problem allows the move to it.", "false-neighbour"
    ),
    Invariant.COMPLETE: _Wording("Visit every neighbor that is legal and has not been visited."),
    Invariant.ONCE: _Wording("Mark each cell as visited when you reach it, including the start."),
}


def with_violation(context: CheckContext, detections: Sequence[Detection]) -> list[Detection]:
    """Return the detections, with a broken invariant first if none of them has found a cause."""
    errors = [own for own in detections if own.severity is Severity.ERROR]
    if context.observed.verdict not in WRONG or any(own.evidence.is_proved for own in errors):
        return list(detections)
    unlocated = []
    wordings = _FLOOD_WORDINGS if is_a_traversal(context) else _WORDINGS
    for run, violation in _first_violations(context):
        wording = wordings[violation.invariant]
        lines = [(violation.line, violation.label)]
        evidence = Evidence(run, violation.title, "", wording.advice, lines, bool(violation.line))
        ids = (wording.id, *wording.symptoms) if violation.line else ()
        symptom = next((own for own in errors if own.check.id in ids), None)
        blank = check(wording.id if violation.line else GENERIC_BUG_ID, on=WRONG)(lambda *_: None)
        detection = Detection(symptom.check if symptom else blank, evidence, Severity.ERROR)
        if violation.line:
            return [detection, *(own for own in detections if own is not symptom)]
        unlocated.append(detection)
        if violation.invariant is Invariant.LEGAL_MOVE:
            break  # on another input, an innocent condition would reject the same wrong value
    return [*([] if errors else unlocated[:1]), *detections]


def _first_violations(context: CheckContext) -> Iterator[tuple[Run, Violation]]:
    """Yield the first violation in each of the smallest failures."""
    observed = context.observed
    if observed.earlier_calls or observed.kata.signature.methods:
        return  # the search depends on what other calls did
    context.prober.set_budget(_BUDGET_SECONDS)
    for run in small_failures(context, _INPUTS_TRIED):
        with suppress(NoEvidence):
            if is_a_traversal(context):
                flood = flood_audit(context, run)
                yield from ((run, first) for first in (flood.violations[:1] if flood else ()))
                continue
            # Most repeats change no answer. Any other violation may cause those that follow it.
            found = audit(context, run).violations
            causes = (own for own in found if own.line or own.invariant is not Invariant.ONCE)
            first = next(causes, None)
            if first and first.invariant is Invariant.OFFSET and _ever_counts_right(context):
                first = first._replace(line=None)
            if first:
                yield run, first


def _ever_counts_right(context: CheckContext) -> bool:
    return any(run.is_right and expected_steps(context, run) for run in single_searches(context))
