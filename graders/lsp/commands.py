"""The commands that lenses and code actions run. Each acts on one solution."""

from collections.abc import Callable

from graders.decoding import decode
from graders.errors import KataError
from graders.lsp.buffer import is_same_text
from graders.lsp.controller import Controller
from graders.lsp.results import record_help, show_hint, show_page
from graders.lsp.solution_file import SolutionFile
from graders.practice.clock import duration_text
from graders.practice.file_states import content_of
from graders.practice.grading_queue import Purpose
from graders.practice.history.models import EventKind
from graders.practice.session import AttemptOptions

RUN_EXAMPLES, SUBMIT, OPEN_REPORT = "kata.runExamples", "kata.submit", "kata.openReport"
START_TIMER, GIVE_UP = "kata.startTimer", "kata.giveUp"
HINT, APPLY_FIX = "kata.hint", "kata.applyFix"


async def execute(controller: Controller, name: str, uri: str | None) -> None:
    """Run a command on a file, by default the one that was last opened or saved."""
    uri = uri or next((file.uri for file in reversed(controller.open_files())), None)
    file = controller.find(uri) if uri else None
    if file is None:
        raise KataError("This is not a kata's file.", "Open one in your workspace's katas/ folder.")
    if name == START_TIMER:  # before the check below, since the file can change meanwhile
        await controller.set_up_language(file)
    if name not in (GIVE_UP, APPLY_FIX) and controller.editor.is_open(file):
        saved = decode(content_of(file.path)).text
        if not is_same_text(controller.editor.buffer(file).text, saved):
            raise KataError(f"{file.path.name} differs from the saved file.", "Save it first.")
    COMMANDS[name](controller, file)
    controller.refresh_attempts()


def _run_examples(controller: Controller, file: SolutionFile) -> None:
    controller.run(file, Purpose.EXAMPLES)


def _submit(controller: Controller, file: SolutionFile) -> None:
    if not file.can_be_submitted:
        raise KataError(
            f"Your timed attempt at {file.kata.name} is in another file.", "Submit that one."
        )
    if file.attempt and file.attempt.is_paused:
        file.session.record_event(file.kata, EventKind.RESUME)
    controller.run(file, Purpose.SUBMIT)


def _hint(controller: Controller, file: SolutionFile) -> None:
    file.session.refuse_in_an_exam(file.kata)
    is_current = is_same_text(file.graded.text, controller.editor.buffer(file).text)
    has_hints = file.result and any(finding.has_fix for finding in file.result.findings)
    if file.result and is_current and has_hints and not file.hints.findings:
        show_hint(controller.editor, file, file.result, file.graded.text)
    else:
        controller.run(file, Purpose.HINT)


def _apply_fix(controller: Controller, file: SolutionFile) -> None:
    """Count the fix as help, and only then send it, so that no preview shows it for free."""
    file.session.refuse_in_an_exam(file.kata)
    editor = controller.editor
    if file.fix is None or file.fix.before != editor.buffer(file).text:
        raise KataError(
            "The code has changed since the fix was found, so the fix was not applied.",
            "Submit it to look for a new one.",
        )
    if file.attempt:
        record_help(editor, file)
    editor.apply(editor.edit_to(file, file.fix.after))


def _open_report(controller: Controller, file: SolutionFile) -> None:
    """Open a report. In a timed attempt it is the last submission's, as no test may run for it."""
    file.session.refuse_in_an_exam(file.kata)
    if file.attempt is None:
        controller.run(file, Purpose.REPORT)
    elif file.result:
        show_page(controller.editor, file, file.result)
    else:
        raise KataError("In a timed attempt, the report is about a submission.", "Submit first.")


def _start_timer(controller: Controller, file: SolutionFile) -> None:
    if file.is_a_copy:
        own = file.session.solution_path(file.kata).name
        raise KataError(f"A timed attempt is written in {own}.", "Start the timer there.")
    file.kata.require_tests()
    attempt, kept = file.session.begin_attempt(file.kata, AttemptOptions())
    time = f"You have {duration_text(attempt.countdown)}."
    controller.editor.say(f"{time} Your old code is kept: see `kata saved`." if kept else time)
    if kept:
        controller.editor.log(kept.notice)


def _give_up(controller: Controller, file: SolutionFile) -> None:
    if file.attempt is None:
        raise KataError(f"No attempt at {file.kata.name} is running.", "Start the timer first.")
    file.session.history.attempts.abandon(file.attempt, file.session.clock.now())


COMMANDS: dict[str, Callable[[Controller, SolutionFile], None]] = {
    RUN_EXAMPLES: _run_examples,
    SUBMIT: _submit,
    HINT: _hint,
    APPLY_FIX: _apply_fix,
    OPEN_REPORT: _open_report,
    START_TIMER: _start_timer,
    GIVE_UP: _give_up,
}
