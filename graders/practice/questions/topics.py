"""The quiz topics, and the choice of questions for a round."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from graders.catalog.interviews import all_interview_scripts
from graders.catalog.interviews.script import InterviewScript
from graders.practice.history.models import QuestionRecord
from graders.practice.questions import problems, spoken
from graders.practice.questions.bfs_problems import BFS_PROBLEMS
from graders.practice.questions.follow_ups import FOLLOW_UPS, LANGUAGE_QUESTIONS
from graders.practice.questions.kinds import Question
from graders.practice.questions.non_bfs_problems import NON_BFS_PROBLEMS
from graders.practice.questions.repetition import urgency

Records = Mapping[str, QuestionRecord]


class QuizTopic(NamedTuple):
    name: str  # stored in the history, so it never changes
    title: str
    size: int  # questions per round
    minutes: int  # per round, including the scoring
    always: Sequence[Question] = ()  # asked first, in this order
    pool: Sequence[Question] = ()
    # These reveal a kata's solution, so the quiz asks them only after a mock interview has.
    unlocked_by_mock: Sequence[Question] = ()


def _per_kata_topic(
    name: str, title: str, build: Callable[[InterviewScript], Question]
) -> QuizTopic:
    """Return a topic with one question per kata. Only word_ladder's is unlocked at first."""
    questions = {script.kata: build(script) for script in all_interview_scripts()}
    first = questions.pop("word_ladder")
    return QuizTopic(name, title, 1, 3, pool=[first], unlocked_by_mock=list(questions.values()))


RECOGNISE = QuizTopic("recognise", "Recognition", 6, 6, pool=BFS_PROBLEMS + NON_BFS_PROBLEMS)
CLARIFY = _per_kata_topic("clarify", "Clarifying questions", problems.clarifying)
APPROACH = _per_kata_topic("approach", "Approach", problems.approach)
COMPLEXITY = QuizTopic(
    "complexity",
    "Complexity",
    3,
    3,
    [spoken.BUCKETS_TIME, spoken.BUCKETS_SPACE],
    spoken.OTHER_COMPLEXITIES,
    [*map(problems.complexity, all_interview_scripts())],
)
TRADEOFF = QuizTopic("tradeoff", "Trade-off", 1, 2, [spoken.TRADEOFF])
FOLLOW_UP = QuizTopic("follow-ups", "Follow-up", 1, 3, pool=FOLLOW_UPS)
LANGUAGE = QuizTopic("languages", "Language notes", 1, 2, pool=list(LANGUAGE_QUESTIONS.values()))

# Complexity comes before the trade-off, whose key points would give the answer away.
TOPICS = {
    topic.name: topic
    for topic in (RECOGNISE, CLARIFY, APPROACH, COMPLEXITY, TRADEOFF, FOLLOW_UP, LANGUAGE)
}
KATA_OF_QUESTION = {
    build(script).id: script.kata
    for script in all_interview_scripts()
    for build in (problems.clarifying, problems.approach, problems.complexity)
}


def in_languages(topic: QuizTopic, languages: Collection[str]) -> QuizTopic:
    """Return the topic, keeping only the language questions that are about these languages."""
    if topic.name != LANGUAGE.name:
        return topic
    names = {"javascript" if name == "typescript" else name for name in languages}
    pool = [question for name, question in LANGUAGE_QUESTIONS.items() if name in names]
    return topic._replace(pool=pool)


def draw(topic: QuizTopic, records: Records, random: Random) -> list[Question]:
    """Return the questions for one round, preferring those that were missed or never asked."""
    unlocked = [question for question in topic.unlocked_by_mock if question.id in records]
    pool = random.sample([*topic.pool, *unlocked], len(topic.pool) + len(unlocked))
    pool.sort(key=lambda question: urgency(records.get(question.id)))
    if topic.name == RECOGNISE.name:
        return _recognition_round(topic.size, pool, records, random)
    return [*topic.always, *pool][: topic.size]


def _recognition_round(
    count: int, pool: Sequence[Question], records: Records, random: Random
) -> list[Question]:
    # About half are BFS. With exactly half, the learner could find the last answers by counting.
    fewest = 1 if count > 1 else 0
    bfs_count = (count + random.randint(0, 1)) // 2 + random.randint(-1, 1)
    bfs_count = max(fewest, min(bfs_count, count - fewest))
    missed_ids = {id for id, record in records.items() if not record.streak}
    missed = [question for question in pool if question.id in missed_ids]
    bfs_ids = {question.id for question in BFS_PROBLEMS}
    bfs = [question for question in pool if question.id in bfs_ids][:bfs_count]
    non_bfs = [question for question in pool if question.id not in bfs_ids][: count - bfs_count]
    chosen = list(dict.fromkeys([*missed, *bfs, *non_bfs, *pool]))[:count]
    random.shuffle(chosen)
    return chosen
