"""`kata interview`: a full mock interview."""

import sys
from random import Random

import click

from graders.cli.session import minutes_option, poll_option, require_session


@click.command("interview")
@minutes_option
@click.option("--new", is_flag=True, help="Start afresh, though the last one was broken off.")
@click.option("--seed", type=int, metavar="N", help="Fix the choice of questions.")
@poll_option
def command(minutes: float | None, new: bool, seed: int | None, poll: bool) -> None:
    """Sit a full mock interview, with a scorecard.

    Recognition, clarifying questions, approach and complexity, timed coding and a follow-up, in
    about half an hour. One that was broken off carries on where it stopped. To plan reviews for a
    real interview, see `kata progress --interview-date`.

    \b
    Example:
      kata interview --minutes 20
    """
    from graders.screens.live.screen import open_screen
    from graders.screens.live.sittings import run_interview

    session = require_session()
    with open_screen() as screen:
        passed = run_interview(screen, session, Random(seed), minutes=minutes, new=new, poll=poll)
    sys.exit(0 if passed else 1)
