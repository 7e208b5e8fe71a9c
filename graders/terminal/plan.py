"""Prints the plan: today's tasks, and one line for each day."""

from bisect import bisect_right

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from graders.practice.clock import day_text
from graders.practice.curriculum import katas_on
from graders.practice.plan.next_step import Step
from graders.practice.plan.planner import Plan
from graders.practice.plan.tasks import SHORT_MOCK_MINUTES, Day, Task, TaskKind
from graders.practice.progress import Progress
from graders.practice.tracks import Track
from graders.terminal.layout import Paragraph, first_few, labeled_rows
from graders.text import plural

_SCREEN_ROWS = 22  # of 24, which leaves room for the command and the next prompt
_DONE_SHOWN = 4
_NAMES_SHOWN = 2  # of what did not fit: so many fit on one line
_KEY = "+ marks a new kata. Other katas are reviews. "
_PREFIXES = {
    TaskKind.NEW: "+",
    TaskKind.QUIZ: "quiz ",
    TaskKind.DRILL: "drill ",
    TaskKind.RESUME: "finish ",
}
_STYLES = {
    TaskKind.NEW: "bold",
    TaskKind.MOCK: "bold cyan",
    TaskKind.QUIZ: "dim",
    TaskKind.DRILL: "dim",
}


def next_step_text(step: Step) -> Text:
    reason = f"\n      {step.reason}" if step.reason else ""
    return Text.assemble("\nNext: ", (step.command, "bold cyan"), reason)


def todays_tasks(progress: Progress, plan: Plan, width: int, limit: int | None = None) -> Group:
    """Return a heading, what is done, and up to `limit` of the tasks that are left."""
    today = plan.days[0]
    if not today.tasks:
        state = "done" if plan.done else "no tasks"
    elif not today.minutes:
        state = "you have used today's time"
    else:
        state = f"{today.minutes} of your {plural(progress.daily_minutes, 'minute')}"
        state += " to go" if plan.done else ""
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True, justify="right")
    table.add_column(style="dim")
    if earlier := len(plan.done[:-_DONE_SHOWN]):
        table.add_row(Text("  ✓", "green"), Text(f"{earlier} more", "dim"))
    for task in plan.done[-_DONE_SHOWN:]:
        table.add_row(Text("  ✓", "green"), Text(task.command, "dim"))
    shown = today.tasks[:limit]
    for number, task in enumerate(shown, 1):
        why = task.why if width >= 70 else ""
        minutes = f"{task.minutes} min" if task.minutes else ""
        table.add_row(f"{number:3}", Text(task.command, "cyan"), minutes, why)
    if later := len(today.tasks) - len(shown):
        table.add_row("", Text(f"and {later} more", "dim"))
    return Group(Text.assemble(("Today", "bold"), (f"  {state}", "dim")), table)


def print_plan(console: Console, progress: Progress, plan: Plan, *, is_full: bool) -> None:
    """Print the days, and then today's tasks. Unless `is_full`, print what fits on one screen."""
    tasks = len(plan.days[0].tasks)

    def short_form(items: int) -> Group:
        """Return the plan with this many items: first today's tasks, and then the later days."""
        later = plan.days[1:]
        days = later[: max(items - tasks, 0)]
        rest = len(later) - len(days)
        more = f"{plural(rest, 'more day')}: " if rest else "In full: "
        return Group(
            _days_table(days),
            Paragraph(f"{_KEY if days else ''}{more}`kata plan --full`\n", style="dim"),
            labeled_rows([*_settings(progress), *unscheduled_rows(plan, _NAMES_SHOWN)]),
            "",
            todays_tasks(progress, plan, console.width, items),
        )

    def height(items: int) -> int:
        return len(console.render_lines(short_form(items)))

    if not is_full:
        fitting = bisect_right(range(1, _SCREEN_ROWS), _SCREEN_ROWS, key=height)
        console.print(short_form(max(fitting, 1)))
        return
    console.print(_days_table(plan.days))
    console.print(f"{_KEY.rstrip()}\n", style="dim")
    console.print(labeled_rows([*_settings(progress), *unscheduled_rows(plan)]))
    console.print()
    console.print(todays_tasks(progress, plan, console.width))


def _days_table(days: list[Day]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True, style="dim")
    table.add_column(no_wrap=True, justify="right", style="dim")
    table.add_column()
    for day in days:
        tasks = Text(", ").join(map(_short_name, day.tasks)) or Text("nothing", "dim")
        table.add_row(f"{day.date:%a %d %b}", f"{day.minutes} min", tasks)
    return table


def _settings(progress: Progress) -> list[tuple[str, str]]:
    """Return the settings, and a pointer to tracks if none is chosen."""
    hint = [("Track", "all katas. Keep to one list with `kata plan --track NAME`")]
    return [*settings_rows(progress), *(hint if progress.track is Track.ALL else [])]


def settings_rows(progress: Progress) -> list[tuple[str, str]]:
    """Return rows for the interview date, any chosen track, and the minutes if they are not set."""
    day = progress.interview_day
    when = "not set. Set it with `kata plan --interview-date YYYY-MM-DD`"
    rows = [("Interview", f"{day_text(day, progress.today)} ({day})" if day else when)]
    if progress.chosen_minutes is None:
        usual = plural(progress.daily_minutes, "minute")
        rows.append(("Each day", f"{usual}. Change it with `kata plan --minutes-a-day M`"))
    if progress.track is not Track.ALL:
        count = plural(len(katas_on(progress.track)), "kata")
        rows.append(("Track", f"{progress.track.label}, {count}"))
    return rows


def unscheduled_rows(plan: Plan, limit: int | None = None) -> list[tuple[str, str]]:
    """Return any row on what did not fit in the plan, with up to `limit` names of each kind."""
    new, reviews, has_no_mock = plan.left_out
    parts = []
    if new:
        parts.append(
            f"{plural(len(new), 'new kata')}: {first_few([kata.name for kata in new], limit)}"
        )
    if reviews:
        parts.append(f"{plural(len(reviews), 'review')}: {first_few(reviews, limit)}")
    if has_no_mock:
        parts.append(f"a mock interview, which needs {SHORT_MOCK_MINUTES} minutes")
    return [("Did not fit", "\n".join(parts))] if parts else []


def _short_name(task: Task) -> Text:
    name = f"{_PREFIXES.get(task.kind, '')}{task.subject or 'mock'}"
    if task.command.endswith("--find-bug"):
        name = f"bug hunt in {task.subject}"
    if task.kind is TaskKind.MOCK:
        name = f"exam {task.subject}" if task.subject else "mock interview"
    return Text(name, _STYLES.get(task.kind, ""))
