import re
import threading
import time

import pytest

from graders.grading.diagnosis import Diagnosis
from graders.practice.history.models import AttemptOutcome, Mode
from graders.practice.job import Job
from graders.terminal.live import timed
from graders.terminal.live.attempt import AttemptScreen
from graders.terminal.live.keyboard import Keyboard
from tests.practice.rig import GENES, ONE_BUG, RIGHT, WRONG, begin, scripted_screen, words, write

TIMEOUT_SECONDS = 30  # only a failing test ever waits this long


def test_a_save_that_truncates_or_arrives_twice_is_reported_once(session):
    screen = scripted_screen(session)
    attempt = AttemptScreen(screen, session, GENES, begin(session, GENES.name))
    for source in ("", WRONG, WRONG, "", WRONG, RIGHT, RIGHT, WRONG):
        write(session, source)
        attempt._report(Job(session.workspace, GENES, None))
    assert re.findall(r"0:00  (.)", screen.console.file.getvalue()) == ["✗", "✓", "✗"]


class Typist(Keyboard):
    """Presses the keys that a generator yields. It yields None to wait."""

    reads_keys = True

    def __init__(self, keys):
        self._keys, self._deadline = keys, time.monotonic() + TIMEOUT_SECONDS

    def poll(self, timeout):
        assert time.monotonic() < self._deadline, "the screen ignored a key"
        time.sleep(timeout)
        return next(self._keys, None)


@pytest.mark.parametrize("mode", [Mode.EXAM, Mode.PRACTICE])
def test_a_slow_diagnosis_blocks_no_submission_and_reaches_the_summary(session, monkeypatch, mode):
    attempt, screen = begin(session, GENES.name, mode=mode), scripted_screen(session)
    is_solved, run_diagnosis, footers = threading.Event(), Diagnosis.run, []

    def run_slowly(diagnosis, options, on_verdict):
        def announce_and_stall(result):
            on_verdict(result)
            is_solved.wait(TIMEOUT_SECONDS)

        return run_diagnosis(diagnosis, options, announce_and_stall)

    def keys():
        write(session, ONE_BUG)
        yield "s"
        while "WRONG ANSWER" not in screen.console.file.getvalue():
            yield None
        assert "grading" not in footers[-1]
        assert session.running_at(GENES).submissions == 1
        write(session, RIGHT)
        yield "s"

    def show_footer(footer):
        footers.append(footer.plain)
        if session.running_at(GENES) is None:
            is_solved.set()

    monkeypatch.setattr(Diagnosis, "run", run_slowly)
    monkeypatch.setattr(screen, "show_footer", show_footer)
    screen.keyboard = Typist(keys())
    try:
        ended = timed.work(screen, session, GENES, attempt, poll=False)
    finally:
        is_solved.set()
    assert (ended.outcome, ended.submissions) == (AttemptOutcome.SOLVED, 2)
    assert "Bugs off-by-one" in words(screen.console.file.getvalue())
