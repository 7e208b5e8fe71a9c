"""The screen of a timed attempt: a countdown, key commands, and the examples run on each save."""

import time

from rich.text import Text

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.grading.run_inputs import RunResult
from graders.practice.clock import duration_text
from graders.practice.hints import hints_for
from graders.practice.history.models import Attempt, AttemptOutcome, EventKind
from graders.practice.job import Job
from graders.practice.session import PendingGrading, Session, visible_during_attempt
from graders.practice.workspace import relative_path
from graders.record import Result, Verdict
from graders.terminal.debrief import submission_notice, time_left
from graders.terminal.hints import CONFIRM_HINT, print_hints
from graders.terminal.live.countdown import countdown_line
from graders.terminal.live.editor import edit
from graders.terminal.live.saves import SaveWatcher
from graders.terminal.live.screen import TICK_SECONDS, Confirmation, Screen, key_legend
from graders.terminal.result import print_diagnosis, print_verdict
from graders.terminal.run_result import print_save_check
from graders.terminal.statement import print_statement
from graders.text import plural

KEYS = {
    "s": "submit", "e": "edit", "h": "hint", "p": "pause", "t": "task", "g": "give up", "q": "quit",
}  # fmt: skip
_WORDS = {word: key for key, word in KEYS.items()} | {"resume": "p"}
_CONFIRMATIONS = {
    "h": CONFIRM_HINT,
    "p": "A paused attempt does not count toward mastery. Pause anyway?",
}
FOOTER_LINES = 3
_RELOAD_SECONDS = 0.5


