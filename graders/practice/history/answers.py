"""Stores quizzes and mock interviews (each is a "sitting"), with their questions and answers."""

from graders.practice.history.attempts import end_attempt
from graders.practice.history.database import Database
from graders.practice.history.models import (
    AttemptOutcome,
    QuestionRecord,
    QuizAnswer,
    QuizReply,
    Round,
    Sitting,
)

_COLUMNS = """sitting_id, at, topic, question, typed, seconds, limit_seconds,
              points, points_needed, points_possible, self_assessed"""
_THIS_QUESTION = "sitting_id = ? AND question = ?"


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin_sitting(
        self,
        kind: str,
        at: float,
        kata: str | None = None,
        *,
        language: str | None = None,
        may_run: bool = True,
    ) -> Sitting:
        with self._database.writing() as connection:
            number = connection.execute(
                "INSERT INTO sittings (kind, started_at, kata, language, may_run)"
                " VALUES (?, ?, ?, ?, ?)",
                (kind, at, kata, language, may_run),
            ).lastrowid
        assert number is not None
        return Sitting(number, at, None, kata, language, may_run)

    def set_language(self, sitting: Sitting, language: str) -> Sitting:
        with self._database.writing() as connection:
            query = "UPDATE sittings SET language = ? WHERE id = ?"
            connection.execute(query, (language, sitting.id))
        return sitting._replace(language=language)

    def discard_sitting(self, sitting: Sitting, at: float) -> None:
        """Mark an interview as discarded, and end its running attempt.

        Nothing is deleted, because the backup would report the rows as lost.
        """
        with self._database.writing() as connection:
            query = "UPDATE sittings SET discarded_at = ? WHERE id = ?"
            connection.execute(query, (at, sitting.id))
            query = "SELECT id FROM attempts WHERE sitting_id = ?"
            for (attempt_id,) in connection.execute(query, (sitting.id,)).fetchall():
                end_attempt(connection, attempt_id, AttemptOutcome.ABANDONED, at)

    def finish_sitting(self, sitting: Sitting, at: float) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE sittings SET finished_at = ? WHERE id = ?", (at, sitting.id))

    def interviews(self) -> list[Sitting]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT id, started_at, finished_at, kata, language, may_run, discarded_at"
                " FROM sittings WHERE kind = 'interview' ORDER BY started_at, id"
            )
            return [Sitting(*row) for row in rows]

    def store_questions(self, sitting: Sitting, topic: str, drawn: list[str]) -> list[str]:
        """Store the ids drawn for a topic, unless it already has some. Return the stored ids."""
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

    def first_shown(self, sitting: Sitting, question: str, now: float) -> float:
        """Return when a stored question was first shown. Record `now` if this is the first time."""
        with self._database.writing() as connection:
            key = sitting.id, question
            connection.execute(
                f"UPDATE questions SET shown_at = coalesce(shown_at, ?) WHERE {_THIS_QUESTION}",
                (now, *key),
            )
            rows = connection.execute(f"SELECT shown_at FROM questions WHERE {_THIS_QUESTION}", key)
            return next((shown_at for (shown_at,) in rows), now)

    def save_reply(
        self, sitting: Sitting, question: str, typed: str, seconds: float | None
    ) -> None:
        """Save a reply that has not been scored yet. `seconds` is None if it is unfinished."""
        with self._database.writing() as connection:
            connection.execute(
                f"UPDATE questions SET typed = ?, seconds = ? WHERE {_THIS_QUESTION}",
                (typed, seconds, sitting.id, question),
            )

    def saved_reply(self, sitting: Sitting, question: str) -> QuizReply | str:
        """Return the finished reply to a question, or else the text typed so far."""
        with self._database.reading() as connection:
            typed, seconds = connection.execute(
                f"SELECT max(typed), max(seconds) FROM questions WHERE {_THIS_QUESTION}",
                (sitting.id, question),
            ).fetchone()
        return (typed or "") if seconds is None else QuizReply(typed, seconds)

    def add(self, answer: QuizAnswer) -> None:
        with self._database.writing() as connection:
            placeholders = ", ".join("?" * len(answer))
            connection.execute(f"INSERT INTO answers ({_COLUMNS}) VALUES ({placeholders})", answer)

    def in_sitting(self, sitting: Sitting) -> list[QuizAnswer]:
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT {_COLUMNS} FROM answers WHERE sitting_id = ? ORDER BY id", (sitting.id,)
            )
            return [QuizAnswer._make(row) for row in rows]

    def question_records(self) -> dict[str, QuestionRecord]:
        """Return the topic, last answer time and streak of each answered question, by id."""
        with self._database.reading() as connection:
            rows = connection.execute(
                """WITH latest AS (
                       SELECT question, topic, max(at) AS at, max(
                           id * (points < points_needed OR seconds > limit_seconds)) AS miss
                       FROM answers GROUP BY question)
                   SELECT l.question, l.topic, l.at, count(DISTINCT CAST(a.at / 86400 AS INTEGER))
                   FROM latest l LEFT JOIN answers a ON a.question = l.question AND a.id > l.miss
                   GROUP BY l.question"""
            )
            return {question: QuestionRecord(*record) for question, *record in rows}

    def in_quizzes_since(self, moment: float) -> list[QuizAnswer]:
        with self._database.reading() as connection:
            rows = connection.execute(
                f"SELECT {_COLUMNS} FROM answers WHERE sitting_id IN"
                " (SELECT id FROM sittings WHERE kind = 'quiz' AND started_at >= ?) ORDER BY id",
                (moment,),
            )
            return [QuizAnswer._make(row) for row in rows]

    def rounds(self, topic: str, question: str | None = None) -> list[Round]:
        """Return a topic's rounds, oldest first. With `question`, count only that question."""
        with self._database.reading() as connection:
            rows = connection.execute(
                """SELECT topic, max(at), count(*), sum(points >= points_needed),
                          sum(points >= points_needed AND seconds <= limit_seconds),
                          max(seconds), max(self_assessed)
                   FROM answers WHERE topic = ?1 AND (?2 IS NULL OR question = ?2)
                   GROUP BY sitting_id ORDER BY min(id)""",
                (topic, question),
            )
            return [Round._make(row) for row in rows]
