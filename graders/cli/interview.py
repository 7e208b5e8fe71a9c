"""`kata interview`: a full mock interview."""

import sys
from random import Random

import click

from graders.cli.desk import minutes_option, poll_option, require_desk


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
    from graders.practice.live.screen import open_screen
    from graders.practice.live.sittings import run_interview

    desk = require_desk()
    with open_screen() as screen:
        passed = run_interview(screen, desk, Random(seed), minutes=minutes, new=new, poll=poll)
    sys.exit(0 if passed else 1)
