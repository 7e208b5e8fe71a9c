from random import Random

import pytest

from graders.catalog import all_katas, lookup
from graders.catalog.base.kata import Family
from graders.catalog.interviews import interview_script
from graders.practice.history.models import QuestionRecord
from graders.practice.mastery import CRITERIA
from graders.practice.questions.bfs_problems import BFS_PROBLEMS
from graders.practice.questions.follow_ups import FOLLOW_UPS
from graders.practice.questions.non_bfs_problems import NON_BFS_PROBLEMS
from graders.practice.questions.topics import RECOGNISE, TOPICS, draw
from tests.practice.rig import START


def test_many_statements_are_bfs_many_are_not_and_none_gives_its_method_away():
    assert min(len(BFS_PROBLEMS), len(NON_BFS_PROBLEMS)) >= 15
    assert all(
        question.is_bfs and question.state and question.step and question.reason
        for question in BFS_PROBLEMS
    )
    assert all(not question.is_bfs and question.reason for question in NON_BFS_PROBLEMS)
    assert len({question.method for question in NON_BFS_PROBLEMS}) == 4
    assert not any(
        word in question.statement for question in RECOGNISE.pool for word in ("BFS", "graph")
    )


def test_ids_are_unique_across_topics():
    ids = [
        question.id
        for topic in TOPICS.values()
        for question in (*topic.always, *topic.pool, *topic.unlocked_by_mock)
    ]
    assert len(ids) == len(set(ids))


def test_each_kata_that_is_not_a_word_ladder_is_described_by_a_statement():
    linked = {lookup(question.kata) for question in BFS_PROBLEMS if question.kata}
    others = (Family.GRIDS, Family.PUZZLES, Family.STATES)
    assert None not in linked
    assert [kata.name for kata in all_katas() if kata.family in others and kata not in linked] == []


def test_each_follow_up_to_word_ladder_has_a_question():
    asked = {question.kata for question in FOLLOW_UPS}
    assert asked >= interview_script("word_ladder").follow_ups.keys()


def test_a_default_round_can_meet_its_criterion():
    for criterion in (criterion for criterion in CRITERIA if not criterion.kata):
        ids = [question.id for question in draw(TOPICS[criterion.id], {}, Random(0))]
        assert len(ids) >= criterion.min_questions
        assert criterion.question in (None, *ids)


def test_rounds_mix_both_kinds_and_repeat_nothing_while_unseen_ones_are_left():
    random, asked = Random(0), {}
    for moment in range(1, 6):
        questions = draw(RECOGNISE, asked, random)
        assert {question.is_bfs for question in questions} == {True, False}
        asked |= {
            question.id: QuestionRecord("recognise", START + moment, 1) for question in questions
        }
    assert len(asked) == 5 * RECOGNISE.size


@pytest.mark.parametrize("size", [1, 2, 3, 45, 46, 1000])
def test_a_round_of_any_size_has_that_many_or_all(size):
    for seed in range(20):
        drawn = draw(RECOGNISE._replace(size=size), {}, Random(seed))
        assert len(set(drawn)) == len(drawn) == min(size, len(RECOGNISE.pool))
