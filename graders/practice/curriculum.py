"""The order in which katas are taught, and which katas of each family the learner is ready for."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from graders.catalog import all_katas, find_kata
from graders.catalog.base.kata import Family, Kata
from graders.practice.mastery import CRITERIA, criterion_for
from graders.practice.schedule import Review
from graders.practice.tracks import Track, is_extra

WORD_LADDER = "word_ladder"
WORD_LADDER_TOPICS = ("complexity", "tradeoff", "follow-ups", "languages")  # of the quiz


class Readiness(NamedTuple):
    family: Family
    katas: list[str]
    tried: list[str]
    ready: list[str]  # the latest attempt was rated Good or Easy


def katas_on(track: Track) -> list[Kata]:
    return list(filter(track.has, all_katas()))


def has_topic(track: Track, topic: str) -> bool:
    """Return whether a quiz topic belongs on the track."""
    return topic not in WORD_LADDER_TOPICS or track.has(find_kata(WORD_LADDER))


def teaching_order(track: Track) -> list[Kata]:
    """Return a track's katas in the order in which the plan introduces them.

    The mastery katas come first, if the track has them all. The others go by how often they are
    asked, taking turns with the learner's own problems, and the extras come last.
    """
    core = [find_kata(criterion.kata) for criterion in CRITERIA if criterion.kata]
    first = core if all(map(track.has, core)) else []
    katas = [kata for kata in katas_on(track) if not (first and criterion_for(kata.name))]
    own = [kata for kata in katas if kata.family is Family.OWN]
    asked = [kata for kata in katas if kata.family is not Family.OWN and not is_extra(kata)]
    asked.sort(key=lambda kata: -kata.companies)
    in_turns = filter(None, chain.from_iterable(zip_longest(asked, own)))
    return [*first, *in_turns, *filter(is_extra, katas)]


def first_problem(track: Track) -> Kata:
    """Return the first kata of a track that is a whole interview problem."""
    return next(kata for kata in teaching_order(track) if kata.family is not Family.PARTS)


def readiness(track: Track, reviews: Sequence[Review]) -> list[Readiness]:
    """Return, for each family on the track, which katas have been attempted and which are ready."""
    latest = {review.name: review for review in reviews if review.is_kata}
    katas, found = katas_on(track), []
    for family in Family:
        if names := [kata.name for kata in katas if kata.family is family]:
            tried = [name for name in names if name in latest]
            ready = [name for name in tried if not latest[name].is_weak]
            found.append(Readiness(family, names, tried, ready))
    return found
