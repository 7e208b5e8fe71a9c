"""Prints the result of a grading: the verdict, the failing input and the findings."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from rich.console import Console, Group, RenderableType
from rich.text import Text

from graders.languages.names import DEFAULT
from graders.record import (
    GENERIC_BUG_ID,
    NO_CAUSE,
    Counterexample,
    Growth,
    Result,
    Severity,
    Status,
    Verdict,
    WorkDone,
)
from graders.terminal.adjacency import adjacency_lines
from graders.terminal.board import board_lines
from graders.terminal.console import wrap
from graders.terminal.finding import print_finding
from graders.terminal.layout import Paragraph, unwrapped
from graders.terminal.tree import tree_lines
from graders.text import clip, path_text, plural, printable, series, shell_quoted

_VERDICTS = {
    Verdict.PASSED: ("✓ PASSED", "green"),
    Verdict.WRONG: ("✗ WRONG ANSWER", "red"),
    Verdict.CRASHED: ("✗ CRASHED", "red"),
    Verdict.TOO_SLOW: ("✗ TOO SLOW", "red"),
    Verdict.NOT_LOADED: ("✗ NOT LOADED", "red"),
    Verdict.NOT_STARTED: ("· NOT STARTED", "yellow"),
}
# These limits keep a failure on one screen.
_MAX_PRINTED_LINES = 4
_MAX_PICTURE_LINES = 14
_MAX_CALL_LENGTH = 640
# A call breaks only after a comma outside a string, so that it still runs when it is pasted.
_ARGUMENT = re.compile(r"""(?=\S)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^,])+,?""")
_PATH_STEP = re.compile(r"[^→ ][^→]*→?")


def print_result(console: Console, result: Result, *, strict: bool = False) -> None:
    print_verdict(console, result, strict=strict)
    print_diagnosis(console, result)


def print_verdict(
    console: Console, result: Result, *, strict: bool = False, verbose: bool = False
) -> None:
    """Print the verdict and the failing input, which are known before the diagnosis."""
    label, color = _VERDICTS[result.verdict]
    if result.verdict is Verdict.PASSED and result.has_warning:
        label = "✗ FAILED: --strict allows no warnings" if strict else f"{label}, with a warning"
        color = "red" if strict else "yellow"
    console.print(Text.assemble((label, f"bold {color}"), "  ", printable(result.file)))
    if result.cases:
        console.print(Paragraph(_summary(result, verbose), style="dim"))
    if result.counterexample:
        own_file = PurePath(result.file).name
        console.print(Group("", *_counterexample(result.counterexample, own_file, console.width)))
        return
    for case in result.cases:
        if case.status not in (Status.PASSED, Status.SKIPPED):
            limit = f" (time limit {case.limit:.2f} s)" if case.seconds >= case.limit else ""
            console.print(Paragraph(f"{case.name}{limit}. {case.problem}", "Failed test: "))
            if case.note:
                console.print(Paragraph(case.note, style="dim"))


def print_diagnosis(console: Console, result: Result, *, verbose: bool = False) -> None:
    """Print the findings, the measured growth, and the commands to run next."""
    if result.is_diagnosis_withheld:
        console.print(Paragraph(withheld_text(result), style="dim"))
        return
    if result.work and verbose:
        console.print(Paragraph(work_text(result.work, result.language), style="dim"))
    shown_above = result.counterexample.summary if result.counterexample else ""
    for index, finding in enumerate(result.findings):
        console.print()
        is_minor = index > 0 and finding.severity is Severity.NOTE
        shortened = finding._replace(message=finding.message.removeprefix(shown_above).lstrip())
        print_finding(console, shortened, result.file, result.source, short=is_minor)
    errors = [finding for finding in result.findings if finding.severity is Severity.ERROR]
    if not result.diagnosis_complete:
        console.print(Group("", Paragraph(result.incomplete_text, style="yellow")))
    elif result.cases and not result.passes() and not errors:
        console.print(Group("", Paragraph(NO_CAUSE)))
    if result.growth:
        has_location = any(error.lines for error in errors)
        text = _growth_text(result.growth, with_lines=not has_location)
        console.print(Group("", Paragraph(text)))
    if steps := list(_next_steps(result)):
        console.print()
    for reason, command in steps:
        gap = " " if len(f"{reason}: {command}") <= console.width else "\n  "
        line = Text.assemble((f"{reason}:", "dim"), gap, (printable(command), "cyan"))
        console.print(line, soft_wrap=True)


def withheld_text(result: Result) -> str:
    """Return what is shown in place of the diagnosis during an exam or a bug hunt."""
    if result.verdict is Verdict.NOT_LOADED:
        return f"`kata run {result.kata}` shows why your code does not load."
    return "You will see the diagnosis when the attempt ends."


def work_text(work: WorkDone, language: str) -> str:
    """Compare the number of lines that the solution and the reference execute on one input."""
    over = "over " if work.is_cut_short else ""
    reference = "the reference" if language == DEFAULT else "the Python reference"
    return (
        f"On {work.input}, your code executes {over}{work.lines:,} lines and {reference} "
        f"executes {work.reference_lines:,} ({over}{work.lines / work.reference_lines:.1f}×)."
    )


def _summary(result: Result, verbose: bool) -> str:
    passed = [case for case in result.cases if case.status is Status.PASSED]
    tests = plural(len(result.cases), "test")
    if len(passed) == len(result.cases):
        inputs = plural(sum(case.inputs for case in passed), "input")
        cut_short = "; no time for more" if any(case.problem for case in passed) else ""
        text = f"Passed all {tests} ({inputs}{cut_short})."
    else:
        text = f"Passed {len(passed)} of {tests}."
    if (result.kata or "") not in result.file:
        text = f"Graded as {result.kata}. {text}"
    if skipped := sum(case.status is Status.SKIPPED for case in result.cases):
        text += f" Skipped {skipped} after the failure."
    if verbose or (result.seed and not result.passes()):
        text += f" Seed: {result.seed}."
    if verbose and (shares := [case.seconds / case.limit for case in passed if case.is_large]):
        text += f" Large tests that passed used up to {max(*shares, 0.01):.0%} of their time limit."
    return text


def call_lines(call: str, width: int) -> Iterator[Text]:
    """Yield a call, indented, and wrapped in such a way that it can still be pasted."""
    for statement in printable(call).split("\n"):
        text = Text(statement, "dim" if statement.startswith("#") else "cyan")
        first, *rest = wrap(text, width - 4, _ARGUMENT)
        yield unwrapped("  ", first)
        yield from (unwrapped("    ", line) for line in rest)


def _counterexample(example: Counterexample, own_file: str, width: int) -> Iterator[RenderableType]:
    yield Text("Failing input", "bold")
    calls = "\n# and then, in the same process:\n".join([*example.earlier_calls[-5:], example.call])
    yield from call_lines(clip(calls, _MAX_CALL_LENGTH), width)
    if len(calls) > _MAX_CALL_LENGTH:
        yield Text("  # --json prints the whole call", "dim")

    printed = printed_text(example.printed, _MAX_PRINTED_LINES, max(width - 12, 20))
    rows = [
        Paragraph(example.expected_text, "expected", "green"),
        Paragraph(example.actual_text, "actual" if example.is_in_place else "returned", "red"),
        Paragraph(example.problem, "problem"),
        Paragraph(path_text(example.path), example.path_noun, word=_PATH_STEP),
        Paragraph(example.search_note, "search"),
        Paragraph(printed, "printed"),
    ]
    # Recursion can pass through one line several times. It is shown once.
    for frame in {(frame.file, frame.line): frame for frame in example.traceback[-3:]}.values():
        file = "" if frame.file == own_file else f"{frame.file}, "
        times = f", {frame.repeats:,} times" if frame.repeats > 1 else ""
        location = f"{file}line {frame.line} in {frame.function}{times}"
        rows.append(Paragraph(f"{location}: {clip(frame.code, 120)}", "at"))
    for row in rows:
        row.label = f"  {row.label:9} "
    yield from (row for row in rows if row.text)
    if example.problem_file:
        advice = f"If the problem rules out this input, fix `is_valid` in {example.problem_file}"
        yield Paragraph(advice, "  ", "dim")

    if not (picture := example.picture):
        return
    draw = board_lines if picture.board else tree_lines if picture.tree else adjacency_lines
    lines = list(draw(picture, width - 2))
    if 0 < len(lines) <= _MAX_PICTURE_LINES:
        yield ""
        yield from (unwrapped("  ", line) for line in lines)
        if picture.board and example.path_note:
            yield Paragraph(example.path_note, "  ", "dim")


def _growth_text(growth: Growth, *, with_lines: bool) -> str:
    text = f"{growth.summary} N is the number of {growth.family}."
    if growth.hot_lines and with_lines:
        lines = series(f"line {hot.line} ({hot.share:.0%})" for hot in growth.hot_lines)
        text += f" The most work is done on {lines}."
    return text


def _next_steps(result: Result) -> Iterator[tuple[str, str]]:
    """Yield (reason, command) for each command that helps with this result."""
    file = shell_quoted(result.file)
    seed = f" --seed {result.seed}" if result.seed else ""
    if result.verdict is Verdict.NOT_STARTED:
        yield "The file is still the empty stub. Read the problem", f"kata show {result.kata}"
    elif result.repair:
        yield "Get a hint", f"kata hint {file}"
        yield "See a fix that passes every test", f"kata fix {file}{seed}"
    elif result.partial_repair:
        yield "Get a hint", f"kata hint {file}"
        yield "See a partial fix", f"kata fix {file}{seed}"
    elif result.is_repair_withheld:
        yield "See a fix (this counts as a hint)", f"kata fix {file}"
    elif result.counterexample and result.counterexample.has_replay:
        yield "Compare your search with a correct one", f"kata trace {file}{seed}"
    if result.cases and result.findings:
        topic = result.findings[0].lesson or result.findings[0].id
        if topic != GENERIC_BUG_ID:  # its page has nothing to teach
            yield "Learn more", f"kata explain {topic}"


def printed_text(printed: str, max_lines: int, max_length: int = 200) -> str:
    """Return the start of what the learner's code printed, and how many lines are left out."""
    lines = [clip(line, max_length) for line in printed.rstrip("\n").split("\n")]
    if len(lines) > max_lines:
        lines[max_lines:] = [f"... and {plural(len(lines) - max_lines, 'more line')}"]
    return "\n".join(lines)
