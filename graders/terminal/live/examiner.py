"""Asks the questions of a quiz or interview, and saves each reply so that it can be resumed."""

from collections.abc import Sequence

from graders.errors import KataError
from graders.practice.clock import duration_text
from graders.practice.history.models import QuizAnswer, QuizReply, Sitting
from graders.practice.questions.kinds import Question
from graders.practice.questions.topics import QuizTopic
from graders.practice.session import Session
from graders.terminal.layout import labeled_rows, section
from graders.terminal.live.asking import ask
from graders.terminal.live.prompts import Stopwatch
from graders.terminal.live.scorecard import Score, score_topic
from graders.terminal.live.scoring import score_reply
from graders.terminal.live.screen import Screen


class Examiner:
    """Asks, scores and records the questions of one quiz or interview."""

    def __init__(self, screen: Screen, session: Session, sitting: Sitting) -> None:
        self._screen, self._clock, self._sitting = screen, session.clock, sitting
        self._log = session.history.answers
        self._has_reply = False

    def ask_round(
        self, topic: QuizTopic, drawn: Sequence[Question], *, score_now: bool = True
    ) -> None:
        """Ask a topic's remaining questions. Raise EOFError if the input ends.

        With `score_now=False`, only save the replies. A later call scores them.
        """
        done = {answer.question for answer in self._log.in_sitting(self._sitting)}
        for number, question in enumerate(drawn, 1):
            if question.id in done:
                continue
            title = topic.title + (f" {number} of {len(drawn)}" if len(drawn) > 1 else "")
            reply = self._log.saved_reply(self._sitting, question.id)
            if isinstance(reply, str):
                reply = self._take_reply(title, question, reply)
            elif score_now:
                self._screen.console.print(section(title))
                self._screen.console.print(
                    labeled_rows([("You said", reply.typed or "(nothing typed)")])
                )
            if score_now:
                points = score_reply(self._screen, question, reply)
                asked = self._sitting.id, self._clock.now(), topic.name, question.id
                self._log.add(QuizAnswer._make((*asked, *reply, question.limit, *points)))

    def scores(self, topics: Sequence[QuizTopic]) -> list[Score]:
        answers = self._log.in_sitting(self._sitting)
        return [score for topic in topics if (score := score_topic(topic, answers))]

    def report_end_of_input(self, message: str) -> None:
        """Print `message`, or raise KataError if the input ended before any answer."""
        self._screen.hide_footer()
        if not (self._has_reply or self._log.in_sitting(self._sitting)):
            raise KataError(
                "The input ended before the first answer.",
                "Run this in a terminal, or pipe in one answer per line.",
            )
        self._screen.say(f"\n{message}", "yellow")

    def _take_reply(self, title: str, question: Question, so_far: str) -> QuizReply:
        def keep(typed: str, seconds: float | None = None) -> None:
            self._log.save_reply(self._sitting, question.id, typed, seconds)
            self._has_reply = True

        self._screen.console.print(section(f"{title} · {duration_text(question.limit)}"))
        shown_at = self._log.first_shown(self._sitting, question.id, self._clock.now())
        stopwatch = Stopwatch(self._clock, question.limit, shown_at)
        reply = QuizReply(ask(self._screen, question, stopwatch, so_far, keep), stopwatch.seconds)
        keep(*reply)
        return reply
