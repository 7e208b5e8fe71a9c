"""The order in which katas are taught, and which katas of each family the learner is ready for."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from graders.catalog import all_katas
from graders.catalog.base.kata import Family, Kata
from graders.practice.schedule import Review

_FIRST = (Family.PARTS, Family.LADDERS)


class Readiness(NamedTuple):
    family: Family
    katas: list[str]
    tried: list[str]
    ready: list[str]  # the latest attempt was rated Good or Easy


def members(family: Family) -> list[Kata]:
    """Return a family's katas, from easy to hard."""
    return [kata for kata in all_katas() if kata.family is family]


def families() -> list[Family]:
    """Return the families that have a kata."""
    return [family for family in Family if members(family)]


def teaching_order() -> list[Kata]:
    """Return all katas in the order in which the plan introduces them.

    The basic search comes first. Then each round takes one kata from every other family, shortest
    first, and avoids the same family twice in a row.
    """
    return _in_teaching_order(all_katas())


@lru_cache(maxsize=1)  # keyed by the katas, since a learner's own problems come and go
def _in_teaching_order(_katas: tuple[Kata, ...]) -> list[Kata]:
    ordered = [kata for family in _FIRST for kata in members(family)]
    for katas in zip_longest(*(members(family) for family in Family if family not in _FIRST)):
        batch = sorted(filter(None, katas), key=lambda kata: kata.target_minutes)
        if len(batch) > 1 and batch[0].family is ordered[-1].family:
            batch[:2] = batch[1], batch[0]
        ordered += batch
    return ordered


def readiness(reviews: Sequence[Review]) -> list[Readiness]:
    """Return, for each family, which katas have been attempted and which are ready."""
    latest = {review.name: review for review in reviews if review.is_kata}
    found = []
    for family in families():
        names = [kata.name for kata in members(family)]
        tried = [name for name in names if name in latest]
        found.append(
            Readiness(family, names, tried, [name for name in tried if not latest[name].is_weak])
        )
    return found
