"""Quizzes and mock interviews with their answers, and the date of the real interview."""

from datetime import date

from graders.practice.history.database import Database
from graders.practice.history.facts import Answer, InterviewDate, Round, Sitting

_COLUMNS = """sitting_id, at, topic, question, typed, seconds, limit_seconds,
              points, points_needed, points_possible, self_assessed"""


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin_sitting(self, kind: str, at: float) -> Sitting:
        with self._database.writing() as connection:
            number = connection.execute(
                "INSERT INTO sittings (kind, started_at) VALUES (?, ?)", (kind, at)
            ).lastrowid
        assert number is not None
        return Sitting(number, at, None)

    def finish_sitting(self, sitting: Sitting, at: float) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE sittings SET finished_at = ? WHERE id = ?", (at, sitting.id))

    def interviews(self) -> list[Sitting]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT id, started_at, finished_at FROM sittings WHERE kind = 'interview'"
                " ORDER BY id"
            )
            return [Sitting(*row) for row in rows]

    def settle_questions(self, sitting: Sitting, topic: str, drawn: list[str]) -> list[str]:
        """The sitting's questions on the topic. The first draw is kept, and later ones ignored."""
        with self._database.writing() as connection:
            kept = connection.execute(
                "SELECT question FROM questions WHERE sitting_id = ? AND topic = ?"
                " ORDER BY position",
                (sitting.id, topic),
            ).fetchall()
            if kept:
                return [question for (question,) in kept]
            connection.executemany(
                "INSERT INTO questions (sitting_id, topic, position, question) VALUES (?, ?, ?, ?)",
                [(sitting.id, topic, *placed) for placed in enumerate(drawn)],
            )
        return drawn

    def add(self, answer: Answer) -> None:
        with self._database.writing() as connection:
            marks = ", ".join("?" * len(answer))
            connection.execute(f"INSERT INTO answers ({_COLUMNS}) VALUES ({marks})", answer)

    def in_sitting(self, sitting: Sitting) -> list[Answer]:
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT {_COLUMNS} FROM answers WHERE sitting_id = ? ORDER BY id", (sitting.id,)
            )
            return [Answer._make(row) for row in rows]

    def last_asked(self) -> dict[str, float]:
        """When each question was last answered."""
        with self._database.reading() as connection:
            return dict(connection.execute("SELECT question, max(at) FROM answers GROUP BY 1"))

    def rounds(self, topic: str, question: str | None = None) -> list[Round]:
        """Oldest first. With `question`, the topic's other questions are left out."""
        with self._database.reading() as connection:
            rows = connection.execute(
                """SELECT topic, max(at), count(*), sum(points >= points_needed),
                          sum(points >= points_needed AND seconds <= limit_seconds),
                          max(seconds), max(self_assessed)
                   FROM answers WHERE topic = ?1 AND (?2 IS NULL OR question = ?2)
                   GROUP BY sitting_id ORDER BY sitting_id""",
                (topic, question),
            )
            return [Round._make(row) for row in rows]

    def set_interview_date(self, day: date | None, at: float) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO interview_dates (at, day) VALUES (?, ?)",
                (at, day.isoformat() if day else None),
            )

    def interview_date(self) -> InterviewDate | None:
        with self._database.reading() as connection:
            row = connection.execute(
                "SELECT day, at FROM interview_dates ORDER BY id DESC LIMIT 1"
            ).fetchone()
        return InterviewDate(date.fromisoformat(row[0]), row[1]) if row and row[0] else None
