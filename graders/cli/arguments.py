"""Arguments and options that several commands share."""

import sys
from typing import Any

import click
from click.shell_completion import CompletionItem

from graders.catalog import all_katas, find_kata, lookup, normalized_name, own_problem
from graders.catalog.base.kata import Kata
from graders.decoding import decode
from graders.errors import KataError
from graders.practice.session import Session


def input_text(typed: str) -> str:
    """Return the text of an `--input`, reading standard input if it is "-"."""
    if typed != "-":
        return typed
    if sys.stdin is None:
        raise KataError("Standard input is closed.", "Pass the text directly: --input TEXT.")
    return decode(sys.stdin.buffer.read()).text


def kata_named(text: str) -> Kata:
    """Return the kata that was typed. If an own problem has a kata's name, that is an error."""
    return own_problem(text) or find_kata(text)


def recorded_name(text: str, session: Session) -> str:
    """Return a kata's name, even if it is an own problem of which only the history is left."""
    name, history = normalized_name(text), session.history
    is_gone = not lookup(text) and (history.submissions.of(name) or history.notes.on(name))
    return name if is_gone else find_kata(text).name


def complete_kata(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    """Return the kata names that start with what was typed, for tab completion."""
    return [
        CompletionItem(kata.name, help=kata.title)
        for kata in all_katas()
        if kata.name.startswith(typed)
    ]


def complete_target(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    """Complete a kata name, or let the shell complete a file name if no kata matches."""
    return complete_kata(ctx, param, typed) or [CompletionItem(typed, type="file")]


class KataType(click.ParamType):  # type: ignore[type-arg, unused-ignore]  # generic in newer click
    """An argument that names a kata, by its name or its LeetCode number."""

    name = "kata"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return kata_named(value) if isinstance(value, str) else value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return complete_kata(ctx, param, incomplete)


KATA = KataType()

name_argument = click.argument(
    "name", metavar="[KATA]", required=False, shell_complete=complete_kata
)
target_argument = click.argument("target", metavar="KATA|FILE", shell_complete=complete_target)
targets_argument = click.argument(
    "names", metavar="[KATA|FILE]...", nargs=-1, shell_complete=complete_target
)
kata_option = click.option(
    "--kata", type=KATA, help="The kata that FILE solves. By default, the function name decides."
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help="The random seed of the hidden tests. The default is 0."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
