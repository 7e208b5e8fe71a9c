import re
import threading

from graders.errors import Cancelled
from graders.practice import job
from graders.record import Severity, Verdict
from graders.terminal.live.watching import WatchScreen
from tests.practice.rig import (
    GENES,
    ONE_BUG,
    RIGHT,
    WRONG,
    begin_with_no_run,
    result,
    run,
    scripted_screen,
    write,
)
from tests.practice.rig import session as session  # the fixture
from tests.practice.terminal import Terminal


def test_each_save_is_graded_and_recorded_and_ctrl_c_restores_the_terminal(session):
    with Terminal(session, "watch") as terminal:
        terminal.expect("q quit")
        write(session, WRONG)
        terminal.expect("could not find the line")
        terminal.press("h")
        terminal.expect("Hint 1 of")
        terminal.child.sendintr()
        assert terminal.exit_status() == 130
        assert terminal.is_restored
    assert session.history.gradings.latest([GENES.name])[GENES.name].verdict == "wrong"


def test_the_footer_keeps_the_findings_line_and_title_in_view(session):
    write(session, ONE_BUG)
    with Terminal(session, "watch", "433") as terminal:
        terminal.expect("gives a result that is 1 too high r grade again")
        assert re.search(r"genetic_mutation\.py:\d+: `return [^│]* r grade again", terminal.visible)


def test_in_a_timed_attempt_a_save_runs_only_the_examples(session):
    run(session, "practice", "433", "--detach")
    write(session, RIGHT)
    with Terminal(session, "watch", "433", "--poll") as terminal:
        terminal.expect("The examples pass")
        terminal.press("q")
        assert terminal.exit_status() == 0
    assert session.history.attempts.running().submissions == 0


def test_in_an_interview_with_no_run_nothing_runs(session):
    begin_with_no_run(session)
    write(session, f"open({str(session.workspace.root / 'ran')!r}, 'w')\n{RIGHT}")
    with Terminal(session, "watch", "433", "--poll") as terminal:
        terminal.expect("You cannot run code in this interview")
        terminal.press("h")
        terminal.expect("Help is not available")
        terminal.press("q")
        assert terminal.exit_status() == 0
    assert not (session.workspace.root / "ran").exists()
    assert session.history.attempts.running().submissions == 0


def test_a_pass_is_shown_at_once_and_redrawn_if_it_has_a_warning(session, monkeypatch):
    write(session, RIGHT)
    screen, is_shown = scripted_screen(session), threading.Event()

    def grade(path, kata, *, early_pass, on_verdict, **_):
        assert early_pass
        on_verdict(result(kata.name))
        is_shown.wait()
        return result(kata.name, fault="visited-on-dequeue", severity=Severity.WARNING)

    def quit_once_graded(timeout):
        if "PASSED" in screen.console.file.getvalue():
            is_shown.set()
        return "q" if session.history.gradings.latest([GENES.name]) else None

    monkeypatch.setattr(job, "grade", grade)
    screen.keyboard.reads_keys, screen.keyboard.poll = True, quit_once_graded
    WatchScreen(screen, session, [GENES]).run()
    screen.hide_footer()
    assert "PASSED, with a warning" in screen.console.file.getvalue()


def test_the_verdict_is_printed_before_the_next_workers_start(session, monkeypatch):
    write(session, RIGHT)
    screen, had_verdict = scripted_screen(session), []

    def warm_up(*_):
        had_verdict.append("PASSED" in screen.console.file.getvalue())

    monkeypatch.setattr(job, "grade", lambda path, kata, **_: result(kata.name))
    monkeypatch.setattr(type(session.language_for(GENES)), "warm_up", warm_up)
    screen.keyboard.reads_keys = True
    screen.keyboard.poll = lambda _: "q" if len(had_verdict) == 2 else None
    WatchScreen(screen, session, [GENES]).run()
    screen.hide_footer()
    assert had_verdict == [False, True]


def test_a_newer_save_cancels_the_previous_grading(session, monkeypatch):
    dropped = threading.Event()

    def grade(path, kata, *, cancel, **_):
        if path.read_text(encoding="utf-8") == RIGHT:
            return result(kata.name)
        write(session, RIGHT)
        cancel.wait()
        dropped.set()
        raise Cancelled

    def quit_once_graded(timeout):
        dropped.wait(timeout)
        return "q" if session.history.gradings.latest([GENES.name]) else None

    monkeypatch.setattr(job, "grade", grade)
    write(session, WRONG)
    screen = scripted_screen(session)
    screen.keyboard.reads_keys, screen.keyboard.poll = True, quit_once_graded
    WatchScreen(screen, session, [GENES]).run()
    screen.hide_footer()
    assert dropped.is_set()
    assert session.history.gradings.latest([GENES.name])[GENES.name].verdict == Verdict.PASSED
