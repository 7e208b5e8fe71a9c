"""The screen of `kata watch`, which grades each save and shows the result."""

import textwrap
import time
from pathlib import Path

from rich.text import Text

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.practice.clock import local_time
from graders.practice.file_states import has_work, last_edited
from graders.practice.grading_queue import GradingQueue, Purpose, Request, readable_attempt
from graders.practice.hints import hints_for
from graders.practice.history.database import HistoryError
from graders.practice.history.models import HintsRead
from graders.practice.job import Job
from graders.practice.session import Session
from graders.practice.workspace import relative_path
from graders.record import Result, Severity
from graders.terminal.hints import CONFIRM_HINT, NO_MASTERY, print_hints
from graders.terminal.live.saves import SaveWatcher
from graders.terminal.live.screen import TICK_SECONDS, Confirmation, Screen, key_legend
from graders.terminal.result import print_diagnosis, print_verdict
from graders.terminal.run_result import print_own_cases, print_save_check
from graders.text import printable

KEYS = {"r": "grade again", "h": "hint", "q": "quit"}
_STATUS_LINES = 2  # a path and a finding's title seldom fit on one


class WatchScreen:
    def __init__(self, screen: Screen, session: Session, katas: list[Kata]) -> None:
        self._screen, self._session = screen, session
        self._katas, workspace = katas, session.workspace
        self._by_path = {
            path: kata
            for kata in katas
            for path in (
                self._path(kata),
                *map(relative_path, workspace.solution_paths(kata)),
                workspace.cases_path(kata),
                *([kata.problem_file.path] if kata.problem_file else []),
            )
        }
        self._confirmation = Confirmation()
        self._folder = relative_path(session.workspace.katas_dir)
        self._watched = self._path(katas[0]) if len(katas) == 1 else self._folder
        self._queue = GradingQueue()
        self._summary = ""  # stays in the footer when a long diagnosis scrolls
        self._current = katas[0] if len(katas) == 1 else None

    def run(self, *, poll: bool = False) -> None:
        """Watch until the learner presses `q` or Ctrl-C."""
        self._session.language_for(self._katas[0]).warm_up()
        with SaveWatcher(self._folder, self._by_path, poll=poll) as saves:
            started = [kata for kata in self._katas if has_work(self._session.workspace, kata)]
            if latest := last_edited(self._session.workspace, started):
                self._enqueue(latest)
            try:
                self._screen.say(
                    f"Watching {self._watched}. Save to grade, or press Ctrl-C to stop."
                )
                while self._tick(saves):
                    pass
            finally:
                self._queue.close()

    def _tick(self, saves: SaveWatcher) -> bool:
        for path in saves.take():
            self._enqueue(self._by_path[path])
        if self._queue.running and (verdict := self._queue.running.job.take_verdict()):
            self._show_verdict(verdict)
        self._queue.report_if_finished(self._report)
        if self._queue.next_request:
            self._current = self._queue.start_next().request.kata
        self._screen.show_footer(self._footer())
        key = self._key()
        if key and self._current:
            try:
                self._run_command(key, self._current)
            except KataError as error:
                self._screen.say(str(error), "yellow")
        return key != "q"

    def _run_command(self, key: str, kata: Kata) -> None:
        if self._confirmation.prompt:
            if self._confirmation.resolve(key):
                self._hint(kata)
        elif key == "r":
            self._enqueue(kata)
        elif key == "h" and (attempt := readable_attempt(self._session, kata)):
            self._session.refuse_in_an_exam(kata)
            if attempt.can_earn_mastery:
                self._confirmation.ask(key, CONFIRM_HINT)
            else:
                self._hint(kata)
        elif key == "h":
            self._hint(kata)

    def _key(self) -> str:
        if not self._screen.keyboard.reads_keys:  # a closed stdin must not end the watch
            time.sleep(TICK_SECONDS)
            return ""
        try:
            return (self._screen.keyboard.poll(TICK_SECONDS) or "").lower()
        except EOFError:
            return "q"

    def _enqueue(self, kata: Kata) -> None:
        session = self._session.with_language(self._session.language_for(kata).id)
        self._queue.add(Request.of(session, kata, session.solution_path(kata), Purpose.SAVE))

    def _report(self, job: Job) -> None:
        console = self._screen.console
        try:
            result, run_result, case_errors = job.report()
            if result is None or job.pending is None:
                submit = f"To submit: kata grade {job.kata.name}"
                print_save_check(
                    console, run_result, self._time(), submit, str(self._path(job.kata))
                )
            else:
                # A pass is shown before its warnings are known. A terminal can redraw it.
                is_outdated = result.passes() and result.has_warning
                if not job.has_shown_verdict or (is_outdated and self._screen.keyboard.reads_keys):
                    self._show_verdict(result)
                print_diagnosis(console, job.pending.shown(result))
                print_own_cases(console, run_result)
                self._summary = _summary(result)
                job.pending.record(result)
            for error in case_errors:
                self._screen.say(error, "yellow")
        except KataError as error:
            self._screen.say(str(error), "yellow")

    def _time(self) -> str:
        return f"{local_time(self._session.clock.now()):%H:%M:%S}"

    def _show_verdict(self, result: Result) -> None:
        self._summary = _summary(result)
        if self._screen.keyboard.reads_keys:
            self._screen.hide_footer()
            self._screen.console.clear()
        self._screen.console.rule(Text(self._time(), "dim"), align="left", style="dim")
        print_verdict(self._screen.console, result)

    def _hint(self, kata: Kata) -> None:
        self._screen.keyboard.release()
        hints = hints_for(kata, self._path(kata))
        self._screen.say()
        try:
            taken = self._session.take_hint(kata, hints)
        except HistoryError:
            print_hints(self._screen.console, hints.next_after(HintsRead()))
            self._screen.say(f"`kata hint {kata.name} --all` shows the rest.", "dim")
            return
        print_hints(self._screen.console, taken)
        if not taken.is_empty and self._session.running_at(kata):
            self._screen.say(NO_MASTERY, "yellow")

    def _footer(self) -> Text:
        if prompt := self._confirmation.prompt:
            return Text.assemble("\n", prompt, " ")
        message = self._summary or "Waiting for you to save a file."
        if running := self._queue.running:
            message = f"Grading {running.job.kata.name}… {running.job.stage}"
        keys = key_legend(KEYS if self._current else {"q": KEYS["q"]})
        width = max(self._screen.console.width - 1, 1)
        status = textwrap.fill(printable(message), width, max_lines=_STATUS_LINES, placeholder="…")
        return Text.assemble("\n", status, "\n", keys, " ")

    def _path(self, kata: Kata) -> Path:
        return relative_path(self._session.solution_path(kata))


def _summary(result: Result) -> str:
    """Return the location and title of the first error or warning, or else the verdict."""
    for finding in result.findings:
        if finding.severity is not Severity.NOTE and finding.title:
            return f"{result.file}{f':{finding.line}' if finding.line else ''}: {finding.title}"
    return f"{result.file}: {result.verdict.value.replace('_', ' ')}"
