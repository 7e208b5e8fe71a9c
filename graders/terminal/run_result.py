"""Prints the results of the examples and the learner's own cases: in full, or briefly on save."""

from collections import Counter
from collections.abc import Iterator

from rich.console import Console, Group
from rich.text import Text

from graders.grading.run_inputs import InputOrigin, InputResult, RunResult
from graders.terminal.finding import print_finding
from graders.terminal.layout import Paragraph, labeled_rows
from graders.terminal.result import call_lines, printed_text
from graders.text import clip, one_line, plural

_NAMES = {
    InputOrigin.EXAMPLE: "example",
    InputOrigin.OWN: "own case",
    InputOrigin.COUNTEREXAMPLE: "past failure",
}
_MAX_PRINTED_LINES = 20
_MAX_PRINTED_LINES_ON_SAVE = 6


def print_runs(console: Console, result: RunResult, file: str) -> None:
    """Print every input with its expected and actual answer, for `kata run`."""
    if result.load_error:
        console.print("✗ Your code does not load.", style="red")
        print_finding(console, result.load_error, file, result.source)
        return
    for name, run in _named_runs(result):
        _print_run(console, name, run, _MAX_PRINTED_LINES, is_stub=result.is_stub)
    _print_notes(console, result, file)
    if result.is_stub:
        message = "Your file is still the empty stub, so only the expected answers are shown."
        console.print(f"\n{message}", style="yellow")
    elif result.runs:
        passed = sum(run.is_right for run in result.runs)
        style = "bold green" if result.is_right else "bold red"
        console.print(f"\n{passed} of {len(result.runs)} passed.", style=style)


def print_save_check(
    console: Console, result: RunResult, when: str, how_to_submit: str, file: str
) -> None:
    """Print in a few lines whether the file that was just saved passes the examples."""
    if result.is_stub:
        console.print(f"{when}  Saved, but the file is still the empty stub.", style="dim")
    elif result.load_error:
        console.print(f"{when}  ✗ Your code does not load.", style="red")
        print_finding(console, result.load_error, file, result.source)
    elif result.is_right:
        own = sum(run.origin is InputOrigin.OWN for run in result.runs)
        also = f", and your {plural(own, 'own case')}" if own else ""
        console.print(f"{when}  ✓ The examples pass{also}. {how_to_submit}", style="green")
    else:
        name, run = next((name, run) for name, run in _named_runs(result) if not run.is_right)
        what = "An example" if run.origin is InputOrigin.EXAMPLE else "A case of your own"
        console.print(f"{when}  ✗ {what} fails. (Saves are not submissions.)", style="red")
        _print_run(console, name, run, _MAX_PRINTED_LINES_ON_SAVE)
    _print_notes(console, result, file)


def print_own_cases(console: Console, result: RunResult) -> None:
    """Print how many of the learner's own cases pass, and the first one that fails."""
    if result.runs and not result.is_stub:
        failed = [(name, run) for name, run in _named_runs(result) if not run.is_right]
        count = f"{len(result.runs) - len(failed)} of {len(result.runs)} passed"
        console.print(f"\nYour own cases: {count}.", style="red" if failed else "green")
        if failed:
            _print_run(console, *failed[0], _MAX_PRINTED_LINES_ON_SAVE)


def _named_runs(result: RunResult) -> Iterator[tuple[str, InputResult]]:
    counts: Counter[InputOrigin] = Counter()
    for run in result.runs:
        counts[run.origin] += 1
        yield f"{_NAMES[run.origin]} {counts[run.origin]}", run


def _print_run(
    console: Console, name: str, run: InputResult, max_printed: int, *, is_stub: bool = False
) -> None:
    call = run.call
    sign = ("✓ ", "bold green") if run.is_right else ("✗ ", "bold red")
    heading = Text.assemble(("· ", "dim") if is_stub else sign, (name, "bold"))
    lines = list(call_lines(clip(one_line(call.call), 300), console.width))
    if len(lines) == 1 and len(heading) + len(lines[0]) <= console.width:
        console.print(heading + lines[0], soft_wrap=True)
    else:
        console.print(Group(heading, *lines))
    verb = "got" if call.is_in_place else "returned"
    returned = f", {verb} {call.actual_text}" if call.actual_text else ""
    if run.is_right and returned and call.actual_text != call.expected_text:
        returned += ", which is also right"
    console.print(Paragraph(f"expected {call.expected_text}{returned}", "    "))
    if is_stub:
        return
    rows = [
        ("problem", call.problem),
        *(("at", f"line {frame.line}: {frame.code}") for frame in call.traceback[-1:]),
        ("printed", printed_text(call.printed, max_printed)),
    ]
    console.print(labeled_rows((f"    {label}", text) for label, text in rows if text))


def _print_notes(console: Console, result: RunResult, file: str) -> None:
    for note in result.notes:
        if note.id == "breakpoint-skipped":
            print_finding(console, note, file, result.source)
