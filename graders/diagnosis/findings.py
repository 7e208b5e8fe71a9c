"""Turns the checks' detections and a verified fix into findings that claim only what is proved."""

from collections.abc import Sequence

from graders.diagnosis.checks.base import Evidence
from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import Detection
from graders.diagnosis.wording import describe_run
from graders.record import NO_CAUSE, Finding, LineNote, Severity, Verdict
from graders.repair.candidates import Repair, VerificationFailure
from graders.repair.edit import Edit
from graders.repair.kinds import EditKind
from graders.text import series

GENERIC_BUG_ID = "slip"  # for a fix that no check and no kind of edit has a better id for


def write_findings(
    observed: Observations, detections: Sequence[Detection], repair: Repair | None = None
) -> list[Finding]:
    """Return one finding for each edit of the repair, then one for each detection still valid."""
    if repair is None:
        return [_from_detection(observed, detection) for detection in detections]
    unmatched = list(detections)
    findings: list[Finding] = []
    edits = repair.candidate.edits
    for index, edit in enumerate(edits):
        matches = [detection for detection in unmatched if _matches(detection, edit)]
        if not matches and len(edits) == 1 and not edit.kind.value.finding_id:
            matches = [detection for detection in unmatched if detection.check.fits_any_edit]
        match = unmatched.pop(unmatched.index(matches[0])) if matches else None
        title = edit.title
        if index > 0 and edit.lines[0] == edits[0].lines[0] and title in findings[0].cause:
            title += ", in a second place"
        finding = _from_edit(observed, edit, title, match, is_first=index == 0)
        if observed.verdict is Verdict.PASSED or (index > 0 and repair.candidate.is_for_a_warning):
            finding = finding._replace(severity=Severity.WARNING)
        findings.append(finding)
    message = f"{findings[0].message} {_describe_repair(observed, repair)}"
    findings[0] = findings[0]._replace(message=message.lstrip())
    remaining = (detection for detection in unmatched if _outlasts(detection, repair))
    return findings + [_from_detection(observed, detection) for detection in remaining]


def _from_detection(observed: Observations, detection: Detection) -> Finding:
    check, evidence, severity = detection
    finding = Finding(
        check.id, severity, evidence.title, _message(observed, evidence), evidence.advice
    )
    if evidence.is_proved:
        return finding._replace(lines=_line_notes(evidence))
    return finding._replace(advice=NO_CAUSE, proved=False)


def _from_edit(
    observed: Observations, edit: Edit, title: str, match: Detection | None, *, is_first: bool
) -> Finding:
    """Return the finding for one edit, with the id and evidence of the check that matches it."""
    kind, messages, line = edit.kind, edit.kind.value, edit.lines[0]
    cause = f"{'Near' if edit.is_addition else 'On'} line {line}, {title}."
    label = f"{messages.addition} is missing near here" if edit.is_addition else messages.label
    evidence = match.evidence if match else Evidence(None, "")
    notes = {note.line: note for note in _line_notes(evidence) if evidence.is_proved}
    # A missing statement can be anything, so it does not confirm a check's title or advice.
    is_expected_fix = match and kind in match.check.fixed_by and kind is not EditKind.MISSING
    is_same_input = observed.failure and evidence.run and evidence.run.args == observed.failure.args
    if is_same_input or (evidence.is_proved and not (observed.failure and evidence.run)):
        is_same_place = line in notes and kind is not EditKind.MISSING
        fits_any_line = not notes or edit.is_addition or kind is EditKind.SHARED
        if is_same_place or (is_expected_fix and fits_any_line):
            title, message = evidence.title, _message(observed, evidence)
        else:  # the edit names the cause, and the check saw a symptom
            symptom = f"{evidence.title[:1].upper()}{evidence.title[1:]}. {evidence.message}"
            message = _message(observed, evidence._replace(message=symptom.rstrip()))
            notes.pop(line, None)
    elif is_first:
        message = f"{describe_run(observed, observed.failure)}." if observed.failure else ""
    else:
        message = "This is a second bug: fixing the other one alone is not enough."
    return Finding(
        match.check.id if match else messages.finding_id or GENERIC_BUG_ID,
        Severity.ERROR,
        title,
        message,
        evidence.advice if is_expected_fix and evidence.advice else messages.advice,
        tuple(({line: LineNote(line, label)} | notes).values()),
        lesson=messages.lesson if observed.language.id == "python" else None,
        cause=cause,
        subject=edit.subject,
    )


def _matches(detection: Detection, edit: Edit) -> bool:
    """Return whether the edit fixes the bug that the check detected."""
    check, evidence, severity = detection
    if finding_id := edit.kind.value.finding_id:
        return check.id == finding_id
    is_same_line = evidence.is_proved and edit.lines[0] in dict(evidence.lines[:1])
    return edit.kind in check.fixed_by or (is_same_line and severity is Severity.ERROR)


def _outlasts(detection: Detection, repair: Repair) -> bool:
    """Return whether a bug that a check found, and no edit matches, remains after the fix.

    An error never does: the fixed code passes, so that error was only a symptom.
    """
    if detection.severity is Severity.WARNING:
        return repair.remaining_failure is not None or not detection.check.fixed_by
    return detection.severity is Severity.NOTE


def _describe_repair(observed: Observations, repair: Repair) -> str:
    """Return the sentence that says which lines were changed, and what that achieved."""
    if observed.verdict is Verdict.PASSED:
        result = "removes this warning, and every test still passes"
    elif repair.remaining_failure is VerificationFailure.SLOW:
        result = "makes every small test pass. A second problem remains: large tests are too slow"
    else:
        result = f"makes every {'small test' if repair.remaining_failure else 'test'} pass"
    first, *others = repair.candidate.edits
    if others and others[0].lines[0] == first.lines[0]:
        return f"Changing line {first.lines[0]} in two places {result}."
    line, lines = first.lines[0], sorted(set(first.lines))
    if others:
        return f"Fixing both bugs, on lines {series(sorted([line, others[0].lines[0]]))}, {result}."
    if first.is_addition or len(lines) == 1:
        return f"{'Adding code near' if first.is_addition else 'Changing'} line {line} {result}."
    if lines[-1] - lines[0] == len(lines) - 1:
        joiner = "and" if len(lines) == 2 else "to"
        return f"Changing lines {lines[0]} {joiner} {lines[-1]} {result}."
    related = [number for number in lines if number != line]
    listed = f"{'line' if len(related) == 1 else 'lines'} {series(related)}"
    return f"Changing line {line}, along with {listed}, {result}."


def _message(observed: Observations, evidence: Evidence) -> str:
    return (
        f"{describe_run(observed, evidence.run)}. {evidence.message}".rstrip()
        if evidence.run
        else evidence.message
    )


def _line_notes(evidence: Evidence) -> tuple[LineNote, ...]:
    return tuple(LineNote(line, label) for line, label in evidence.lines if line)
