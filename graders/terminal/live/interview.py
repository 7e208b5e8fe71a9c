"""Runs a mock interview, from its first question to its scorecard."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.practice.history.attempts import already_running
from graders.practice.history.models import Attempt, AttemptOutcome, Mode, Sitting
from graders.practice.mocks import MockInterview, draw_problem, require_script
from graders.practice.plan.tasks import MOCK_MINUTES, MOCK_RESUMABLE_SECONDS, SHORT_MOCK_MINUTES
from graders.practice.questions.kinds import OpenQuestion
from graders.practice.questions.problems import APPROACH_PROMPT
from graders.practice.questions.topics import APPROACH, CLARIFY, COMPLEXITY, RECOGNISE, TRADEOFF
from graders.practice.session import AttemptOptions, Session
from graders.terminal.layout import section
from graders.terminal.live import timed
from graders.terminal.live.examiner import Examiner
from graders.terminal.live.language_choice import choose_language
from graders.terminal.live.prompts import read_line
from graders.terminal.live.scorecard import Score, print_scorecard, score_coding
from graders.terminal.live.screen import Screen

_HOW_TO_GO_ON = "Run `kata interview` to continue, or add `--discard` to drop it."


class InterviewOptions(NamedTuple):
    kata: Kata | None = None  # None to pick one automatically
    minutes: float | None = None  # for the first problem
    is_short: bool = False
    is_new: bool = False  # do not resume an interrupted interview
    poll: bool = False
    may_run: bool = True


class Interview:
    def __init__(
        self, screen: Screen, session: Session, random: Random, options: InterviewOptions
    ) -> None:
        self._screen, self._session, self._options = screen, session, options
        sitting = self._resume() or self._begin(random)
        self._session = session = session.with_language(sitting.language)
        self._mock = MockInterview(session, sitting, random, is_short=options.is_short)
        self._examiner = Examiner(screen, session, sitting)

    def run(self) -> bool:
        """Run the interview. Return whether it was finished and every part passed."""
        try:
            scores = self._run_parts()
        except EOFError:
            self._examiner.report_end_of_input(f"Stopped. {_HOW_TO_GO_ON}")
            return False
        except KeyboardInterrupt:
            if not self._session.history.attempts.running():
                self._screen.hide_footer()
                self._screen.say(f"\n{_HOW_TO_GO_ON}", "yellow")
            raise
        if scores:
            self._session.history.answers.finish_sitting(
                self._mock.sitting, self._session.clock.now()
            )
            print_scorecard(self._screen.console, scores)
        return bool(scores) and all(score.passed for score in scores)

    def _run_parts(self) -> list[Score]:
        """Run the remaining parts and return all scores, or none if an attempt is left running."""
        mock, examiner, questions = self._mock, self._examiner, self._mock.questions
        approach = [
            replace(question, prompt=APPROACH_PROMPT)
            for question in questions[APPROACH.name]
            if isinstance(question, OpenQuestion)
        ]
        examiner.ask_round(RECOGNISE, questions[RECOGNISE.name])
        examiner.ask_round(CLARIFY, questions[CLARIFY.name], score_now=False)
        examiner.ask_round(APPROACH, approach, score_now=False)
        start = AttemptOptions(Mode.EXAM, self._options.minutes, mock.sitting.id)
        coding = self._code("Coding", mock.kata, start, "Have your editor ready.")
        if coding.outcome is AttemptOutcome.RUNNING:
            return []

        if not (mock.follow_up and mock.attempt_at(mock.follow_up)):
            self._wait("Press Enter for questions about your solution:")
        for topic in (COMPLEXITY, TRADEOFF):
            examiner.ask_round(topic, questions[topic.name])
        if not examiner.scores([CLARIFY]):
            self._wait("Press Enter to review your earlier answers:")
        examiner.ask_round(CLARIFY, questions[CLARIFY.name])
        examiner.ask_round(APPROACH, approach)
        scores = [
            *examiner.scores([RECOGNISE, CLARIFY, APPROACH]),
            score_coding("Coding", coding),
            *examiner.scores([COMPLEXITY, TRADEOFF]),
        ]
        if mock.follow_up is None or coding.outcome is not AttemptOutcome.SOLVED:
            return scores
        words = f'The interviewer says: "{mock.script.follow_ups[mock.follow_up.name]}"'
        second = self._code("Follow-up", mock.follow_up, mock.follow_up_start(), words)
        if second.outcome is AttemptOutcome.RUNNING:
            return []
        return [*scores, score_coding("Follow-up", second)]

    def _code(self, title: str, kata: Kata, start: AttemptOptions, introduction: str) -> Attempt:
        screen, session = self._screen, self._mock.session_after_coding()
        attempt = self._mock.attempt_at(kata)
        if attempt and attempt.outcome is not AttemptOutcome.RUNNING:
            return attempt
        screen.console.print(section(title))
        if attempt:
            attempt = timed.resume(screen.console, session, kata, attempt)
        else:
            screen.say(introduction)
            self._wait("Press Enter to start the timer:")
            screen.keyboard.release()
            attempt = timed.start(screen.console, session, kata, start)
        return timed.work(screen, session, kata, attempt, poll=self._options.poll)

    def _wait(self, prompt: str) -> None:
        if self._screen.keyboard.reads_keys:
            read_line(self._screen, prompt)

    def _resume(self) -> Sitting | None:
        """Return the recently interrupted interview, unless the options ask for another."""
        history, options = self._session.history, self._options
        running = history.attempts.running()
        latest = next(reversed(history.answers.interviews()), None)
        if latest is None or options.is_new or (options.kata and options.kata.name != latest.kata):
            latest = None
        if running and (latest is None or running.sitting_id != latest.id):
            raise already_running(running)
        if latest is None or not latest.is_unfinished:
            return None
        ends = [attempt.ended_at or 0 for attempt in history.attempts.in_sitting(latest.id)]
        idle_seconds = self._session.clock.now() - max([latest.started_at, *ends])
        if not running and idle_seconds >= MOCK_RESUMABLE_SECONDS:
            return None
        self._screen.say("Resuming your interview. To start over, add `--new`.", "bold")
        if latest.may_run and not options.may_run:
            self._screen.say("--no-run is ignored: the interview has already started.", "yellow")
        if chosen := self._session.workspace.language:
            return history.answers.set_language(latest, chosen)
        return latest

    def _begin(self, random: Random) -> Sitting:
        options, is_short = self._options, self._options.is_short
        if options.kata:
            require_script(options.kata)
        language = choose_language(self._screen, self._session)
        session = self._session.with_language(language)
        kata = options.kata or draw_problem(session, random, is_short=is_short)
        sitting = session.history.answers.begin_sitting(
            "interview", session.clock.now(), kata.name, language=language, may_run=options.may_run
        )
        minutes = SHORT_MOCK_MINUTES if is_short else MOCK_MINUTES
        self._screen.say(f"Mock interview: about {minutes} minutes", "bold")
        parts = "one problem" if is_short else "warm-up questions, one problem and a follow-up"
        self._screen.say(
            f"You get {parts}. Ask clarifying questions, explain your approach, and then write "
            "the code. Press Ctrl-C to stop, and run `kata interview` to continue."
        )
        return sitting
