"""Reports code that is wrong on sight, for when no fix does so: it needs no run as evidence."""

from collections.abc import Sequence

from graders.diagnosis.checks.base import FAILED, WRONG, Evidence, check
from graders.diagnosis.findings import GENERIC_BUG_ID
from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import Detection
from graders.record import Severity
from graders.repair.editor import Editor
from graders.repair.edits import propose_edits

_MESSAGE = "This is a bug whether or not it is the reason that a test fails."


def with_bugs_on_sight(observed: Observations, detections: Sequence[Detection]) -> list[Detection]:
    """Return the detections and those bugs, which come after the proved ones and before others."""
    if observed.verdict not in FAILED:
        return list(detections)
    proved = [own for own in detections if own.evidence.is_proved]
    known = {line for own in proved for line, _ in own.evidence.lines}
    edits = propose_edits(Editor(observed.submission.code, observed.kata))
    by_line = {edit.lines[0]: edit for edit in edits if edit.is_surely_needed}
    severity = Severity.ERROR if observed.verdict in WRONG else Severity.WARNING
    found = []
    for line in sorted(by_line.keys() - known):
        title, messages = by_line[line].title, by_line[line].kind.value
        lines = [(line, messages.label)]
        evidence = Evidence(None, title, _MESSAGE, messages.advice, lines, is_proved=True)
        blank = check(messages.finding_id or GENERIC_BUG_ID, on=FAILED)(lambda *_: None)
        found.append(Detection(blank, evidence, severity))
    others = [own for own in detections if own not in proved]
    return [*proved, *found, *others] if found else list(detections)
