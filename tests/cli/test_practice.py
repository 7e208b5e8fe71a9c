import json
import signal
import sys

import pytest

from graders.errors import KataError
from graders.languages.python.language import LANGUAGE as PYTHON
from graders.practice.history.models import AttemptOutcome
from graders.practice.saved import saved_work
from tests.practice.rig import GENES, RIGHT, WRONG, run, run_process, solve, words, write
from tests.practice.rig import session as session  # the fixture
from tests.practice.terminal import Terminal


def only_attempt(session):
    (attempt,) = session.history.attempts.every()
    return attempt


def test_a_wrong_submission_a_fix_and_a_pass(session):
    path = write(session, "# last week's work\n")
    with Terminal(session, "practice", "433") as terminal:
        terminal.expect("10:00 left")
        assert path.read_text(encoding="utf-8") == PYTHON.stub(GENES)
        assert words(GENES.statement.text)[:40] in terminal.visible
        terminal.press("s")
        terminal.expect("still the blank stub")

        write(session, WRONG)
        terminal.expect("An example fails")
        terminal.advance(100)
        terminal.expect("8:20 left")
        terminal.press("s")
        terminal.expect("Submission 1 did not pass")

        write(session, RIGHT)
        terminal.expect("The examples pass")
        assert only_attempt(session).submissions == 1
        terminal.advance(150)
        terminal.press("s")
        assert terminal.exit_status() == 0
        assert terminal.is_restored
    for line in ("Time 4:10", "2 (1 failed)", "4:10, your first", "meets the genetic-mutation"):
        assert line in terminal.text
    assert saved_work(session.workspace, GENES)[0].path.read_text() == "# last week's work\n"


def test_pause_hint_overtime_and_giving_up(session):
    with Terminal(session, "practice", "433", "--minutes", "1") as terminal:
        terminal.expect("1:00 left")
        terminal.press("p")
        terminal.expect("A paused attempt does not count toward mastery.")
        assert not only_attempt(session).disqualifiers
        terminal.press("y")
        terminal.expect("Paused.")
        terminal.advance(1000)
        terminal.press("p\x1b[Hh")  # the Home key in between is not an `h`
        terminal.expect("Hint 1 of")
        terminal.advance(75)
        terminal.expect("0:15 over")
        terminal.expect("Time is up")
        terminal.press("gnt")
        terminal.expect("Constraints:", times=2)
        terminal.press("gy")
        assert terminal.exit_status() == 1
    attempt = only_attempt(session)
    assert (attempt.outcome, attempt.final_seconds, attempt.hints) == (
        AttemptOutcome.ABANDONED,
        75,
        1,
    )
    assert attempt.disqualifiers == ["a hint", "a pause"]


@pytest.mark.sweep
def test_after_ctrl_c_sigterm_or_a_kill_the_attempt_resumes_with_its_code(session):
    run(session, "practice", "433", "--detach")
    path = write(session, WRONG)
    for minutes, ending in [(10, signal.SIGINT), (9, signal.SIGTERM), (8, signal.SIGKILL)]:
        with Terminal(session, "practice") as terminal:
            terminal.expect(f"Resuming your attempt, with {minutes}:00 left")
            terminal.expect("s submit")
            terminal.advance(60)
            terminal.child.kill(ending)
            if ending is not signal.SIGKILL:
                assert terminal.exit_status() == 128 + ending
                assert terminal.is_restored
    assert only_attempt(session).outcome is AttemptOutcome.RUNNING
    assert path.read_text() == WRONG


def test_the_editor_key_and_a_submission_from_another_terminal(session):
    editor = session.workspace.root / "editor.py"
    editor.write_text(f"import shutil, sys\nshutil.copy({str(GENES.reference)!r}, sys.argv[1])")
    with Terminal(session, "practice", "433", VISUAL=f'"{sys.executable}" editor.py') as terminal:
        terminal.expect("e edit")
        terminal.press("e")
        terminal.expect("The examples pass")
        run(session, "grade", "433")
        assert terminal.exit_status() == 0
    assert "Solved: genetic_mutation" in terminal.text


