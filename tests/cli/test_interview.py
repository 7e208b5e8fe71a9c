from random import Random

import pytest

from graders.catalog import find_kata
from graders.catalog.interviews import interview_script
from graders.cli import quiz
from graders.practice.mocks import MockInterview
from graders.practice.progress import load_progress
from tests.practice.rig import recognition_lines, run_process, write
from tests.practice.rig import session as session  # the fixture
from tests.practice.terminal import Terminal

LADDER = find_kata("word_ladder")


@pytest.mark.sweep
def test_an_interview_interrupted_while_coding_resumes_and_ends_with_a_scorecard(session):
    asks = [ask.question for ask in interview_script(LADDER.name).answers][:3]
    with Terminal(session, "interview", "--kata", "127") as terminal:
        terminal.answer("Which language will you code in? [python]", "")
        terminal.expect("1:00 left")
        [sitting] = session.history.answers.interviews()
        statements = MockInterview(session, sitting, Random(0), is_short=False).questions[
            "recognise"
        ]
        terminal.press("\r".join([*recognition_lines(statements), *asks, "", "", ""]))
        terminal.answer("start the timer", "")
        terminal.expect("15:00 left")
        terminal.advance(700)
        terminal.child.sendintr()
        assert terminal.exit_status() == 130

    write(session, LADDER.reference.read_text(encoding="utf-8"), LADDER)
    with Terminal(session, "interview") as terminal:
        terminal.expect("s submit")
        assert "h hint" not in terminal.text
        terminal.press("s")
        terminal.answer("questions about your solution", "\rO(M^2 * N)\rn l\r\rall\r\rall")
        terminal.answer("start the timer", "")
        terminal.expect("s submit")
        terminal.press("gy")
        assert terminal.exit_status() == 1
        assert terminal.is_restored
    scorecard = terminal.text.split("Scorecard")[1]
    assert "✓ Recognition 4 of 4 correct" in scorecard
    assert "✗ Clarifying questions 3 of" in scorecard
    assert "✓ Coding solved in 1 submission 11:40 of 15:00" in scorecard
    assert "Passed 5 of 7 parts. Practice next: kata quiz clarify" in scorecard
    met = {mastery.criterion.id for mastery in load_progress(session).mastery if mastery.met}
    assert met == {"recognise", "complexity", "word-ladder", "tradeoff"}


def test_a_quiz_counts_down_and_ctrl_c_keeps_the_answers_so_far(session):
    with Terminal(session, "quiz", "tradeoff", "complexity", "--count", "1") as terminal:
        terminal.answer("Your answer:", "n l²")
        terminal.expect("0:30 left")
        terminal.advance(42)
        terminal.expect("0:12 over")
        terminal.child.sendintr()
        assert terminal.exit_status() == 130
        assert terminal.is_restored
    assert [
        mastery.criterion.id for mastery in load_progress(session).mastery if mastery.tries
    ] == ["complexity"]


def test_a_quiz_reads_plain_lines_and_survives_an_ascii_console(session, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    outcome = run_process("quiz", "complexity", "--count", "1", lines="O(N*L^2)\n")
    assert outcome.returncode == 0
    assert "L^2)" in outcome.stdout


def test_the_american_spelling_names_the_same_topic():
    with quiz.command.make_context("quiz", ["recognize"]) as ctx:
        assert ctx.params["names"] == ("recognise",)
