"""The results of running the tests, which are the input to the diagnosis."""

from collections.abc import Sequence
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.inputs.base import Args
from graders.judging import Run
from graders.languages.base import Language, Submission
from graders.record import Verdict


class Observations(NamedTuple):
    submission: Submission
    verdict: Verdict = Verdict.PASSED
    small_runs: Sequence[Run] = ()  # one for each input of the small tests
    large_failures: Sequence[Run] = ()  # the failed runs of the large tests
    failure: Run | None = None  # the one that the learner is shown, after shrinking
    earlier_calls: tuple[Args, ...] = ()  # calls that must come first for that run to fail
    slow_family: str = ""  # the name of the `ScalingInputs` that resemble the test that was slow

    @property
    def kata(self) -> Kata:
        return self.submission.kata

    @property
    def language(self) -> Language:
        return self.submission.language

    @property
    def failures(self) -> list[Run]:
        """Return the minimized failing run, then the small tests' failed runs, shortest first."""
        others = [run for run in self.small_runs if not run.is_right]
        return [
            *filter(None, [self.failure]),
            *sorted(others, key=lambda run: run.solved_input.characters),
        ]
