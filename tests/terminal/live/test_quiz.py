from random import Random

import pytest

from graders.errors import KataError
from graders.practice.plan.planner import plan_today
from graders.practice.progress import load_progress
from graders.practice.questions import topics
from graders.practice.questions.follow_ups import LANGUAGE_QUESTIONS
from graders.practice.questions.kinds import Algorithm
from graders.practice.questions.non_bfs_problems import NON_BFS_PROBLEMS
from graders.practice.questions.topics import draw
from graders.terminal.live.quiz import run_quiz
from graders.terminal.live.scorecard import Score, print_scorecard
from graders.terminal.live.scoring import points_claimed
from tests.practice.rig import DAY, recognition_lines, run_process, scripted_screen, words


def quiz(session, topic, *steps):
    screen = scripted_screen(session, *steps)
    passed = run_quiz(screen, session, [topic], Random(1))
    return passed, words(screen.console.file.getvalue())


def met(session):
    return {
        mastery.criterion.id: mastery.self_assessed
        for mastery in load_progress(session).mastery
        if mastery.met
    }


ROUND = draw(topics.RECOGNISE, {}, Random(1))


def test_a_correct_recognition_round_meets_the_criterion_as_self_assessed(session):
    passed, shown = quiz(session, topics.RECOGNISE, "maybe", *recognition_lines(ROUND))
    assert passed
    assert "Type y or n" in shown
    linked = [question.kata for question in ROUND if question.kata]
    assert shown.count("To practice it: kata practice") == len(linked) > 0
    assert met(session) == {"recognise": True}


def test_saying_bfs_without_the_state_and_step_is_not_enough(session):
    passed, _ = quiz(session, topics.RECOGNISE, *recognition_lines(ROUND, named="n"))
    assert not passed
    assert met(session) == {}


def test_complexity_shows_no_answer_first_and_asks_again_after_a_typo(session):
    passed, shown = quiz(session, topics.COMPLEXITY._replace(size=2), "O(N*", "n l²", "O(N^2)")
    assert not passed
    assert "L²" not in shown.split("✓")[0]
    assert "Type an expression" in shown
    assert "1 of 2 correct" in shown
    assert met(session) == {"complexity": False}


@pytest.mark.parametrize(
    ("seconds", "covered", "passes"), [(30, "all", True), (31, "all", False), (5, "1 3", False)]
)
def test_the_trade_off_needs_every_point_in_thirty_seconds(session, seconds, covered, passes):
    checking_the_points = 500
    passed, _ = quiz(session, topics.TRADEOFF, seconds, "'); DROP --", checking_the_points, covered)
    assert passed is passes
    assert met(session) == ({"tradeoff": True} if passes else {})


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("1 3", 2),
        ("1,1", 1),
        ("124", 3),
        ("2-4", 3),
        ("ALL", 4),
        ("none", 0),
        ("5", None),
        ("", None),
    ],
)
def test_key_points_are_claimed_in_any_natural_way(line, points):
    assert points_claimed(line, 4) == points


def test_a_quiz_without_input_explains_how_to_give_answers(session):
    with pytest.raises(KataError, match="terminal, or pipe in"):
        quiz(session, topics.TRADEOFF)


def test_answering_no_requires_the_correct_algorithm(session):
    [miss] = [
        problem
        for problem in NON_BFS_PROBLEMS
        if problem.method is Algorithm.DIJKSTRA and not problem.alternative
    ][:1]
    topic = topics.RECOGNISE._replace(size=1, pool=[miss])
    assert quiz(session, topic, "n", "something else", "djikstra")[0]
    assert quiz(session, topic, "no, a heap")[0]
    assert not quiz(session, topic, "n", "union find, or dijkstra")[0]
    assert not quiz(session, topic, "n", "")[0]


def test_only_the_missed_question_is_repeated(session):
    *known, missed = ROUND
    wrong = ["n", "dp"] if missed.is_bfs else ["y", "a state"]
    quiz(session, topics.RECOGNISE, *recognition_lines(known), *wrong)
    session.clock.advance(DAY)
    today = plan_today(load_progress(session)).days[0].tasks
    assert ("kata quiz recognise", "1 question that you missed") in [
        (task.command, task.why) for task in today
    ]
    for seed in range(5):
        drawn = draw(topics.RECOGNISE, session.history.answers.question_records(), Random(seed))
        assert set(drawn) & {*known, missed} == {missed}


def test_language_questions_are_about_the_learners_languages(session):
    for _ in range(2):
        shown = words(run_process("quiz", "languages", lines="\nall\n").stdout)
        assert LANGUAGE_QUESTIONS["python"].prompt in shown
    chosen = run_process("quiz", "languages", "--language", "go", lines="\nall\n")
    assert LANGUAGE_QUESTIONS["go"].prompt in words(chosen.stdout)


def test_both_space_complexities_are_accepted_with_a_reason(session):
    passed, shown = quiz(session, topics.COMPLEXITY._replace(size=2), "n l²", "O(N*L)")
    assert passed
    assert "✓ It is O(N·L²) or O(N·L). (0:00) Both count:" in shown


def test_the_scorecards_times_line_up(session):
    console = scripted_screen(session).console
    times = [(5, 60), (65, 900), (700, 900)]
    print_scorecard(console, [Score("Part", True, "fine", *time, "") for time in times])
    rows = [row for row in console.file.getvalue().splitlines() if "fine" in row]
    assert len(rows) == 3
    assert len({(row.index(":"), row.rindex(":")) for row in rows}) == 1
