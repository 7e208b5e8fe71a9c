"""`kata practice`: a timed attempt from a blank stub."""

import sys

import click
from rich.console import Console

from graders.catalog import lookup, own_problem
from graders.catalog.base.kata import Kata
from graders.cli.arguments import KATA
from graders.cli.session import language_option, minutes_option, poll_option, require_session
from graders.errors import KataError
from graders.practice.bug_hunt import set_up_bug_hunt
from graders.practice.history.attempts import already_running
from graders.practice.history.models import Attempt, AttemptOutcome, Mode
from graders.practice.plan.planner import pick_kata, pick_kata_to_hunt
from graders.practice.progress import load_progress
from graders.practice.session import AttemptOptions, Session
from graders.terminal.console import make_console
from graders.terminal.debrief import print_debrief
from graders.terminal.live import timed
from graders.terminal.live.screen import open_screen
from graders.terminal.spinner import Spinner


@click.command("practice")
@click.argument("kata", type=KATA, required=False)
@minutes_option
@click.option("--exam", is_flag=True, help="Show only verdicts until the attempt ends.")
@click.option("--find-bug", is_flag=True, help="Find and fix one bug in a solution, in 3 minutes.")
@click.option("--detach", is_flag=True, help="Start the timer and exit. Submit with `kata grade`.")
@click.option("--stop", is_flag=True, help="Give up the running attempt. Your code is kept.")
@poll_option
@language_option
def command(
    kata: Kata | None,
    minutes: float | None,
    exam: bool,
    find_bug: bool,
    detach: bool,
    stop: bool,
    poll: bool,
) -> None:
    """Start a timed attempt at a kata, from a blank stub.

    With no KATA, resumes the running attempt, or picks one from today's tasks. Your old code is
    kept (see `kata saved`). Each save runs the examples and your own cases. Press `s` to submit to
    the hidden tests. If you use any help or pause, the attempt does not count for mastery.

    \b
    Examples:
      kata practice
      kata practice word_ladder --minutes 20 --detach
      kata practice grid_path --find-bug
    """
    if stop and (detach or minutes or exam or find_bug):
        raise click.UsageError("--stop cannot be combined with options that start an attempt.")
    if exam and find_bug:
        raise click.UsageError("--exam cannot be combined with --find-bug.")
    mode = Mode.EXAM if exam else Mode.FIND_BUG if find_bug else Mode.PRACTICE
    session, console = require_session(), make_console()
    running = session.history.attempts.running()
    if running and (
        (kata and kata.name != running.kata) or mode not in (Mode.PRACTICE, running.mode)
    ):
        raise already_running(running)
    if stop:
        if running is None:
            raise KataError("No attempt is running.", "`kata practice` starts one.")
        print_debrief(
            console, session, session.history.attempts.abandon(running, session.clock.now())
        )
        return

    kata, attempt = _start_or_resume(console, session, kata, running, minutes, mode)
    if detach:
        timed.print_how_to_continue(console, session, attempt)
        return
    with open_screen() as screen:
        attempt = timed.work(screen, session, kata, attempt, poll=poll)
    sys.exit(1 if attempt.outcome is AttemptOutcome.ABANDONED else 0)


def _start_or_resume(
    console: Console,
    session: Session,
    kata: Kata | None,
    running: Attempt | None,
    minutes: float | None,
    mode: Mode,
) -> tuple[Kata, Attempt]:
    if running:
        kata = own_problem(running.kata) or lookup(running.kata)
        if kata is None:
            raise KataError(
                f"An attempt at {running.kata} is running, but that problem's file is gone.",
                "Restore it with `kata import`, or end the attempt with `kata practice --stop`.",
            )
        attempt = timed.resume(console, session, kata, running)
        if minutes:
            console.print("--minutes is ignored: the attempt has already started.", style="yellow")
        return kata, attempt
    if kata is None:
        pick = pick_kata_to_hunt if mode is Mode.FIND_BUG else pick_kata
        kata, reason = pick(load_progress(session))
        console.print(f"Picked {kata.name}: {reason}.\n", style="dim")
    options = AttemptOptions(mode, minutes)
    if mode is Mode.FIND_BUG:
        with Spinner(kata.name) as progress:
            progress("adding a bug")
            options = set_up_bug_hunt(session, kata, minutes)
    return kata, timed.start(console, session, kata, options)
