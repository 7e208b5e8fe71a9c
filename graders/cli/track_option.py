"""The `--track` option of `kata plan` and `kata list`."""

from collections.abc import Callable
from typing import Any

import click

from graders.practice.tracks import Track


def track_option(purpose: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    names = [track.value for track in Track]
    return click.option(
        "--track",
        type=click.Choice(names, case_sensitive=False),
        metavar="NAME",
        callback=lambda _context, _option, name: name and Track(name),
        help=f"{purpose}: {', '.join(names)}.",
    )
