"""Places findings in the editor's text, as diagnostics."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lsprotocol.types import (
    Diagnostic,
    DiagnosticRelatedInformation,
    DiagnosticSeverity,
    Location,
    Range,
)

from graders.lsp.buffer import Buffer, lines_of
from graders.record import Finding, Severity
from graders.text import printable

SOURCE = "kata"
_SEVERITIES = {
    Severity.ERROR: DiagnosticSeverity.Error,
    Severity.WARNING: DiagnosticSeverity.Warning,
    Severity.NOTE: DiagnosticSeverity.Information,
}


class Marks(NamedTuple):
    """Findings, with the version of the file that they are about."""

    text: str = ""
    findings: Sequence[Finding] = ()


def diagnostics_for(
    marks: Marks, buffer: Buffer, uri: str, name: Range, fixed: str = ""
) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each finding. One with no line goes on `name`, the function's name.

    A finding follows its line when other lines are edited. It disappears when its own line is
    edited, because the new code has not been graded.
    """
    moved_to = buffer.unchanged_lines(marks.text) if marks.findings else {}
    for finding in marks.findings:
        # A compiler can report a missing brace past the end of the file.
        if finding.line is None or finding.line > len(lines_of(marks.text)):
            where = name
        elif finding.line - 1 in moved_to:
            where = buffer.part_range(moved_to[finding.line - 1], finding.subject, fixed)
        else:
            continue
        related = [
            DiagnosticRelatedInformation(
                Location(uri, buffer.code_range(moved_to[line - 1])), printable(label or "related")
            )
            for line, label in finding.lines[1:]
            if line - 1 in moved_to
        ]
        yield Diagnostic(
            where,
            _message(finding),
            _SEVERITIES[finding.severity],
            code=finding.id,
            source=SOURCE,
            related_information=related or None,
        )


def _message(finding: Finding) -> str:
    advice = finding.advice and f"{'help' if finding.proved else 'note'}: {finding.advice}"
    return printable("\n".join(filter(None, (finding.title, finding.message, advice))))
