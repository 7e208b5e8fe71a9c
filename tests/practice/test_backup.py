"""The automatic backup, and `kata import` from it or from another workspace."""

import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.errors import KataError
from graders.practice import backup, saved
from graders.practice.history.models import AttemptOutcome, EventKind, Mode, Note, PlantedBug
from graders.practice.importing import Importer
from graders.practice.plan.next_step import Step
from graders.practice.progress import load_progress
from graders.practice.session import Session
from graders.practice.tracks import Track
from graders.practice.workspace import Workspace
from graders.record import Verdict
from graders.report.progress_json import progress_document
from tests.kit import run_kata, seeded
from tests.practice.rig import GENES, RIGHT, FakeClock, begin, run, sit, solve, submit, write

MISSING = "history is missing from"


def workspace_at(root, clock):
    (root / "katas").mkdir(parents=True)
    return Session(Workspace(root.resolve()), clock)


@pytest.fixture
def other(session, tmp_path):
    return workspace_at(tmp_path / "laptop #2 100%", session.clock)


def practice(session, text="first"):
    """Create one record of every kind."""
    session.clock.advance(100)
    write(session, f"# {text}\n")
    solve(session, GENES.name, 60, faults=["off-by-one"], events=[EventKind.HINT])
    saved.reset_to_stub(session.workspace, GENES, "reset", session.clock.now())
    session.history.notes.add(GENES.name, Note(session.clock.now(), text))
    sit(session, "recognise", [(True, 5), (False, 9)])


def records(session):
    """Return the workspace's visible records, without the numbers of saved work."""
    history, log = session.history, session.workspace.log_dir(GENES.name)
    return {
        "progress": progress_document(load_progress(session), Step("kata")),
        "log": [
            (
                entry._replace(attempt_id=bool(entry.attempt_id)),
                entry.file and (log / entry.file).read_text(),
            )
            for entry in history.submissions.of(GENES.name)
        ],
        "notes": history.notes.on(GENES.name),
        "rounds": history.answers.rounds("recognise"),
        "saved": [work.path.read_text() for work in saved.saved_work(session.workspace, GENES)],
    }


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run_import(session, source=None):
    done = Importer(session.workspace)
    done.run(source and source.workspace.root)
    return done


def delete_state(session):
    shutil.rmtree(session.workspace.state_dir)


def test_a_deleted_state_folder_is_noticed_and_restored(session):
    practice(session)
    before = records(session)
    assert run(session, "list").stderr == ""
    delete_state(session)
    assert MISSING in run(session, "list").stderr
    assert "1 timed attempt, 2 gradings" in run(session, "import").stdout
    assert (records(session), run(session, "list").stderr) == (before, "")


def test_work_after_a_loss_never_replaces_the_backup(session):
    for text in ("first", "second", "third"):
        practice(session, text)
        delete_state(session)
    practice(session, "fourth")
    assert MISSING in run(session, "progress").stderr
    run(session, "import")
    restored = records(session)
    assert [note.text for note in restored["notes"]] == ["first", "second", "third", "fourth"]
    assert restored["saved"] == [f"# {note.text}\n" for note in restored["notes"]]
    assert run(session, "progress").stderr == ""
    delete_state(session)
    run(session, "import")
    assert records(session) == restored


@pytest.mark.parametrize("loss", ["deleted", "damaged", "older"])
def test_the_history_file_alone_can_be_lost_too(session, loss):
    practice(session)
    older = session.history.path.read_bytes()
    practice(session, "second")
    before = records(session)
    if loss == "damaged":
        session.history.path.write_bytes(older[:9000])
        assert "`kata import`" in run(session, "reset", "433").stderr
        assert len(backup.backups_of(session.workspace.root)) == 1
    session.history.path.unlink()
    if loss == "older":
        session.history.path.write_bytes(older)
    assert MISSING in run(session, "note", "127", "later").stderr
    run(session, "import")
    assert records(session) == before


def test_saved_work_is_backed_up_without_a_history(session):
    write(session, "# precious\n")
    saved.reset_to_stub(session.workspace, GENES, "reset", session.clock.now())
    delete_state(session)
    assert MISSING in run(session, "saved").stderr
    run(session, "import")
    assert records(session)["saved"] == ["# precious\n"]


def test_saved_work_is_backed_up_beside_a_damaged_history(session):
    practice(session)
    session.history.path.write_text("not a database " * 99)
    write(session, "# precious\n")
    run(session, "reset", "433")
    delete_state(session)
    run(session, "import")
    restored = records(session)
    assert (restored["saved"], len(restored["log"])) == (["# first\n", "# precious\n"], 2)


