"""`kata lsp`: a language server, which shows findings in an editor."""

import os
import sys
from typing import BinaryIO

import click

from graders.errors import KataError


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # many clients pass it
def command() -> None:
    """Run a language server, to see findings in your editor.

    Your editor starts this, and talks to it on standard input and output. Saving a file in katas/
    then grades it, and marks the lines with bugs. docs/editors.md has the settings for VS Code,
    Neovim and Helix.

    \b
    Example, in the editor's settings:
      kata lsp
    """
    if sys.stdin.isatty():
        raise KataError(
            "`kata lsp` is for an editor to start: see docs/editors.md.",
            "To grade each save in this terminal, run `kata watch`.",
        )
    from graders.lsp.server import serve  # `kata --help` imports this module, and pygls is slow

    serve(*_take_standard_streams())


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Return private copies of stdin and stdout, which no print or child process can disturb."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123 - a device
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return reader, writer
