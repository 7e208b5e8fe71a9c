"""Turns results and hints into findings to mark, one-line summaries and plain text."""

import io
from collections.abc import Callable, Sequence
from pathlib import PurePath

from rich.console import Console

from graders.diagnosis.symptoms import NEUTRAL_IDS
from graders.grading.run_inputs import InputOrigin, RunResult
from graders.practice.clock import duration_text
from graders.practice.hints import Hints
from graders.practice.history.models import Attempt, AttemptOutcome
from graders.record import Counterexample, Finding, LineNote, Result, Severity, Verdict
from graders.terminal.console import SafeConsole
from graders.terminal.result import printed_text, withheld_text
from graders.text import clip, series

_VERDICTS = {
    Verdict.PASSED: "✓ Passed",
    Verdict.WRONG: "✗ Wrong answer",
    Verdict.CRASHED: "✗ Crashed",
    Verdict.TOO_SLOW: "✗ Too slow",
    Verdict.NOT_LOADED: "✗ Not loaded",
    Verdict.NOT_STARTED: "Not started",
}
# The codes of marks that are no findings of the grader, and so have no lesson.
_HINT, _INCOMPLETE, _INVALID_CASE = "hint", "incomplete", "invalid-case"
_SUBMITTED = " (in your last submission)"
_MAX_CALL_LENGTH = 400
_MAX_PRINTED_LINES = 4
_TEXT_WIDTH = 100


def result_findings(result: Result) -> list[Finding]:
    """Return the findings of a result. The failure itself is one, until a bug explains it."""
    # The advice on a bug that has a fix is its hint, which comes on request.
    findings = [found._replace(advice="") if found.has_fix else found for found in result.findings]
    if result.verdict not in (Verdict.PASSED, Verdict.NOT_STARTED):
        failure, example = _failure(result), result.counterexample
        errors = [finding for finding in findings if finding.severity is Severity.ERROR]
        if not errors:
            findings.insert(0, failure)
        elif failure.message and not any(_has_a_call(error, example) for error in errors):
            message = f"{errors[0].message}\nFailing test: {failure.message}".strip()
            findings[findings.index(errors[0])] = errors[0]._replace(message=message)
    if not result.diagnosis_complete:
        findings.append(Finding(_INCOMPLETE, Severity.NOTE, result.incomplete_text, "", ""))
    return findings


def earlier_findings(findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings that have a line, labeled as being about the last submission."""
    return [
        finding._replace(title=finding.title.removesuffix(_SUBMITTED) + _SUBMITTED)
        for finding in findings
        if finding.line
    ]


def run_findings(result: RunResult, file: PurePath, case_errors: list[str]) -> list[Finding]:
    """Return the first example or own case that fails, or the reason why none could run."""
    findings = [result.load_error] if result.load_error else []
    failed = [run for run in result.runs if not (run.is_right or result.is_stub)]
    if failed:
        origin, _, call = failed[0]
        title = f"{'an example' if origin is InputOrigin.EXAMPLE else 'a case of your own'} fails"
        lines = _crash_lines(call, file)
        findings.append(Finding(origin.value, Severity.ERROR, title, _outcome(call), "", lines))
    findings += [Finding(_INVALID_CASE, Severity.WARNING, error, "", "") for error in case_errors]
    return findings


def hint_findings(hints: Hints) -> list[Finding]:
    """Return the hints about the learner's own lines, and then the general ones."""
    own = [
        Finding(_HINT, Severity.NOTE, f"Hint: {text}", "", "", (LineNote(line, ""),))
        for line, _, text in hints.own
    ]
    return own + [
        Finding(_HINT, Severity.NOTE, f"Hint {number} of {hints.total}: {text}", "", "")
        for number, text in hints.general.items()
    ]


def result_summary(result: Result) -> str:
    warning = ", with a warning" if result.passes() and result.has_warning else ""
    return _VERDICTS[result.verdict] + warning


def run_summary(result: RunResult) -> str:
    if result.load_error or result.is_stub:
        return _VERDICTS[Verdict.NOT_LOADED if result.load_error else Verdict.NOT_STARTED]
    has_own = any(run.origin is InputOrigin.OWN for run in result.runs)
    passed = sum(run.is_right for run in result.runs)
    inputs = "Examples and own cases" if has_own else "Examples"
    return f"{'✓' if result.is_right else '✗'} {inputs}: {passed} of {len(result.runs)} passed"


def attempt_summary(attempt: Attempt) -> str:
    """Return how an attempt ended, in a line."""
    time = duration_text(attempt.final_seconds)
    if attempt.outcome is not AttemptOutcome.SOLVED:
        ending = "You gave up on" if attempt.may_run else "You did not solve"
        return f"{ending} {attempt.kata} after {time}. Your code is kept."
    text = f"Solved {attempt.kata} in {time}."
    if attempt.disqualifiers and attempt.mode.starts_blank:
        text += f" No mastery, because of {series(attempt.disqualifiers)}."
    return text


def plain_text(print_to: Callable[[Console], object]) -> str:
    """Return what a terminal would show, without its colors."""
    stream = io.StringIO()
    print_to(SafeConsole(file=stream, width=_TEXT_WIDTH, color_system=None, markup=False))
    return stream.getvalue()


def _failure(result: Result) -> Finding:
    """Return the verdict and the failing input as a finding, which claims no cause."""
    example = result.counterexample
    parts = [_outcome(example) if example else result.failure_text]
    if result.is_diagnosis_withheld:
        parts.append(withheld_text(result))
    return Finding(
        NEUTRAL_IDS.get(result.verdict, "not-loaded"),
        Severity.ERROR,
        _VERDICTS[result.verdict].removeprefix("✗ ").lower(),
        "\n".join(filter(None, parts)),
        "",
        _crash_lines(example, PurePath(result.file)) if example else (),
    )


def _has_a_call(finding: Finding, example: Counterexample | None) -> bool:
    """Return whether the finding's message already shows a failing input of its own."""
    return example is not None and f"{example.call.partition('(')[0]}(" in finding.message


def _outcome(example: Counterexample) -> str:
    verb = "got" if example.is_in_place else "returned"
    actual = f", {verb} {example.actual_text}" if example.actual_text else ""
    lines = [clip(call, _MAX_CALL_LENGTH) for call in (*example.earlier_calls[-1:], example.call)]
    lines.append(f"Expected {example.expected_text}{actual}. {example.problem}".rstrip())
    if example.printed:
        lines.append(f"Printed: {printed_text(example.printed, _MAX_PRINTED_LINES)}")
    return "\n".join(lines)


def _crash_lines(example: Counterexample, file: PurePath) -> tuple[LineNote, ...]:
    frames = [frame for frame in example.traceback if frame.file == file.name]
    return tuple(LineNote(frame.line, "") for frame in frames[-1:])
