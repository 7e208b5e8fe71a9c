"""The `check` decorator, and the rules for which checks run and which findings stay."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from graders.catalog.base.kata import Args, Kata
from graders.diagnosis.lab import Lab
from graders.diagnosis.prober import NoEvidence
from graders.record import Finding, LineNote, Severity, Verdict

PASSED = (Verdict.PASSED,)
WRONG = (Verdict.WRONG, Verdict.CRASHED)
SLOW = (Verdict.TOO_SLOW,)
FAILED = WRONG + SLOW

_SECONDS_PER_CHECK = 0.5
_SECONDS_IN_ALL = 2.5  # only probes that hang come anywhere near either


class Evidence(NamedTuple):
    message: str  # what happened on which input, and why that is wrong
    advice: str  # what to try, without giving the solution away
    lines: Iterable[tuple[int | None, str]] = ()  # with a label each, the main one first
    severity: Severity | None = None  # where it depends on what was seen
    exhibit: Args | None = None  # an input that is worth replaying


class Check(NamedTuple):
    id: str
    rank: int
    verdicts: Collection[Verdict]
    kind: type[Kata]
    severity: Severity
    explains_all: bool
    explained_by: Collection[str]
    experiment: Callable[[Lab, Any], Evidence | None]


K = TypeVar("K", bound=Kata)
Experiment = Callable[[Lab, K], Evidence | None]

_checks: list[Check] = []


def check(
    id: str,
    *,
    rank: int,
    on: Collection[Verdict],
    kind: type[Any] = Kata,
    severity: Severity = Severity.ERROR,
    explains_all: bool = True,
    explained_by: Collection[str] = (),
) -> Callable[[Experiment[K]], Experiment[K]]:
    """Registers an experiment for katas of one kind, to run on these verdicts.

    Lower ranks are more specific and run first. An error ends the search for errors, unless
    `explains_all` is off because other faults can stand beside it.
    """

    def register(experiment: Experiment[K]) -> Experiment[K]:
        _checks.append(Check(id, rank, on, kind, severity, explains_all, explained_by, experiment))
        return experiment

    return register


@cache
def all_checks() -> list[Check]:
    package = import_module("graders.diagnosis.checks")
    for file in sorted(os.listdir(package.__path__[0])):  # noqa: PTH208
        if file.endswith(".py") and file[0].isalpha():
            import_module(f"{package.__name__}.{file[:-3]}")
    return sorted(_checks, key=lambda it: it.rank)


class Diagnosis(NamedTuple):
    findings: list[Finding]
    exhibit: Args | None


def diagnose(lab: Lab) -> Diagnosis:
    exhibit = None
    found: dict[str, Finding] = {}
    is_closed, give_up_at = False, lab.prober.spent + _SECONDS_IN_ALL
    for it in all_checks():
        if lab.seen.verdict not in it.verdicts or not isinstance(lab.seen.kata, it.kind):
            continue
        if is_closed and it.severity is Severity.ERROR:
            continue
        if it.id in found or not found.keys().isdisjoint(it.explained_by):
            continue
        lab.prober.allow(min(_SECONDS_PER_CHECK, give_up_at - lab.prober.spent))
        if evidence := _conduct(it, lab):
            is_explained = any(other.severity is Severity.ERROR for other in found.values())
            severity = it.severity if is_explained else evidence.severity or it.severity
            exhibit = exhibit or evidence.exhibit
            lines = tuple(LineNote(line, label) for line, label in evidence.lines if line)
            found[it.id] = Finding(it.id, severity, evidence.message, evidence.advice, lines)
            if severity is Severity.ERROR:
                is_closed = is_closed or it.explains_all
    return Diagnosis(list(found.values()), exhibit)


def _conduct(it: Check, lab: Lab) -> Evidence | None:
    try:
        return it.experiment(lab, lab.seen.kata)
    except NoEvidence:
        return None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # An answer of a kind that the check never foresaw must not cost the learner the verdict.
        if os.environ.get("KATA_DEBUG"):
            raise
        return None
