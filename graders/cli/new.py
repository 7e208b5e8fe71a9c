"""`kata new`: adds a problem of the learner's own."""

import os
from pathlib import Path

import click

from graders.catalog import built_in, normalized_name
from graders.errors import KataError
from graders.files import write_atomically
from graders.practice.backup import back_up
from graders.practice.workspace import relative_path, require_workspace
from graders.problems.folder import NAMING_RULE, ProblemFolders, is_a_name
from graders.problems.writing import around_solution, from_template
from graders.terminal.console import say


@click.command("new")
@click.argument("name")
@click.option(
    "--from",
    "solution",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A Python solution that you trust, such as one that LeetCode accepted.",
)
def command(name: str, solution: Path | None) -> None:
    """Add a problem of your own.

    Writes problems/NAME.py: one plain Python file with a statement, a solution that you trust, and
    the constraints. The hidden tests are made from it. You can then solve it in any language, and
    practice and review it like any other kata. An existing problem is never overwritten.

    \b
    Examples:
      kata new max_window_sum
      kata new coin_change --from ~/leetcode/322.py
    """
    workspace, name = require_workspace(), normalized_name(name.removesuffix(".py"))
    if not is_a_name(name):
        raise KataError(f"{name!r} cannot be a problem's name.", NAMING_RULE)
    if kata := built_in(name):
        raise KataError(
            f"The kit already has this kata: {kata.name}.",
            f"`kata show {kata.name}` shows it. For a problem of your own, choose another name.",
        )
    taken = ProblemFolders(lambda: [workspace.problems_dir]).files()
    path = relative_path(taken.get(name, workspace.problems_dir / f"{name}.py"))
    if os.path.lexists(path):
        raise KataError(f"{path} already exists.", "Edit that file, or choose another name.")
    if solution and not solution.is_file():
        raise KataError(f"There is no file {solution}.", "Give the path of a Python solution.")
    write_atomically(path, around_solution(name, solution) if solution else from_template(name))
    back_up(workspace)

    if solution:
        say(f"Wrote {path}, with the solution from {solution}.")
        say("Add the statement, and check EXAMPLES and `is_valid`: they are only a guess.")
    else:
        say(f"Wrote {path}, with a sample problem. Replace each part with your own.")
    say("\nNext:")
    say(f"  kata doctor {name}    # check the file")
    say(f"  kata reset {name}     # write a stub to solve")
    say(f"  kata practice {name}  # or solve it against the clock")
