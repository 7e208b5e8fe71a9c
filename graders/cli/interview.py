"""`kata interview`: a full mock interview."""

import sys
from random import Random

import click

from graders.catalog.base.kata import Kata
from graders.cli.arguments import KATA
from graders.cli.session import language_option, minutes_option, poll_option, require_session
from graders.practice.mocks import discard_interview
from graders.terminal.console import say
from graders.terminal.live.interview import Interview, InterviewOptions
from graders.terminal.live.screen import open_screen


@click.command("interview")
@click.option("--kata", type=KATA, help="The problem. By default, your track's least recent one.")
@click.option("--short", is_flag=True, help="Skip the warm-up and the follow-up.")
@minutes_option
@click.option("--new", is_flag=True, help="Start over, even if an interview is unfinished.")
@click.option("--no-run", is_flag=True, help="Code without running it, and submit only once.")
@click.option("--discard", is_flag=True, help="Drop the unfinished interview. Your code is kept.")
@click.option("--seed", type=int, metavar="N", help="The random seed that picks the questions.")
@poll_option
@language_option
def command(
    kata: Kata | None,
    short: bool,
    minutes: float | None,
    new: bool,
    no_run: bool,
    discard: bool,
    seed: int | None,
    poll: bool,
) -> None:
    """Do a full mock interview, with a scorecard.

    After a warm-up, you get a problem, ask clarifying questions, and explain your approach. You
    then write the code, and see only pass or fail. Last come the complexity and a follow-up
    problem. An unfinished interview resumes where you left it. To prepare for a real interview
    date, use `kata plan`.

    \b
    Examples:
      kata interview
      kata interview --kata word_ladder --minutes 20
    """
    if discard and (kata or short or minutes or new or no_run):
        raise click.UsageError("--discard cannot be combined with options that start an interview.")
    session = require_session()
    if discard:
        name = discard_interview(session).kata
        say(f"Discarded the interview on {name}. Unsolved code is kept, and does not count.")
        return
    with open_screen() as screen:
        options = InterviewOptions(
            kata, minutes, is_short=short, is_new=new, poll=poll, may_run=not no_run
        )
        passed = Interview(screen, session, Random(seed), options).run()
    sys.exit(0 if passed else 1)
