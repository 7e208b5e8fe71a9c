"""The option that sets the day of the real interview, for `kata plan` and `kata progress`."""

from datetime import date
from typing import TYPE_CHECKING

import click

from graders.errors import KataError

if TYPE_CHECKING:
    from graders.practice.session import Session

interview_date_option = click.option(
    "--interview-date",
    metavar="DATE",
    help="Plan up to this day (YYYY-MM-DD), from now on; `none` clears it.",
)


def set_interview_date(session: "Session", typed: str | None) -> None:
    if typed is not None:
        day = _interview_day(typed, session.clock.today())
        session.history.settings.set_interview_date(day, session.clock.now())


def _interview_day(typed: str, today: date) -> date | None:
    if typed.lower() == "none":
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise KataError(f"{typed!r} is not a date.", f"Write it like {today}, or `none`.") from None
    if day < today:
        raise KataError(f"{day} is in the past.", f"Give a day from {today} on, or `none`.")
    return day
