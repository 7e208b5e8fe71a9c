"""The line of a timed attempt's footer that shows the time left."""

from rich.text import Text

from graders.practice.history.models import Attempt
from graders.terminal.debrief import time_left

_BAR_WIDTH = 20
_WARNING_SHARE = 0.8  # of the countdown


def countdown_line(attempt: Attempt, now: float, status: str, width: int) -> Text:
    spent = attempt.seconds(now) / attempt.countdown
    is_urgent = spent > _WARNING_SHARE or attempt.is_paused
    color = "red" if spent > 1 else "yellow" if is_urgent else "green"
    left = max(0, round(_BAR_WIDTH * (1 - spent)))
    line = Text.assemble(
        (f"{time_left(attempt, now):>10} ", f"bold {color}"),
        ("█" * left, color),
        ("░" * (_BAR_WIDTH - left), "dim"),
        f" {status}",
    )
    line.truncate(width, overflow="ellipsis")
    return line
