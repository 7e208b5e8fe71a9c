"""What a check is given: the results of the tests, and the tools to run more experiments."""

from typing import NamedTuple

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.growth import GrowthMeter
from graders.diagnosis.observations import Observations
from graders.diagnosis.outline import Outline
from graders.diagnosis.prober import Prober


class CheckContext(NamedTuple):
    observed: Observations
    prober: Prober
    growth: GrowthMeter

    @classmethod
    def of(cls, observed: Observations, prober: Prober) -> "CheckContext":
        return cls(observed, prober, GrowthMeter(observed, prober))

    @property
    def outline(self) -> Outline:
        return Outline(self.observed.submission.code)

    @property
    def answer(self) -> SearchAnswer:
        """Return the kata's answer type. Raise NoEvidence if the kata is not a search."""
        if not isinstance(self.observed.kata.answer, SearchAnswer):
            raise NoEvidence
        return self.observed.kata.answer
