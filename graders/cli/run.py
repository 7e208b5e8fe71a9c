"""`kata run`: runs the examples, the learner's own cases and their past failing inputs."""

import sys
from contextlib import redirect_stdout, suppress

import click

from graders.catalog.base.kata import Kata
from graders.catalog.typed.reading import TypedInput, parse_inputs
from graders.cli.arguments import input_text, json_option, kata_option, target_argument
from graders.cli.exits import BAD_USAGE
from graders.cli.session import chosen_language, current_clock, language_option
from graders.cli.targets import resolve_target
from graders.errors import KataError
from graders.grading.run_inputs import (
    InputOrigin,
    RunInput,
    debug_inputs,
    examples_of,
    fits_language,
    try_inputs,
)
from graders.languages.registry import kata_of
from graders.practice.history.database import HistoryError
from graders.practice.own_cases import OwnCases, keep_cases, past_counterexamples, read_cases
from graders.practice.session import Session, sessions_for
from graders.practice.workspace import relative_path
from graders.report.run_json import render_runs
from graders.terminal.console import make_console, say, warn
from graders.terminal.history import history_is_optional
from graders.terminal.run_result import print_runs
from graders.terminal.spinner import Spinner
from graders.text import plural, shell_quoted


@click.command("run")
@target_argument
@click.option(
    "--input", "typed", multiple=True, metavar="TEXT", help="Also run this input. Use - for stdin."
)
@click.option("--keep", is_flag=True, help="Save the inputs in cases/, as your own cases.")
@click.option("--debug", is_flag=True, help="Run Python with no limits; breakpoint() works.")
@json_option
@kata_option
@language_option
def command(
    target: str, typed: tuple[str, ...], keep: bool, debug: bool, as_json: bool, kata: Kata | None
) -> None:
    """Run your code on the examples and your own cases.

    Shows the expected answer, your answer, and anything that your code printed. Inputs that failed
    in earlier gradings also run. This does not count as a submission. You can paste an input as
    LeetCode shows it. With both --debug and --input, only those inputs run.

    \b
    Examples:
      kata run word_ladder --input '"hit" "cog" ["hot","cog"]' --keep
      kata run grid_path --input 'grid = [[0,1],[1,0]]' --debug
    """
    path, kata = resolve_target(target, kata, chosen_language())
    kata = kata or kata_of(path)
    sessions = sessions_for(path, current_clock())
    with suppress(HistoryError):  # reported below, when the past failing inputs are read
        for nearby in sessions:
            nearby.refuse_if_no_run(kata)
    session = sessions[-1] if sessions else None
    cases = [case for text in typed for case in parse_inputs(kata, input_text(text))]
    if keep:
        _keep(session, kata, cases)
    inputs, errors = _inputs(session, kata, cases)
    if too_large := [given for given in inputs if not fits_language(path, kata, given)]:
        say(
            f"Skipped {plural(len(too_large), 'input')} with integers that only Python can hold.",
            stderr=True,
        )
        inputs = [given for given in inputs if given not in too_large]
    if debug:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            result = debug_inputs(
                path, kata, [RunInput(InputOrigin.OWN, case.args) for case in cases] or inputs
            )
    else:
        with Spinner(path.name) as progress:
            result = try_inputs(path, kata, inputs, announce=progress)

    if as_json:
        print(render_runs(kata, inputs, result))
    else:
        print_runs(make_console(), result, str(path))
        if result.is_right and not debug:
            say(f"`kata grade {shell_quoted(target)}` runs the hidden tests.")
            if not any(given.origin is InputOrigin.OWN for given in inputs):
                say("To add a case of your own, use `--input TEXT --keep`.")
    for error in errors:
        warn(error)
    sys.exit(BAD_USAGE if errors else 0 if result.is_right else 1)


def _keep(session: Session | None, kata: Kata, cases: list[TypedInput]) -> None:
    if not cases:
        raise KataError("--keep needs an input to save.", "Add --input TEXT.")
    if session is None:
        raise KataError("--keep needs a workspace.", "Create one here with `kata init`.")
    count = keep_cases(session.workspace, kata, cases)
    path = relative_path(session.workspace.cases_path(kata))
    saved = f"Saved {plural(count, 'case')} in" if count else "That input is already in"
    say(f"{saved} {path}, which you can edit.", stderr=True)


def _inputs(
    session: Session | None, kata: Kata, typed: list[TypedInput]
) -> tuple[list[RunInput], list[str]]:
    """Return the inputs to run, and an error message for each saved case that is invalid."""
    kept, errors = read_cases(session.workspace, kata) if session else ([], [])
    own = OwnCases(list({repr(case.args): case for case in [*kept, *typed]}.values()), errors)
    inputs = examples_of(kata) + own.inputs
    if session:
        with history_is_optional():
            inputs += past_counterexamples(session, kata)
    return inputs, errors
