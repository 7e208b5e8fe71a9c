"""`kata grade`: runs the hidden tests and diagnoses a failure."""

import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import click

from graders.catalog import all_katas
from graders.catalog.base.kata import Kata
from graders.cli.arguments import json_option, kata_option, seed_option, targets_argument
from graders.cli.backup_check import check_backups
from graders.cli.exits import BAD_USAGE
from graders.cli.recording import HistoryRecorder, HistoryRecorders
from graders.cli.session import chosen_language, current_clock, language_option
from graders.cli.targets import Target, kata_files, names_a_file, resolve_target
from graders.errors import KataError, ProblemError
from graders.grading.grader import grade, is_started
from graders.languages.registry import language_of
from graders.practice.own_problems import own_problems
from graders.practice.workspace import find_workspace, relative_path, require_workspace
from graders.record import Result
from graders.report.browser import open_in_browser
from graders.report.destination import check_destination, write_report
from graders.report.json_result import render_json
from graders.terminal.console import make_console, say, warn
from graders.terminal.result import print_diagnosis, print_verdict
from graders.terminal.spinner import Spinner


class GradeOptions(NamedTuple):
    seed: int | None
    as_json: bool
    html: Path | None
    open_report: bool
    strict: bool
    growth: bool
    verbose: bool

    @property
    def wants_report(self) -> bool:
        return bool(self.html or self.open_report)


@click.command("grade")
@targets_argument
@kata_option
@seed_option
@json_option
@click.option("--html", type=click.Path(path_type=Path), help="Write an HTML report to PATH.")
@click.option("--open", "open_report", is_flag=True, help="Write an HTML report and open it.")
@click.option("--strict", is_flag=True, help="Treat a warning as a failure.")
@click.option("--growth", is_flag=True, help="Measure how the running time grows with the input.")
@click.option(
    "--verbose",
    is_flag=True,
    help="Also show the seed, how much of the time limit was used, and how many lines ran.",
)
@language_option
def command(names: tuple[str, ...], kata: Kata | None, **flags: Any) -> None:
    """Run the hidden tests, and explain any failure.

    With no argument, grades every kata that you have started. During a timed attempt, grading that
    kata's file counts as a submission.

    \b
    Examples:
      kata grade word_ladder
      kata grade ~/leetcode/127.py --open
    """
    options, language = GradeOptions(**flags), chosen_language()
    check_backups(Path(name) for name in names if names_a_file(name))
    broken = [] if names or kata else _unreadable_problems()
    targets = [resolve_target(name, kata, language) for name in names]
    targets = targets or _started(kata, language, broken)
    language_of(targets[0].path).warm_up()
    if options.html:
        check_destination(options.html, [target.path for target in targets])
    history = HistoryRecorders(current_clock())
    recorders = [history.begin(*target) for target in targets]
    results: list[Result] = []
    for target, recorder in zip(targets, recorders):
        if results and not options.as_json:
            print()
        try:
            results.append(_grade(target, recorder, options))
        except ProblemError as error:  # the other files can still be graded
            broken.append(error)
    if not results:
        raise broken[0]
    if options.as_json:
        print(render_json(results))
    for recorder in recorders:
        recorder.print_outcome(stderr=options.as_json)
    if options.wants_report:
        _write_report(results, options)
    for message in map(str, broken):
        warn(message)
    if broken:
        sys.exit(BAD_USAGE)
    sys.exit(0 if all(result.passes(strict=options.strict) for result in results) else 1)


def _unreadable_problems() -> list[ProblemError]:
    """Return the error of each broken problem file for which there is a solution to grade."""
    folder, errors = require_workspace().katas_dir, own_problems().errors()
    return [error for name, error in errors.items() if any(folder.rglob(f"{name}.*"))]


def _started(kata: Kata | None, language: str | None, broken: list[ProblemError]) -> list[Target]:
    """Return what to grade when no argument is given."""
    if kata:
        return [resolve_target(kata.name, None, language)]
    paths = [relative_path(path) for path in kata_files(all_katas(), language)]
    targets = [Target(*pair) for pair in zip(paths, all_katas()) if is_started(*pair)]
    if broken and not targets:
        raise broken[0]
    if not targets:
        raise KataError(
            "You have not started a kata yet, so there is nothing to grade.",
            f"Write a solution in {paths[0]}, or name a file to grade.",
        )
    return targets


def _grade(target: Target, recorder: HistoryRecorder, options: GradeOptions) -> Result:
    """Grade one file. Print the verdict as soon as it is known, and the diagnosis after it."""
    console, verbose = make_console(), options.verbose
    strict = options.strict and not recorder.is_an_exam  # a warning would reveal the diagnosis
    early: Result | None = None

    def print_early(result: Result) -> None:
        nonlocal early
        with spinner.paused():
            shown = recorder.shown(result, strict=strict)
            print_verdict(console, shown, strict=strict, verbose=verbose)
        early = result

    try:
        with Spinner(target.path.name) as spinner:
            result = grade(
                *target,
                seed=recorder.seed(options.seed),
                growth=options.growth,
                replay=options.wants_report,
                on_progress=None if recorder.is_an_exam else spinner,
                on_verdict=(lambda _: None) if options.as_json else print_early,
            )
    except KeyboardInterrupt:
        if early:  # a verdict that the learner has seen counts as a submission
            recorder.record(early, strict=strict)
        raise
    shown = recorder.shown(result, strict=strict)
    recorder.record(result, strict=strict)
    if not options.as_json:
        if not early:
            print_verdict(console, shown, strict=strict, verbose=verbose)
        print_diagnosis(console, shown, verbose=verbose)
    return shown


def _write_report(results: list[Result], options: GradeOptions) -> None:
    from graders.report.html import render_report  # Jinja is slow to import

    path = options.html
    if path is None:
        workspace = find_workspace()
        folder = (
            relative_path(workspace.make_state_dir())
            if workspace
            else tempfile.mkdtemp("", "kata-")
        )
        path = Path(folder, "report.html")
    write_report(path, render_report(results, strict=options.strict))
    say(f"Report written to {path}", stderr=True)
    if options.open_report and not open_in_browser(path):
        say("Could not start a browser. Open the file yourself.", stderr=True)
