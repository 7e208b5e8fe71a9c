"""Which file a kata's name means, where there are several languages. None needs a toolchain."""

import json
import os
from random import Random

import pytest

from graders.catalog import all_katas, find_kata
from graders.languages.names import SUFFIXES
from graders.practice.history.models import Mode
from graders.practice.session import AttemptOptions
from graders.terminal.live.interview import Interview, InterviewOptions
from tests.practice.rig import GENES, ONE_BUG, RIGHT, run, scripted_screen, words, write

JAVA_WORK = "class Solution { int minMutation(String a, String b, String[] c) { return 7; } }"


@pytest.fixture
def mixed(session):
    """Work in Python, and then stubs in Java."""
    run(session, "init")
    os.utime(write(session, RIGHT), (1, 1))
    assert "still use those files" in words(run(session, "init", "--language", "java").stdout)
    return session


def suffixes(session):
    katas = json.loads(run(session, "list", "--json").stdout)["katas"]
    return {kata["name"]: os.path.splitext(kata["file"])[1] for kata in katas}  # noqa: PTH122


def graded(session, *arguments):
    [result] = json.loads(run(session, "grade", *arguments, "--json").stdout)["results"]
    return result["language"], result["verdict"]


def test_a_file_with_work_is_preferred_to_a_stub_in_any_language(session):
    for kata in all_katas():
        os.utime(write(session, kata.reference.read_text("utf-8"), kata), (1, 1))
    for language in SUFFIXES:
        run(session, "init", "--language", language)
    assert set(suffixes(session).values()) == {".py"}


@pytest.mark.sweep
def test_every_command_uses_the_file_with_work(mixed):
    assert graded(mixed, "433") == graded(mixed) == ("python", "passed")
    os.utime(write(mixed, ONE_BUG), (1, 1))
    assert "return steps + 1" in run(mixed, "hint", "433").stdout
    assert "genetic_mutation.py" in run(mixed, "fix", "433").stdout
    assert "`queue`" in run(mixed, "trace", "433").stdout
    assert json.loads(run(mixed, "run", "433", "--json").stdout)["runs"]


def test_an_empty_file_does_not_count_as_work(mixed):
    write(mixed.with_language("go"), "\n")
    assert suffixes(mixed)[GENES.name] == ".py"


def test_a_new_kata_and_a_mock_follow_the_latest_work(mixed):
    assert set(suffixes(mixed).values()) == {".py"}
    screen = scripted_screen(mixed, "", "by BFS", *[""] * 6)
    Interview(screen, mixed, Random(0), InterviewOptions(is_short=True)).run()
    assert mixed.history.attempts.running().language == "python"


def test_a_kata_that_needs_python_does_not_change_the_usual_language(mixed):
    os.utime(write(mixed.with_language("java"), JAVA_WORK), (2, 2))
    body = find_kata("bfs_body")
    write(mixed, body.reference.read_text("utf-8"), body)
    assert suffixes(mixed)["grid_path"] == ".java"


def test_with_no_work_the_newest_stubs_set_the_language(session):
    run(session, "init")
    for path in session.workspace.katas_dir.rglob("*.*"):
        os.utime(path, (1, 1))
    run(session, "init", "--language", "go")
    assert suffixes(session)[GENES.name] == ".go"


def test_a_running_attempt_wins_even_as_a_stub(mixed):
    mixed.begin_attempt(GENES, AttemptOptions(Mode.EXAM))
    java = write(mixed.with_language("java"), JAVA_WORK)
    assert suffixes(mixed)[GENES.name] == ".py"
    assert graded(mixed, "433") == ("python", "not_started")
    assert "genetic_mutation.py" in words(run(mixed, "show", "433").stdout)
    assert "genetic_mutation.py is now a fresh stub" in run(mixed, "reset", "433").stdout
    os.utime(write(mixed.with_language("python"), RIGHT), (1, 1))
    assert graded(mixed) == ("python", "passed")
    assert (mixed.running_at(GENES), java.read_text()) == (None, JAVA_WORK)


def test_reset_names_the_file_that_it_replaced(mixed):
    write(mixed.with_language("java"), JAVA_WORK)
    assert "genetic_mutation.java is now a fresh stub" in run(mixed, "reset", "433").stdout
    assert mixed.solution_path(GENES).read_text("utf-8") == RIGHT
