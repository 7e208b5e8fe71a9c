"""One finding, laid out like a compiler's diagnostic so that editors can jump to its line."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from graders.record import Finding, Severity
from graders.terminal.console import wrap
from graders.terminal.layout import Paragraph, unwrapped
from graders.text import clip, printable

_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_MAX_CODE_LENGTH = 200
_CONTINUATION = "    "
_MARGIN_WIDTH = len("   42 │ ")


def print_finding(
    console: Console, finding: Finding, file: str, source: str, *, short: bool = False
) -> None:
    """Print the heading, source lines, message and help. `short` leaves out the lines and help."""
    console.print(_heading(finding, file), soft_wrap=True)
    if not short:
        for line in _source_lines(finding, source, console.width - _MARGIN_WIDTH):
            console.print(line, soft_wrap=True)
    if finding.message:
        console.print(Paragraph(finding.message, "  "))
    if finding.advice and not short:
        label = "  help: " if finding.proved else "  note: "
        console.print(Paragraph(finding.advice, label, label_style="bold cyan"))


def _heading(finding: Finding, file: str) -> Text:
    """Return `PATH:LINE: SEVERITY: TITLE [ID]`."""
    location = f"{file}:{finding.line}" if finding.line else file
    return unwrapped(
        printable(location).replace("\n", r"\n") + ": ",
        (f"{finding.severity.value}: ", f"bold {_COLORS[finding.severity]}"),
        (printable(finding.title).replace("\n", r"\n"), "bold"),
        (f" [{finding.id}]", "dim"),
    )


def _source_lines(finding: Finding, source: str, width: int) -> Iterator[Text]:
    """Yield each line with its label beside it, or below it if there is no room."""
    source_lines = dict(enumerate(source.split("\n"), 1))
    rows = []
    for note in sorted(finding.lines):
        code = clip(source_lines.get(note.line, "").strip(), _MAX_CODE_LENGTH)
        rows.append((note.line, printable(code).expandtabs(1), printable(note.label)))
    color = _COLORS[finding.severity]
    longest_code = max((cell_len(code) for _, code, _ in rows), default=0)
    longest_label = max((cell_len(f"  ← {label}") for _, _, label in rows), default=0)
    label_column = longest_code if longest_code + longest_label <= width else 0
    for number, code, label in rows:
        first, *rest = wrap(Text(code), width)
        if rest:  # indented, so that it does not look like another statement
            first, *rest = wrap(Text(code), width - len(_CONTINUATION))
        text = Text(f"\n{_CONTINUATION}").join([first, *rest])
        if label and cell_len(f"{code}  ← {label}") <= width:
            text.append("".rjust(label_column - cell_len(code)) + f"  ← {label}", color)
        elif label:
            text.append(f"\n↑ {label}", color)
        for index, line in enumerate(wrap(text, width)):
            yield unwrapped((f"{'' if index else number:>5} │ ", "dim"), line)
