"""Reports code that is wrong on sight, for when no fix does so: it needs no run as evidence."""

from collections.abc import Sequence

from graders.diagnosis.checks.base import FAILED, WRONG
from graders.diagnosis.findings import generic_kind
from graders.record import GENERIC_BUG_ID, Finding, LineNote, Severity, Verdict
from graders.repair.edit import Edit, Edits

_MESSAGE = "This is a bug whether or not it is the reason that a test fails."


def with_bugs_on_sight(
    findings: Sequence[Finding], proposed: Edits, verdict: Verdict
) -> list[Finding]:
    """Return the findings and those bugs, which come after the proved ones and before others."""
    proved = [finding for finding in findings if finding.proved]
    known = {note.line for finding in proved for note in finding.lines}
    by_line = {edit.lines[0]: edit for edit in proposed if edit.is_surely_needed}
    severity = Severity.ERROR if verdict in WRONG else Severity.WARNING
    found = [_as_finding(by_line[line], severity) for line in sorted(by_line.keys() - known)]
    if verdict not in FAILED or not found:
        return list(findings)
    return [*proved, *found, *(finding for finding in findings if not finding.proved)]


def _as_finding(edit: Edit, severity: Severity) -> Finding:
    messages = edit.kind.value
    note = LineNote(edit.lines[0], messages.label)
    finding_id = messages.finding_id or GENERIC_BUG_ID
    finding = Finding(finding_id, severity, edit.title, _MESSAGE, messages.advice, (note,))
    return finding._replace(kind=generic_kind(edit.kind))
