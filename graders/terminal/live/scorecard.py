"""The scorecard that ends a quiz or a mock interview."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text

from graders.practice.clock import duration_text
from graders.practice.history.models import Attempt, AttemptOutcome, QuizAnswer
from graders.practice.questions.topics import QuizTopic
from graders.terminal.layout import section
from graders.text import plural, series


class Score(NamedTuple):
    part: str
    passed: bool
    result: str
    seconds: float
    limit: float
    command: str  # to practice this part


def score_topic(topic: QuizTopic, every_answer: Sequence[QuizAnswer]) -> Score | None:
    """Summarize a topic's answers as one row, or return None if there are none."""
    answers = [answer for answer in every_answer if answer.topic == topic.name]
    if not answers:
        return None
    first, slowest = answers[0], max(answers, key=lambda answer: answer.seconds / answer.limit)
    if len(answers) == 1 and first.points_possible > 2:
        notes = [f"{first.points} of {first.points_possible} points"]
    else:
        notes = [f"{sum(answer.is_right for answer in answers)} of {len(answers)} correct"]
    if slowest.seconds > slowest.limit:
        notes.append("over time")
    if any(answer.self_assessed for answer in answers):
        notes.append("self-assessed")
    passed = all(answer.passes for answer in answers)
    command = f"kata quiz {topic.name}"
    return Score(topic.title, passed, ", ".join(notes), slowest.seconds, slowest.limit, command)


def score_coding(part: str, attempt: Attempt) -> Score:
    in_time = attempt.final_seconds <= attempt.countdown
    result = "abandoned" if attempt.may_run else "not solved"
    if attempt.outcome is AttemptOutcome.SOLVED:
        result = f"solved in {plural(attempt.submissions, 'submission')}"
        result += f", with {series(attempt.disqualifiers)}" if attempt.disqualifiers else ""
        result += "" if in_time else ", over time"
    command = f"kata practice {attempt.kata}"
    passed = attempt.outcome is AttemptOutcome.SOLVED and not attempt.disqualifiers and in_time
    return Score(part, passed, result, attempt.final_seconds, attempt.countdown, command)


def print_scorecard(console: Console, scores: Sequence[Score]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column()
    table.add_column(justify="right", no_wrap=True)
    width = max((len(duration_text(score.limit)) for score in scores), default=0)
    for score in scores:
        time = f"{duration_text(score.seconds)} of {duration_text(score.limit):>{width}}"
        sign = ("✓ ", "bold green") if score.passed else ("✗ ", "bold red")
        table.add_row(Text.assemble(sign, score.part), score.result, Text(time, "dim"))
    failed = [score for score in scores if not score.passed]
    total = f"Passed {len(scores) - len(failed)} of {plural(len(scores), 'part')}."
    advice = (
        f"Practice next: {failed[0].command}" if failed else "`kata progress` shows your progress."
    )
    console.print(section("Scorecard", table, "", Text.assemble((total, "bold"), " ", advice)))
