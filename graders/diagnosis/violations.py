"""Turns the first broken invariant into a finding, for when no fix explains the failure."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.probes import audit, small_failures
from graders.diagnosis.registry import Detection
from graders.judging import Run
from graders.record import Severity
from graders.tracing.invariants import Invariant, Violation

_BUDGET_SECONDS = 0.3
_INPUTS_TRIED = 3

# For each invariant: the id of its finding, then the ids of symptoms that it also explains.
_IDS = {
    Invariant.SEEDS: ["slip"],
    Invariant.OPEN_START: ["start-blocked"],
    Invariant.IN_BOUNDS: ["bad-bounds"],
    Invariant.LEGAL_STATE: ["false-neighbour", "end-not-checked", "illegal-step"],
    Invariant.LEGAL_MOVE: ["false-neighbour", "illegal-step"],
    Invariant.COMPLETE: ["slip", "move-gap", "bad-bounds", "edit-gap", "no-detour", "depth-cap"],
    Invariant.ORDER: ["not-shortest"],
    Invariant.DISTANCE: ["slip", "off-by-one"],
    Invariant.STOP: ["slip", "gives-up-early", "depth-cap"],
    Invariant.ANSWER: ["slip", "off-by-one", "layer-miscount", "no-path-value"],
}
_ADVICE = {
    Invariant.SEEDS: "Before the loop, enqueue each start state once, and nothing else.",
    Invariant.OPEN_START: "Check the start itself, before any move.",
    Invariant.IN_BOUNDS: "Check each coordinate against both of its limits before you enqueue.",
    Invariant.LEGAL_STATE: "Enqueue a neighbor only if the problem allows a path to use it.",
    Invariant.LEGAL_MOVE: "Enqueue only what is one legal move from the dequeued state.",
    Invariant.COMPLETE: "Enqueue every neighbor that is legal and has not been visited.",
    Invariant.ORDER: "Add at one end and remove from the other, so each level is finished first.",
    Invariant.DISTANCE: "A neighbor's distance is 1 more than that of the dequeued state.",
    Invariant.STOP: "End the search at the goal, or else when the queue is empty.",
    Invariant.ANSWER: "The distance is the number of levels, counted as the statement counts it.",
}


def with_violation(context: CheckContext, detections: Sequence[Detection]) -> list[Detection]:
    """Return the detections, with a broken invariant first if none of them has found a cause."""
    errors = [own for own in detections if own.severity is Severity.ERROR]
    if context.observed.verdict not in WRONG or any(own.evidence.is_proved for own in errors):
        return list(detections)
    for run, violation in _located_violations(context):
        ids, title = _IDS[violation.invariant], violation.title
        symptom = next((own for own in errors if own.check.id in ids[1:] + ids[:1]), None)
        seen = symptom.evidence if symptom else None
        message = f"{seen.title[0].upper()}{seen.title[1:]}." if seen and seen.run is run else ""
        lines = [(violation.line, violation.label)]
        evidence = Evidence(
            run, title, message, _ADVICE[violation.invariant], lines, is_proved=True
        )
        own_check = symptom.check if symptom else check(ids[0], on=WRONG)(lambda *_: None)
        others = (own for own in detections if own is not symptom)
        return [Detection(own_check, evidence, Severity.ERROR), *others]
    return list(detections)


def _located_violations(context: CheckContext) -> Iterator[tuple[Run, Violation]]:
    """Yield the first violation of each small failure, if it has a line."""
    context.prober.set_budget(_BUDGET_SECONDS)
    for run in [] if context.observed.earlier_calls else small_failures(context, _INPUTS_TRIED):
        with suppress(NoEvidence):
            # A repeat changes no answer. Any other violation may cause those that follow it.
            found = audit(context, run).violations
            first = next((own for own in found if own.invariant is not Invariant.ONCE), None)
            if first and first.line:
                yield run, first
