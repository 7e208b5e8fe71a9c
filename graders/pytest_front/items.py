"""Collects a kata's file for pytest, with one test for each of the kata's cases."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from rich.console import Console
from rich.text import Text

from graders.catalog import find_kata, own_problem
from graders.catalog.base.cases import Case
from graders.diagnosis.context import CheckContext
from graders.diagnosis.findings import write_findings
from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import diagnose
from graders.errors import KataError, ProblemError
from graders.grading.cases import CaseRun, CaseRunner
from graders.grading.grader import grade
from graders.judging import Run, judge, short_literal
from graders.languages.base import LoadRefused
from graders.languages.python import in_process
from graders.languages.python.watchdog import Stop
from graders.languages.registry import prepare
from graders.practice.clock import Clock
from graders.practice.history.database import HistoryError
from graders.practice.history.models import EventKind
from graders.practice.own_problems import use_own_problems
from graders.practice.session import sessions_for
from graders.practice.workspace import relative_path
from graders.record import Finding, Severity, incomplete_notice
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import Ending, Outcome
from graders.terminal.console import make_console
from graders.terminal.finding import print_finding
from graders.terminal.hints import NO_MASTERY
from graders.terminal.result import print_result
from graders.terminal.streams import encodable
from graders.text import clip, printable

_BACKSTOP_SECONDS = 300  # the sandbox's own limits come long before this


class KataWarning(UserWarning):
    """A finding that does not fail the solution, but that an interviewer would object to."""


class KataFile(pytest.File):
    """A solution file. Its tests share one sandbox."""

    def collect(self) -> Iterator[pytest.Item]:
        use_own_problems(near=self.path)
        try:
            self.kata = own_problem(self.path.stem) or find_kata(self.path.stem)
            cases = self.kata.all_cases()
        except ProblemError as error:
            if self.session.isinitpath(self.path):
                raise self.CollectError(printable(str(error))) from None
            # An error in collection would keep the other katas' tests from running.
            self.warn(KataWarning(printable(str(error))))
            return
        for case in cases:
            yield CaseItem.from_parent(self, name=case.name, case=case)

    def setup(self) -> None:
        self.seed: int = self.config.getoption("kata_seed", 0)
        self.load_error = ""
        self.has_failed = False
        self._cleanup = ExitStack()
        try:
            self.submission = prepare(self.path, self.kata)
            if self.submission.is_stub:
                self.load_error = (
                    f"{self.path.name} is still the empty stub. Write a solution first."
                )
                if not self.session.isinitpath(self.path):
                    pytest.skip("not started")
            else:
                self._record_as_help()
                if not self.is_debugging:
                    self._start_sandbox()
        except LoadRefused as refusal:
            self.load_error = self._finding_text(refusal.finding, refusal.text)
        except KataError as error:
            self.load_error = str(error)

    def teardown(self) -> None:
        self._cleanup.close()

    @property
    def is_debugging(self) -> bool:
        has_debugger = any(name in sys.modules for name in ("pydevd", "debugpy"))
        return has_debugger or bool(self.config.getoption("usepdb", False))

    def run(self, case: Case) -> CaseRun:
        try:
            return self._runner.run_case(case)
        except ProblemError as error:
            pytest.fail(printable(str(error)), pytrace=False)

    def warnings(self) -> list[str]:
        """Return the text of each warning that the solution gets."""
        context = CheckContext.of(Observations(self.submission), self._runner.prober())
        findings = write_findings(context.observed, diagnose(context, only=Severity.WARNING))
        # pytest prints its own prefix before a warning, so the heading starts on a new line.
        texts = ["\n" + self._finding_text(finding, self.submission.text) for finding in findings]
        if context.prober.times_cut_short:
            texts.append(incomplete_notice(["the search for bugs"]))
        return texts

    def report(self) -> str:
        """Return what `kata grade` prints for this file."""
        result = grade(relative_path(self.path), self.kata, seed=self.seed)
        return _plain_text(partial(print_result, result=result))

    def _finding_text(self, finding: Finding, source: str) -> str:
        file = str(relative_path(self.path))
        return _plain_text(partial(print_finding, finding=finding, file=file, source=source))

    def run_in_process(self, case: Case) -> None:
        """Run a case in pytest's own process, with no limits, so that a debugger can stop in it."""
        kata, solution = self.kata, in_process.load(self.submission.program)
        for solved_input in kata.solved_inputs(case, self.seed):
            try:
                actual = in_process.call(solution, kata, solved_input.args)
            except Stop as stop:
                raise AssertionError(f"Your code exceeded the limit of {stop.detail}.") from None
            run = judge(kata, solved_input, Outcome(Ending.RETURNED, value=actual))
            if not run.is_right:
                call = self.submission.call_text(solved_input.args)
                raise AssertionError(f"{_problem(run)}\n{clip(call, 600)}")

    def _record_as_help(self) -> None:
        """Record this run as help in a running attempt, since it reveals the hidden tests.

        Raises KataError during an exam.
        """
        for session in sessions_for(self.path, Clock()):
            with suppress(HistoryError):
                if attempt := session.running_at(self.kata):
                    session.refuse_in_an_exam(self.kata)
                    session.record_event(self.kata, EventKind.PYTEST)
                    if attempt.can_earn_mastery:
                        self.warn(KataWarning(NO_MASTERY))

    def _start_sandbox(self) -> None:
        pace = MachineSpeed()
        sandbox = self._cleanup.enter_context(self.submission.sandbox(pace))
        runner = CaseRunner(self.submission, sandbox, self.seed, pace)
        self._runner = self._cleanup.enter_context(runner)
        loaded = sandbox.load()
        if loaded.fatal is not None:
            self.load_error = self._finding_text(
                self.submission.fatal_finding(loaded), self.submission.text
            )


class CaseItem(pytest.Item):
    """One of the kata's test cases, as a pytest test."""

    parent: KataFile

    def __init__(self, *, case: Case, **options: Any) -> None:
        super().__init__(**options)
        self.case = case
        self.funcargs: dict[str, object] = {}  # pytest-lsp's plugin fails any test without it
        if self.config.pluginmanager.hasplugin("timeout"):
            self.add_marker(pytest.mark.timeout(_BACKSTOP_SECONDS))

    def runtest(self) -> None:
        file = self.parent
        if file.has_failed:  # one bug would fail most cases, and push its diagnosis off the screen
            pytest.skip("an earlier case failed")
        if file.load_error:
            self._fail(file.load_error)
        if file.is_debugging:
            in_process.with_a_deep_stack(partial(file.run_in_process, self.case))
            return
        if failures := file.run(self.case).failures:
            run = min(failures, key=lambda failure: len(repr(failure.args)))
            self._fail(f"{_problem(run)}\n\n{file.report()}")
        if self.case.name == "examples":
            for message in file.warnings():
                self.warn(KataWarning(printable(message)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem}: {self.name}"

    def _fail(self, message: str) -> None:
        self.parent.has_failed = True
        pytest.fail(printable(message.rstrip()), pytrace=False)


def _problem(run: Run) -> str:
    return run.problem or f"Expected {short_literal(run.expected)}, got {short_literal(run.value)}."


def _plain_text(print_to: Callable[[Console], None]) -> str:
    """Return what `print_to` prints, without colors."""
    console = make_console()
    console.width -= 2  # pytest indents a warning
    with console.capture() as capture:
        print_to(console)
    # If pytest cannot encode one character, it escapes the whole text, even its line breaks.
    return encodable(Text.from_ansi(capture.get()).plain.rstrip())