def test_a_grading_says_that_history_is_missing_and_keeps_its_json_clean(session, tmp_path):
    practice(session)
    delete_state(session)
    done = run_kata("grade", write(session, RIGHT), "--json", cwd=tmp_path)
    assert (done.returncode, done.stderr.count(MISSING)) == (0, 1)
    assert json.loads(done.stdout)["results"]


def test_an_unwritable_data_folder_is_reported_once_and_fails_nothing(session):
    path = write(session, RIGHT)
    done = run_kata("grade", "433", env={"XDG_DATA_HOME": str(path)})
    assert (done.returncode, done.stderr.count("no backup was made")) == (0, 1)
    assert len(session.history.submissions.of(GENES.name)) == 1


def test_a_moved_workspace_is_backed_up_at_its_first_command(session, tmp_path, monkeypatch):
    practice(session)
    moved = Session(Workspace(tmp_path.resolve() / "moved"), session.clock)
    shutil.copytree(session.workspace.root, moved.workspace.root)
    monkeypatch.chdir(moved.workspace.root)
    assert run(moved, "list").stderr == ""
    delete_state(moved)
    run(moved, "import")
    assert records(moved) == records(session)


def test_the_backup_of_a_deleted_workspace_is_found_by_its_old_path(session, other):
    practice(other)
    before = records(other)
    shutil.rmtree(other.workspace.root)
    with pytest.raises(KataError, match="no backup yet") as refusal:
        run(session, "import")
    assert str(other.workspace.root) in refusal.value.next_step
    run_import(session, other)
    assert records(session) == before


@pytest.mark.parametrize("name", ["nowhere", "katas", "katas/genetic_mutation.py"])
def test_a_folder_with_nothing_to_import_is_refused(session, name):
    write(session, RIGHT)
    with pytest.raises(KataError, match=r"contains \.kata/"):
        run(session, "import", name)
    assert not session.workspace.state_dir.exists()


def test_a_second_import_changes_nothing_and_the_source_never_changes(session, other):
    practice(other, "theirs")
    practice(session, "ours")
    source = files_in(other.workspace.root)
    run(session, "import", str(other.workspace.root))
    merged = files_in(session.workspace.root)
    for arguments in ([str(other.workspace.root)], [str(other.workspace.state_dir)], ["."], []):
        assert "Nothing new" in run(session, "import", *arguments).stdout
    assert (files_in(session.workspace.root), files_in(other.workspace.root)) == (merged, source)
    copies = saved.saved_work(session.workspace, GENES)
    assert [(work.number, work.path.read_text()) for work in copies] == [
        (2, "# theirs\n"),
        (1, "# ours\n"),
    ]
    assert [entry.number for entry in session.history.submissions.of(GENES.name)] == [1, 2, 3, 4]


