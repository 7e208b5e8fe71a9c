import threading

from graders.errors import Cancelled
from graders.practice.live import job
from graders.practice.live.watching import WatchScreen
from graders.record import Verdict
from tests.practice.rig import GENES, RIGHT, WRONG, result, run, scripted_screen, write
from tests.practice.rig import desk as desk  # the fixture
from tests.practice.terminal import Terminal


def test_each_save_is_graded_and_recorded_and_ctrl_c_leaves_the_terminal_sane(desk):
    with Terminal(desk, "watch") as terminal:
        terminal.expect("q quit")
        write(desk, WRONG)
        terminal.expect("99")
        terminal.press("h")
        terminal.expect("Hint 1 of")
        terminal.child.sendintr()
        assert terminal.exit_status() == 130
        assert terminal.is_sane
    assert desk.history.gradings.latest([GENES.name])[GENES.name].verdict == "wrong"


def test_in_a_timed_attempt_a_save_meets_the_examples_only(desk):
    run(desk, "practice", "433", "--detach")
    write(desk, RIGHT)
    with Terminal(desk, "watch", "433", "--poll") as terminal:
        terminal.expect("The examples pass")
        terminal.press("q")
        assert terminal.exit_status() == 0
    assert desk.history.attempts.running().submissions == 0


def test_a_newer_save_drops_the_stale_run(desk, monkeypatch):
    dropped = threading.Event()

    def grade(path, kata, *, cancel, **_):
        if path.read_text(encoding="utf-8") == RIGHT:
            return result(kata.name)
        write(desk, RIGHT)
        cancel.wait()
        dropped.set()
        raise Cancelled

    def quit_once_graded(timeout):
        dropped.wait(timeout)
        return "q" if desk.history.gradings.latest([GENES.name]) else None

    monkeypatch.setattr(job, "grade", grade)
    write(desk, WRONG)
    screen = scripted_screen(desk)
    screen.keyboard.reads_keys, screen.keyboard.poll = True, quit_once_graded
    WatchScreen(screen, desk, [GENES]).run()
    screen.hide_footer()
    assert dropped.is_set()
    assert desk.history.gradings.latest([GENES.name])[GENES.name].verdict == Verdict.PASSED
