import re
from random import Random

import pytest

from graders.catalog import find_kata
from graders.catalog.interviews import interview_script
from graders.errors import KataError
from graders.practice.history.models import Mode
from graders.practice.mocks import MockInterview
from graders.practice.plan.tasks import MOCK_RESUMABLE_SECONDS
from graders.practice.progress import load_progress
from graders.terminal.live.interview import Interview, InterviewOptions
from tests.practice.rig import (
    GENES,
    RIGHT,
    WRONG,
    begin,
    recognition_lines,
    run,
    scripted_screen,
    words,
    write,
)

ANY, SHORT = InterviewOptions(), InterviewOptions(GENES, is_short=True)


def interview(session, *steps, options=ANY, seed=1):
    screen = scripted_screen(session, *steps)
    Interview(screen, session, Random(seed), options).run()
    return words(screen.console.file.getvalue())


def settled(session):
    sitting = session.history.answers.interviews()[-1]
    return MockInterview(session, sitting, Random(99), is_short=False)


def start_interview(session, options=ANY):
    with pytest.raises(KataError, match="terminal, or pipe in"):
        interview(session, options=options)
    return settled(session).questions["recognise"]


def test_the_learner_asks_and_the_kit_answers(session):
    script = interview_script(GENES.name)
    (first, answer), (_, unasked), *_ = script.answers.items()
    shown = interview(session, first.question, "Is it raining?", options=SHORT)
    assert words(script.problem) in shown
    assert words(answer) in shown and words(unasked) not in shown
    assert "Did you mean one of these?" in shown


def test_a_picked_topic_and_a_request_for_an_example_both_count(session):
    asks = "Thousands of genes?", "1", "An example, please?", "Libraries?"
    shown = interview(session, *asks, "", "", "give up", "O(N)", "all", options=SHORT)
    assert re.search(r'1 (.*?\?) 2 .* "\1"', shown)
    assert "You asked 2 of 6" in shown and "in other words" not in shown


def test_the_language_is_remembered_for_the_next_interview(session):
    start_interview(session.with_language("go"))
    shown = interview(session, "", options=SHORT._replace(is_new=True))
    assert "You will code in Go, as before" in shown
    assert settled(session).sitting.language == "go"


def test_with_no_run_nothing_runs_and_one_submission_ends_the_coding(session):
    interview(session, "", "", options=SHORT._replace(may_run=False))
    write(session, "def minMutation(:\n")
    with pytest.raises(KataError, match="cannot run code"):
        run(session, "run", "433")
    run(session, "grade", "433")  # an interviewer overlooks a typo
    write(session, WRONG)
    shown = interview(session, "submit", "O(N)", "all")
    assert "Not solved: genetic_mutation" in shown and "✗ Coding not solved" in shown


def test_a_discarded_interview_keeps_its_code_and_leaves_no_attempt(session):
    interview(session, "", "", options=SHORT)
    path = write(session, WRONG)
    assert "Discarded" in run(session, "interview", "--discard").stdout
    assert path.read_text("utf-8") == WRONG
    assert not (session.running_at(GENES) or load_progress(session).attempts)
    assert "kata interview" not in run(session).stdout
    with pytest.raises(KataError, match="no unfinished interview"):
        run(session, "interview", "--discard")
    assert "Resuming" not in interview(session, "", options=SHORT)


def test_key_points_wait_until_the_coding_is_over(session):
    editorial = interview_script(GENES.name).editorial
    before = interview(session, "", "by [bold]BFS", options=SHORT)
    assert session.running_at(GENES).mode is Mode.EXAM
    secrets = [
        words(part) for part in (editorial.idea, editorial.why, editorial.pitfall, editorial.cost)
    ]
    assert not [secret for secret in secrets if secret in before]
    after = interview(session, "give up", "O(N)", "all")
    assert all(secret in after for secret in secrets)
    assert "You said by [bold]BFS" in after and "Scorecard" in after


def test_the_follow_up_is_coded_from_the_learners_own_solution(session):
    statements = start_interview(session, InterviewOptions(GENES))
    interview(session, *recognition_lines(statements), "", "")
    own = f"{RIGHT}# mine\n"
    write(session, own)
    shown = interview(session, "submit", "O(N)", "all")
    follow_up = settled(session).follow_up
    assert session.running_at(follow_up).mode is Mode.FOLLOW_UP
    assert words(interview_script(GENES.name).follow_ups[follow_up.name]) in shown
    start = session.workspace.solution_path(follow_up).read_text("utf-8")
    assert own in start and follow_up.signature.name in start

    write(session, follow_up.reference.read_text("utf-8"), follow_up)
    assert "✓ Follow-up solved in 1 submission" in interview(session, "submit")
    assert [attempt.is_clean_solve for attempt in session.history.attempts.every()] == [True, False]


def test_a_resumed_interview_repeats_the_question_and_keeps_its_timer(session):
    first, second, *_ = start_interview(session)
    session.clock.advance(70)
    shown = interview(session, *recognition_lines([first]), seed=2)
    assert "Resuming your interview" in shown and "(1:10, over time)" in shown
    assert first.statement in shown
    shown = interview(session, seed=3)
    assert "Recognition 2 of 4" in shown and second.statement in shown
    assert first.statement not in shown


def test_an_interview_is_not_resumed_if_too_old_or_another_is_requested(session):
    start_interview(session, InterviewOptions(GENES))
    for options in InterviewOptions(is_new=True), InterviewOptions(find_kata("word_ladder")):
        start_interview(session, options)
    session.clock.advance(MOCK_RESUMABLE_SECONDS)
    start_interview(session)
    assert len(session.history.answers.interviews()) == 4


def test_an_interview_cannot_start_while_another_attempt_runs(session):
    begin(session, GENES.name)
    with pytest.raises(KataError, match="still running"):
        interview(session, "n")
