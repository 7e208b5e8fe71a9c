"""Shared by the practice tests: a fake clock, history builders and command runners."""

import io
import subprocess
import sys
from datetime import datetime

import pytest
from click.testing import CliRunner
from rich.console import Console

from graders.catalog import find_kata
from graders.cli.main import kata as group
from graders.practice.clock import Clock
from graders.practice.history.models import EventKind, Mode, QuizAnswer
from graders.practice.session import Session
from graders.practice.workspace import Workspace
from graders.record import Finding, Result, Severity, Verdict
from graders.terminal.live.keyboard import Keyboard
from graders.terminal.live.screen import Screen
from tests.kit import genes

START = datetime(2030, 3, 4, 9, 0).timestamp()
DAY = 86_400

GENES = find_kata("genetic_mutation")
RIGHT = GENES.reference.read_text(encoding="utf-8")
WRONG = "def minMutation(startGene, endGene, bank):\n    return 99\n"
ONE_BUG = genes().replace("return steps", "return steps + 1")


class FakeClock(Clock):
    def __init__(self, moment=START):
        self.moment = moment

    def now(self):
        return self.moment

    def advance(self, seconds):
        self.moment += seconds


@pytest.fixture
def session(tmp_path, monkeypatch):
    """Return a session in an empty workspace (the current folder), with a stopped clock."""
    root = tmp_path / "my ladders"
    (root / "katas").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Session(Workspace(root.resolve()), FakeClock())


def run(session, *args):
    """Run a command in this process, on the session's clock. A KataError is not caught."""
    return CliRunner().invoke(group, args, obj=session.clock, catch_exceptions=False)


def run_process(*args, lines="", **options):
    command = [sys.executable, "-m", "graders", *args]
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", **options)


def words(text):
    """Collapse all whitespace, so that wrapping and alignment do not matter."""
    return " ".join(text.split())


def write(session, source, kata=GENES):
    path = session.workspace.solution_path(kata)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path


def result(kata, verdict=Verdict.PASSED, fault=None, severity=Severity.ERROR):
    findings = (Finding(fault, severity, "a title", "", ""),) if fault else ()
    return Result(kata, kata, f"katas/{kata}.py", 0, verdict, findings=findings)


def begin(session, kata, **options):
    target = 60 * find_kata(kata).target_minutes
    return session.history.attempts.begin(
        kata,
        seed=7,
        at=session.clock.now(),
        countdown=target,
        kata_target_seconds=target,
        **options,
    )


def begin_with_no_run(session, kata=GENES):
    """Start the coding part of an interview with --no-run."""
    now = session.clock.now()
    sitting = session.history.answers.begin_sitting("interview", now, kata.name, may_run=False)
    return begin(session, kata.name, sitting_id=sitting.id, mode=Mode.EXAM)


def submit(session, attempt, *args, **options):
    graded = result(attempt.kata, *args, **options)
    session.begin_grading(find_kata(attempt.kata), "grade", attempt).record(graded)
    return session.history.attempts.refreshed(attempt)


def solve(session, kata, seconds, *, faults=(), events=(), warning=None, **options):
    """Add a solved attempt to the history, without running the grader."""
    attempt = begin(session, kata, **options)
    for kind in events:
        session.record_event(find_kata(kata), kind, 1)
        if kind is EventKind.PAUSE:
            session.record_event(find_kata(kata), EventKind.RESUME)
    for fault in faults:
        submit(session, attempt, Verdict.WRONG, fault)
    session.clock.advance(seconds)
    return submit(session, attempt, fault=warning, severity=Severity.WARNING)


def sit(session, topic, marks, question="any"):
    """Add a quiz round to the history. Each mark is (whether it was correct, seconds)."""
    log = session.history.answers
    sitting = log.begin_sitting("quiz", session.clock.now())
    for right, seconds in marks:
        log.add(
            QuizAnswer(
                sitting.id, session.clock.now(), topic, question, "", seconds, 60, right, 1, 1, 0
            )
        )


class ScriptedKeyboard(Keyboard):
    """Returns each string in turn. A number advances the clock by that many seconds."""

    def __init__(self, clock, *steps):
        self.clock, self.steps = clock, list(steps)

    def poll(self, timeout):
        if not self.steps:
            raise EOFError
        step = self.steps.pop(0)
        return step if isinstance(step, str) else self.clock.advance(step)


def scripted_screen(session, *steps):
    console = Console(file=io.StringIO(), width=80, markup=False)
    return Screen(console, ScriptedKeyboard(session.clock, *steps))


def recognition_lines(statements, *, named="y"):
    """Return the lines that answer these recognition questions correctly."""
    replies = (
        ["y", "a state", named] if problem.is_bfs else ["n", str(problem.method)]
        for problem in statements
    )
    return [line for reply in replies for line in reply]
