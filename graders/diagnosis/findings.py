"""Turns the checks' detections and a repair into findings that claim only what is proved."""

from collections.abc import Sequence

from graders.diagnosis.checks.base import Evidence
from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import Detection
from graders.diagnosis.symptoms import NEUTRAL_IDS, as_symptom
from graders.diagnosis.wording import as_sentence, describe_run, on_input
from graders.record import GENERIC_BUG_ID, NO_CAUSE, Finding, LineNote, Severity, Verdict
from graders.repair.candidates import Bug, Flaw, Repair
from graders.repair.kinds import EditKind
from graders.sandbox.messages import Ending
from graders.text import series

_WITHOUT_AN_INPUT = {
    Flaw.WRONG: "With every other bug fixed, your code would still fail because of this one.",
    Flaw.SLOW: "With every other bug fixed, your code would still be too slow because of this one.",
    Flaw.WARNING: "This changes no answer, but it wastes work, and an interviewer would object.",
    None: "This is a bug whether or not a test fails because of it.",
}


def write_findings(
    observed: Observations, detections: Sequence[Detection], repair: Repair | None = None
) -> list[Finding]:
    """Return one finding for each bug of the repair, and one for each detection still valid."""
    if repair is None:
        return _with_an_error(observed, [_from_detection(observed, own) for own in detections])
    unmatched, findings = list(detections), []
    for bug in sorted(repair.bugs, key=lambda bug: _importance(observed, bug)):
        match = _match(unmatched, bug, repair)
        if match:
            unmatched.remove(match)
        findings.append(_from_bug(observed, bug, repair, match))
    message = f"{findings[0].message} {_describe_repair(observed, repair)}"
    findings[0] = findings[0]._replace(message=message.strip())
    remaining = [detection for detection in unmatched if _outlasts(detection, repair)]
    # A partial fix may leave the failure that the learner sees. Its cause still comes first.
    shown = observed.failure.args if observed.failure else None
    is_explained = any(shown in bug.explains for bug in repair.bugs)
    for detection in remaining:
        run, is_an_error = detection.evidence.run, detection.severity is Severity.ERROR
        is_first = is_an_error and not is_explained and run is not None and run.args == shown
        findings.insert(0 if is_first else len(findings), _from_detection(observed, detection))
    return _with_an_error(observed, findings)


def generic_kind(kind: EditKind) -> str | None:
    """Return the name under which progress counts this kind of bug, unless it has its own id."""
    if kind.value.finding_id:
        return None
    return kind.value.lesson or kind.name.lower().replace("_", "-")


def _with_an_error(observed: Observations, findings: list[Finding]) -> list[Finding]:
    """Add an error if there are only warnings, which would seem to explain a wrong answer."""
    severities = {finding.severity for finding in findings}
    is_wrong = observed.verdict in (Verdict.WRONG, Verdict.CRASHED)
    if not (is_wrong and observed.failure) or severities - {Severity.NOTE} != {Severity.WARNING}:
        return findings
    message = f"{describe_run(observed, observed.failure)}."
    title = "your code fails a test, and no warning below is known to be the cause"
    return [
        Finding(
            NEUTRAL_IDS[observed.verdict], Severity.ERROR, title, message, NO_CAUSE, proved=False
        ),
        *findings,
    ]


def _importance(observed: Observations, bug: Bug) -> tuple[bool, bool, float]:
    """Return a sort key: wrong answers first, and first of all the one that the learner sees."""
    is_shown = observed.failure is not None and observed.failure.args in bug.explains
    return bug.effect is not Flaw.WRONG, not is_shown, bug.edit.cost


def _from_detection(observed: Observations, detection: Detection) -> Finding:
    check, evidence, severity = detection
    finding = Finding(
        check.id, severity, evidence.title, _message(observed, evidence), evidence.advice
    )
    if evidence.is_proved:
        return finding._replace(lines=_line_notes(evidence))
    return as_symptom(observed, detection, finding)


def _from_bug(observed: Observations, bug: Bug, repair: Repair, match: Detection | None) -> Finding:
    """Return the finding for one edit. A check adds to it only if it foresaw that kind of edit."""
    edit, messages, line = bug.edit, bug.edit.kind.value, bug.edit.lines[0]
    title, advice = edit.title, messages.advice
    message = _own_message(observed, bug, repair)
    label = f"{messages.addition} is missing near here" if edit.is_addition else messages.label
    notes = {line: LineNote(line, label)}
    if match and (edit.kind in match.check.fixed_by or messages.finding_id):
        evidence = match.evidence
        seen = {note.line: note for note in _line_notes(evidence) if evidence.is_proved}
        # An added statement can be anything, so the check's advice may not fit it.
        if messages.finding_id or not (edit.is_addition or messages.keeps_its_advice):
            advice = evidence.advice or advice
        if messages.is_a_workaround and seen:
            title, message = evidence.title, _message(observed, evidence)
            notes = seen | {line: seen.get(line, notes[line])}
        elif messages.finding_id and line in seen:  # both name the same bug at the same line
            title, message = evidence.title, _message(observed, evidence)
            notes |= seen
        elif _is_about(observed, evidence, bug, repair):  # the check saw the bug's symptom
            symptom = f"{as_sentence(evidence.title)} {evidence.message}"
            message = _message(observed, evidence._replace(message=symptom.rstrip()))
            notes |= {other: note for other, note in seen.items() if other != line}
    elif match and match.evidence.is_proved and messages.yields_its_title:
        title = match.evidence.title
    is_harmless = bug.effect is Flaw.WARNING or not (
        bug.effect or repair.remaining_flaw is Flaw.WRONG
    )
    finding_id = match.check.id if match else messages.finding_id or GENERIC_BUG_ID
    return Finding(
        finding_id,
        Severity.WARNING if is_harmless or observed.verdict is Verdict.PASSED else Severity.ERROR,
        title,
        message,
        advice,
        tuple(notes.values()),
        lesson=messages.lesson if observed.language.id == "python" else None,
        cause=f"{'Near' if edit.is_addition else 'On'} line {line}, {edit.title}.",
        subject=edit.subject,
        kind=generic_kind(edit.kind) if finding_id == GENERIC_BUG_ID else None,
    )


