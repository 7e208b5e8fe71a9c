"""Gradings and their findings. A grading that belongs to an attempt is a submission."""

from graders.practice.history.attempts import end_attempt
from graders.practice.history.database import Database
from graders.practice.history.facts import Attempt, FaultCount, Grading, Outcome
from graders.record import Result

# Advice is no fault, and neither is a typo that kept the file from loading.
_FAULTS = """gradings g JOIN findings f ON f.grading_id = g.id
             AND f.severity != 'note' AND g.verdict NOT IN ('not_loaded', 'not_started')"""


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
    ) -> None:
        """A passing submission ends its attempt. One that comes too late is a plain grading."""
        with self._database.writing() as connection:
            running = connection.execute("SELECT id FROM attempts WHERE outcome = 'running'")
            attempt_id = attempt.id if attempt and (attempt.id,) in running.fetchall() else None
            grading_id = connection.execute(
                "INSERT INTO gradings (at, kata, attempt_id, command, seed, verdict, digest)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (at, result.kata, attempt_id, command, str(result.seed), result.verdict.value,
                 digest),
            ).lastrowid  # fmt: skip
            connection.executemany(
                "INSERT INTO findings (grading_id, position, fault, severity) VALUES (?, ?, ?, ?)",
                [
                    (grading_id, position, finding.id, finding.severity.value)
                    for position, finding in enumerate(result.findings)
                ],
            )
            if attempt_id is not None and result.passes(strict=strict):
                end_attempt(connection, attempt_id, Outcome.SOLVED, at)

    def latest(self, katas: list[str]) -> dict[str, Grading]:
        query = "SELECT at, verdict, digest FROM gradings WHERE kata = ? ORDER BY id DESC LIMIT 1"
        with self._database.reading() as connection:
            return {
                kata: Grading(*row) for kata in katas for row in connection.execute(query, (kata,))
            }

    def faults_in(self, attempt: Attempt) -> list[str]:
        """In the order in which they were first made."""
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT f.fault FROM {_FAULTS} WHERE g.attempt_id = ? ORDER BY g.id, f.position",
                (attempt.id,),
            )
            return list(dict.fromkeys(fault for (fault,) in rows))

    def faults_since(self, moment: float) -> list[FaultCount]:
        """Most frequent first. A fault counts once per attempt, or untimed once per kata a day."""
        with self._database.reading() as connection:
            rows = connection.execute(
                f"""SELECT f.fault,
                           count(DISTINCT coalesce(
                               g.attempt_id, g.kata || date(g.at, 'unixepoch', 'localtime'))),
                           max(g.at), group_concat(DISTINCT g.kata)
                    FROM {_FAULTS} WHERE g.at >= ? GROUP BY f.fault ORDER BY 2 DESC, 3 DESC, 1""",
                (moment,),
            )
            return [
                FaultCount(fault, times, last_at, tuple(sorted(katas.split(","))))
                for fault, times, last_at, katas in rows
            ]
