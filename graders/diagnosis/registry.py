"""Collects the checks, puts them in order, and runs those that apply to a solution."""

import os
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from graders.diagnosis.checks.base import Check, Evidence
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.record import Severity, Verdict

# From bugs that spoil every experiment, through wrong methods and answers, to speed and style.
MODULES = (
    *("dialects", "linked", "networks", "repetition", "runtime", "in_place", "types", "methods"),
    *("heuristics", "answers", "boundaries", "flooding", "shortcuts", "cycles", "tables"),
    *("suggestions", "neighbors", "states", "reach", "weights", "counting", "moves", "paths"),
    *("order", "marking", "speed", "fallbacks", "notes"),
)
# Only these have checks that run on a pass, so correct code does not wait for the others to load.
_MODULES_FOR_A_PASS = ("marking", "speed", "notes")

# Budgets of counted work. Only probes that hang come near either.
_SECONDS_PER_CHECK = 0.3
_SECONDS_IN_ALL = 0.8


class Detection(NamedTuple):
    """A check that found its bug, with what it saw and the severity to report."""

    check: Check
    evidence: Evidence
    severity: Severity


@cache
def all_checks() -> list[Check]:
    """Return every check, in the order in which they run."""
    return in_running_order(_import_checks(MODULES))


def checks_for(verdict: Verdict) -> list[Check]:
    """Return the checks that run on a verdict, in order. A pass imports only their modules."""
    checks = _import_checks(_MODULES_FOR_A_PASS) if verdict is Verdict.PASSED else all_checks()
    return [check for check in checks if verdict in check.verdicts]


def _import_checks(names: Sequence[str]) -> list[Check]:
    modules = (import_module(f"graders.diagnosis.checks.{name}") for name in names)
    values = (value for module in modules for value in vars(module).values())
    return [value for value in values if isinstance(value, Check)]


def in_running_order(checks: Sequence[Check]) -> list[Check]:
    """Return the checks as listed, but move each one ahead of any check that yields to it.

    Raise ValueError if a check yields to an unknown id, or if checks yield in a cycle.
    """
    known_ids = {check.id for check in checks}
    ordered: list[Check] = []

    def add(check: Check, waiting: list[Check]) -> None:
        if check in waiting:
            cycle = " -> ".join(other.id for other in [*waiting[waiting.index(check) :], check])
            raise ValueError(f"checks yield to each other in a cycle: {cycle}")
        if unknown := set(check.yields_to) - known_ids:
            raise ValueError(f"{check.id} yields to an unknown check: {min(unknown)}")
        for other in checks:
            if check.runs_after(other) and other not in ordered:
                add(other, [*waiting, check])
        ordered.append(check)

    for check in checks:
        if check not in ordered:
            add(check, [])
    return ordered


def diagnose(context: CheckContext, *, only: Severity | None = None) -> list[Detection]:
    """Run the checks that apply, or only those of one severity, and return what they found."""
    found: dict[str, Detection] = {}
    skips_errors, deadline = False, context.prober.spent + _SECONDS_IN_ALL
    for check in checks_for(context.observed.verdict):
        if not check.applies_to(context.observed) or only not in (None, check.severity):
            continue
        if skips_errors and check.severity is Severity.ERROR:
            continue
        if check.id in found or not found.keys().isdisjoint(check.explained_by):
            continue
        context.prober.set_budget(min(_SECONDS_PER_CHECK, deadline - context.prober.spent))
        if evidence := _run_check(check, context):
            has_error = any(other.severity is Severity.ERROR for other in found.values())
            severity = check.severity if has_error else evidence.severity or check.severity
            found[check.id] = Detection(check, evidence, severity)
            if severity is Severity.ERROR and check.exclusive:
                skips_errors = not _is_a_vague_slowness(found[check.id], context.observed.verdict)
    return _most_useful_first(list(found.values()), context.observed.verdict)


def _most_useful_first(detections: list[Detection], verdict: Verdict) -> list[Detection]:
    """Drop a vague symptom that is explained. Put a slow method after a failure's own cause."""
    if verdict is Verdict.TOO_SLOW:
        located = [own for own in detections if not _is_a_vague_slowness(own, verdict)]
        errors = [own for own in located if own.severity is Severity.ERROR]
        return located if errors else detections

    def is_aside(detection: Detection) -> bool:
        return detection.evidence.is_wrong_method and detection.evidence.run is None

    errors = [own for own in detections if own.severity is Severity.ERROR and not is_aside(own)]
    if verdict is Verdict.CRASHED or any(error.evidence.is_proved for error in errors):
        return sorted(detections, key=is_aside)
    return detections


def _is_a_vague_slowness(detection: Detection, verdict: Verdict) -> bool:
    """Return whether a symptom of slow code has no proof, no line and no failing input."""
    evidence = detection.evidence
    is_vague = not (evidence.is_proved or evidence.seen_at or evidence.run)
    return is_vague and verdict is Verdict.TOO_SLOW and detection.check.id != "too-slow"


def _run_check(check: Check, context: CheckContext) -> Evidence | None:
    try:
        return check.experiment(context, check.part_of(context.observed.kata))
    except NoEvidence:
        return None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # A solution can return any value. If that breaks a check, the verdict must still stand.
        if os.environ.get("KATA_DEBUG"):
            raise
        context.prober.times_cut_short += 1
        return None
