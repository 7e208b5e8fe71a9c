"""`kata explain`: a fault, an approach or a language's notes."""

import click
from click.shell_completion import CompletionItem

from graders.cli.session import find_session


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from graders.topics.index import all_topics, normalised

    items = []
    for topic in all_topics():
        fitting = [it for it in (topic.id, *topic.aliases) if it.startswith(normalised(typed))]
        items += [CompletionItem(name, help=topic.title) for name in fitting[:1]]
    return items


@click.command("explain")
@click.argument("words", nargs=-1, metavar="[ID]", shell_complete=_complete)
@click.option("--full", is_flag=True, help="Show a fault's whole example, not just its fix.")
def command(words: tuple[str, ...], full: bool) -> None:
    """Explain a fault, an approach or a language's traps.

    With no ID, lists the topics. An approach shows a whole solution, and so does --full: in a timed
    attempt at that kata the look is recorded, and the attempt earns no mastery.

    \b
    Examples:
      kata explain visited-on-dequeue
      kata explain two-ended
      kata explain java
    """
    from graders.screens.console import make_console
    from graders.screens.topic import print_index, print_topic
    from graders.topics.index import find_topic, grouped_topics

    if not words:
        print_index(make_console(), grouped_topics())
        return
    topic = find_topic(" ".join(words), full=full)
    remark = _record_look(topic.solves) if topic.solves else None
    print_topic(make_console(), topic)
    if remark:
        click.echo(f"\n{remark}", err=True)


def _record_look(kata: str) -> str | None:
    """Counts as `kata solution` does. Returns what to tell a learner who is being timed."""
    from graders.catalog import find_kata
    from graders.practice.history.facts import EventKind
    from graders.screens.hints import NO_MASTERY
    from graders.screens.history import history_is_optional

    if session := find_session():
        with history_is_optional():
            if session.note(find_kata(kata), EventKind.SOLUTION):
                return NO_MASTERY
    return None
