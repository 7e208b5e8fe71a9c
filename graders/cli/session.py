"""What the workspace commands share: the clock, the session and a few options."""

import math

import click

from graders.catalog.base.kata import Kata
from graders.languages.base import Language
from graders.languages.names import DEFAULT, SUFFIXES, typed_language
from graders.languages.registry import language
from graders.practice.clock import Clock
from graders.practice.session import Session
from graders.practice.workspace import find_workspace, require_workspace

_LANGUAGE = "kata.language"


def current_clock() -> Clock:
    """Return the clock. Tests supply their own as the `obj` of the command group."""
    return click.get_current_context().ensure_object(Clock)


def chosen_language() -> str | None:
    """Return the value of --language, or None."""
    chosen: str | None = click.get_current_context().meta.get(_LANGUAGE)
    return chosen


def find_session() -> Session | None:
    """Return a session for the current workspace, or None outside a workspace."""
    workspace = find_workspace()
    return (
        Session(workspace.with_language(chosen_language()), current_clock()) if workspace else None
    )


def require_session() -> Session:
    """Return a session for the current workspace. Raise KataError outside a workspace."""
    return Session(require_workspace().with_language(chosen_language()), current_clock())


def language_for(kata: Kata) -> Language:
    """Return the language in which to show a kata. This also works outside a workspace."""
    if session := find_session():
        return session.language_for(kata)
    chosen = language(chosen_language() or DEFAULT)
    return chosen if chosen.supports(kata) else language(DEFAULT)


def _reject_nan(_: click.Context, __: click.Parameter, minutes: float | None) -> float | None:
    if minutes is not None and math.isnan(minutes):  # FloatRange accepts nan
        raise click.BadParameter("nan is not a number of minutes.")
    return minutes


class _LanguageChoice(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return typed_language(str(choice))


def _choose_language(ctx: click.Context, _: click.Parameter, name: str | None) -> None:
    ctx.meta[_LANGUAGE] = name


language_option = click.option(
    "--language",
    type=_LanguageChoice(list(SUFFIXES)),
    metavar="LANG",
    expose_value=False,
    callback=_choose_language,
    help=f"The language to use: {', '.join(SUFFIXES)}.",
)
minutes_option = click.option(
    "--minutes",
    type=click.FloatRange(0, 1440, min_open=True),
    metavar="M",
    callback=_reject_nan,
    help="Set the timer to M minutes, instead of the kata's target time. The time limit for "
    "mastery does not change.",
)
poll_option = click.option(
    "--poll", is_flag=True, help="Detect saves by polling only, without file system events."
)
