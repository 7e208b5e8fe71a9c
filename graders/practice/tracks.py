"""Tracks: the part of the catalog to which a learner keeps the plan."""

from enum import Enum

from graders.catalog.base.kata import Family, Kata, StudyList


class Track(Enum):
    """The values are typed after `--track` and stored in the history, so they never change."""

    LADDERS = "ladders"
    BLIND_75 = "blind75"
    NEETCODE_150 = "neetcode150"
    GRIND_75 = "grind75"
    ALL = "all"

    @property
    def study_list(self) -> StudyList | None:
        return StudyList.__members__.get(self.name)

    @property
    def label(self) -> str:
        if self.study_list:
            return self.study_list.value
        return "Word ladders" if self is Track.LADDERS else "All katas"

    def has(self, kata: Kata) -> bool:
        """Return whether the kata is on this track. A learner's own problem is on every track."""
        if self is Track.ALL or kata.family is Family.OWN:
            return True
        if self is Track.LADDERS:
            return kata.family in (Family.PARTS, Family.LADDERS, Family.PATHS, Family.SCALE)
        return self.study_list in kata.lists


def is_extra(kata: Kata) -> bool:
    """Return whether the kata is planned only after all the others."""
    return kata.family is Family.SCALE
