"""The one source of time, and how times and days are written."""

import time
from datetime import date, datetime
from math import ceil

_DRIFT_SECONDS = 2


class Clock:
    """Wall time, because an attempt outlives the process that began it. Tests pass a subclass."""

    def now(self) -> float:
        return time.time()

    def boot_time(self) -> int:
        """By the wall clock. A sleep or a restart makes it later; only setting back, earlier."""
        return round(time.time() - time.monotonic())

    def set_back_since(self, boot_time: int | None) -> float:
        """By how many seconds, since `boot_time` gave that."""
        shift = 0 if boot_time is None else boot_time - self.boot_time()
        return shift if shift > _DRIFT_SECONDS else 0

    def today(self) -> date:
        return day_of(self.now())


def day_of(moment: float) -> date:
    """The learner's own calendar day."""
    return date.fromtimestamp(moment)


def midnight(day: date) -> float:
    """When that day begins."""
    return datetime(day.year, day.month, day.day).timestamp()


def local_time(moment: float) -> datetime:
    return datetime.fromtimestamp(moment).astimezone()


def whole_seconds(seconds: float) -> int:
    """Rounded up, so that a time past a limit never reads as the limit itself."""
    return ceil(round(seconds, 6))


def duration_text(seconds: float) -> str:
    """`4:07`, or `1:02:03` past an hour."""
    minutes, second = divmod(whole_seconds(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def countdown_text(limit: float, spent: float) -> str:
    """`12:03 left`, or `0:42 over`."""
    left = int(limit) - int(spent)
    return f"{duration_text(abs(left))} {'left' if left >= 0 else 'over'}"


def day_text(day: date, today: date) -> str:
    """`today`, `in 3 days` or `2 days ago`."""
    ahead = (day - today).days
    if abs(ahead) <= 1:
        return ("yesterday", "today", "tomorrow")[ahead + 1]
    return f"in {ahead:,} days" if ahead > 0 else f"{-ahead:,} days ago"
