"""What a check is given: the facts so far, and the means to find out more."""

from typing import NamedTuple

from graders.diagnosis.growth import GrowthMeter
from graders.diagnosis.observations import Observations
from graders.diagnosis.prober import Prober


class Lab(NamedTuple):
    seen: Observations
    prober: Prober
    growth: GrowthMeter

    @classmethod
    def of(cls, seen: Observations, prober: Prober) -> "Lab":
        return cls(seen, prober, GrowthMeter(seen, prober))
