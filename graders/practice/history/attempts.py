"""Stores timed attempts and their events, such as hints, pauses and viewing the solution."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable

from graders.errors import KataError
from graders.practice.history.database import Database
from graders.practice.history.models import (
    Attempt,
    AttemptEvent,
    AttemptOutcome,
    EventKind,
    HintsRead,
    Mode,
    PlantedBug,
)

_OUTCOMES = {outcome.value: outcome for outcome in AttemptOutcome}
_MODES = {mode.value: mode for mode in Mode}


class AttemptLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def every(self) -> list[Attempt]:
        """Return all attempts, oldest first, except the unsolved ones of discarded interviews."""
        return self._find(
            "a.outcome = 'solved' OR NOT EXISTS"
            " (SELECT 1 FROM sittings WHERE id = a.sitting_id AND discarded_at IS NOT NULL)"
        )

    def running(self) -> Attempt | None:
        return next(iter(self._find("a.outcome = 'running'")), None)

    def in_sitting(self, sitting_id: int) -> list[Attempt]:
        return self._find("a.sitting_id = ?", sitting_id)

    def refreshed(self, attempt: Attempt) -> Attempt:
        """Reload an attempt, which another command may have changed or ended."""
        for found in self._find("a.id = ? AND a.seed = ?", attempt.id, attempt.seed):
            return found
        raise KataError("This attempt is no longer in the history.", "Start a new one.")

    def begin(
        self,
        kata: str,
        *,
        seed: int,
        at: float,
        countdown: float,
        kata_target_seconds: float,
        sitting_id: int | None = None,
        boot_time: int | None = None,
        mode: Mode = Mode.PRACTICE,
        language: str = "python",
        planted_bug: PlantedBug | None = None,
        prepare: Callable[[], None] = lambda: None,
    ) -> Attempt:
        """Record a new running attempt and return it. Raise KataError if one is already running.

        `prepare` runs under the write lock, so if two commands race, only one replaces the file.
        """
        with self._database.writing() as connection:
            for running in _select(connection, "a.outcome = 'running'"):
                raise already_running(running)
            cursor = connection.execute(
                "INSERT INTO attempts (kata, seed, started_at, countdown_seconds, par_seconds,"
                " sitting_id, mode, language, outcome) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'running')",
                (kata, seed, at, countdown, kata_target_seconds, sitting_id, mode.value, language),
            )
            if planted_bug:
                connection.execute(
                    "INSERT INTO planted_slips VALUES (?, ?, ?, ?, ?, ?)",
                    (cursor.lastrowid, *planted_bug),
                )
            _add_event(connection, kata, EventKind.BLANK, at, boot_time, None)
            prepare()
            return _select(connection, "a.id = ?", cursor.lastrowid)[0]

    def abandon(self, attempt: Attempt, at: float) -> Attempt:
        with self._database.writing() as connection:
            end_attempt(connection, attempt.id, AttemptOutcome.ABANDONED, at)
        return self.refreshed(attempt)

    def record_event(
        self,
        kata: str,
        kind: EventKind,
        at: float,
        number: int | None = None,
        hint_keys: str | None = None,
    ) -> bool:
        """Record an event. Return whether an attempt at that kata is running."""
        with self._database.writing() as connection:
            row = connection.execute(
                "SELECT id FROM attempts WHERE outcome = 'running' AND kata = ?", (kata,)
            ).fetchone()
            _add_event(connection, kata, kind, at, number, row[0] if row else None, hint_keys)
        return row is not None

    def boot_time_at(self, attempt: Attempt) -> int | None:
        """Return the `Clock.boot_time` that was recorded when the attempt began."""
        with self._database.reading() as connection:
            row = connection.execute(
                "SELECT max(number) FROM events WHERE kata = ? AND kind = 'blank' AND at = ?",
                (attempt.kata, attempt.started_at),
            ).fetchone()
        boot_time: int | None = row[0]
        return boot_time

    def hints_read(self, kata: str) -> HintsRead:
        """Return the hints that were shown since the kata's last fresh stub."""
        with self._database.reading() as connection:
            number, keys = connection.execute(
                "SELECT max(number), group_concat(hint_keys, ' ') FROM events"
                " WHERE kata = ?1 AND kind = 'hint' AND id > ("
                " SELECT coalesce(max(id), 0) FROM events WHERE kata = ?1 AND kind = 'blank')",
                (kata,),
            ).fetchone()
        return HintsRead(number or 0, frozenset((keys or "").split()))

    def planted_bugs(self, kata: str) -> dict[int, PlantedBug]:
        """Return the bugs of a kata's bug hunts by attempt id, oldest first."""
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT a.id, digest, line, origin, diff, failure FROM planted_slips"
                " JOIN attempts a ON a.id = attempt_id WHERE kata = ? ORDER BY started_at, a.id",
                (kata,),
            )
            return {number: PlantedBug(*planted_bug) for number, *planted_bug in rows}

    def _find(self, condition: str, *values: object) -> list[Attempt]:
        with self._database.reading() as connection:
            return _select(connection, condition, *values)


def already_running(attempt: Attempt) -> KataError:
    return KataError(
        f"An attempt at {attempt.kata} is still running.",
        "Resume it with `kata practice`, or give up with `kata practice --stop`.",
    )


def end_attempt(
    connection: sqlite3.Connection, number: int, outcome: AttemptOutcome, at: float
) -> None:
    connection.execute(
        "UPDATE attempts SET outcome = ?, ended_at = ? WHERE id = ? AND outcome = 'running'",
        (outcome.value, at, number),
    )


def _add_event(
    connection: sqlite3.Connection,
    kata: str,
    kind: EventKind,
    at: float,
    number: int | None,
    attempt_id: int | None,
    hint_keys: str | None = None,
) -> None:
    connection.execute(
        "INSERT INTO events (at, kata, attempt_id, kind, number, hint_keys)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (at, kata, attempt_id, kind.value, number, hint_keys),
    )


def _select(connection: sqlite3.Connection, condition: str, *values: object) -> list[Attempt]:
    """Return the attempts that match an SQL condition. Pass all variable data in `values`."""
    events = defaultdict(list)
    for attempt_id, *event in connection.execute(
        "SELECT a.id, e.at, e.kind, e.number FROM attempts a"
        f" JOIN events e ON e.attempt_id = a.id WHERE {condition} ORDER BY e.id",
        values,
    ):
        events[attempt_id].append(AttemptEvent(*event))
    rows = connection.execute(
        f"""SELECT a.id, a.kata, a.seed, a.started_at, a.countdown_seconds, a.par_seconds,
                   a.sitting_id, a.ended_at, a.outcome,
                   (SELECT count(*) FROM gradings WHERE attempt_id = a.id),
                   EXISTS (SELECT 1 FROM findings WHERE severity = 'warning' AND grading_id =
                           (SELECT max(id) FROM gradings WHERE attempt_id = a.id)),
                   a.ended_at < max(a.started_at, coalesce(
                       (SELECT max(at) FROM gradings WHERE attempt_id = a.id), 0)),
                   a.mode, a.language,
                   coalesce((SELECT may_run FROM sittings WHERE id = a.sitting_id), 1)
            FROM attempts a WHERE {condition} ORDER BY a.started_at, a.id""",
        values,
    )
    return [
        Attempt._make((
            *start, _OUTCOMES[outcome], count, bool(warned), (*events[start[0]],), bool(is_early),
            _MODES[mode], language, bool(may_run),
        ))
        for *start, outcome, count, warned, is_early, mode, language, may_run in rows
    ]  # fmt: skip
