"""The rich console that every command prints through."""

from rich.console import Console


def make_console(*, stderr: bool = False) -> Console:
    """Markup, emoji codes and highlighting are off, so a string is only ever text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
