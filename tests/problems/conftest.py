import pytest

from graders import catalog
from graders.problems.runner import ProblemRunner
from tests.practice.rig import session

__all__ = ["session"]


@pytest.fixture(autouse=True)
def _forget_own_problems():
    yield
    catalog.include(None)
    ProblemRunner.close()