def _own_message(observed: Observations, bug: Bug, repair: Repair) -> str:
    """Return what happens because of this bug, on an input that shows it."""
    if _is_the_only_bug(bug, repair):
        return f"{describe_run(observed, observed.failure)}." if observed.failure else ""
    if bug.run is None:
        return _WITHOUT_AN_INPUT.get(bug.effect, "")
    if observed.failure and bug.run.args == observed.failure.args and bug.run.args in bug.explains:
        return f"{describe_run(observed, observed.failure)}."
    if bug.run.outcome.ending is Ending.OVER_BUDGET and not bug.run.outcome.detail:
        opening = on_input(observed, bug.run.args)  # the search's limit is not the tests'
        result = f"{opening} your code ran far longer than a correct solution does."
    else:
        result = f"{describe_run(observed, bug.run)}."
    if bug.run.args in bug.explains:
        return result
    others = "bug" if len(repair.bugs) == 2 else "bugs"
    return f"With only the other {others} fixed, {result[0].lower()}{result[1:]}"


def _is_the_only_bug(bug: Bug, repair: Repair) -> bool:
    """Return whether every failure of the learner's file on a small input is due to this bug."""
    causes = [own for own in repair.bugs if own.effect is Flaw.WRONG]
    return causes == [bug] and repair.remaining_flaw is not Flaw.WRONG


def _is_about(observed: Observations, evidence: Evidence, bug: Bug, repair: Repair) -> bool:
    """Return whether what a check saw is the work of this bug, and belongs in its message."""
    if not _is_the_only_bug(bug, repair):
        return evidence.run is not None and evidence.run.args in bug.explains
    if observed.failure and evidence.run:
        return evidence.run.args == observed.failure.args
    return evidence.is_proved


def _match(detections: Sequence[Detection], bug: Bug, repair: Repair) -> Detection | None:
    """Return the detection of the bug that an edit fixes, if a check found it."""
    kind, line, is_alone = bug.edit.kind, bug.edit.lines[0], _is_the_only_bug(bug, repair)
    if finding_id := kind.value.finding_id:
        return next((own for own in detections if own.check.id == finding_id), None)
    for detection in detections:
        check, evidence, severity = detection
        is_its_input = is_alone or (evidence.run and evidence.run.args in bug.explains)
        is_its_line = evidence.is_proved and line in dict(evidence.lines[:1])
        if (kind in check.fixed_by and is_its_input) or (
            is_its_line and severity is Severity.ERROR
        ):
            return detection
    return next((own for own in detections if own.check.fits_any_edit and is_alone), None)


def _outlasts(detection: Detection, repair: Repair) -> bool:
    """Return whether a bug that a check found, and no edit matches, remains after the fix."""
    check, evidence, severity = detection
    if severity is Severity.NOTE:
        return True
    if severity is Severity.WARNING:
        return repair.remaining_flaw is not None or not check.fixed_by
    if not (repair.remaining_flaw and evidence.is_proved):
        return False
    if evidence.run is None:  # as for a slow method
        return True
    return any(run.args == evidence.run.args for run in repair.failures)


def _describe_repair(observed: Observations, repair: Repair) -> str:
    """Return the sentence that says which lines were changed, and what that achieved."""
    if observed.verdict is Verdict.PASSED:
        result = "removes this warning, and every test still passes"
    elif repair.remaining_flaw is Flaw.WRONG:
        result = "is not enough: some tests still fail"
    elif repair.remaining_flaw is Flaw.SLOW:
        result = "makes every small test pass. Another problem remains: large tests are too slow"
    else:
        result = f"makes every {'small test' if repair.remaining_flaw else 'test'} pass"
    return f"{_describe_edits(repair)} {result}."


def _describe_edits(repair: Repair) -> str:
    first, *others = repair.edits
    if others:
        lines = sorted({edit.lines[0] for edit in repair.edits})
        bugs = f"all {len(repair.edits)} bugs" if others[1:] else "both bugs"
        if repair.remaining_flaw is Flaw.WRONG:
            bugs = f"these {len(repair.edits)} bugs"
        return f"Fixing {bugs}, on {_listed(lines)},"
    line, lines = first.lines[0], sorted(set(first.lines))
    if first.is_addition or len(lines) == 1:
        return f"{'Adding code near' if first.is_addition else 'Changing'} line {line}"
    if lines[-1] - lines[0] == len(lines) - 1:
        return f"Changing lines {lines[0]} {'and' if len(lines) == 2 else 'to'} {lines[-1]}"
    return f"Changing line {line}, along with {_listed([own for own in lines if own != line])},"


def _listed(lines: Sequence[int]) -> str:
    return f"{'line' if len(lines) == 1 else 'lines'} {series(lines)}"


def _message(observed: Observations, evidence: Evidence) -> str:
    return (
        f"{describe_run(observed, evidence.run)}. {evidence.message}".rstrip()
        if evidence.run
        else evidence.message
    )


def _line_notes(evidence: Evidence) -> tuple[LineNote, ...]:
    return tuple(LineNote(line, label) for line, label in evidence.lines if line)
