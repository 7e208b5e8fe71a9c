"""The state of the server: the open solutions, their jobs and the timed attempts.

Everything here runs on the event loop. Only a job or a toolchain's setup has a thread.
"""

import asyncio
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pygls.uris import to_fs_path

from graders.errors import KataError
from graders.languages.registry import language_of
from graders.lsp.attempts import AttemptTracker, attempt_id
from graders.lsp.editor import Editor
from graders.lsp.results import ResultView
from graders.lsp.solution_file import SolutionFile, find_solution
from graders.practice.clock import Clock
from graders.practice.grading_queue import GradingQueue, Purpose
from graders.practice.own_problems import use_own_problems
from graders.practice.session import Session
from graders.practice.workspace import find_workspace

_ATTEMPT_POLL_SECONDS = 1  # how soon an attempt that a terminal starts is seen in the editor
_TITLES = {Purpose.HINT: "Finding a hint for", Purpose.REPORT: "Writing a report on"}


class Controller:
    def __init__(self, editor: Editor, clock: Clock) -> None:
        self.editor = editor
        self.files: dict[str, SolutionFile] = {}  # by URI, with the latest opened or saved last
        self._clock = clock
        self._attempts = AttemptTracker(editor)
        self._queue = GradingQueue(on_change=self._wake)
        self._view: ResultView | None = None  # of the running job
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self, root: str | None) -> None:
        self._loop = asyncio.get_running_loop()
        if workspace := find_workspace(Path(root) if root else None):
            self._attempts.follow(Session(workspace, self._clock))
        self._poll_attempts()

    def stop(self) -> None:
        self._loop = self._view = None
        self._queue.close()

    def open(self, uri: str) -> None:
        """Start the workers for a file, but run nothing."""
        with suppress(KataError):  # saving the file reports it
            if file := self.find(uri):
                language_of(file.path).warm_up()

    def close(self, uri: str) -> None:
        if file := self.files.get(uri):
            file.forget()
            self.editor.publish(file, only_if_changed=True)

    def save(self, uri: str) -> None:
        """Grade a solution. For a file of cases or an own problem, grade its open solutions."""
        saved = self.find(uri)
        path = Path(to_fs_path(uri) or "").resolve()
        for file in [saved] if saved else self.open_files():
            problem, cases = file.kata.problem_file, file.session.workspace.cases_path(file.kata)
            if file.may_run and (saved or path in (cases, problem and problem.path)):
                self.run(file, Purpose.SAVE)

    def find(self, uri: str) -> SolutionFile | None:
        """Return the solution with this URI, if it is one, with its attempt up to date."""
        path = to_fs_path(uri)
        found = find_solution(uri, Path(path), self._clock) if path else None
        if found is None:
            return None
        file = self.files.pop(uri, found)
        file.kata, self.files[uri] = found.kata, file  # an own problem may have been edited
        self._attempts.follow(file.session)
        self.refresh_attempts()
        return file

    def open_files(self) -> list[SolutionFile]:
        return list(filter(self.editor.is_open, self.files.values()))

    def refresh_attempts(self) -> None:
        self._attempts.refresh(self.open_files())
        if not self._queue.running:  # or a summary could miss the last submission's diagnosis
            self._attempts.summarize_ended()

    def run(self, file: SolutionFile, purpose: Purpose) -> None:
        self._queue.add(file.request(purpose))
        self._advance()

    async def set_up_language(self, file: SolutionFile) -> None:
        """Wait for the toolchain's one-time setup. The server goes on answering meanwhile."""
        loop = asyncio.get_running_loop()

        def announce(stage: str) -> None:
            loop.call_soon_threadsafe(self.editor.say, f"{file.kata.name}: {stage}")

        await asyncio.to_thread(language_of(file.path).make_ready, announce)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Show an error as a message. The server goes on, since the next save may work."""
        try:
            yield
        except KataError as error:
            self.editor.warn(str(error))
        except OSError as error:
            self.editor.warn(f"{error}. Check permissions and free space, then try again.")
        except Exception as error:
            if os.environ.get("KATA_DEBUG"):
                traceback.print_exc()
            self.editor.warn(
                f"Internal error ({type(error).__name__}: {error}). This is a bug in Ladder Katas, "
                "not in your code. Start the editor with KATA_DEBUG=1, and report the server's log."
            )

    def _wake(self) -> None:
        if loop := self._loop:
            with suppress(RuntimeError):  # the editor has gone, and the loop has closed
                loop.call_soon_threadsafe(self._advance)

    def _advance(self) -> None:
        """Show the running job's news, and start the next job once it has ended."""
        if self._view and self._view.running is not self._queue.running:  # it was cancelled
            self._end_view()
        if self._view:
            with self.reporting_errors():
                self._show_news(self._view)
        with self.reporting_errors():
            self._start_next()

    def _show_news(self, view: ResultView) -> None:
        if self._queue.report_if_finished(lambda _: self._show_report(view)):
            return
        job = view.running.job
        if verdict := job.take_verdict():
            if self._may_show(view):
                view.show_verdict(verdict)
                self.refresh_attempts()
            if view.file.is_in_an_exam:  # the diagnosis goes on unseen, for the summary
                self.editor.end_progress()
        elif not view.file.is_in_an_exam:  # even the stage would say something about the code
            self.editor.report_progress(job.stage)

    def _show_report(self, view: ResultView) -> None:
        try:
            if self._may_show(view):
                view.show_report(view.running.job.report())
        finally:
            self.refresh_attempts()
            self._end_view()

    def _may_show(self, view: ResultView) -> bool:
        """Return false if an attempt has begun since the job did. Its result would be free help."""
        self._attempts.refresh([view.file])
        return attempt_id(view.file.attempt) in (None, attempt_id(view.running.attempt))

    def _start_next(self) -> None:
        if not (request := self._queue.next_request):
            return
        file = next(file for file in reversed(self.files.values()) if file.path == request.path)
        self._attempts.refresh([file])
        use_own_problems(near=file.path)
        running = self._queue.start_next()
        self._view = ResultView(self.editor, file, running)
        title = _TITLES.get(request.purpose, "Grading" if running.job.runs_tests else "Running")
        self.editor.begin_progress(f"{title} {file.kata.name}")

    def _end_view(self) -> None:
        self._view = None
        self.editor.end_progress()

    def _poll_attempts(self) -> None:
        if self._loop:
            self._loop.call_later(_ATTEMPT_POLL_SECONDS, self._poll_attempts)
            self.refresh_attempts()
