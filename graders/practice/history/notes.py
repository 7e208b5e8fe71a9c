"""The learner's own notes on each kata."""

from graders.practice.history.database import Database
from graders.practice.history.models import Note


class NoteLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, kata: str, note: Note) -> None:
        # Bytes that were not UTF-8 on the command line arrive as surrogates, which SQLite refuses.
        text = note.text.encode("utf-8", "backslashreplace").decode()
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO notes (at, kata, text) VALUES (?, ?, ?)", (note.at, kata, text)
            )

    def on(self, kata: str) -> list[Note]:
        """Return the notes on a kata, oldest first."""
        with self._database.reading() as connection:
            query = "SELECT at, text FROM notes WHERE kata = ? ORDER BY id"
            return [Note(*row) for row in connection.execute(query, (kata,))]

    def latest(self, most: int) -> list[tuple[str, Note]]:
        """Return the latest notes on any kata, each with its kata, oldest first."""
        with self._database.reading() as connection:
            query = "SELECT kata, at, text FROM notes ORDER BY id DESC LIMIT ?"
            return [(kata, Note(*note)) for kata, *note in connection.execute(query, (most,))][::-1]
