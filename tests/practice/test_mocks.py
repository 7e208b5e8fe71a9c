from random import Random

import pytest

from graders.catalog import all_katas, built_in_names, find_kata
from graders.catalog.base.kata import Family
from graders.catalog.interviews import interview_script
from graders.languages.registry import prepare
from graders.practice.mocks import MockInterview, draw_problem
from graders.practice.questions import problems
from tests.practice.rig import DAY, solve, write


def start_interview(session, random):
    session.clock.advance(DAY)
    kata = draw_problem(session, random, is_short=False)
    return session.history.answers.begin_sitting("interview", session.clock.now(), kata.name)


def test_mock_interviews_use_every_problem_before_repeating_the_oldest(session):
    solve(session, "word_ladder", 100)
    random = Random(0)
    count = sum(kata.family not in (Family.PARTS, Family.SCALE) for kata in all_katas())
    drawn = [start_interview(session, random).kata for _ in range(count + 7)]
    assert len(set(drawn[:count])) == count
    assert drawn[count - 1] == "word_ladder"
    assert drawn[count:] == drawn[:7]


@pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
def test_every_kata_has_questions_that_can_be_answered(kata):
    script = interview_script(kata.name)
    clarifying, complexity = problems.clarifying(script), problems.complexity(script)
    assert [ask for ask in script.answers if ask not in clarifying.asked_in(ask.question)] == []
    assert clarifying.asked_in("Is it raining?") == []
    assert all(map(complexity.accepts, complexity.accepted))
    assert not complexity.accepts("O(N^7)")
    assert script.kata == kata.name
    assert script.follow_ups and kata.name not in script.follow_ups


@pytest.mark.parametrize("name", built_in_names())
def test_a_follow_up_counts_as_a_stub_despite_the_included_solution(session, name):
    kata = find_kata(name)
    write(session, kata.reference.read_text("utf-8"), kata)
    sitting = session.history.answers.begin_sitting("interview", session.clock.now(), name)
    mock = MockInterview(session, sitting, Random(0), is_short=False)
    for follow_up in map(find_kata, interview_script(name).follow_ups):
        mock.follow_up = follow_up
        path = write(session, mock.follow_up_start().source, follow_up)
        assert prepare(path, follow_up).is_stub, follow_up.name


@pytest.mark.parametrize(
    ("kata", "line", "said"),
    [
        ("open_lock", "Where does the lock start?", "0000"),
        ("all_mutations", "Any duplicates in the bank?", "no duplicates"),
        ("rotting_oranges", "Can I change the grid in place?", "may change the input"),
    ],
)
def test_an_unexpected_question_is_answered_from_the_statement(kata, line, said):
    assert said in problems.clarifying(interview_script(kata)).fallback_answer(line)
