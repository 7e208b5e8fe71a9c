"""Stores the result of each run of the grader. One during a timed attempt is a submission."""

import sqlite3
from collections.abc import Callable

from graders.practice.history.attempts import end_attempt
from graders.practice.history.database import Database
from graders.practice.history.models import Attempt, AttemptOutcome, BugCount, BugLocation, Grading
from graders.practice.history.submissions import IN_THE_LOG, IS_DISCLOSED
from graders.record import GENERIC_BUG_ID, Result, Verdict
from graders.text import clip, printable

# Notes do not count as bugs, and neither does a typo that kept the file from loading.
_BUGS = f"""gradings g JOIN findings f ON f.grading_id = g.id AND {IS_DISCLOSED}
              AND f.severity != 'note' AND g.verdict NOT IN ('not_loaded', 'not_started')"""
# A guess is not the learner's habit, and nor is a generic id that stands for unrelated bugs.
_IS_IDENTIFIED = f"f.proved AND (f.fault != '{GENERIC_BUG_ID}' OR f.kind IS NOT NULL)"
_NAME = "coalesce(f.kind, f.fault)"


class GradingLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        result: Result,
        *,
        at: float,
        command: str,
        digest: str,
        attempt: Attempt | None = None,
        strict: bool = False,
        keep_code: Callable[[int], str | None] = lambda _: None,
    ) -> None:
        """Record a grading. A pass ends its attempt, if the attempt is still running.

        So does a failure, if the attempt may not run code, unless the file did not load.
        `keep_code` receives the grading's number in the kata's log, saves the code, and returns the
        file name.
        """
        with self._database.writing() as connection:
            running = connection.execute("SELECT id FROM attempts WHERE outcome = 'running'")
            attempt_id = attempt.id if attempt and (attempt.id,) in running.fetchall() else None
            is_logged = command != "watch" or _differs_from_last(connection, result)
            number = _next_number(connection, result) if is_logged else None
            grading_id = connection.execute(
                "INSERT INTO gradings (at, kata, attempt_id, command, seed, verdict, digest,"
                " language, number, file, input, failure)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (at, result.kata, attempt_id, command, str(result.seed), result.verdict.value,
                 digest, result.language, number, number and keep_code(number),
                 (result.counterexample and result.counterexample.literal) or None,
                 number and printable(result.failure_text)),
            ).lastrowid  # fmt: skip
            _add_findings(connection, grading_id, result, is_logged=is_logged)
            if attempt_id is not None and result.passes(strict=strict):
                end_attempt(connection, attempt_id, AttemptOutcome.SOLVED, at)
            elif attempt and not attempt.may_run and result.verdict is not Verdict.NOT_LOADED:
                end_attempt(connection, attempt.id, AttemptOutcome.ABANDONED, at)

    def add_diagnosis(self, result: Result, *, at: float, digest: str) -> None:
        """Store the findings of a grading that was recorded as soon as its verdict was known."""
        with self._database.writing() as connection:
            for grading_id, number in connection.execute(
                "SELECT id, number FROM gradings WHERE at = ? AND kata = ? AND digest = ?",
                (at, result.kata, digest),
            ).fetchall():
                connection.execute("DELETE FROM findings WHERE grading_id = ?", (grading_id,))
                _add_findings(connection, grading_id, result, is_logged=number is not None)

    def times_found(self, finding_id: str) -> int:
        with self._database.reading() as connection:
            query = "SELECT count(*) FROM findings WHERE fault = ?"
            return int(connection.execute(query, (finding_id,)).fetchone()[0])

    def languages(self) -> set[str]:
        with self._database.reading() as connection:
            return {
                language
                for (language,) in connection.execute("SELECT DISTINCT language FROM gradings")
            }

    def latest(self, katas: list[str]) -> dict[str, Grading]:
        query = "SELECT at, verdict, digest FROM gradings WHERE kata = ? ORDER BY id DESC LIMIT 1"
        with self._database.reading() as connection:
            return {
                kata: Grading(*row) for kata in katas for row in connection.execute(query, (kata,))
            }

    def bugs_in(self, attempt: Attempt) -> list[str]:
        """Return the names of an attempt's bugs, in order of first appearance."""
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT {_NAME} FROM {_BUGS} WHERE g.attempt_id = ? ORDER BY g.id, f.position",
                (attempt.id,),
            )
            return list(dict.fromkeys(bug_id for (bug_id,) in rows))

    def bugs_since(self, moment: float) -> list[BugCount]:
        """Count the proved bugs since `moment` by their kind, most frequent first.

        A bug counts once per attempt. Outside attempts, it counts once per kata per day.
        """
        with self._database.reading() as connection:
            rows = connection.execute(
                f"""SELECT f.fault,
                           count(DISTINCT coalesce(
                               g.attempt_id, g.kata || date(g.at, 'unixepoch', 'localtime'))),
                           max(g.at), group_concat(DISTINCT g.kata), max(f.severity = 'error'),
                           f.kind, max(f.lesson)
                    FROM {_BUGS} WHERE g.at >= ? AND {_IS_IDENTIFIED}
                    GROUP BY f.fault, f.kind ORDER BY 2 DESC, 3 DESC, 1, f.kind""",
                (moment,),
            )
            return [
                BugCount(
                    bug_id, times, last_at, tuple(sorted(katas.split(","))), bool(fails), *rest
                )
                for bug_id, times, last_at, katas, fails, *rest in rows
            ]

    def locations_of(self, name: str, *, since: float = 0, most: int = 3) -> list[BugLocation]:
        """Return the latest distinct lines of code with a bug of this id or kind, newest first."""
        by_code: dict[str, BugLocation] = {}
        with self._database.reading() as connection:
            for row in connection.execute(
                f"SELECT g.kata, g.number, f.line, f.code FROM {_BUGS}"
                " WHERE ? IN (f.fault, f.kind) AND f.proved AND g.at >= ? AND f.code IS NOT NULL"
                " ORDER BY g.at DESC LIMIT 50",
                (name, since),
            ):
                by_code.setdefault(row[3], BugLocation(*row))
        return list(by_code.values())[:most]


def _add_findings(
    connection: sqlite3.Connection, grading_id: int | None, result: Result, *, is_logged: bool
) -> None:
    """Store a grading's findings. Only one that is in the log keeps their code and messages."""
    for position, finding in enumerate(result.findings):
        code = finding.line and clip(printable(result.code_at(finding.line)), 200)
        details = (code, printable(finding.message)) if is_logged else (None, None)
        connection.execute(
            "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (grading_id, position, finding.id, finding.severity.value, finding.line, *details,
             finding.kind, finding.lesson, finding.proved),
        )  # fmt: skip


def _differs_from_last(connection: sqlite3.Connection, result: Result) -> bool:
    """Return whether the verdict or finding ids differ from the kata's previous result."""
    last = connection.execute(
        "SELECT id, verdict FROM gradings WHERE kata = ? ORDER BY id DESC LIMIT 1", (result.kata,)
    ).fetchone()
    if last is None or last[1] != result.verdict.value:
        return True
    rows = connection.execute("SELECT fault FROM findings WHERE grading_id = ?", last[:1])
    return {finding_id for (finding_id,) in rows} != {finding.id for finding in result.findings}


def _next_number(connection: sqlite3.Connection, result: Result) -> int:
    query = f"SELECT count(*) + 1 FROM gradings g WHERE kata = ? AND {IN_THE_LOG}"
    return int(connection.execute(query, (result.kata,)).fetchone()[0])
