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
    interviewer = clarifying.interviewer
    assert [ask for ask in script.answers if ask not in interviewer.topics_in(ask.question)] == []
    assert interviewer.topics_in("Is it raining?") == []
    [example] = interviewer.topics_in("Can you give me an example?")
    assert kata.signature.name in interviewer.answer(example)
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
        ("one_ladder", "Does the start have to be in the dictionary?", "does not have to be"),
        ("one_ladder", "Are the words all lowercase?", "a to z"),
        ("knight_moves", "How does a knight move?", "two squares"),
        ("course_schedule", "Can there be cycles?", "cannot finish"),
        ("number_of_islands", "For example, can the grid be empty?", "1 to 300 rows"),
    ],
)
def test_a_question_in_the_learners_own_words_is_answered(kata, line, said):
    interviewer = problems.clarifying(interview_script(kata)).interviewer
    answers = [interviewer.answer(topic) for topic in interviewer.topics_in(line)]
    assert said in (" ".join(answers) or interviewer.related_sentence(line))


@pytest.mark.parametrize(
    ("kata", "line", "understood"),
    [
        ("nearest_zero", "Can it be a single row?", ["What shape is the grid?"]),
        ("connected_components", "Is a lone computer a network?", ["Can a node have no edges?"]),
        ("connected_components", "Do cables have lengths?", []),
        ("jump_game", "Does a jump cost the same as a step?", []),
    ],
)
def test_a_question_with_no_keyword_is_understood_only_if_one_answer_fits(kata, line, understood):
    interviewer = problems.clarifying(interview_script(kata)).interviewer
    assert [topic.question for topic in interviewer.topics_in(line)] == understood


@pytest.mark.parametrize(
    ("kata", "right", "wrong"),
    [
        ("knight_moves", "O(max(x,y)^2)", "O(max(x, y))"),
        ("knight_moves", "O(max(|x|, abs(y))²), for the square", "O(x + y)"),
        ("grid_path", "O(rows * cols)", "O(len(grid))"),
        ("flood_fill", "O(len(image) * image[0].length)", "O(len(image)^2)"),
        ("obstacle_path", "O(m*n*k)", "O(n*k^2)"),
        ("all_keys", "O(mn 2^k)", "O(m*n*k)"),
        ("course_schedule", "O(numCourses + prerequisites.size())", "O(numCourses^2)"),
        ("network_delay", "O(len(times) log n)", "O(len(times) * n)"),
        ("one_ladder", "O(len(wordList) * len(beginWord)^2)", "O(len(wordList)^2 * L)"),
    ],
)
def test_a_complexity_may_use_the_problems_own_names(kata, right, wrong):
    question = problems.complexity(interview_script(kata))
    assert question.accepts(right)
    assert question.readings(wrong) and not question.accepts(wrong)
