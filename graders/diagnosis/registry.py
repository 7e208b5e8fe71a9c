"""The `check` decorator, and the rules for which checks run and which findings stay."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from graders.catalog.base.kata import Kata
from graders.diagnosis.lab import Lab, NoEvidence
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


def diagnose(lab: Lab) -> list[Finding]:
    found: dict[str, Finding] = {}
    is_closed, give_up_at = False, lab.spent + _SECONDS_IN_ALL
    for it in all_checks():
        if lab.verdict not in it.verdicts or not isinstance(lab.kata, it.kind):
            continue
        if is_closed and it.severity is Severity.ERROR:
            continue
        if it.id in found or not found.keys().isdisjoint(it.explained_by):
            continue
        lab.allow(min(_SECONDS_PER_CHECK, give_up_at - lab.spent))
        if evidence := _conduct(it, lab):
            severity = evidence.severity or it.severity
            lines = tuple(LineNote(line, label) for line, label in evidence.lines if line)
            found[it.id] = Finding(it.id, severity, evidence.message, evidence.advice, lines)
            if severity is Severity.ERROR:
                lab.is_explained = True
                is_closed = is_closed or it.explains_all
    return list(found.values())


def _conduct(it: Check, lab: Lab) -> Evidence | None:
    try:
        return it.experiment(lab, lab.kata)
    except NoEvidence:
        return None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # An answer of a kind that the check never foresaw must not cost the learner the verdict.
        if os.environ.get("KATA_DEBUG"):
            raise
        return None
