"""What the practice commands share: their clock, their workspace and an option or two."""

import math
from typing import TYPE_CHECKING

import click

from graders.practice.clock import Clock

if TYPE_CHECKING:
    from graders.practice.session import Session


def current_clock() -> Clock:
    """The real one, unless whoever runs the command group supplies another as its `obj`."""
    return click.get_current_context().ensure_object(Clock)


def find_session() -> "Session | None":
    from graders.practice.session import Session
    from graders.practice.workspace import find_workspace

    workspace = find_workspace()
    return Session(workspace, current_clock()) if workspace else None


def require_session() -> "Session":
    from graders.practice.session import Session
    from graders.practice.workspace import require_workspace

    return Session(require_workspace(), current_clock())


def _a_number(_: click.Context, __: click.Parameter, minutes: float | None) -> float | None:
    if minutes is not None and math.isnan(minutes):  # which no range keeps out
        raise click.BadParameter("nan is not a number of minutes.")
    return minutes


minutes_option = click.option(
    "--minutes",
    type=click.FloatRange(0, 1440, min_open=True),
    metavar="M",
    callback=_a_number,
    help="Count down from M minutes, not from the kata's par. Mastery keeps its own limit.",
)
poll_option = click.option(
    "--poll", is_flag=True, help="Look for saves by polling alone, without file events."
)