def test_piped_commands_work_and_the_timer_keeps_running_when_they_end(session):
    left = run_process("practice", "433", lines="what\nhint\n")
    assert (left.returncode, only_attempt(session).outcome) == (0, AttemptOutcome.RUNNING)
    assert "The timer is running" in left.stdout
    assert "\x1b" not in left.stdout

    write(session, RIGHT)
    solved = run_process("practice", lines="submit\n")
    assert (solved.returncode, only_attempt(session).outcome) == (0, AttemptOutcome.SOLVED)
    assert "does not count, because of a hint" in solved.stdout


def test_when_detached_a_grade_is_the_submission_and_uses_the_attempts_seed(session):
    solve(session, GENES.name, 400)
    run(session, "practice", "433", "--detach")
    seed = session.history.attempts.running().seed
    write(session, WRONG)
    failed = run(session, "grade", "433", "--json", "--seed", "0")
    assert (failed.exit_code, json.loads(failed.stdout)["results"][0]["seed"]) == (1, seed)
    assert "Submission 1 did not pass" in failed.stderr

    session.clock.advance(300)
    passed = run(session, "grade", str(write(session, RIGHT)))
    assert passed.exit_code == 0
    assert "5:00, a new best (it was 6:40)" in words(passed.stdout)


def test_grading_another_file_is_not_a_submission(session):
    run(session, "practice", "433", "--detach")
    assert run(session, "grade", str(GENES.reference)).exit_code == 0
    assert (only_attempt(session).outcome, only_attempt(session).submissions) == (
        AttemptOutcome.RUNNING,
        0,
    )


def test_a_longer_countdown_does_not_change_the_mastery_limit(session):
    run(session, "practice", "433", "--detach", "--minutes", "60")
    write(session, RIGHT)
    session.clock.advance(601)
    assert "you need to pass within 10 minutes" in words(run(session, "grade").stdout)


def test_a_damaged_history_stops_practice_before_it_blanks_a_file_but_never_grading(session):
    path = write(session, RIGHT)
    session.workspace.make_state_dir()
    session.history.path.write_text("not a database")
    with pytest.raises(KataError, match="damaged"):
        run(session, "practice", "433", "--detach")
    graded = run(session, "grade", "433", "--json")
    assert (graded.exit_code, json.loads(graded.stdout)["results"][0]["verdict"]) == (0, "passed")
    assert graded.stderr.count("damaged") == 1
    assert path.read_text(encoding="utf-8") == RIGHT


def test_an_ordinary_grade_is_recorded_without_the_heavy_libraries(session, monkeypatch):
    write(session, RIGHT)
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {
        line.split("|")[-1].strip() for line in run_process("grade", "433").stderr.split("\n")
    }
    assert imported & {"sqlite3", "fsrs", "jinja2", "watchfiles"} == {"sqlite3"}
    assert session.history.gradings.latest([GENES.name])[GENES.name].verdict == "passed"


def test_one_attempt_runs_at_a_time_and_stop_keeps_the_code(session):
    with pytest.raises(KataError, match="No attempt is running"):
        run(session, "practice", "--stop")
    run(session, "practice", "433", "--detach")
    path = write(session, WRONG)
    with pytest.raises(KataError, match="still running"):
        run(session, "practice", "127", "--detach")
    assert "Abandoned" in run(session, "practice", "--stop").stdout
    assert path.read_text() == WRONG
    assert "Picked buckets" in run(session, "practice", "--detach").stdout


@pytest.mark.parametrize("minutes", ["0", "-1", "nan", "inf", "soon"])
def test_minutes_must_be_a_sensible_number(session, minutes):
    assert run(session, "practice", "433", "--detach", "--minutes", minutes).exit_code == 2
    assert session.history.attempts.every() == []
