"""`kata show`: a kata's statement."""

import click

from graders.catalog.base.kata import Kata
from graders.cli.arguments import KATA


@click.command("show")
@click.argument("kata", type=KATA)
def command(kata: Kata) -> None:
    """Show a kata's statement, limits and examples.

    \b
    Examples:
      kata show word_ladder
      kata show 127
    """
    from graders.practice.workspace import find_workspace, nearby
    from graders.screens.console import make_console
    from graders.screens.statement import print_signature, print_statement
    from graders.text import printable

    console = make_console()
    print_statement(console, kata)
    print_signature(console, kata)
    workspace = find_workspace()
    if workspace is None:
        console.print("`kata init` makes a workspace, with a stub to fill in.", style="dim")
        return
    path = printable(str(nearby(workspace.solution_path(kata))))
    console.print(f"Write it in {path}, then `kata grade {kata.name}`.", style="dim")
    console.print(f"Against the clock: `kata practice {kata.name}`.", style="dim")
