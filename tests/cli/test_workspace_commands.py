"""init, list, show, a bare kata, hint, solution, reset and saved."""

import json
import os

import pytest

from graders.catalog import all_katas
from graders.errors import KataError
from graders.languages.python.language import LANGUAGE as PYTHON
from graders.practice.history.models import EventKind
from graders.record import Verdict
from tests.practice.rig import GENES, RIGHT, WRONG, begin, result, run, run_process, words, write
from tests.practice.rig import session as session  # the fixture


def states(session):
    return {
        entry["name"]: entry["state"]
        for entry in json.loads(run(session, "list", "--json").stdout)["katas"]
    }


def damage_history(session):
    session.workspace.make_state_dir()
    session.history.path.write_text("not a database")


def test_init_writes_every_stub_and_never_overwrites(session):
    mine = write(session, WRONG)
    assert "untouched" in run(session, "init").stdout
    assert mine.read_text() == WRONG
    assert {path.stem for path in session.workspace.katas_dir.iterdir()} == {
        k.name for k in all_katas()
    }


@pytest.mark.parametrize("languages", [["java"], ["python", "go"], ["go", "python"]])
def test_init_adds_new_katas_in_the_workspaces_languages_and_changes_nothing_else(
    session, languages
):
    folder, new = session.workspace.katas_dir, ("number_of_islands", "network_delay")

    def files():
        return [path for path in folder.rglob("*") if path.is_file()]

    for language in languages:
        run(session, "init", "--language", language)
        for path in files():  # age them, so that the next language's stubs are newer
            os.utime(path, (path.stat().st_mtime - 100,) * 2)
    added = {path for name in new for path in folder.rglob(f"{name}.*")}
    for path in added:
        path.unlink()
    run(session, "reset", "433", "--language", "cpp")  # one file does not make it a language here
    os.utime(folder / "cpp/genetic_mutation.cpp", (1, 1))
    before = {path: path.stat().st_mtime_ns for path in files()}

    run(session, "init")
    assert set(files()) == {*before, *added}
    assert before == {path: path.stat().st_mtime_ns for path in before}
    assert session.workspace.usual_language() == languages[-1]


def test_init_makes_missing_folders_and_says_how_to_get_there(session):
    assert 'cd "new place' in run(session, "init", "new place/deep").stdout
    stub = session.workspace.root / "new place/deep/katas/genetic_mutation.py"
    assert stub.read_text(encoding="utf-8") == PYTHON.stub(GENES)


def test_init_inside_the_stubs_folder_does_not_nest(session, monkeypatch):
    write(session, WRONG)
    monkeypatch.chdir(session.workspace.katas_dir)
    run(session, "init")
    assert not (session.workspace.katas_dir / "katas").exists()


def test_init_refuses_a_file(session):
    with pytest.raises(KataError, match="is a file"):
        run(session, "init", str(write(session, WRONG)))


def test_list_groups_the_katas_by_what_they_teach(session):
    lines = [
        line.split()[:1] if line.startswith(" ") else line
        for line in run(session, "list").stdout.splitlines()
    ]
    at = lines.index("Word ladders")
    assert lines[at + 1 : at + 4] == [["word_ladder"], ["genetic_mutation"], "Grids"]


def test_list_and_status_follow_a_file_through_its_states(session):
    assert set(states(session).values()) == {"not_started"}
    assert "Next: kata practice buckets" in run(session).stdout
    for source, verdict, state, command in [
        (WRONG, Verdict.WRONG, "failing", "kata watch genetic_mutation"),
        (RIGHT, Verdict.PASSED, "passing", "kata practice buckets"),
    ]:
        write(session, source)
        assert states(session)[GENES.name] == "started"
        assert "Next: kata grade genetic_mutation" in run(session).stdout
        session.begin_grading(GENES, "grade").record(result(GENES.name, verdict))
        assert states(session)[GENES.name] == state
        assert f"Next: {command}" in run(session).stdout
    begin(session, GENES.name)
    assert states(session)[GENES.name] == "running"
    assert "10:00 left" in run(session).stdout


def test_reading_needs_no_workspace_and_writes_nothing(session):
    session.workspace.katas_dir.rmdir()
    assert "Next: kata init" in run(session).stdout
    assert len(states(session)) == len(all_katas())
    assert "minMutation(" in run(session, "show", "lc433").stdout
    assert "--all" in run(session, "hint", "433").stdout
    assert run(session, "solution", "433").stdout == RIGHT
    assert list(session.workspace.root.iterdir()) == []


def test_hints_come_one_at_a_time_and_start_again_after_a_reset(session):
    for read in range(1, len(GENES.hints.texts) + 2):
        shown = words(run(session, "hint", "433").stdout)
        assert [hint for hint in GENES.hints.texts if words(hint) in shown] == list(
            GENES.hints.texts[read - 1 : read]
        )
    assert "kata solution" in shown
    run(session, "reset", "433")
    assert "Hint 2" not in run(session, "hint", "433").stdout


@pytest.mark.parametrize(
    ("args", "kind"),
    [
        (["hint", "433"], EventKind.HINT),
        (["solution", "433"], EventKind.SOLUTION),
        (["saved", "433", "--restore"], EventKind.RESTORE),
    ],
)
def test_help_during_an_attempt_is_recorded_and_says_so(session, args, kind):
    write(session, RIGHT)
    run(session, "practice", "433", "--detach")
    assert "will not count for mastery" in words(run(session, *args).output)
    assert session.history.attempts.running().had(kind)


def test_reset_says_where_the_code_went_and_saved_brings_it_back(session):
    path = write(session, WRONG)
    where = run(session, "reset", "433").stdout.split("Your old code: ")[1].splitlines()[0]
    assert (session.workspace.root / where).read_text() == WRONG
    assert where in run(session, "saved").stdout

    write(session, RIGHT)
    run(session, "saved", "433", "--restore", "1")
    assert path.read_text() == WRONG
    run(session, "saved", "433", "--restore")
    assert path.read_text(encoding="utf-8") == RIGHT
    with pytest.raises(KataError, match="no saved work number 9"):
        run(session, "saved", "433", "--restore", "9")


@pytest.mark.parametrize("line", ["", "list", "hint 433", "solution 433", "reset 433"])
def test_a_damaged_history_is_reported_but_does_not_stop(session, line):
    damage_history(session)
    outcome = run(session, *line.split())
    assert outcome.exit_code == 0
    assert outcome.stdout
    assert outcome.stderr.count("damaged") == 1
    assert session.history.path.read_text() == "not a database"


def test_on_a_full_disk_a_reset_fails_clearly_and_the_code_survives(session, monkeypatch):
    resource = pytest.importorskip("resource")
    # Under the size limit Python would cache half a module, and every later run would load that.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    path = write(session, RIGHT)
    outcome = run_process(
        "reset", "433", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    )
    assert outcome.returncode == 2
    assert "Free some disk space" in outcome.stderr
    assert path.read_text(encoding="utf-8") == RIGHT
