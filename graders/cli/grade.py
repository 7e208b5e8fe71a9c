"""`kata grade`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graders.cli.arguments import KATA, Target, complete_target, resolve_target
from graders.cli.desk import current_clock
from graders.errors import KataError
from graders.practice.workspace import find_workspace, nearby, require_workspace
from graders.report.streams import printable

if TYPE_CHECKING:
    from graders.catalog.base.kata import Kata
    from graders.practice.ledger import Entry
    from graders.record import Result


@click.command("grade")
@click.argument("targets", metavar="[KATA or FILE]...", nargs=-1, shell_complete=complete_target)
@click.option("--kata", type=KATA, help="The kata that FILE solves. Else its function tells.")
@click.option("--seed", type=int, metavar="N", help="Draw other hidden tests. The default is 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document, and nothing else.")
@click.option("--html", type=click.Path(path_type=Path), help="Write a report to this file.")
@click.option("--open", "open_report", is_flag=True, help="Write a report and open it.")
@click.option("--strict", is_flag=True, help="Let a warning fail the grading.")
@click.option("--growth", is_flag=True, help="Measure how the solution's time grows.")
def command(
    targets: tuple[str, ...],
    kata: "Kata | None",
    seed: int | None,
    as_json: bool,
    html: Path | None,
    open_report: bool,
    strict: bool,
    growth: bool,
) -> None:
    """Grade solutions, and name their mistakes.

    With no argument, grades every kata that you have started. In a timed attempt, grading that
    kata's file is the submission.

    \b
    kata grade word_ladder
    kata grade ~/leetcode/127.py --open
    """
    from graders.practice.ledger import Ledger

    chosen = [resolve_target(text, kata) for text in targets] or _started(kata)
    if html:
        _protect_sources(html, chosen)
    ledger = Ledger(current_clock())
    entries = [ledger.open_entry(*target) for target in chosen]
    results = []
    for index, (target, entry) in enumerate(zip(chosen, entries)):
        if index and not as_json:
            click.echo()
        options = {"seed": entry.seed(seed), "growth": growth, "replay": bool(html or open_report)}
        results.append(_grade(target, entry, options, strict=strict, is_printed=not as_json))
    if as_json:
        from graders.report.json_result import render_json

        click.echo(render_json(results))
    for entry in entries:
        entry.print_outcome(stderr=as_json)
    if html or open_report:
        _write_report(results, html, strict, open_report)
    sys.exit(0 if all(result.passes(strict=strict) for result in results) else 1)


def _started(kata: "Kata | None") -> list[Target]:
    from graders.catalog import all_katas
    from graders.grading.grader import is_started

    if kata:
        return [resolve_target(kata.name, None)]
    workspace = require_workspace()
    targets = [Target(nearby(workspace.solution_path(it)), it) for it in all_katas()]
    if started := [it for it in targets if it.kata and is_started(it.path, it.kata)]:
        return started
    raise KataError(
        "No kata is started yet, so there is nothing to grade.",
        f"Write a solution in {targets[0].path}, or name a file to grade.",
    )


def _protect_sources(html: Path, targets: list[Target]) -> None:
    if html.suffix == ".py" or (html.exists() and any(html.samefile(it.path) for it in targets)):
        raise KataError(f"--html would write over {html}.", "Give it a name such as report.html.")


def _grade(
    target: Target, entry: "Entry", options: dict[str, Any], *, strict: bool, is_printed: bool
) -> "Result":
    """Prints the verdict as soon as it is known, and the diagnosis when that is."""
    from graders.grading.grader import grade
    from graders.report.spinner import Spinner

    early: list[Result] = []

    def print_early(result: "Result") -> None:
        with spinner.paused():
            _print(result, strict, verdict=True, diagnosis=False)
        early.append(result)

    try:
        with Spinner(target.path.name) as spinner:
            on_verdict = print_early if is_printed else lambda _: None
            result = grade(*target, **options, on_progress=spinner, on_verdict=on_verdict)
    except KeyboardInterrupt:
        for known in early:  # a verdict that was seen is a submission
            entry.record(known, strict=strict)
        raise
    shown = entry.shown(result, strict=strict)
    entry.record(result, strict=strict)
    if is_printed:
        _print(shown, strict, verdict=not early, diagnosis=True)
    return shown


def _print(result: "Result", strict: bool, *, verdict: bool, diagnosis: bool) -> None:
    from graders.report.ink import StandardOutput
    from graders.report.terminal import print_diagnosis, print_verdict

    if verdict:
        print_verdict(StandardOutput(), result, strict=strict)
    if diagnosis:
        print_diagnosis(StandardOutput(), result)


def _write_report(results: "list[Result]", path: Path | None, strict: bool, show: bool) -> None:
    from graders.files import write_atomically
    from graders.report.html import render_report

    if path is None:
        import tempfile

        workspace = find_workspace()
        folder = workspace.make_state_dir() if workspace else Path(tempfile.mkdtemp(prefix="kata-"))
        path = (nearby(folder) if workspace else folder) / "report.html"
    write_atomically(path, render_report(results, strict=strict))
    click.echo(f"Report written to {printable(str(path))}", err=True)
    if show:
        from graders.report.browser import open_in_browser

        if not open_in_browser(path):
            click.echo("No browser could be started. Open that file yourself.", err=True)
