"""Turns a compiled program into something to call, as LeetCode would. Runs in the worker."""

import __future__

import builtins
import marshal
import os
import sys
from collections.abc import Callable, Mapping
from types import FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from graders.languages.python import nodes
from graders.languages.python.prelude import prelude
from graders.linked import NODE_CLASSES

MODULE_NAME = "solution"  # not "__main__", so code under that guard does not run
# Annotations are never evaluated, so a mistake in one cannot stop the grading.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_MAX_COUNTED_LINES = 500_000  # takes a tenth of a second to count
_UNCOUNTED_FACTOR = 4  # a guess at how much more a file runs once it gets that far
_OUR_FOLDER = __file__.rpartition("languages")[0]
_STANDARD_LIBRARY = os.path.dirname(os.__file__)  # noqa: PTH120


class TopLevelStatement(NamedTuple):
    """One compiled statement. They run one by one, so that a failing test spoils nothing else."""

    line: int
    code: bytes  # marshalled
    is_definition: bool  # an import, a def or a class
    is_needed: bool  # it sets up something that the solution uses

    def time_limit(self, usual: float) -> float:
        """Return its limit in CPU time. Setup may build a whole table, as LeetCode allows."""
        return usual * (10 if self.is_needed else 3 if self.is_definition else 1)


class Shape(NamedTuple):
    """Where a value holds nodes: it is a linked structure, or a collection of some other shape."""

    kind: str  # the name of the linked `Type`
    item: "Shape | None" = None  # for a collection


class PythonProgram(NamedTuple):
    """A compiled file, and what the worker needs to know to call its solution."""

    path: str
    statements: tuple[TopLevelStatement, ...]
    names: frozenset[str]  # those that the file uses without defining them
    owner: str | None  # the class that holds the function, if any
    function: str  # or the class, in a class kata
    takes_self: bool
    methods: dict[str, str]  # in a class kata, each method's name as the learner spelled it
    queries: frozenset[str]  # the methods whose answers count
    driver: str  # the function in drivers.py that makes the call
    linked_parameters: dict[int, Shape]  # by position
    linked_answer: Shape | None
    changes: int | None  # the position of the argument that is the answer, in an in-place kata
    is_candidate: bool = False  # a candidate fix, which must have no effect outside its process

    @property
    def linked_kinds(self) -> set[str]:
        """The names of the linked types in the kata's signature."""
        return {
            shape.kind for shape in (*self.linked_parameters.values(), self.linked_answer) if shape
        }


class Solution:
    """A learner's file, loaded into a fresh module."""

    def __init__(self, program: PythonProgram, overrides: Mapping[str, Any]) -> None:
        self.program = program
        self._folder = os.path.dirname(program.path)  # noqa: PTH120 - pathlib would slow the worker
        # Last, so that a learner's queue.py cannot shadow the standard library.
        if self._folder not in sys.path:
            sys.path.append(self._folder)
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        self.namespace = vars(module)
        self.builtins = {**vars(builtins), **prelude(program.names), **overrides}
        self.namespace.update(__file__=program.path, __builtins__=self.builtins)
        self._modules_before = set(sys.modules)
        self._predefined: dict[str, type] = {}
        for kind, name in NODE_CLASSES.items():
            # LeetCode has `Node` only where a problem uses it, and the other two everywhere.
            if kind in program.linked_kinds or (name in program.names and name != "Node"):
                # A new class each time, since solutions patch it, as in `ListNode.__lt__ = ...`.
                fresh = type(name, (nodes.CLASSES[kind],), {"__module__": MODULE_NAME})
                self._predefined[kind] = self.namespace[name] = fresh

    def node_class(self, kind: str) -> type:
        """Return the class to build arguments from: the file's own, if it has a suitable one."""
        own: Any = self.namespace.get(NODE_CLASSES[kind])
        predefined = self._predefined[kind]
        return own if own is not predefined and nodes.can_stand_in(own, kind) else predefined

    def execute(self, statement: TopLevelStatement) -> None:
        exec(marshal.loads(statement.code), self.namespace)

    def execute_text(self, text: str) -> None:
        exec(compile(text, self.program.path, "exec", LAZY_ANNOTATIONS, True), self.namespace)

    def forget_helpers(self) -> None:
        """Unload the learner's helper modules, so that the next load imports them again."""
        for name in sys.modules.keys() - self._modules_before:
            if self.owns(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]

    def owns(self, file: str) -> bool:
        """Return whether this is the learner's file, or a helper module beside it."""
        return file == self.program.path or (
            file.startswith(self._folder + os.sep)
            and not file.startswith((_OUR_FOLDER, _STANDARD_LIBRARY))
            and "site-packages" not in file
        )

    def entry(self) -> Callable[..., Any]:
        """Return the function, bound to a new instance if it needs one, or a class kata's class."""
        program = self.program
        holder: Any
        if program.owner:
            holder = self._defined(program.owner)
        elif program.takes_self:  # methods cut out of their class get a new one
            functions = self.namespace.items()
            holder = type("Solution", (), {n: f for n, f in functions if type(f) is FunctionType})
        else:
            return self._defined(program.function)
        entry: Callable[..., Any] = getattr(
            holder() if program.takes_self else holder, program.function
        )
        return entry

    def _defined(self, name: str) -> Callable[..., Any]:
        if name not in self.namespace:
            raise NameError(f"name {name!r} is not defined")
        defined: Callable[..., Any] = self.namespace[name]
        return defined


class LineCounter:
    """Counts the lines that a file's top level runs, which is the cost of loading it again."""

    def __init__(self, path: str) -> None:
        self.lines = 0
        self._path = path

    def __enter__(self) -> None:
        sys.settrace(self._on_event)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def _on_event(self, frame: FrameType, _event: str, _arg: Any) -> Any:
        if frame.f_code.co_filename != self._path:
            return None
        self.lines += 1
        if self.lines < _MAX_COUNTED_LINES:
            return self._on_event
        self.lines *= _UNCOUNTED_FACTOR
        sys.settrace(None)
        return None
