"""`kata fix`: shows or applies the edit that fixes a solution."""

import sys

import click

from graders.catalog.base.kata import Kata
from graders.cli.arguments import kata_option, seed_option, target_argument
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import chosen_language, current_clock, language_option
from graders.cli.targets import resolve_target
from graders.grading.grader import grade
from graders.languages.registry import guess_kata
from graders.practice.fixing import apply_repair
from graders.practice.history.models import EventKind
from graders.record import Result
from graders.terminal.console import make_console, say
from graders.terminal.diff import print_diff
from graders.terminal.spinner import Spinner
from graders.text import shell_quoted


@click.command("fix")
@target_argument
@click.option("--apply", is_flag=True, help="Save a copy of your code, then apply the edit.")
@kata_option
@seed_option
@language_option
def command(target: str, apply: bool, kata: Kata | None, seed: int | None) -> None:
    """Show a small edit that fixes your code, as a diff.

    The fixed code has passed every hidden test. You will remember a bug better if you find it
    yourself, so try `kata hint` first. During a timed attempt, this command counts as a hint.
    Exits with 1 if no such fix is found. A fix for only some of the bugs is then shown as partial,
    and is never applied.

    \b
    Examples:
      kata fix word_ladder
      kata fix ~/leetcode/127.py --apply
    """
    path, kata = resolve_target(target, kata, chosen_language())
    recorder = HelpRecorder(kata or guess_kata(path), path)
    with Spinner(path.name) as progress:
        result = grade(path, kata, seed=recorder.seed or seed or 0, on_progress=progress)
    if result.cases:
        recorder.record(EventKind.HINT)
    # Messages go to standard error, so that the diff alone can be piped to `patch`.
    if result.partial_repair:
        print_diff(make_console(), result.partial_repair.diff)
        say(_partial_notice(shell_quoted(target), was_asked_to_apply=apply), stderr=True)
        sys.exit(1)
    if result.repair is None:
        say(_why_no_fix(result, shell_quoted(target)), stderr=True)
        sys.exit(1)
    print_diff(make_console(), result.repair.diff)
    if apply:
        backup_notice = apply_repair(path, result, current_clock().now())
        say(f"\nFixed {path}, which now passes every test.\n{backup_notice}", stderr=True)
    else:
        how = f"To apply it, run `kata fix {shell_quoted(target)} --apply`."
        say(f"\nWith this edit, your code passes every test. {how}", stderr=True)
    if not result.diagnosis_complete:
        say(result.incomplete_text, stderr=True)


def _partial_notice(target: str, *, was_asked_to_apply: bool) -> str:
    not_applied = " It was not applied." if was_asked_to_apply else ""
    return (
        f"\nThis is a partial fix: with it, your code still has a problem.{not_applied} Make the "
        f"edit yourself, then run `kata grade {target}` to see what remains."
    )


def _why_no_fix(result: Result, target: str) -> str:
    if not result.diagnosis_complete:
        return f"No fix was found. {result.incomplete_text}"
    if not result.cases and result.findings:
        return f"Your code has to load before a fix can be tested: {result.findings[0].title}."
    if not result.cases:
        return "There is nothing to fix yet: the file is still the empty stub."
    if result.passes(strict=True):
        return "There is nothing to fix: your code passes every test."
    return f"No small edit that fixes your code was found. For details, run `kata grade {target}`."
