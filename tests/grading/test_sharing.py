"""Two sandboxes get the results that one would, whichever of them is quicker."""

import threading
from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.errors import Cancelled
from graders.grading.sharing import SharedWork
from tests.kit import seeded, wait_for


class Idle(nullcontext):
    """All that shared work needs of a sandbox."""

    def is_cancelled(self):
        return False


def finished(jobs, own=None):
    shared = SharedWork(jobs, is_last=lambda result: result < 0)
    with shared.helped_by(Idle()):
        return shared.finish(own or Idle())


def until_cancelled(sandbox):
    wait_for(lambda: sandbox.is_cancelled())
    raise Cancelled


@seeded
@given(st.lists(st.integers(-1, 5), max_size=12))
def test_the_results_are_in_order_as_far_as_the_first_that_is_last(numbers):
    wanted = numbers[: numbers.index(-1) + 1] if -1 in numbers else numbers
    assert finished([lambda _, it=it: it for it in numbers]) == wanted


@pytest.mark.parametrize(("first", "results"), [(1, [1, -2]), (-1, [-1])])
def test_a_later_job_that_fails_sooner_does_not_end_an_earlier_one(first, results):
    has_failed = threading.Event()

    def slow(sandbox):
        assert has_failed.wait(60) and not sandbox.is_cancelled()
        return first

    assert finished([slow, lambda _: has_failed.set() or -2, lambda _: 3]) == results


def test_a_job_under_way_is_stopped_once_an_earlier_one_fails():
    has_begun = threading.Event()
    jobs = [lambda _: -has_begun.wait(60), lambda it: has_begun.set() or until_cancelled(it)]
    assert finished(jobs) == [-1]


def test_the_callers_cancelling_is_not_taken_for_a_job_called_off():
    own, has_begun = Idle(), threading.Event()
    own.is_cancelled = has_begun.is_set
    with pytest.raises(Cancelled):
        finished([lambda it: (it is own and has_begun.set()) or until_cancelled(it)] * 2, own)


def test_an_error_in_the_helper_reaches_the_caller():
    has_begun = threading.Event()
    shared = SharedWork([lambda _: has_begun.set() or 1 / 0], is_last=bool)
    with shared.helped_by(Idle()), pytest.raises(ZeroDivisionError):
        assert has_begun.wait(60)
        shared.finish(Idle())
