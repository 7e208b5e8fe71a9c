"""A bare `kata`: where the learner stands, and the one command to run next."""

import click

from graders.cli.desk import find_desk


@click.command("status")
def command() -> None:
    """Say where you stand, and what to run next."""
    from graders.practice.status import print_status, print_welcome
    from graders.report.console import make_console

    if desk := find_desk():
        print_status(make_console(), desk)
    else:
        print_welcome(make_console())
