"""A kata's file as a pytest collector, and each of its cases as a test."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from rich.console import Console

from graders.catalog import find_kata
from graders.catalog.base.cases import Case
from graders.diagnosis import diagnose
from graders.diagnosis.findings import write_findings
from graders.diagnosis.lab import Lab
from graders.diagnosis.observations import Observations
from graders.errors import KataError
from graders.grading.cases import CaseRun, CaseRunner
from graders.grading.grader import grade
from graders.grading.loading import Refused, fatal_finding, prepare
from graders.judging import brief
from graders.languages.python.calls import python_call
from graders.pytest_front.in_process import run_in_process
from graders.record import Finding, Severity, Status
from graders.sandbox.calibration import Pace
from graders.screens.console import ConsolePaper
from graders.screens.result import print_result
from graders.text import clip, printable

_BACKSTOP_SECONDS = 300  # the sandbox's own limits come long before this


class KataWarning(UserWarning):
    """A finding that does not fail the solution, but that an interviewer would object to."""


class KataFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        self.kata = find_kata(self.path.stem)
        for case in self.kata.all_cases():
            yield CaseItem.from_parent(self, name=case.name, case=case)

    def setup(self) -> None:
        self.seed: int = self.config.getoption("kata_seed", 0)
        self.obstacle = ""
        self.has_failed = self.has_been_slow = False
        self._open = ExitStack()
        try:
            self.submission = prepare(self.path, self.kata)
            if self.submission.entry.is_stub:
                self.obstacle = f"{self.path.name} is still a stub. Fill it in, then run it again."
                if not self.session.isinitpath(self.path):
                    pytest.skip("not started")
            elif not self.is_debugging:
                self._start_sandbox()
        except Refused as refusal:
            self.obstacle = _one_line(refusal.finding)
        except KataError as error:
            self.obstacle = str(error)

    def teardown(self) -> None:
        self._open.close()

    @property
    def is_debugging(self) -> bool:
        has_debugger = any(name in sys.modules for name in ("pydevd", "debugpy"))
        return has_debugger or bool(self.config.getoption("usepdb", False))

    def run(self, case: Case) -> CaseRun:
        return self._runner.run_case(case)

    def warnings(self) -> list[str]:
        lab = Lab.of(Observations(*self.submission[:3]), self._runner.prober())
        findings = write_findings(lab.seen, diagnose(lab, only=Severity.WARNING))
        return list(map(_one_line, findings))

    def report(self) -> str:
        """All that `kata grade` would say."""
        page = io.StringIO()
        console = Console(file=page, width=100, color_system=None)
        print_result(ConsolePaper(console), grade(self.path, self.kata, seed=self.seed))
        return page.getvalue()

    def _start_sandbox(self) -> None:
        pace = Pace()
        sandbox = self._open.enter_context(self.submission.sandbox(pace))
        runner = CaseRunner(self.submission, sandbox, self.seed, pace)
        self._runner = self._open.enter_context(runner)
        loaded = sandbox.load()
        if loaded.fatal is not None:
            self.obstacle = _one_line(fatal_finding(self.submission, loaded))


class CaseItem(pytest.Item):
    parent: KataFile

    def __init__(self, *, case: Case, **options: Any) -> None:
        super().__init__(**options)
        self.case = case
        if self.config.pluginmanager.hasplugin("timeout"):
            self.add_marker(pytest.mark.timeout(_BACKSTOP_SECONDS))

    def runtest(self) -> None:
        file = self.parent
        if file.obstacle:
            pytest.fail(printable(file.obstacle), pytrace=False)
        if file.is_debugging:
            run_in_process(file.submission, self.case, file.seed)
            return
        if self.case.load_limit and file.has_been_slow:
            pytest.skip("an earlier case was too slow")
        result = file.run(self.case)
        if result.status is Status.SKIPPED:
            pytest.skip("earlier cases failed, and used up the time")
        if result.failures:
            self._fail(result)
        if self.case.name == "examples":
            for message in file.warnings():
                self.warn(KataWarning(printable(message)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem}: {self.name}"

    def _fail(self, result: CaseRun) -> None:
        file = self.parent
        run = min(result.failures, key=lambda it: len(repr(it.args)))
        lines = [run.problem or f"Expected {brief(run.expected)}, got {brief(run.value)}."]
        if not self.case.load_limit:
            lines.append(
                clip(python_call(file.kata.signature, run.args, file.submission.entry.callee), 600)
            )
        if not file.has_failed:
            lines += ["", file.report()]
        file.has_failed = True
        file.has_been_slow |= result.status is Status.TOO_SLOW
        pytest.fail(printable("\n".join(lines)), pytrace=False)


def _one_line(finding: Finding) -> str:
    return f"{finding.id}: {finding.message} {finding.advice}"
