"""Arguments that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.shell_completion import CompletionItem

from graders.errors import KataError

if TYPE_CHECKING:
    from graders.catalog.base.kata import Kata


def complete_kata(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from graders.catalog import all_katas

    return [
        CompletionItem(it.name, help=it.title) for it in all_katas() if it.name.startswith(typed)
    ]


def complete_target(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    return complete_kata(ctx, param, typed) or [CompletionItem(typed, type="file")]


class KataType(click.ParamType):  # type: ignore[type-arg, unused-ignore]  # generic in newer click
    name = "kata"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from graders.catalog import find_kata

        return find_kata(value) if isinstance(value, str) else value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return complete_kata(ctx, param, incomplete)


KATA = KataType()


class Target(NamedTuple):
    path: Path
    kata: "Kata | None"  # None leaves it to the file's function


def names_a_file(text: str) -> bool:
    from graders.catalog import lookup

    path = Path(text)
    return bool(path.suffix) or len(path.parts) > 1 or (path.exists() and not lookup(text))


def resolve_target(text: str, kata: "Kata | None") -> Target:
    """A file, or a kata's file in the workspace."""
    from graders.catalog import find_kata, lookup
    from graders.practice.workspace import nearby, require_workspace

    path = Path(text).expanduser() if text.startswith("~/") else Path(text)
    if names_a_file(text):
        if not path.exists():
            meant = lookup(path.stem)
            guess = f"use the kata's name, {meant.name}" if meant else "see `kata list`"
            raise KataError(f"There is no file {text}.", f"Check the path, or {guess}.")
        if not path.is_file():
            raise KataError(
                f"{text} is not a file.", "Name a .py file, or a kata from `kata list`."
            )
        is_kata_file = path.resolve().parent.name == "katas"
        return Target(path, kata or (lookup(path.stem) if is_kata_file else None))
    named = find_kata(text)
    path = require_workspace().solution_path(named)
    if not path.is_file():
        raise KataError(f"There is no file {path}.", f"`kata reset {named.name}` writes its stub.")
    return Target(nearby(path), kata or named)
