"""Keeps the quiz to the katas of a track."""

from dataclasses import replace

from graders.catalog import find_kata
from graders.practice.curriculum import first_problem
from graders.practice.questions.kinds import OpenQuestion, Question, RecognitionQuestion
from graders.practice.questions.topics import APPROACH, CLARIFY, KATA_OF_QUESTION, QuizTopic
from graders.practice.tracks import Track


def asks(track: Track, question_id: str) -> bool:
    """Return whether a question is about a kata of the track, or about no kata in particular."""
    name = KATA_OF_QUESTION.get(question_id)
    return name is None or track.has(find_kata(name))


def on_track(topic: QuizTopic, track: Track) -> QuizTopic:
    """Return the topic, with no question about a kata of another track, and no link to one."""
    pool = [_unlinked(question, track) for question in topic.pool if asks(track, question.id)]
    locked = [question for question in topic.unlocked_by_mock if asks(track, question.id)]
    if not pool and topic.name in (CLARIFY.name, APPROACH.name):
        first = first_problem(track).name  # it takes the place of Word Ladder
        pool = [question for question in locked if KATA_OF_QUESTION[question.id] == first]
        locked = [question for question in locked if question not in pool]
    return topic._replace(pool=pool, unlocked_by_mock=locked)


def _unlinked(question: Question, track: Track) -> Question:
    if not isinstance(question, (RecognitionQuestion, OpenQuestion)) or question.kata is None:
        return question
    return question if track.has(find_kata(question.kata)) else replace(question, kata=None)
