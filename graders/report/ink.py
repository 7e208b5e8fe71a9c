"""Styled lines as plain strings, for the one screen that cannot wait for rich to be imported."""

import os
import shutil
import sys
from typing import Protocol

import click


class Paper(Protocol):
    @property
    def width(self) -> int: ...

    def write_lines(self, text: str) -> None:
        """Never wraps them, so that a long call can be copied as one line."""


def ink(text: str, style: str) -> str:
    """`style` is any of `bold`, `dim` and a colour, as in rich."""
    words = set(style.split())
    colour = next(iter(words - {"bold", "dim"}), None)
    bold, dim = ("bold" in words or None), ("dim" in words or None)
    return click.style(text, colour, bold=bold, dim=dim) if text and words else text


class StandardOutput:
    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns

    def write_lines(self, text: str) -> None:
        is_able = os.environ.get("FORCE_COLOR") or sys.stdout.isatty()
        is_unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        click.echo(text, file=sys.stdout, color=bool(is_able and not is_unwanted))
