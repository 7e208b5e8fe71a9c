"""Shows what a job found, as far as the rules of a timed attempt allow."""

from contextlib import suppress

from rich.console import Console

from graders.catalog import latest_version
from graders.decoding import decode
from graders.errors import KataError
from graders.lsp import wording
from graders.lsp.buffer import is_same_text
from graders.lsp.diagnostics import Marks
from graders.lsp.editor import Editor
from graders.lsp.solution_file import SolutionFile, VerifiedFix
from graders.practice.file_states import content_of
from graders.practice.fixing import repaired_content
from graders.practice.grading_queue import Purpose, Running
from graders.practice.hints import hints_from
from graders.practice.history.models import EventKind
from graders.practice.job import JobReport
from graders.practice.workspace import relative_path
from graders.record import Result, Verdict
from graders.report.destination import write_report
from graders.terminal.debrief import submission_notice
from graders.terminal.hints import NO_MASTERY, NO_MORE_HINTS
from graders.terminal.result import print_result
from graders.terminal.run_result import print_own_cases, print_runs


class ResultView:
    """The editor's view of one job."""

    def __init__(self, editor: Editor, file: SolutionFile, running: Running) -> None:
        self.file, self.running = file, running
        self._editor = editor
        self._text = decode(content_of(file.path)).text
        self._purpose = running.request.purpose

    def show_verdict(self, result: Result) -> None:
        """Show the verdict and the failing input, while the diagnosis goes on."""
        if self._purpose in (Purpose.SAVE, Purpose.SUBMIT):
            pending = self.running.job.pending
            shown = pending.shown(result) if pending else result
            self.file.fix = None
            self._mark(shown, Marks())
            self._announce(shown)
            if pending and pending.attempt:  # a verdict that was shown counts as a submission
                pending.record(result)
                self._say_time_left(result)

    def show_report(self, report: JobReport) -> None:
        if report.result is None:
            self._show_examples(report)
        elif self._purpose is Purpose.HINT:
            self._keep_fix(report.result)
            show_hint(self._editor, self.file, report.result, self._text)
        elif self._purpose is Purpose.REPORT:
            show_page(self._editor, self.file, report.result)
        else:
            self._show_grading(report.result, report)

    def _show_grading(self, result: Result, report: JobReport) -> None:
        file, job = self.file, self.running.job
        shown = job.pending.shown(result) if job.pending else result
        own_cases = report.run_result._replace(load_error=None)  # the result has that error too
        self._keep_fix(shown if shown.is_diagnosis_withheld else result)
        ran = wording.run_findings(own_cases, file.path, report.case_errors)
        self._mark(shown, Marks(self._text, ran))

        def print_all(console: Console) -> None:
            print_result(console, shown)
            print_own_cases(console, own_cases)

        self._editor.log(wording.plain_text(print_all))
        try:
            if job.pending:
                job.pending.record(result)
        finally:
            if not job.has_shown_verdict:
                self._announce(shown)
        if not job.has_shown_verdict:
            self._say_time_left(result)

    def _say_time_left(self, result: Result) -> None:
        """After a failed submission in a timed attempt, say that the timer goes on."""
        if self.running.attempt and not result.passes():
            if result.verdict is Verdict.NOT_STARTED:
                raise KataError("The file is still the blank stub.", "Nothing was submitted.")
            session = self.file.session
            attempt = session.history.attempts.refreshed(self.running.attempt)
            if attempt.ended_at is None:
                self._editor.say(submission_notice(attempt, session.clock.now()))

    def _show_examples(self, report: JobReport) -> None:
        file, result = self.file, report.run_result
        file.ran = Marks(self._text, wording.run_findings(result, file.path, report.case_errors))
        if is_same_text(file.graded.text, self._text):
            if file.result and not (file.result.passes() or file.result.is_diagnosis_withheld):
                file.ran = Marks()  # the diagnosis of this very code says more
        else:  # the bugs of the last submission stay marked, to be fixed one by one
            bugs = file.graded.findings if file.result and file.result.cases else ()
            file.graded = file.graded._replace(findings=wording.earlier_findings(bugs))
        self._editor.publish(file)
        name = str(relative_path(file.path))
        self._editor.log(wording.plain_text(lambda console: print_runs(console, result, name)))
        has_passed = result.is_right and not result.is_stub
        self._editor.announce("kata/ran", file, wording.run_summary(result), passed=has_passed)

    def _mark(self, shown: Result, own_cases: Marks) -> None:
        file = self.file
        if not is_same_text(file.hints.text, self._text):
            file.hints = Marks()
        file.result, file.ran = shown, own_cases
        file.graded = Marks(self._text, wording.result_findings(shown))
        self._editor.publish(file)

    def _announce(self, shown: Result) -> None:
        summary = wording.result_summary(shown)
        self._editor.announce("kata/graded", self.file, summary, verdict=shown.verdict.value)

    def _keep_fix(self, result: Result) -> None:
        """Keep the fix for the editor's text, if that is still the text that was graded."""
        file, text = self.file, self._editor.buffer(self.file).text
        file.fix = None
        if not is_same_text(text, self._text):
            text = self._text  # an undo can bring it back
        if result.repair:
            with suppress(KataError):  # as when the file's indentation is mixed
                data = repaired_content(file.path, text.encode(errors="replace"), result)
                bugs = sum(finding.has_fix for finding in result.findings)
                file.fix = VerifiedFix(text, data.decode(), bugs)


def show_hint(editor: Editor, file: SolutionFile, result: Result, text: str) -> None:
    """Record the next hint about this result, and show it as a message and on its line."""
    session, kata = file.session, latest_version(file.kata)
    taken = session.take_hint(kata, hints_from(kata, result))
    if taken.is_empty:
        editor.say(NO_MORE_HINTS)
        return
    _warn_of_help(editor, file)
    file.hints = Marks(text, wording.hint_findings(taken))
    editor.publish(file)
    editor.announce_hint(file, "\n".join(finding.title for finding in file.hints.findings))


def record_help(editor: Editor, file: SolutionFile) -> None:
    file.session.record_event(file.kata, EventKind.HINT)
    _warn_of_help(editor, file)


def _warn_of_help(editor: Editor, file: SolutionFile) -> None:
    if file.attempt and file.attempt.can_earn_mastery:
        editor.warn(NO_MASTERY)


def show_page(editor: Editor, file: SolutionFile, result: Result) -> None:
    from graders.report.html import render_report  # Jinja is slow to import

    path = file.session.workspace.make_state_dir() / "report.html"
    write_report(path, render_report([result]))
    editor.show_page(path)
