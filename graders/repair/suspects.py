"""Ranks edits by the evidence: the lines that failing inputs run, crashes, and the checks."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple

from graders.judging import Run
from graders.record import Status
from graders.repair.edit import Edit
from graders.repair.kinds import EditKind
from graders.repair.screening import footprint, lines_run

_AT_THE_CRASH = 1.4
_FEEDS_THE_CRASH = 0.7
_FITS_A_SYMPTOM = 1.0
_AT_AN_OBSERVED_LINE = 0.8
_RUNS_ONLY_IN_FAILURES = 1.0


class Leads(NamedTuple):
    """The kinds of edit and the lines that the checks point to."""

    edit_kinds: Set[EditKind] = frozenset()
    lines: Set[int] = frozenset()


def ranked(
    edits: Iterable[Edit], runs: Sequence[Run], leads: Leads, sources_of: Callable[[int], Set[int]]
) -> list[Edit]:
    """Return the edits, the likeliest first, except at lines that no failing input reaches."""
    failing = [run for run in runs if not run.is_right]
    passing = [run for run in runs if run.is_right]
    reached = lines_run(failing or runs)
    gains: Counter[int] = Counter()
    in_failures, in_passes = (
        Counter(line for run in group for line in footprint(run.outcome).lines)
        for group in (failing, passing)
    )
    for line, times in in_failures.items() if passing else ():
        lean = times / len(failing) - in_passes[line] / len(passing)
        gains[line] += _RUNS_ONLY_IN_FAILURES * max(lean, 0)  # type: ignore[assignment]
    crashes = [run.outcome.stack for run in failing if run.status is Status.CRASHED]
    for place in crashes[0][-1:] if crashes else ():
        gains.update(dict.fromkeys(sources_of(place.line) - {place.line}, _FEEDS_THE_CRASH))
        gains.update({place.line: _AT_THE_CRASH})
    gains.update(dict.fromkeys(leads.lines, _AT_AN_OBSERVED_LINE))

    def weighed(edit: Edit) -> Edit:
        gain = gains[edit.lines[0]] + (_FITS_A_SYMPTOM if edit.kind in leads.edit_kinds else 0)
        return edit._replace(cost=round(edit.cost - gain, 3))

    possible = (
        edit for edit in edits if not edit.site or edit.site in reached or len(edit.lines) > 1
    )
    return sorted(map(weighed, possible), key=lambda edit: edit.cost)
