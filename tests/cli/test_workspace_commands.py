"""init, list, show, a bare kata, hint, solution, reset and saved."""

import json

import pytest

from graders.catalog import all_katas
from graders.catalog.base.statement import render_stub
from graders.errors import KataError
from graders.practice.history.facts import EventKind
from graders.record import Verdict
from tests.practice.rig import GENES, RIGHT, WRONG, begin, result, run, run_process, words, write
from tests.practice.rig import desk as desk  # the fixture


def states(desk):
    return {
        it["name"]: it["state"] for it in json.loads(run(desk, "list", "--json").stdout)["katas"]
    }


def damage_history(desk):
    desk.workspace.make_state_dir()
    desk.history.path.write_text("not a database")


def test_init_writes_every_stub_and_never_overwrites(desk):
    mine = write(desk, WRONG)
    assert "untouched" in run(desk, "init").stdout
    assert mine.read_text() == WRONG
    assert {it.stem for it in desk.workspace.katas_dir.iterdir()} == {k.name for k in all_katas()}


def test_init_makes_missing_folders_and_says_how_to_get_there(desk):
    assert 'cd "new place' in run(desk, "init", "new place/deep").stdout
    stub = desk.workspace.root / "new place/deep/katas/genetic_mutation.py"
    assert stub.read_text(encoding="utf-8") == render_stub(GENES)


def test_init_inside_the_stubs_folder_does_not_nest(desk, monkeypatch):
    write(desk, WRONG)
    monkeypatch.chdir(desk.workspace.katas_dir)
    run(desk, "init")
    assert not (desk.workspace.katas_dir / "katas").exists()


def test_init_refuses_a_file(desk):
    with pytest.raises(KataError, match="is a file"):
        run(desk, "init", str(write(desk, WRONG)))


def test_list_and_status_follow_a_file_through_its_states(desk):
    assert set(states(desk).values()) == {"not_started"}
    assert "Next: kata practice buckets" in run(desk).stdout
    for source, verdict, state, command in [
        (WRONG, Verdict.WRONG, "failing", "kata watch genetic_mutation"),
        (RIGHT, Verdict.PASSED, "passing", "kata practice buckets"),
    ]:
        write(desk, source)
        assert states(desk)[GENES.name] == "started"
        assert "Next: kata grade genetic_mutation" in run(desk).stdout
        desk.hand_in(GENES, "grade").record(result(GENES.name, verdict))
        assert states(desk)[GENES.name] == state
        assert f"Next: {command}" in run(desk).stdout
    begin(desk, GENES.name)
    assert states(desk)[GENES.name] == "running"
    assert "10:00 left" in run(desk).stdout


def test_reading_needs_no_workspace_and_writes_nothing(desk):
    desk.workspace.katas_dir.rmdir()
    assert "Next: kata init" in run(desk).stdout
    assert len(states(desk)) == len(all_katas())
    assert "minMutation(" in run(desk, "show", "lc433").stdout
    assert "--all" in run(desk, "hint", "433").stdout
    assert run(desk, "solution", "433").stdout == RIGHT
    assert list(desk.workspace.root.iterdir()) == []


def test_hints_come_one_at_a_time_and_start_again_after_a_reset(desk):
    for read in range(1, len(GENES.hints) + 2):
        shown = words(run(desk, "hint", "433").stdout)
        assert [it for it in GENES.hints if words(it) in shown] == list(GENES.hints[:read])
    assert "kata solution" in shown
    run(desk, "reset", "433")
    assert "Hint 2" not in run(desk, "hint", "433").stdout


@pytest.mark.parametrize(
    ("args", "kind"),
    [
        (["hint", "433"], EventKind.HINT),
        (["solution", "433"], EventKind.SOLUTION),
        (["saved", "433", "--restore"], EventKind.RESTORE),
    ],
)
def test_help_during_an_attempt_is_recorded_and_says_so(desk, args, kind):
    write(desk, RIGHT)
    run(desk, "practice", "433", "--detach")
    assert "will not count for mastery" in run(desk, *args).output
    assert desk.history.attempts.running().had(kind)


def test_reset_says_where_the_code_went_and_saved_brings_it_back(desk):
    path = write(desk, WRONG)
    where = run(desk, "reset", "433").stdout.split("kept in ")[1].splitlines()[0]
    assert (desk.workspace.root / where).read_text() == WRONG
    assert where in run(desk, "saved").stdout

    write(desk, RIGHT)
    run(desk, "saved", "433", "--restore", "1")
    assert path.read_text() == WRONG
    run(desk, "saved", "433", "--restore")
    assert path.read_text(encoding="utf-8") == RIGHT
    with pytest.raises(KataError, match="no saved work number 9"):
        run(desk, "saved", "433", "--restore", "9")


@pytest.mark.parametrize("line", ["", "list", "hint 433", "solution 433", "reset 433"])
def test_a_damaged_history_is_reported_but_does_not_stop(desk, line):
    damage_history(desk)
    outcome = run(desk, *line.split())
    assert outcome.exit_code == 0
    assert outcome.stdout
    assert outcome.stderr.count("damaged") == 1
    assert desk.history.path.read_text() == "not a database"


def test_on_a_full_disk_a_reset_fails_clearly_and_the_code_survives(desk, monkeypatch):
    resource = pytest.importorskip("resource")
    # Under the size limit Python would cache half a module, and every later run would load that.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    path = write(desk, RIGHT)
    outcome = run_process(
        "reset", "433", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    )
    assert outcome.returncode == 2
    assert "Free some disk space" in outcome.stderr
    assert path.read_text(encoding="utf-8") == RIGHT
