"""`kata progress`: mastery, times, recurring bugs and due reviews."""

import json
from pathlib import Path

import click

from graders.cli.arguments import json_option
from graders.cli.session import require_session
from graders.practice.plan.next_step import next_step
from graders.practice.progress import load_progress
from graders.report.destination import check_destination, write_report
from graders.report.progress_json import progress_document
from graders.terminal.console import make_console, say
from graders.terminal.progress import print_progress


@click.command("progress")
@json_option
@click.option(
    "--html",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="PATH",
    help="Also write an HTML page, with charts of your times.",
)
def command(as_json: bool, page: Path | None) -> None:
    """Show your mastery, recurring bugs and due reviews.

    \b
    Example:
      kata progress --html progress.html
    """
    session = require_session()
    if page:
        check_destination(page)
    progress = load_progress(session)
    step = next_step(session, progress)
    if page:
        from graders.report.progress_html import render_progress  # Jinja is slow to import

        write_report(page, render_progress(progress, step))
    if as_json:
        print(json.dumps(progress_document(progress, step)))
    else:
        print_progress(make_console(), progress, step)
    if page:
        say(f"Wrote {page}", stderr=as_json)
