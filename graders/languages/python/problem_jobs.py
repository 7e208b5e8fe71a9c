"""The calls that the grader makes to a learner's problem file. Runs in the worker.

The file's functions see nodes where the signature has them. The grader sees only plain data.
"""

import random
from collections.abc import Sequence
from typing import Any

from graders.languages.python.conversion import Converter
from graders.languages.python.loader import PythonProgram, Solution
from graders.linked import InvalidStructure

# What constraints raise on an input that they did not expect, as with `grid[0]` or `min([])`.
_REJECTIONS = (ArithmeticError, AssertionError, LookupError, StopIteration, ValueError)


class ProblemJobs:
    def __init__(self, solution: Solution, reference: PythonProgram) -> None:
        """`reference` says where the signature has nodes, and which argument is the answer."""
        self._solution, self._reference = solution, reference
        self._functions = solution.namespace
        self._converter = Converter(solution)
        # A leftover `print` in a loop must cost neither time nor the limit on output.
        self._functions.setdefault("print", lambda *_values, **_options: None)

    def solve(self, args: Sequence[Any]) -> Any:
        given, changes = self._arguments(args), self._reference.changes
        returned = self._solution.entry()(*given)
        answer = returned if changes is None else given[changes]
        try:
            return self._converter.to_data(self._reference.linked_answer, answer)
        except InvalidStructure as invalid:
            raise TypeError(f"the answer is {invalid.summary}") from None

    def is_valid(self, inputs: Sequence[Sequence[Any]]) -> list[bool]:
        return [self._accepts(args) for args in inputs]

    def explain_invalid(self, args: Sequence[Any]) -> Any:
        """Return what `is_valid` returns, or raise what it raises."""
        return self._functions["is_valid"](*self._arguments(args))

    def generate(self, seed: int, size: int) -> Any:
        random.seed(seed)  # in case it uses the module, and not `rng`
        return self._functions["generate"](random.Random(seed), size)

    def is_correct(self, args: Sequence[Any], *answers: Any) -> bool:
        built = (self._converter.to_nodes(self._reference.linked_answer, own) for own in answers)
        return bool(self._functions["is_correct"](tuple(self._arguments(args)), *built))

    def _accepts(self, args: Sequence[Any]) -> bool:
        try:
            return bool(self.explain_invalid(args))
        except _REJECTIONS:
            return False
        except AttributeError as error:
            if "'NoneType'" not in str(error):  # as for `root.val` in an empty tree
                raise
            return False

    def _arguments(self, args: Sequence[Any]) -> list[Any]:
        shapes = self._reference.linked_parameters
        return [self._converter.to_nodes(shapes.get(at), _copy(own)) for at, own in enumerate(args)]


def _copy(value: Any) -> Any:
    """Return a copy in which no list appears twice, so that a change to one row is only there."""
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_copy, value)] if value and isinstance(value[0], list | dict) else value[:]
    return value
