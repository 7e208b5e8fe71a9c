"""Calls a problem file's functions in the sandbox, and words the error if one of them fails."""

import ast
import threading
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from graders.errors import ProblemError
from graders.languages.python.entry import bound_names
from graders.languages.python.program import compile_program
from graders.languages.python.sandbox import PythonSandbox
from graders.linked import NODE_CLASSES
from graders.problems.definition import Definition, blaming
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.endings import ending_text
from graders.sandbox.messages import CountSteps, Limits, Outcome
from graders.sandbox.supervisor import CpuMeter, Sandbox, SandboxConfig

_MEMORY_MB = 1024
_TOP_LEVEL_SECONDS = 0.6  # for each statement, as in a solution

Job = tuple[Any, ...]  # the name of a method of `ProblemJobs`, and then its arguments


class ProblemRunner:
    """Runs jobs on one version of one file.

    All runners share one sandbox, which the latest takes over. So `kata watch` keeps one worker,
    however many problems and versions it meets.
    """

    _lock: ClassVar = threading.RLock()  # fixes are verified in two threads
    _open: ClassVar[tuple["ProblemRunner", Sandbox] | None] = None

    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._path = definition.source.path

    def run(
        self,
        jobs: Sequence[Job],
        limits: Limits,
        max_steps: int | None = None,
        *,
        reload: bool = False,
    ) -> Iterator[Outcome]:
        """Yield each job's outcome. They are sent as one batch, and again after each failure."""
        count = CountSteps(max_steps) if max_steps else None
        while jobs:
            with self._lock:
                sandbox = self._sandbox()
                batch = [(self._reference, *job) for job in jobs]
                outcomes = sandbox.run(batch, limits, reload=reload, observe=count)
            yield from outcomes
            jobs = jobs[len(outcomes) :]

    def failure(
        self, outcome: Outcome, function: ast.FunctionDef, when: str, advice: str
    ) -> ProblemError:
        """Return the error for a call that did not return, at the line where it ended."""
        line = self.line_of(outcome) or function.lineno
        title = f"`{function.name}` {ending_text(outcome)}"
        return ProblemError(self._path, line, title, f"This happened {when}. {advice}".rstrip())

    def line_of(self, outcome: Outcome) -> int | None:
        return outcome.last_line_in(str(self._path.resolve()))

    @classmethod
    def close(cls) -> None:
        """End the worker. The next job starts a new one."""
        with cls._lock:
            if cls._open:
                cls._open[1].close()
            cls._open = None

    def _sandbox(self) -> Sandbox:
        if self._open and self._open[0] is self:
            return self._open[1]
        self.close()
        sandbox = self._load()
        ProblemRunner._open = self, sandbox
        return sandbox

    def _load(self) -> Sandbox:
        source, signature = self._definition.source, self._definition.signature
        with blaming(self._path):
            program = compile_program(source, self._definition.entry, signature)
        # The examples are read from the syntax, where they may use LeetCode's `null`.
        examples = [node.lineno for node in source.tree.body if "EXAMPLES" in bound_names(node)]
        statements = tuple(
            statement for statement in program.statements if statement.line not in examples
        )
        self._reference = program._replace(statements=(), names=frozenset())
        # The jobs build their own nodes, since their arguments are not the reference's.
        program = program._replace(
            statements=statements,
            driver="problem_job",
            names=program.names | {NODE_CLASSES[kind] for kind in program.linked_kinds},
            linked_parameters={},
            linked_answer=None,
            changes=None,
        )
        seconds = MachineSpeed().generous_limit(_TOP_LEVEL_SECONDS)
        sandbox = PythonSandbox(
            program, SandboxConfig(_MEMORY_MB, seconds, lambda: False, CpuMeter())
        )
        for index, outcome in sandbox.load().failures.items():
            sandbox.close()
            line = self.line_of(outcome) or program.statements[index].line
            title = f"top-level code {ending_text(outcome)}"
            raise ProblemError(self._path, line, title, "Fix or remove that code.")
        return sandbox
