"""Settles a close call on a load case by counted work, which is the same on every run."""

import threading
from typing import TYPE_CHECKING

from graders.catalog.base.cases import Case
from graders.diagnosis.counter import WorkCounter
from graders.diagnosis.growth import Curve, count_curve
from graders.languages.base import Submission
from graders.sandbox.calibration import Pace

if TYPE_CHECKING:
    from concurrent.futures import Future

# As shares of the case's limit.
_WORTH_COUNTING = 0.3
_CLOSE = 0.5  # a quicker run simply passes
_DAMNING = 0.75  # a forecast above this fails it
_DISCREDITED = 5  # times the run's real seconds, beyond which a forecast cannot be of this input


class Referee:
    def __init__(self, submission: Submission, counter: WorkCounter, pace: Pace) -> None:
        # In a swift language, quadratic work may pass. It gets a warning, and so needs no referee.
        self._scalings = tuple if submission.language.is_swift else submission.kata.scalings
        self._counter = counter
        self._pace = pace
        self._curves: dict[str, Future[Curve | None]] = {}
        self._asking = threading.Lock()
        self._counting = threading.Lock()

    def has_seen_enough(self, case: Case, seconds: float, *, is_a_draft: bool) -> bool:
        """Whether a run that is still going is sure to fail. A draft gets no benefit of a doubt.

        The count starts beside the run, so as to be ready once the call is close.
        """
        curve = self._curve(case) if self._share(case, seconds) >= _WORTH_COUNTING else None
        if not (curve and curve.done() and self._is_close(case, seconds)):
            return False
        return bool(self.objection(case, None if is_a_draft else seconds))

    def objection(self, case: Case, seconds: float | None) -> str | None:
        """Why a run that ended after this long, or that has not ended, is too slow."""
        if not (case.like and (seconds is None or self._is_close(case, seconds))):
            return None
        counting = self._curve(case)
        curve = counting and counting.result()
        forecast = curve.forecast(case.like[1]) if curve else 0
        if not curve or forecast <= _DAMNING * (case.load_limit or 0) * self._pace.multiplier:
            return None
        is_in_time = seconds is not None and self._share(case, seconds) < 1
        if is_in_time and forecast * self._pace.slowness > _DISCREDITED * (seconds or 0):
            return None
        return f"It came close to the limit, and its counted work grows {curve.manner}."

    def wait(self) -> None:
        """Until no count is under way."""
        for curve in list(self._curves.values()):
            curve.exception()

    def _is_close(self, case: Case, seconds: float) -> bool:
        return self._share(case, seconds) >= _CLOSE

    def _share(self, case: Case, seconds: float) -> float:
        return seconds / self._pace.limit(case.load_limit or 0)

    def _curve(self, case: Case) -> "Future[Curve | None] | None":
        from concurrent.futures import (
            Future,  # it brings in logging, which a quick grading is spared
        )

        name = case.like[0] if case.like else ""
        with self._asking:
            if name not in self._curves and name in (it.name for it in self._scalings()):
                self._curves[name] = Future()
                threading.Thread(target=self._count, args=(name,), daemon=True).start()
        return self._curves.get(name)

    def _count(self, name: str) -> None:
        scaling = next(it for it in self._scalings() if it.name == name)
        try:
            with self._counting:
                self._curves[name].set_result(count_curve(self._counter.count, scaling))
        except BaseException as error:
            self._curves[name].set_exception(error)
