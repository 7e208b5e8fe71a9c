"""Reads a kata's log: its past submissions, and the inputs on which they failed."""

from collections import defaultdict

from graders.practice.history.database import Database
from graders.practice.history.models import PastFinding, PastSubmission

# SQL conditions on a grading `g`. Format 1 stored no numbers, so rows are numbered when read.
IN_THE_LOG = "(g.number IS NOT NULL OR g.command != 'watch')"
IS_DISCLOSED = """coalesce(g.attempt_id, 0) NOT IN
                  (SELECT id FROM attempts WHERE outcome = 'running' AND mode != 'practice')"""


class SubmissionLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, kata: str) -> list[PastSubmission]:
        """Return a kata's submissions, oldest first. A running exam or bug hunt hides findings."""
        with self._database.reading() as connection:
            findings = defaultdict(list)
            for grading, *finding in connection.execute(
                "SELECT g.id, fault, severity, line, code, message FROM gradings g"
                " JOIN findings ON grading_id = g.id"
                f" WHERE kata = ? AND {IN_THE_LOG} AND {IS_DISCLOSED} ORDER BY g.id, position",
                (kata,),
            ):
                findings[grading].append(PastFinding(*finding))
            rows = connection.execute(
                f"""SELECT id, at, attempt_id, verdict, language, file,
                           (SELECT mode FROM attempts WHERE id = attempt_id),
                           coalesce(CASE WHEN {IS_DISCLOSED} THEN failure END, '')
                    FROM gradings g WHERE kata = ? AND {IN_THE_LOG} ORDER BY id""",
                (kata,),
            )
            return [
                PastSubmission._make((kata, number, *facts, (*findings[grading],)))
                for number, (grading, *facts) in enumerate(rows, 1)
            ]

    def of_every_kata(self) -> list[PastSubmission]:
        """Return all submissions, oldest first."""
        with self._database.reading() as connection:
            katas = connection.execute("SELECT DISTINCT kata FROM gradings").fetchall()
        every = (past for (kata,) in katas for past in self.of(kata))
        return sorted(every, key=lambda past: past.at)

    def failing_inputs(self, kata: str, most: int) -> list[str]:
        """Return the latest distinct failing inputs as Python literals, oldest first."""
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT input FROM gradings g WHERE kata = ? AND input != '' AND {IS_DISCLOSED}"
                " GROUP BY input ORDER BY max(id) DESC LIMIT ?",
                (kata, most),
            )
            return [text for (text,) in rows][::-1]
