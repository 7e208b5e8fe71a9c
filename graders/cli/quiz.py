"""`kata quiz`: the spoken questions of an interview, timed."""

import sys
from random import Random

import click

from graders.cli.session import require_session
from graders.practice.questions.topics import TOPICS


class TopicChoice(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return "recognise" if choice == "recognize" else super().normalize_choice(choice, ctx)


@click.command("quiz")
@click.argument("names", metavar="[TOPIC]...", nargs=-1, type=TopicChoice(list(TOPICS)))
@click.option("--count", type=click.IntRange(1), metavar="N", help="Ask up to N per topic.")
@click.option("--seed", type=int, metavar="N", help="Fix the choice of questions.")
def command(names: tuple[str, ...], count: int | None, seed: int | None) -> None:
    """Answer an interview's spoken questions, timed.

    Topics are recognise, clarify, approach, complexity, tradeoff, follow-ups and languages; the
    default is a round of each. You check free prose yourself, against key points shown afterwards.
    Without a terminal, each line of input is an answer.

    \b
    Examples:
      kata quiz
      kata quiz recognise --count 10
    """
    from graders.screens.live.screen import open_screen
    from graders.screens.live.sittings import run_quiz

    session = require_session()
    topics = [topic for name, topic in TOPICS.items() if name in names or not names]
    if count:
        topics = [topic._replace(size=count) for topic in topics]
    with open_screen() as screen:
        passed = run_quiz(screen, session, topics, Random(seed))
    sys.exit(0 if passed else 1)
