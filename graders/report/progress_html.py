"""Progress as one offline page."""

from typing import NamedTuple

from graders.catalog import find_kata
from graders.practice.clock import day_of, day_text, duration_text
from graders.practice.curriculum import readiness
from graders.practice.mastery import criterion_for, personal_best
from graders.practice.plan.next_step import Step
from graders.practice.plan.planner import make_plan
from graders.practice.progress import RECENT_BUG_DAYS, Progress
from graders.report import progress_chart
from graders.report.pages import render_page
from graders.terminal.plan import unscheduled_rows

RECENT_ATTEMPTS = 10


class KataCard(NamedTuple):
    name: str
    title: str
    attempts: int
    best: float | None
    chart: progress_chart.ProgressChart


def render_progress(progress: Progress, step: Step) -> str:
    plan = make_plan(progress)
    return render_page(
        "progress.html.jinja",
        progress=progress,
        plan=plan,
        step=step,
        left_out=unscheduled_rows(plan),
        families=readiness(progress.track, progress.reviews),
        cards=_cards(progress),
        recent=progress.attempts[: -RECENT_ATTEMPTS - 1 : -1],
        bug_days=RECENT_BUG_DAYS,
        plot=progress_chart,
        time=lambda seconds: "-" if seconds is None else duration_text(seconds),
        when=lambda day: day_text(day, progress.today),
        day_of=day_of,
    )


def _cards(progress: Progress) -> list[KataCard]:
    cards = []
    for name, attempts in progress.by_kata.items():
        if ended := [attempt for attempt in attempts if attempt.ended_at is not None]:
            kata, criterion = find_kata(name), criterion_for(name)
            limit = criterion.limit if criterion and criterion.limit else 60 * kata.target_minutes
            chart = progress_chart.lay_out(ended, limit)
            cards.append(KataCard(name, kata.title, len(ended), personal_best(ended), chart))
    return cards
