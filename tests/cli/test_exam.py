"""What an exam hides while it runs, and what counts as help in other attempts."""

import json
import shutil

import pytest

from graders.errors import KataError
from graders.practice.history.models import AttemptOutcome
from tests.practice.rig import GENES, ONE_BUG, RIGHT, run, words, write
from tests.practice.rig import session as session  # the fixture
from tests.pytest_front.test_plugin import run_pytest

SPOILERS = ("off-by-one", "steps + 1", "ailing input", "expected", "line 13", ".py:13")


def leaks(text):
    return [secret for secret in SPOILERS if secret in words(text)]


@pytest.fixture
def exam(session):
    run(session, "practice", "433", "--exam", "--detach")
    return write(session, ONE_BUG)


def test_an_exam_shows_only_verdicts_until_it_ends(session, exam):
    graded = run(session, "grade", "433", "--html", "report.html")
    assert (graded.exit_code, "WRONG ANSWER" in graded.stdout) == (1, True)
    assert not leaks(graded.output)
    assert "off-by-one" not in (session.workspace.root / "report.html").read_text("utf-8")
    [result] = json.loads(run(session, "grade", "433", "--json", "--growth").stdout)["results"]
    withheld = [result[key] for key in ("counterexample", "growth", "repair", "findings")]
    assert (result["verdict"], withheld) == ("wrong", [None, None, None, []])
    assert not [case for case in result["cases"] if case["problem"]]

    for line in ("", "list", "plan", "progress", "progress --json", "log 433", "log 433 --json"):
        assert not leaks(run(session, *line.split()).output), line
    assert "off-by-one" not in run(session, "log", "433", "1").output
    assert "your own code" not in run(session, "explain", "off-by-one").output
    runs = json.loads(run(session, "run", "433", "--json").stdout)["runs"]
    assert {case["origin"] for case in runs} == {"example"}

    write(session, RIGHT)
    debrief = run(session, "grade", "433").stdout
    assert debrief.count("Submitted at") == 2 and "off-by-one" in debrief
    assert session.history.attempts.every()[0].is_clean_solve
    assert "off-by-one" in run(session, "log", "433").stdout


@pytest.mark.parametrize("command", ["hint", "fix", "trace", "solution"])
def test_help_is_refused_in_an_exam(session, exam, command):
    with pytest.raises(KataError, match="not available during your exam"):
        run(session, command, "433")
    assert session.running_at(GENES).help_used == []


def test_grading_a_copy_reveals_nothing_and_counts_as_help(session, exam):
    copy = shutil.copy(exam, session.workspace.root / "copy.py")
    with pytest.raises(KataError, match="not available during your exam"):
        run(session, "fix", str(copy))
    assert not leaks(run(session, "grade", str(copy)).output)
    assert session.running_at(GENES).help_used == ["a grading of another file"]


def test_pytest_is_refused_in_an_exam(session, exam):
    done = run_pytest(session.workspace.root, exam)
    assert "not available during your exam" in done.stdout and not leaks(done.stdout)


def test_the_summary_says_nothing_about_bugs_in_code_that_was_never_submitted(session, exam):
    summary = run(session, "practice", "--stop").stdout
    assert "Submissions" in summary and "Bugs" not in summary


def test_giving_up_an_exam_shows_its_findings(session, exam):
    run(session, "grade", "433")
    assert "off-by-one" in run(session, "practice", "--stop").stdout
    assert session.history.attempts.every()[0].outcome is AttemptOutcome.ABANDONED


@pytest.mark.sweep
def test_in_any_other_attempt_trace_fix_and_pytest_are_recorded_as_help(session):
    run(session, "practice", "433", "--detach")
    path = write(session, ONE_BUG)
    run(session, "run", "433")
    assert session.running_at(GENES).help_used == []
    for command in ("trace", "fix"):
        assert "not count for mastery" in run(session, command, "433").stderr
    done = run_pytest(session.workspace.root, path, "-q", "-q")
    assert session.running_at(GENES).help_used == ["a hint", "a trace", "a pytest run"]
    assert "off-by-one" in "".join(done.stdout.splitlines()[-23:])