class AttemptScreen:
    """Runs a timed attempt interactively.

    It keeps reloading the attempt from the history, so it also reflects `kata grade` and `kata
    hint` in another terminal. A submission is recorded as soon as its verdict is known. Its
    diagnosis can take much longer, so that goes on in the background while the learner works.
    """

    def __init__(self, screen: Screen, session: Session, kata: Kata, attempt: Attempt) -> None:
        self._screen, self._session, self._kata, self._attempt = screen, session, kata, attempt
        self._path = relative_path(session.solution_path(kata))
        self._language = session.language_for(kata)
        self._job: Job | None = None  # the examples, or a submission that has no verdict yet
        self._diagnosing: list[Job] = []
        self._last_submission: Job | None = None
        self._confirmation = Confirmation()
        self._leaving = self._in_overtime = False
        self._reload_at = 0.0
        self._last_check: tuple[str, list[str] | None] = "", None

    def run(self, *, poll: bool = False) -> Attempt:
        """Return the attempt once it has ended, or once the learner leaves the screen."""
        self._language.warm_up()
        paths = [self._path, self._session.workspace.cases_path(self._kata)]
        with SaveWatcher(self._path.parent, paths, poll=poll) as saves:
            try:
                if not self._screen.keyboard.reads_keys:
                    self._list_commands()
                while self._attempt.outcome is AttemptOutcome.RUNNING and not self._leaving:
                    self._tick(saves)
                self._cancel_job()
                self._finish_diagnoses()
            finally:
                self._cancel_job()
                for job in self._diagnosing:
                    job.cancel()
                self._screen.hide_footer()
        return self._attempt

    @property
    def _is_submitting(self) -> bool:
        return self._job is not None and self._job.pending is not None

    @property
    def _keys(self) -> dict[str, str]:
        keys = KEYS | {"p": "resume"} if self._attempt.is_paused else KEYS
        return {
            key: action
            for key, action in keys.items()
            if key != "h" or not self._attempt.mode.is_exam
        }

    def _tick(self, saves: SaveWatcher) -> None:
        self._screen.show_footer(self._footer())
        if not self._is_submitting and saves.take() and self._attempt.may_run:
            self._cancel_job()
            self._job = Job(self._session.workspace, self._kata, None)
        try:
            self._read_input(saves)
            self._check_jobs()
        except EOFError:
            self._leaving = True
        except KataError as error:  # a missing file or a full disk can be fixed while this runs
            self._screen.say(str(error), "red")
        if time.monotonic() >= self._reload_at:
            self._reload()
        self._announce_overtime()

    def _read_input(self, saves: SaveWatcher) -> None:
        keyboard = self._screen.keyboard
        if self._job and self._is_submitting:
            # Piped lines wait. Key presses are discarded, or `ss` would submit twice.
            if not self._job.is_done(TICK_SECONDS) and keyboard.reads_keys:
                keyboard.poll(0)
        elif self._diagnosing and not keyboard.reads_keys:  # keep piped output in order
            self._diagnosing[0].is_done(TICK_SECONDS)
        elif typed := keyboard.poll(TICK_SECONDS):
            self._reload()
            if self._attempt.outcome is AttemptOutcome.RUNNING:
                self._on_key(_WORDS.get(typed.lower(), typed.lower()), saves)

    def _on_key(self, key: str, saves: SaveWatcher) -> None:
        """Run a key's command, asking first if pressing it by accident would harm the attempt."""
        if self._confirmation.prompt:
            self._run_command(self._confirmation.resolve(key), saves)
        elif self._screen.keyboard.reads_keys and (question := self._confirmation_for(key)):
            self._confirmation.ask(key, question)
        else:
            self._run_command(key, saves)

    def _confirmation_for(self, key: str) -> str:
        if key == "g":
            return "Give up this attempt?"
        if key == "s" and not self._attempt.may_run:
            return "You can submit only once. Submit now?"
        is_costly = key in self._keys and key in _CONFIRMATIONS and self._attempt.can_earn_mastery
        return _CONFIRMATIONS[key] if is_costly else ""

    def _run_command(self, key: str, saves: SaveWatcher) -> None:
        if key == "s":
            self._cancel_job()
            saves.take()
            self._resume()
            pending = self._session.begin_grading(self._kata, "practice", self._attempt)
            self._job = self._last_submission = Job(self._session.workspace, self._kata, pending)
        elif key == "e" and self._screen.keyboard.reads_keys:
            self._resume()
            self._edit()
        elif key == "h":
            self._session.refuse_in_an_exam(self._kata)
            self._screen.show_footer(Text("\nReading your code…", "dim"))
            self._screen.keyboard.release()
            hints = hints_for(self._kata, self._path, self._attempt.seed)
            self._screen.say()
            print_hints(self._screen.console, self._session.take_hint(self._kata, hints))
            self._reload()
        elif key == "p":
            self._toggle_pause()
        elif key == "t":
            print_statement(
                self._screen.console, self._kata, self._language, lines_to_spare=FOOTER_LINES
            )
        elif key == "g":
            self._give_up()
        elif key == "q":
            self._leaving = True
        elif not self._screen.keyboard.reads_keys:
            self._list_commands()

    def _check_jobs(self) -> None:
        job = self._job
        if job and job.pending and (verdict := job.take_verdict()):
            self._job = None
            self._diagnosing.append(job)
            self._submit(job.pending, verdict)
        elif job and job.is_done():
            self._report(job)
        for job in self._diagnosing[:]:
            if job.is_done():
                self._report_diagnosis(job)

    def _finish_diagnoses(self) -> None:
        """Wait for the diagnoses that are still running, because the summary lists their bugs."""
        self._screen.keyboard.release()
        while self._diagnosing:
            self._screen.show_footer(Text("\nFinishing the diagnosis…", "dim"))
            self._report_diagnosis(self._diagnosing[0])
        self._reload()

    def _report(self, job: Job) -> None:
        """Show a run of the examples, or a submission whose verdict came with its diagnosis."""
        self._job = None
        (result, run_result, case_errors), now = job.report(), self._session.clock.now()
        if result is None or job.pending is None:
            if self._has_changed(run_result):
                when = duration_text(self._attempt.seconds(now))
                submit = "Press s to submit."
                print_save_check(self._screen.console, run_result, when, submit, str(self._path))
            for error in case_errors:
                self._screen.say(error, "yellow")
        elif result.verdict is Verdict.NOT_STARTED:
            self._screen.say(
                f"{self._path} is still the blank stub. Did you save the file?", "yellow"
            )
        else:
            self._submit(job.pending, result)
            self._show_diagnosis(job.pending, result)
        self._warm_up()

    def _submit(self, pending: PendingGrading, result: Result) -> None:
        """Show and record a verdict. A pass stops the timer."""
        self._screen.say()
        shown = result if result.passes() else visible_during_attempt(result, self._attempt.mode)
        print_verdict(self._screen.console, shown)
        pending.record(result)
        self._last_check = result.source, None
        self._reload()
        if self._attempt.mode.is_exam and not result.passes():  # nothing more will be shown
            print_diagnosis(self._screen.console, shown)
            self._print_notice()

    def _report_diagnosis(self, job: Job) -> None:
        job.is_done(None)
        self._diagnosing.remove(job)
        result = job.report().result
        assert job.pending and result
        if job is self._last_submission:
            self._show_diagnosis(job.pending, result)
        job.pending.record(result)
        self._warm_up()

    def _show_diagnosis(self, pending: PendingGrading, result: Result) -> None:
        if result.passes() or not self._attempt.mode.is_exam:
            print_diagnosis(self._screen.console, pending.shown(result))
            self._print_notice()

    def _print_notice(self) -> None:
        if self._attempt.outcome is AttemptOutcome.RUNNING:
            self._screen.say(submission_notice(self._attempt, self._session.clock.now()), "yellow")

    def _warm_up(self) -> None:
        if self._attempt.outcome is AttemptOutcome.RUNNING:
            self._language.warm_up()

    def _has_changed(self, run_result: RunResult) -> bool:
        """Return whether the code or the cases differ from the last run.

        One save can be seen twice if the editor truncates the file first. Compare what was run,
        because the file may have changed again.
        """
        if run_result.load_error and run_result.load_error.id == "empty-file":
            return False
        calls = [run.call.call for run in run_result.runs]
        (source, earlier), self._last_check = self._last_check, (run_result.source, calls)
        return not run_result.source or run_result.source != source or earlier not in (None, calls)

    def _edit(self) -> None:
        self._screen.release_terminal()
        edit(self._path)

    def _toggle_pause(self) -> None:
        if self._attempt.is_paused:
            self._resume()
        else:
            self._record_event(EventKind.PAUSE)
            self._screen.say("Paused. Press p to resume.", "yellow")

    def _resume(self) -> None:
        if self._attempt.is_paused:
            self._record_event(EventKind.RESUME)
            self._screen.say("Resumed.", "dim")

    def _give_up(self) -> None:
        self._attempt = self._session.history.attempts.abandon(
            self._attempt, self._session.clock.now()
        )

    def _record_event(self, kind: EventKind) -> None:
        self._session.record_event(self._kata, kind)
        self._reload()

    def _reload(self) -> None:
        self._reload_at = time.monotonic() + _RELOAD_SECONDS
        self._attempt = self._session.history.attempts.refreshed(self._attempt)

    def _announce_overtime(self) -> None:
        over = self._attempt.seconds(self._session.clock.now()) > self._attempt.countdown
        if over and not self._in_overtime and self._attempt.outcome is AttemptOutcome.RUNNING:
            self._in_overtime = True
            self._screen.console.bell()
            self._screen.say(
                "Time is up. You can still finish: the timer keeps counting.", "yellow"
            )

    def _cancel_job(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _list_commands(self) -> None:
        words = ", ".join(word for word in self._keys.values() if word != "edit")
        left = time_left(self._attempt, self._session.clock.now())
        self._screen.say(f"{left}. Type one command per line: {words}.")
        if self._attempt.can_earn_mastery:
            self._screen.say(
                "If you get help or pause, this attempt does not count toward mastery."
            )

    def _footer(self) -> Text:
        now, width = self._session.clock.now(), self._screen.console.width - 1
        clock = countdown_line(self._attempt, now, self._status(), width)
        keys = self._confirmation.prompt or key_legend(self._keys)
        return Text("\n").join([Text(), clock, keys + Text(" ")])

    def _status(self) -> str:
        attempt = self._attempt
        if self._job:
            stage = "" if attempt.mode.is_exam else self._job.stage
            return f"grading… {stage}" if self._is_submitting else "running the examples…"
        if attempt.is_paused:
            return "paused"
        if self._diagnosing and not attempt.mode.is_exam:
            return f"{self._diagnosing[-1].stage}…"
        if attempt.submissions or attempt.disqualifiers:
            subject = "not counted for mastery" if attempt.disqualifiers else self._kata.name
            return f"{subject} · {plural(attempt.submissions, 'submission')}"
        return str(self._path)
