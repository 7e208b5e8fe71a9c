"""Stores the interview date, the daily minutes and the track. The latest value of each applies."""

from datetime import date

from graders.practice.history.database import Database
from graders.practice.history.models import InterviewDate
from graders.practice.tracks import Track


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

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

    def set_daily_minutes(self, minutes: int, at: float) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO daily_minutes (at, minutes) VALUES (?, ?)", (at, minutes)
            )

    def daily_minutes(self) -> int | None:
        with self._database.reading() as connection:
            query = "SELECT minutes FROM daily_minutes ORDER BY id DESC LIMIT 1"
            return next((minutes for (minutes,) in connection.execute(query)), None)

    def set_track(self, track: Track, at: float) -> None:
        with self._database.writing() as connection:
            connection.execute("INSERT INTO tracks (at, track) VALUES (?, ?)", (at, track.value))

    def track(self) -> Track:
        """Return the chosen track, or all katas if there is none that this version knows."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT track FROM tracks ORDER BY id DESC LIMIT 1").fetchone()
        return next((track for track in Track if row == (track.value,)), Track.ALL)
