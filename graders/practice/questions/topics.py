"""The topics of a quiz, and which of a topic's questions to ask next."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from graders.practice.questions import spoken
from graders.practice.questions.disguises import DISGUISES
from graders.practice.questions.follow_ups import FOLLOW_UPS, LANGUAGES
from graders.practice.questions.kinds import Question
from graders.practice.questions.near_misses import NEAR_MISSES

_Q = TypeVar("_Q", bound=Question)


class Topic(NamedTuple):
    name: str  # stored in the history, so it never changes
    title: str
    size: int  # how many questions make a round
    always: Sequence[Question] = ()  # asked first, in this order
    pool: Sequence[Question] = ()


RECOGNISE = Topic("recognise", "Recognition", 6, pool=DISGUISES + NEAR_MISSES)
CLARIFY = Topic("clarify", "Clarifying questions", 1, [spoken.CLARIFY])
APPROACH = Topic("approach", "Approach", 1, [spoken.APPROACH])
COMPLEXITY = Topic(
    "complexity",
    "Complexity",
    3,
    [spoken.BUCKETS_TIME, spoken.BUCKETS_SPACE],
    spoken.OTHER_COMPLEXITIES,
)
TRADEOFF = Topic("tradeoff", "Trade-off", 1, [spoken.TRADEOFF])
FOLLOW_UP = Topic("follow-ups", "Follow-up", 1, pool=FOLLOW_UPS)
LANGUAGE = Topic("languages", "Language notes", 1, pool=LANGUAGES)

# Complexity comes before the trade-off, whose key points would give the answer away.
TOPICS = {
    topic.name: topic
    for topic in (RECOGNISE, CLARIFY, APPROACH, COMPLEXITY, TRADEOFF, FOLLOW_UP, LANGUAGE)
}


def draw(topic: Topic, last_asked: Mapping[str, float], random: Random) -> list[Question]:
    """A round of questions: those never seen come first, then those seen longest ago."""
    if topic.name == RECOGNISE.name:
        return _mixed_statements(topic.size, last_asked, random)
    return [*topic.always, *_freshest(topic.pool, last_asked, random)][: topic.size]


def _mixed_statements(
    count: int, last_asked: Mapping[str, float], random: Random
) -> list[Question]:
    # About half of each, but not exactly, or the last answers could be had by counting.
    fewest = 1 if count > 1 else 0
    disguised = (count + random.randint(0, 1)) // 2 + random.randint(-1, 1)
    disguised = max(fewest, count - len(NEAR_MISSES), min(disguised, count - fewest))
    chosen: list[Question] = [*_freshest(DISGUISES, last_asked, random)[:disguised]]
    chosen += _freshest(NEAR_MISSES, last_asked, random)[: count - len(chosen)]
    random.shuffle(chosen)
    return chosen


def _freshest(pool: Sequence[_Q], last_asked: Mapping[str, float], random: Random) -> list[_Q]:
    return sorted(random.sample(pool, len(pool)), key=lambda it: last_asked.get(it.id, 0.0))
