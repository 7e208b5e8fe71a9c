"""The practice loop, in a workspace that holds two languages."""

import json
import os

import pytest

from graders.catalog import find_kata
from graders.errors import KataError
from tests.kit import run_kata
from tests.languages.braces.rig import IDS, case, need, reference
from tests.practice.rig import GENES, RIGHT, run, words, write
from tests.practice.rig import session as session  # the fixture
from tests.practice.terminal import Terminal

JS = "javascript"
BUG = ("return steps", "return steps + 1")


@pytest.fixture
def script(session):
    need(JS)
    run(session, "init")
    os.utime(write(session, RIGHT), (1, 1))
    output = words(run(session, "init", "--language", "js").stdout)
    assert "bfs_body and huge_ladder are available only in Python" in output
    return session.workspace.katas_dir / "javascript/genetic_mutation.js"


def graded(session, *options):
    [result] = json.loads(run(session, "grade", "433", "--json", *options).stdout)["results"]
    return result["language"], result["verdict"]


def test_a_katas_name_means_its_latest_work_unless_a_language_is_given(session, script):
    assert graded(session) == ("python", "passed")
    script.write_text(reference(JS, GENES.name), "utf-8")
    assert graded(session) == (JS, "passed")
    assert graded(session, "--language", "python") == ("python", "passed")
    assert "function minMutation(" in run(session, "show", "433").stdout
    assert run(session, "solution", "433").stdout == reference(JS, GENES.name)
    assert "has no JavaScript solution" in run(session, "solution", "open_lock").stderr
    assert session.workspace.solution_path(find_kata("bfs_body")).suffix == ".py"
    with pytest.raises(KataError, match="reset genetic_mutation --language go"):
        graded(session, "--language", "go")


@pytest.mark.sweep
def test_an_attempt_keeps_to_its_language_and_so_do_the_log_and_saved_work(session, script):
    script.write_text("// mine\n")
    run(session, "practice", "433", "--detach")
    assert graded(session, "--language", "python") == ("python", "passed")
    assert session.running_at(GENES).submissions == 0
    script.write_text(reference(JS, GENES.name, BUG), "utf-8")
    run(session, "grade", "433", "--html", "report.html")
    assert 'keyword">function<' in (session.workspace.root / "report.html").read_text("utf-8")
    script.write_text(reference(JS, GENES.name), "utf-8")
    assert "Solved" in run(session, "grade", "433").stdout
    log = json.loads(run(session, "log", "433", "--json").stdout)["submissions"]
    assert [(entry["language"], entry["file"][-3:]) for entry in log] == [(JS, ".js")] * 2
    assert "no submissions yet" in run(session, "log", "433", "--language", "go").stdout
    assert "Nothing is saved" in run(session, "saved", "433", "--language", "go").stdout

    write(session.with_language("python"), "# newer\n")
    run(session, "saved", "433", "--restore", "1")
    assert script.read_text() == "// mine\n"
    assert (session.workspace.katas_dir / "genetic_mutation.py").read_text() == "# newer\n"


def test_watch_grades_whichever_file_is_saved(session, script):
    with Terminal(session, "watch", "433") as terminal:
        terminal.expect("q quit")
        script.write_text(reference(JS, GENES.name, BUG), "utf-8")
        terminal.expect("WRONG ANSWER katas/javascript/genetic_mutation.js")
        write(session.with_language("python"), RIGHT)
        terminal.expect("PASSED katas/genetic_mutation.py")


@pytest.mark.sweep
@pytest.mark.parametrize("id", [case(id) for id in IDS])
def test_a_bug_hunt_works_in_each_language(session, id, monkeypatch):
    need(id)
    monkeypatch.setattr("graders.practice.bug_hunt.fresh_seed", lambda: 7)
    run(session, "practice", "433", "--find-bug", "--detach", "--language", id)
    assert graded(session) == (id, "wrong")
    assert "The bug was on line" in words(run(session, "practice", "--stop").stdout)


def test_the_doctor_says_what_works_and_how_to_get_the_rest(tmp_path):
    done = run_kata("doctor", env={"PATH": str(tmp_path)})
    assert done.returncode == 0
    assert "✓ Python" in done.stdout and words(done.stdout).count("Install") == len(IDS)
