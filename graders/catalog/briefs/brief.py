"""A kata as an interviewer would put it, and its editorial."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graders.catalog.briefs.asks import Ask


class Editorial(NamedTuple):
    idea: str
    why: str  # it is right
    crux: str  # the detail on which solutions go wrong
    cost: str
    others: Sequence[str]


class Order(NamedTuple):
    """A question of complexity, in the letters that `big_o` reads: N, L (or M, or K) and A."""

    prompt: str
    accepted: tuple[str, ...]


class Brief(NamedTuple):
    kata: str
    pitch: str  # the problem in a breath, with the details left to be asked for
    answers: Mapping[Ask, str]
    editorial: Editorial
    order: Order
    follow_ups: Mapping[str, str]  # by kata, the words with which it is brought in


PER_WORD = ("O(N·L²)", "O(N·A·L²)")
