"""`kata explain`: a lesson on a bug, an approach or a language."""

import click
from click.shell_completion import CompletionItem

from graders.catalog import find_kata
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import find_session
from graders.practice.history.models import EventKind
from graders.terminal.console import make_console
from graders.terminal.history import history_is_optional
from graders.terminal.layout import labeled_rows, section
from graders.terminal.log import location_text
from graders.terminal.topic import print_index, print_topic
from graders.topics.index import all_topics, find_topic, grouped_topics, normalize_name


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    items = []
    for topic in all_topics():
        matches = [
            name for name in (topic.id, *topic.aliases) if name.startswith(normalize_name(typed))
        ]
        items += [CompletionItem(name, help=topic.title) for name in matches[:1]]
    return items


@click.command("explain")
@click.argument("words", nargs=-1, metavar="[ID]", shell_complete=_complete)
@click.option("--full", is_flag=True, help="Show the whole example program, not only the fix.")
def command(words: tuple[str, ...], full: bool) -> None:
    """Explain a bug, an algorithm, or a language's pitfalls.

    With no ID, lists the topics. The page for an approach or algorithm shows a whole solution, and
    so does --full. If you view one during a timed attempt at that kata, the attempt does not count
    for mastery.

    \b
    Examples:
      kata explain visited-on-dequeue
      kata explain union-find
      kata explain java
    """
    if not words:
        print_index(make_console(), grouped_topics())
        return
    topic = find_topic(" ".join(words), full=full)
    if topic.solves:
        HelpRecorder(find_kata(topic.solves)).record(EventKind.SOLUTION)
    print_topic(make_console(), topic)
    _print_own_lines(topic.id)


def _print_own_lines(bug_id: str) -> None:
    """Print the lines of past submissions that had this bug."""
    if session := find_session():
        with history_is_optional():
            if locations := session.history.gradings.locations_of(bug_id):
                rows = labeled_rows(("", location_text(location, 72)) for location in locations)
                make_console().print(section("In your own code", rows))