@settings(seeded, max_examples=12)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["work", "import", "lose"])), max_size=6))
@pytest.mark.sweep
def test_two_synced_laptops_have_the_same_records_as_a_single_one(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("laptops")
    *laptops, single = (workspace_at(folder / name, FakeClock()) for name in "abc")
    for number, (which, step) in enumerate([(0, "work"), (1, "work"), *steps]):
        laptop = laptops[which]
        if step == "work":
            for session in (laptop, single):
                session.clock.moment = FakeClock().moment + 1_000 * number
                practice(session, f"step {number}")
        elif step == "import":
            run_import(laptop, laptops[not which])
        elif laptop.workspace.state_dir.exists():
            delete_state(laptop)
    for laptop in laptops:
        laptop.clock.moment = single.clock.moment
        run_import(laptop)
    run_import(laptops[0], laptops[1])
    run_import(laptops[1], laptops[0])

    def without_file_names(session):
        seen = records(session)
        return seen | {"log": [(entry._replace(file=None), code) for entry, code in seen["log"]]}

    assert [without_file_names(laptop) for laptop in laptops] == [without_file_names(single)] * 2


def test_files_of_one_name_with_different_code_are_both_kept(session, other):
    for offset, workspace in enumerate((session, other)):
        write(workspace, f"# {offset}\n")
        solve(workspace, GENES.name, 0.25)
    for _ in range(2):
        run_import(session, other)
    assert [code for _, code in records(session)["log"]] == ["# 0\n", "# 1\n"]


def test_the_latest_setting_wins_from_either_workspace(session, other):
    other.history.settings.set_interview_date(date(2030, 5, 1), 1)
    session.history.settings.set_interview_date(date(2030, 6, 1), 2)
    session.history.settings.set_daily_minutes(30, 1)
    other.history.settings.set_daily_minutes(60, 2)
    other.history.settings.set_track(Track.GRIND_75, 2)
    run_import(session, other)
    assert session.history.settings.interview_date().day == date(2030, 6, 1)
    assert session.history.settings.daily_minutes() == 60
    assert session.history.settings.track() is Track.GRIND_75


def test_format_1_is_imported_completely_and_not_changed(session, other):
    other.workspace.make_state_dir()
    with closing(sqlite3.connect(other.history.path)) as connection:
        connection.executescript(
            (Path(__file__).parent / "history/format_1.sql").read_text("utf-8")
        )
    source = files_in(other.workspace.root)
    assert run_import(session, other).has_changed and not run_import(session, other).has_changed
    assert records(session) == records(other)
    assert session.history.submissions.of("word_ladder") == other.history.submissions.of(
        "word_ladder"
    )
    assert files_in(other.workspace.root) == source


def test_an_exam_running_in_the_source_is_not_imported_until_it_ends(session, other):
    sitting = other.history.answers.begin_sitting("interview", other.clock.now(), GENES.name)
    other.history.answers.store_questions(sitting, "clarify", ["a question"])
    exam = begin(other, GENES.name, mode=Mode.EXAM, sitting_id=sitting.id)
    submit(other, exam, Verdict.WRONG, "off-by-one")
    assert "skipped" in run(session, "import", str(other.workspace.root)).stdout
    assert session.history.attempts.every() == session.history.submissions.of(GENES.name) == []
    assert session.history.answers.interviews() == []
    submit(other, exam)
    run_import(session, other)
    assert records(session) == records(other)
    [mock] = session.history.answers.interviews()
    assert session.history.answers.store_questions(mock, "clarify", []) == ["a question"]


def test_an_attempt_that_runs_here_is_not_disturbed(session, other):
    planted = PlantedBug("0" * 16, 3, "the reference", "a diff", "a failure")
    solve(other, GENES.name, 60, mode=Mode.FIND_BUG, planted_bug=planted)
    attempt = begin(session, GENES.name)
    run_import(session, other)
    assert submit(session, attempt).outcome is AttemptOutcome.SOLVED
    hunt, own = session.history.attempts.every()
    assert (own.id, session.history.attempts.planted_bugs(GENES.name)) == (
        attempt.id,
        {hunt.id: planted},
    )


@pytest.mark.parametrize("has_started_another", [False, True])
def test_the_backups_running_attempt_resumes_unless_another_has_begun(session, has_started_another):
    exam = begin(session, GENES.name, mode=Mode.EXAM)
    session.clock.advance(50)
    submit(session, exam, Verdict.WRONG, "off-by-one")
    delete_state(session)
    session.clock.advance(50)
    if has_started_another:
        begin(session, "word_ladder")
    run(session, "import")
    first = session.history.attempts.every()[0]
    [submission] = session.history.submissions.of(GENES.name)
    if has_started_another:
        assert (first.outcome, first.final_seconds) == (AttemptOutcome.ABANDONED, 50)
        assert session.history.attempts.running().kata == "word_ladder"
    else:
        assert (first.outcome, submission.findings) == (AttemptOutcome.RUNNING, ())


def test_an_attempt_continued_in_two_places_keeps_the_earlier_ending(session, other):
    attempt = begin(session, GENES.name)
    shutil.copytree(session.workspace.state_dir, other.workspace.state_dir)
    session.clock.advance(60)
    submit(other, attempt)
    session.clock.advance(60)
    submit(session, attempt, Verdict.WRONG)
    assert "had ended there" in run(session, "import", str(other.workspace.root)).stdout
    run_import(other, session)
    for workspace in (session, other):
        [solved] = workspace.history.attempts.every()
        assert (solved.final_seconds, solved.submissions, solved.is_clean_solve) == (60, 1, True)


@pytest.mark.parametrize("damage", [b"not a database " * 99, None], ids=["damaged", "newer"])
def test_a_source_whose_history_is_unusable_still_gives_its_saved_work(session, other, damage):
    practice(other)
    if damage:
        other.history.path.write_bytes(damage)
    else:
        with closing(sqlite3.connect(other.history.path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    done = run(session, "import", str(other.workspace.root))
    assert (done.exit_code, "history.sqlite3" in done.stderr) == (2, True)
    assert records(session)["saved"] == ["# first\n"]


def test_concurrent_writes_and_imports_lose_and_duplicate_nothing(session, other):
    practice(other)

    def work(number):
        own = Session(session.workspace, session.clock)
        own.history.notes.add(GENES.name, Note(number, str(number)))
        run_import(own, other)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    before = records(session)
    assert (len(before["notes"]), len(before["saved"]), len(before["log"])) == (5, 1, 2)
    delete_state(session)
    run_import(session)
    assert records(session) == before


@pytest.mark.skipif(os.name == "nt", reason="modes are POSIX's")
def test_a_backup_is_private(session):
    practice(session)
    [folder] = backup.backups_of(session.workspace.root)
    assert folder.parent.stat().st_mode & 0o077 == 0
