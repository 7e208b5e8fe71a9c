import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from graders.errors import KataError
from graders.practice.history import database, schema
from graders.practice.history.database import HistoryError
from graders.practice.history.models import EventKind
from graders.practice.history.store import History
from graders.practice.progress import load_progress
from graders.practice.session import AttemptOptions, Session
from tests.practice.rig import GENES, START, begin, solve

FORMAT_1 = Path(__file__).with_name("format_1.sql")


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def overwrite_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


DAMAGE = {
    "text": (lambda path: path.write_text("not a database at all " * 9), "damaged"),
    "one byte": (lambda path: path.write_text("x"), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "a page that the write would not touch": (overwrite_last_page, "damaged"),
    "a table dropped": (lambda path: execute(path, "DROP TABLE events"), "damaged"),
    "not ours": (lambda path: execute(path, "PRAGMA application_id = 5"), "damaged"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "newer version"),
}


@pytest.mark.parametrize(("spoil", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_is_reported_and_left_untouched(session, spoil, message):
    solve(session, "word_ladder", 60)
    spoil(session.history.path)
    before = session.history.path.read_bytes()
    later = Session(session.workspace, session.clock)
    for use in (lambda: load_progress(later), lambda: later.record_event(GENES, EventKind.HINT, 1)):
        with pytest.raises(HistoryError, match=message):
            use()
    assert session.history.path.read_bytes() == before


def test_reading_makes_no_file(session):
    assert load_progress(session).attempts == []
    assert not session.workspace.state_dir.exists()


def test_an_empty_file_from_a_killed_first_write_is_a_new_history(session):
    session.workspace.make_state_dir()
    session.history.path.touch()
    assert session.history.attempts.running() is None
    assert begin(session, "word_ladder") == session.history.attempts.running()


def test_a_format_1_history_opens_with_all_its_records(session):
    execute(session.workspace.make_state_dir() / "history.sqlite3", FORMAT_1.read_text())
    progress = load_progress(session)
    assert [
        (attempt.kata, attempt.final_seconds, attempt.disqualifiers)
        for attempt in progress.attempts
    ] == [
        ("word_ladder", 600, []),
        ("genetic_mutation", 300, ["a hint", "a pause"]),
    ]
    assert {mastery.criterion.id for mastery in progress.mastery if mastery.met} == {
        "word-ladder",
        "complexity",
    }
    assert [fault.id for fault in progress.bugs] == ["off-by-one"]
    assert progress.interview_day == date(2030, 4, 1)


def test_the_guesses_in_a_format_2_history_stay_in_the_log_but_are_not_counted(session):
    path = session.workspace.make_state_dir() / "history.sqlite3"
    execute(path, FORMAT_1.read_text())
    rows = """
        INSERT INTO gradings (id, at, kata, command, seed, verdict, digest, number)
            SELECT 99, max(at), 'open_lock', 'grade', '0', 'wrong', '', 1 FROM gradings;
        INSERT INTO gradings (id, at, kata, command, seed, verdict, digest)
            SELECT 100, max(at), 'open_lock', 'watch', '0', 'wrong', '' FROM gradings;
        INSERT INTO findings VALUES
            (100, 0, 'move-gap', 'error', NULL, NULL, NULL),
            (99, 0, 'no-visited', 'error', 7, 'code', 'proved'),
            (99, 1, 'slip', 'error', 8, 'code', 'of no known kind'),
            (99, 2, 'move-gap', 'error', NULL, NULL, 'a guess'),
            (99, 3, 'crash', 'error', 9, 'code', 'a symptom');
        PRAGMA user_version = 2"""
    execute(path, ";".join([*schema.MIGRATIONS[1], rows]))
    for _ in ("as it is", "upgraded"):
        assert {bug.name for bug in load_progress(session).bugs} == {"off-by-one", "no-visited"}
        assert len(session.history.submissions.of("open_lock")[0].findings) == 4
        session.record_event(GENES, EventKind.HINT, 1)


def test_an_older_format_is_read_as_it_is_and_upgraded_with_a_backup_on_writing(
    session, monkeypatch
):
    solve(session, "word_ladder", 60)
    path, version = session.history.path, len(schema.MIGRATIONS)
    before = path.read_bytes()
    step = ("ALTER TABLE attempts ADD COLUMN mood TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))

    assert len(session.history.attempts.every()) == 1
    assert path.read_bytes() == before

    session.record_event(GENES, EventKind.HINT, 1)
    assert query(path, "PRAGMA user_version") == [(version + 1,)]
    assert query(path, "SELECT kata, mood FROM attempts") == [("word_ladder", None)]
    backup = path.with_name(f"history.format-{version}.sqlite3")
    assert query(backup, "SELECT kata FROM attempts") == [("word_ladder",)]


def test_a_failed_upgrade_changes_nothing(session, monkeypatch):
    solve(session, "word_ladder", 60)
    before = session.history.path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE events", "oops")))
    with pytest.raises(HistoryError):
        session.record_event(GENES, EventKind.HINT, 1)
    assert session.history.path.read_bytes() == before


def test_concurrent_writers_lose_nothing_even_while_creating_the_file(session):
    def write_hints(_):
        history = History(session.workspace)
        for number in range(10):
            history.attempts.record_event("word_ladder", EventKind.HINT, START, number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write_hints, range(4)))
    assert query(session.history.path, "SELECT count(*) FROM events") == [(40,)]


def test_only_one_of_several_concurrent_attempts_starts(session):
    def try_to_begin(_):
        try:
            return Session(session.workspace, session.clock).begin_attempt(GENES, AttemptOptions())[
                0
            ]
        except KataError as error:
            assert "still running" in error.cause
            return None

    with ThreadPoolExecutor(4) as pool:
        begun = [attempt for attempt in pool.map(try_to_begin, range(4)) if attempt]
    assert begun == session.history.attempts.every()
    assert len(begun) == 1


_DIE_IN_MID_WRITE = """
import os
from graders.practice.history.database import Database
from graders.practice.workspace import find_workspace

with Database(find_workspace()).writing() as connection:
    connection.execute("PRAGMA cache_size = 1")  # so that half-done pages reach the file
    connection.execute("DELETE FROM attempts")
    rows = [("x" * 500,)] * 500
    connection.executemany("INSERT INTO events (at, kata, kind) VALUES (0, ?, 'hint')", rows)
    os._exit(9)
"""


def test_a_kill_in_mid_write_is_undone(session):
    solved = solve(session, "word_ladder", 60)
    before = session.history.path.read_bytes()
    assert subprocess.run([sys.executable, "-c", _DIE_IN_MID_WRITE]).returncode == 9
    assert session.history.path.read_bytes() != before
    assert History(session.workspace).attempts.every() == [solved]


def test_a_lock_that_is_never_released_is_not_called_damage(session, monkeypatch):
    solve(session, "word_ladder", 60)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(session.history.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(HistoryError, match="Another program"):
            session.history.attempts.every()


@pytest.mark.parametrize(
    ("pragma", "advice"), [("query_only = 1", "writable"), ("max_page_count = 1", "disk space")]
)
def test_a_read_only_or_full_disk_is_explained_and_loses_nothing(
    session, monkeypatch, pragma, advice
):
    solved, connect = solve(session, "word_ladder", 60), sqlite3.connect

    def restricted(*args, **options):
        connection = connect(*args, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", restricted)
    with pytest.raises(HistoryError, match=advice):
        session.history.attempts.record_event(os.urandom(9000).hex(), EventKind.HINT, START)
    assert session.history.attempts.every() == [solved]
