from random import Random

import pytest

from graders.errors import KataError
from graders.practice.progress import survey
from graders.practice.questions import topics
from graders.practice.questions.follow_ups import FOLLOW_UPS
from graders.practice.questions.topics import draw
from graders.screens.live.examiner import points_claimed
from graders.screens.live.scorecard import Score, print_scorecard
from graders.screens.live.sittings import RESUMABLE_SECONDS, run_interview, run_quiz
from tests.practice.rig import GENES, begin, scripted_screen, words


def quiz(session, topic, *steps):
    screen = scripted_screen(session, *steps)
    passed = run_quiz(screen, session, [topic], Random(1))
    return passed, words(screen.console.file.getvalue())


def interview(session, *steps, new=False, seed=1):
    screen = scripted_screen(session, *steps)
    run_interview(screen, session, Random(seed), minutes=None, new=new, poll=False)
    return words(screen.console.file.getvalue())


def met(session):
    return {it.criterion.id: it.self_assessed for it in survey(session).mastery if it.met}


def recognition_lines(topic, *, named="y"):
    replies = (["y", "a state", named] if it.is_bfs else ["n"] for it in draw(topic, {}, Random(1)))
    return [line for reply in replies for line in reply]


def test_a_right_round_of_recognition_meets_the_criterion_as_self_assessed(session):
    passed, shown = quiz(session, topics.RECOGNISE, "maybe", *recognition_lines(topics.RECOGNISE))
    assert passed
    assert "Type y or n" in shown
    linked = [it.kata for it in draw(topics.RECOGNISE, {}, Random(1)) if it.kata]
    assert shown.count("To code it: kata practice") == len(linked) > 0
    assert met(session) == {"recognise": True}


def test_saying_bfs_without_the_state_and_step_is_not_enough(session):
    passed, _ = quiz(session, topics.RECOGNISE, *recognition_lines(topics.RECOGNISE, named="n"))
    assert not passed
    assert met(session) == {}


def test_complexity_shows_no_answer_first_and_asks_again_after_a_typo(session):
    passed, shown = quiz(session, topics.COMPLEXITY._replace(size=2), "O(N*", "n l²", "O(N^2)")
    assert not passed
    assert "L²" not in shown.split("✓")[0]
    assert "not an expression" in shown
    assert "1 of 2 right" in shown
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


def test_with_no_input_it_says_what_it_needs(session):
    with pytest.raises(KataError, match="terminal, or pipe in"):
        quiz(session, topics.TRADEOFF)


def test_an_interview_that_was_broken_off_carries_on_unless_it_is_stale_or_new(session):
    interview(session, *recognition_lines(topics.RECOGNISE._replace(size=4)))
    shown = interview(session, "", "none")
    assert "Carrying on" in shown
    assert "Recognition 1" not in shown
    assert "Approach" in shown

    assert "Recognition 1 of 4" in interview(session, "n", new=True)
    session.clock.advance(RESUMABLE_SECONDS)
    assert "Recognition 1 of 4" in interview(session, "n")


def test_an_interview_refuses_at_once_while_another_attempt_runs(session):
    begin(session, GENES.name)
    with pytest.raises(KataError, match="still running"):
        interview(session, "n")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_resumed_interview_asks_the_question_that_was_in_progress(session, seed):
    with pytest.raises(KataError):
        interview(session)
    first, second, *_ = draw(topics.RECOGNISE._replace(size=4), {}, Random(1))
    shown = interview(session, "n", seed=seed)
    assert first.statement in shown
    assert second.statement in shown
    quiz(session, topics.RECOGNISE, *["n"] * 6)
    shown = interview(session, seed=seed)
    assert "Recognition 2 of 4" in shown
    assert second.statement in shown


def test_the_follow_up_stays_once_its_key_points_were_shown(session):
    before_coding = [*["n"] * 4, "", "all", "", "all", "", "", "", "all"]
    shown = interview(session, *before_coding, "give up", "")
    (asked,) = [it for it in FOLLOW_UPS if it.prompt in shown]
    for seed in range(2, 6):
        assert asked.prompt in interview(session, "", seed=seed)


def test_either_space_is_right_and_the_reply_says_why(session):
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
