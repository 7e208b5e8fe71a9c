"""`kata quiz`: timed practice of the questions that an interviewer asks."""

import sys
from random import Random

import click

from graders.cli.session import require_session
from graders.practice.curriculum import has_topic
from graders.practice.questions.follow_ups import LANGUAGE_QUESTIONS
from graders.practice.questions.on_track import on_track
from graders.practice.questions.topics import TOPICS, in_languages
from graders.terminal.live.quiz import run_quiz
from graders.terminal.live.screen import open_screen


class TopicChoice(click.Choice[str]):
    """A quiz topic, which also accepts the American spelling of `recognise`."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return "recognise" if choice == "recognize" else super().normalize_choice(choice, ctx)


@click.command("quiz")
@click.argument("names", metavar="[TOPIC]...", nargs=-1, type=TopicChoice(list(TOPICS)))
@click.option(
    "--count", type=click.IntRange(1), metavar="N", help="Ask up to N questions per topic."
)
@click.option("--seed", type=int, metavar="N", help="The random seed that picks the questions.")
@click.option(
    "--language",
    "languages",
    multiple=True,
    metavar="LANG",
    type=click.Choice([*LANGUAGE_QUESTIONS, "typescript"]),
    help="Ask about this language. By default, those that you have used.",
)
def command(
    names: tuple[str, ...], languages: tuple[str, ...], count: int | None, seed: int | None
) -> None:
    """Answer the questions that interviewers ask, with a timer.

    By default you get one round of each topic on your track. After an open question, you compare
    your answer with a list of key points. Questions that you missed before come first. Without a
    terminal, each line of input is one answer.

    \b
    Topics:
      recognize, clarify, approach, complexity, tradeoff, follow-ups, languages

    \b
    Examples:
      kata quiz
      kata quiz recognize --count 10
    """
    session = require_session()
    languages_used = languages or session.history.gradings.languages() or ["python"]
    track = session.history.settings.track()
    topics = [
        in_languages(on_track(topic, track), languages_used)
        for name, topic in TOPICS.items()
        if name in names or (not names and has_topic(track, name))
    ]
    if count:
        topics = [topic._replace(size=count) for topic in topics]
    with open_screen() as screen:
        passed = run_quiz(screen, session, topics, Random(seed))
    sys.exit(0 if passed else 1)
