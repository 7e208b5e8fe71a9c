"""`kata doctor`: which languages can be graded here, and whether the own problems work."""

import platform
import sys
from collections import Counter
from pathlib import Path

import click
from rich.console import Console

from graders.catalog import find_kata, own_problem
from graders.cli.arguments import complete_kata
from graders.cli.exits import BAD_USAGE
from graders.errors import KataError, ProblemError
from graders.grading.run_inputs import examples_of, try_inputs
from graders.judging import short_literal
from graders.languages.braces.language import BracesLanguage
from graders.languages.names import DEFAULT, SUFFIXES
from graders.languages.registry import language
from graders.practice.own_problems import own_problems
from graders.terminal.console import make_console, say
from graders.terminal.layout import labeled_rows
from graders.terminal.spinner import Spinner
from graders.text import plural, series

_LOPSIDED = 0.95  # with this share of one answer, a wrong solution could well pass


@click.command("doctor")
@click.argument("names", metavar="[PROBLEM]...", nargs=-1, shell_complete=complete_kata)
def command(names: tuple[str, ...]) -> None:
    """Check each language's toolchain, and your own problems.

    Says how to install a compiler or runtime that is missing, and does the one-time setup now, so
    that a timed attempt does not wait for it. Exits with 1 if one is installed but does not work,
    and with 2 if a file in problems/ has a mistake. With PROBLEM, checks only that file.

    \b
    Examples:
      kata doctor
      kata doctor coin_change
    """
    console, signs = make_console(), []
    for language_id in () if names else SUFFIXES:
        sign, text = _check_language(language_id)
        signs.append(sign)
        _print_row(console, sign, f"{language(language_id).name:10}", text)
    is_broken = False
    problems = [Path(name).name.removesuffix(".py") for name in names] or own_problems().files()
    width = max([10, *map(len, problems)])
    for name in problems:
        try:
            _print_row(console, "✓", name.ljust(width), _check_problem(name))
        except ProblemError as error:
            is_broken = True
            console.print(f"✗ {name}", style="red")
            say(str(error))
    sys.exit(BAD_USAGE if is_broken else 1 if "✗" in signs else 0)


def _print_row(console: Console, sign: str, label: str, text: str) -> None:
    style = {"✓": "green", "✗": "red"}.get(sign, "dim")
    console.print(labeled_rows([(f"{sign} {label}", text)], label_style=style))


def _check_problem(name: str) -> str:
    """Make all of an own problem's tests, and return a summary. Raises ProblemError."""
    kata = own_problem(name)
    if kata is None or kata.problem_file is None:
        raise KataError(f"There is no file problems/{name}.py.", "`kata new NAME` writes one.")
    with Spinner(name) as progress:
        progress("making the tests")
        cases = kata.all_cases()
        solved = [given for case in cases for given in kata.solved_inputs(case, seed=0)]
    answers = Counter(short_literal(given.expected) for given in solved)
    [(usual, times)] = answers.most_common(1)
    lines = [
        " ".join(language(DEFAULT).declarations(kata.signature)),
        f"{plural(len(solved), 'input')} in {plural(len(cases), 'test')}, with "
        f"{plural(len(answers), 'different answer')}. {kata.problem_file.large_tests_text()}",
    ]
    if times >= _LOPSIDED * len(solved):
        lines.append(f"Almost every answer is {usual}. Add examples or `generate` for the others.")
    if lacking := [language(id).name for id in SUFFIXES if not language(id).supports(kata)]:
        lines.append(f"Its types are not available in {series(lacking, 'or')}.")
    return "\n".join(lines)


def _check_language(language_id: str) -> tuple[str, str]:
    """Run a correct solution in the language. Return ✓, ✗ or · (not installed), and details."""
    tested, kata = language(language_id), find_kata("genetic_mutation")
    found = f"{sys.executable}, {platform.python_version()}"
    try:
        if isinstance(tested, BracesLanguage):
            found = f"{tested.toolchain.tool}, {tested.toolchain.version()}"
    except KataError as error:
        return "·", str(error)
    try:
        with Spinner(tested.name) as progress:
            result = try_inputs(
                tested.reference(kata) or kata.reference, kata, examples_of(kata), announce=progress
            )
    except KataError as error:
        return "✗", f"{found}. {error}"
    if not result.is_right:
        problems = (
            [result.load_error.message]
            if result.load_error
            else [run.call.problem for run in result.runs]
        )
        return "✗", f"{found}. A correct solution fails with it. {max(problems)}"
    caveat = tested.toolchain.caveat() if isinstance(tested, BracesLanguage) else ""
    return "✓", f"{found}. {caveat}" if caveat else found
