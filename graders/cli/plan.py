"""`kata plan`: the tasks for each day until the interview."""

import json
from datetime import date

import click

from graders.cli.arguments import json_option
from graders.cli.session import require_session
from graders.cli.track_option import track_option
from graders.errors import KataError
from graders.practice.plan.planner import make_plan
from graders.practice.progress import load_progress
from graders.practice.tracks import Track
from graders.report.plan_json import plan_document
from graders.terminal.console import make_console
from graders.terminal.plan import print_plan


@click.command("plan")
@click.option(
    "--minutes-a-day",
    type=click.IntRange(5, 1440),
    metavar="M",
    help="How many minutes you can practice each day. The default is 45.",
)
@click.option(
    "--interview-date",
    metavar="DATE",
    help="The day of your interview, as YYYY-MM-DD. `none` clears it.",
)
@track_option("Limit the plan to one track")
@click.option("--full", is_flag=True, help="Show every day, not only those that fit on a screen.")
@json_option
def command(
    minutes_a_day: int | None,
    interview_date: str | None,
    track: Track | None,
    full: bool,
    as_json: bool,
) -> None:
    """Plan each day until your interview.

    The plan starts with Word Ladder and its building blocks, or with the most asked problem of a
    study list. New katas are mixed with reviews, drills and quizzes, and the last days have mock
    interviews. With no interview date, it covers 21 days. It is recomputed each time, so it adjusts
    if you miss a day. The date, the minutes and the track are remembered.

    \b
    Examples:
      kata plan --interview-date 2031-03-14 --minutes-a-day 60
      kata plan --track blind75
    """
    session = require_session()
    if interview_date is not None:
        day = _parse_date(interview_date, session.clock.today())
        session.history.settings.set_interview_date(day, session.clock.now())
    if minutes_a_day:
        session.history.settings.set_daily_minutes(minutes_a_day, session.clock.now())
    if track:
        session.history.settings.set_track(track, session.clock.now())
    progress = load_progress(session)
    plan = make_plan(progress)
    if as_json:
        print(json.dumps(plan_document(progress, plan)))
    else:
        print_plan(make_console(), progress, plan, is_full=full)


def _parse_date(typed: str, today: date) -> date | None:
    if typed.lower() == "none":
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise KataError(f"{typed!r} is not a date.", f"Write it like {today}, or `none`.") from None
    if day < today:
        raise KataError(f"{day} is in the past.", f"Give {today} or a later day, or `none`.")
    return day
