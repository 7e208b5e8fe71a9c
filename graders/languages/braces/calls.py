"""Starts the harness of each build, and makes single calls in it."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from graders.errors import Cancelled
from graders.languages.braces.program import BracesProgram, Runnable
from graders.languages.braces.replies import Request, decode_reply, encode_request, stack_at
from graders.languages.braces.toolchain import CompilerError, Unit
from graders.languages.braces.wire import Harness, Reply
from graders.sandbox.messages import (
    Ending,
    Limits,
    Outcome,
)
from graders.sandbox.process import Process
from graders.sandbox.supervisor import Sandbox, SandboxConfig, ShouldStop
from graders.sandbox.variants import Pick

T = TypeVar("T")

_START = Limits(10.0, idle_seconds=10.0)
_MIN_SECONDS = 0.25  # a runtime's first call has costs of its own
HOOKED_SLOWDOWN = 4
_MAX_PROCESSES = 4


class HarnessSandbox(Sandbox):
    """The part of a sandbox that keeps a running harness for each build."""

    program: BracesProgram

    def __init__(self, program: BracesProgram, config: SandboxConfig) -> None:
        super().__init__(program, config)
        self._toolchain = program.toolchain
        self._harnesses: dict[tuple[str, ...], Harness] = {}

    def warm_up(self) -> None:
        self._toolchain.warm_up()

    def close(self) -> None:
        for harness in list(self._harnesses.values()):
            self._kill(harness)

    def _call(
        self,
        runnable: Runnable,
        request: Request,
        meanwhile: Callable[[], object] | None = None,
        should_stop: ShouldStop = lambda _: False,
    ) -> Outcome:
        """Make one call in the harness of this build.

        Runaway recursion takes seconds to fill a large stack. So a harness has a small one, until
        a large one proves to make a difference.
        """
        program, command = self.program, self._toolchain.with_large_stack(runnable.unit.command)
        deep = runnable._replace(unit=runnable.unit._replace(command=command))
        if program.needs_large_stack:
            return self._call_once(deep, request, meanwhile, should_stop)
        outcome = self._call_once(runnable, request, meanwhile, should_stop)
        is_large = request.limits.is_large
        if not outcome.has_overflowed or (program.needs_large_stack is False and not is_large):
            return outcome
        again = self._call_once(deep, request._replace(is_fresh=True), None, should_stop)
        program.needs_large_stack = again.returned or (is_large and not again.has_overflowed)
        return again if program.needs_large_stack else outcome

    def _call_once(
        self,
        runnable: Runnable,
        request: Request,
        meanwhile: Callable[[], object] | None,
        should_stop: ShouldStop,
    ) -> Outcome:
        request = request._replace(is_fresh=request.is_fresh and self.program.keeps_state)
        used = self._harnesses.get(runnable.unit.command)
        if used and request.is_fresh and not self._toolchain.reloads_itself:
            self._kill(used)
        harness = self._start(runnable, request.switches)
        if isinstance(harness, Outcome):
            return harness
        slowdown = HOOKED_SLOWDOWN if request.observe else 1
        request = request.with_seconds(max(request.limits.seconds, _MIN_SECONDS) * slowdown)
        harness.send(encode_request(self.program, runnable.unit, request))
        if meanwhile:
            meanwhile()
        return self._await_outcome(harness, runnable, request, should_stop)

    def _harness(self, unit: Unit) -> Harness:
        if unit.command not in self._harnesses:
            for oldest in list(self._harnesses.values())[: 1 - _MAX_PROCESSES]:
                self._kill(oldest)
            self._harnesses[unit.command] = self._toolchain.start(unit.command)
        return self._harnesses[unit.command]

    def _start(self, runnable: Runnable, switches: Pick = ()) -> Harness | Outcome:
        """Return a harness with this build loaded, or else the outcome of the failed load."""
        unit = runnable.unit
        harness = self._harness(unit)
        if unit.name not in harness.loaded:
            limits = Limits(self._config.load_seconds * 3) if harness.loaded else _START
            request = Request(None, limits, switches=switches)
            harness.send(encode_request(self.program, unit, request))
            if not (outcome := self._await_outcome(harness, runnable, request)).returned:
                return outcome
            harness.loaded.add(unit.name)
        return harness

    def _syntax_error(self, unit: Unit) -> CompilerError | None:
        """Load a build, and return the error that JavaScript reports only then, if there is one."""
        harness = self._harness(unit)
        harness.send(encode_request(self.program, unit, Request(None, _START)))
        reply = self._await(harness, _START)
        if not (isinstance(reply, Reply) and reply.facts.get("error") == "SyntaxError"):
            return None
        return CompilerError(next(iter(reply.facts["lines"]), None), reply.facts["detail"])

    def _await_outcome(
        self,
        harness: Harness,
        runnable: Runnable,
        request: Request,
        should_stop: ShouldStop = lambda _: False,
    ) -> Outcome:
        answer = self._await(harness, request.limits, should_stop)
        if isinstance(answer, Reply):
            answer.facts["lines"] = runnable.in_the_file(answer.facts.get("lines", ()))
            outcome = decode_reply(self.program, runnable.sites, request, answer)
            if answer.facts.get("threads"):
                self.started.add("thread")
            if answer.facts.get("last") or outcome.ending is Ending.OUT_OF_MEMORY:
                self._kill(harness)
            return outcome
        outcome, lines = self._toolchain.explain_crash(harness.stderr_tail, answer)
        printed = harness.printed if outcome is answer else ""
        return outcome._replace(
            stack=stack_at(self.program, runnable.in_the_file(lines)), printed=printed
        )

    def _wait_for(self, future: "Future[T]") -> T:
        while not (future.done() or wait([future], 0.02).done):
            if self._config.is_cancelled():
                self.close()
                raise Cancelled
        return future.result()

    def _kill(self, worker: Process) -> int:
        self._harnesses = {
            key: other for key, other in self._harnesses.items() if other is not worker
        }
        return worker.kill()
