"""Predicates that select the katas on components and topological order."""

from graders.catalog.base.kata import Family, Kata
from graders.catalog.base.signature import BOOL


def is_about_order(kata: Kata) -> bool:
    return kata.family is Family.TOPOLOGICAL


def is_about_components(kata: Kata) -> bool:
    return kata.family is Family.COMPONENTS


def is_about_nodes(kata: Kata) -> bool:
    return is_about_order(kata) or is_about_components(kata)


def is_about_cycles(kata: Kata) -> bool:
    return is_about_order(kata) or (is_about_components(kata) and kata.signature.returns == BOOL)
