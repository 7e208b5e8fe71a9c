"""`kata grade`."""

import sys
from pathlib import Path
from typing import Any

import click

from graders.cli.arguments import KATA, complete_target
from graders.cli.session import chosen_language, current_clock, language_option


@click.command("grade")
@click.argument("targets", metavar="[KATA or FILE]...", nargs=-1, shell_complete=complete_target)
@click.option("--kata", type=KATA, help="The kata that FILE solves. Else its function tells.")
@click.option("--seed", type=int, metavar="N", help="Draw other hidden tests. The default is 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document, and nothing else.")
@click.option("--html", type=click.Path(path_type=Path), help="Write a report to this file.")
@click.option("--open", "open_report", is_flag=True, help="Write a report and open it.")
@click.option("--strict", is_flag=True, help="Let a warning fail the grading.")
@click.option("--growth", is_flag=True, help="Measure how the solution's time grows.")
@language_option
def command(targets: tuple[str, ...], **options: Any) -> None:
    """Grade solutions, and name their mistakes.

    With no argument, grades every kata that you have started. In a timed attempt, grading that
    kata's file is the submission.

    \b
    kata grade word_ladder
    kata grade ~/leetcode/127.py --open
    """
    from graders.cli.grading import Options, grade_targets

    sys.exit(
        grade_targets(targets, Options(**options, language=chosen_language()), current_clock())
    )
