"""Prints the state of a running attempt, and the summary of one that has ended."""

from rich.console import Console
from rich.text import Text

from graders.practice.clock import countdown_text, day_text, duration_text, whole_seconds
from graders.practice.history.models import Attempt, AttemptOutcome, Mode
from graders.practice.mastery import criterion_for, personal_best
from graders.practice.plan.next_step import next_step
from graders.practice.progress import load_progress
from graders.practice.session import Session
from graders.terminal.diff import print_diff
from graders.terminal.layout import labeled_rows, section
from graders.terminal.log import findings_rows, notes_table, verdict_text
from graders.text import plural, series

_NOTES_SHOWN = 5


def time_left(attempt: Attempt, now: float) -> str:
    """Return the state of the countdown, such as "4:30 left"."""
    return countdown_text(attempt.countdown, attempt.seconds(now))


def submission_notice(attempt: Attempt, now: float) -> str:
    """Return the message that follows a failed submission."""
    timer = "is paused" if attempt.is_paused else "is still running"
    return (
        f"Submission {attempt.submissions} did not pass. "
        f"The timer {timer}: {time_left(attempt, now)}."
    )


def print_debrief(console: Console, session: Session, attempt: Attempt) -> None:
    """Print the summary of an attempt that has ended, with anything that was hidden during it."""
    if attempt.mode.is_exam:
        _print_exam_diagnoses(console, session, attempt)
    if attempt.mode is Mode.FIND_BUG:
        _print_planted_bug(console, session, attempt)
    is_solved = attempt.outcome is AttemptOutcome.SOLVED
    if attempt.mode is Mode.FIND_BUG:
        title = f"{'Found' if is_solved else 'Abandoned'}: the bug in {attempt.kata}"
    else:
        unsolved = "Abandoned" if attempt.may_run else "Not solved"
        title = f"{'Solved' if is_solved else unsolved}: {attempt.kata}"
    rows = labeled_rows(_summary(session, attempt))
    console.print(section(title, rows, style="green" if is_solved else "yellow"))
    notes = [
        note for note in session.history.notes.on(attempt.kata) if note.at <= attempt.started_at
    ]
    if notes:
        console.print(section("Your notes", notes_table(notes[-_NOTES_SHOWN:])))


def _print_exam_diagnoses(console: Console, session: Session, attempt: Attempt) -> None:
    """Print the diagnosis of each failed submission of an exam."""
    last = None
    for past in session.history.submissions.of(attempt.kata):
        if past.attempt_id == attempt.id and past.verdict != "passed":
            taken = duration_text(attempt._replace(ended_at=past.at).final_seconds)
            where = f"   kata log {past.kata} {past.number}"
            heading = Text.assemble(verdict_text(past), (where, "dim"))
            details = (
                "  The same as the previous submission."
                if (past.failure, past.findings) == last
                else findings_rows(past)
            )
            console.print(section(f"Submitted at {taken}", heading, details, style="red"))
            last = past.failure, past.findings


def _print_planted_bug(console: Console, session: Session, attempt: Attempt) -> None:
    bug = session.history.attempts.planted_bugs(attempt.kata)[attempt.id]
    console.print(section(f"The bug was on line {bug.line}", f"{bug.origin} This edit fixes it:"))
    print_diff(console, bug.diff.split("\n", 2)[2], has_header=False)
    console.print(labeled_rows([("Failing input", bug.failure)]))


def _summary(session: Session, attempt: Attempt) -> list[tuple[str, str]]:
    progress = load_progress(session)
    rows = [("Time", _time(attempt)), ("Submissions", _submissions(attempt))]
    if attempt.submissions and attempt.mode is not Mode.FIND_BUG:  # or no bugs were looked for
        bugs = ", ".join(session.history.gradings.bugs_in(attempt))
        rows.append(("Bugs", bugs or ("not identified" if attempt.failed_submissions else "none")))
    if not attempt.mode.is_exam or attempt.help_used:
        rows.append(("Help", _help(attempt)))
    if attempt.mode.starts_blank:
        earlier = [past for past in progress.by_kata.get(attempt.kata, []) if past.id < attempt.id]
        rows.append(("Personal best", _best(attempt, personal_best(earlier))))
        rows += [("Mastery", mastery)] if (mastery := _mastery(attempt)) else []
        for review in (review for review in progress.reviews if review.name == attempt.kata):
            rows.append(("Next review", f"{day_text(review.due, progress.today)} ({review.due})"))
    if attempt.sitting_id is None:
        if attempt.mode.starts_blank:
            rows.append(("Solution", f"kata solution {attempt.kata}"))
        rows.append(("Next", "\n".join(filter(None, next_step(session, progress)))))
    return rows


def _help(attempt: Attempt) -> str:
    help_used = [
        plural(attempt.hints, "hint") if item == "a hint" else item for item in attempt.help_used
    ]
    return series(help_used) if help_used else "none"


def _time(attempt: Attempt) -> str:
    taken = whole_seconds(attempt.final_seconds)
    if attempt.outcome is not AttemptOutcome.SOLVED:
        return duration_text(taken)
    target = attempt.target_seconds
    margin = f"{duration_text(abs(target - taken))} {'under' if taken <= target else 'over'}"
    return f"{duration_text(taken)}, which is {margin} the target time of {duration_text(target)}"


def _submissions(attempt: Attempt) -> str:
    failed = f" ({attempt.failed_submissions} failed)" if attempt.failed_submissions else ""
    return f"{attempt.submissions or 'none'}{failed}"


def _best(attempt: Attempt, before: float | None) -> str:
    taken = duration_text(attempt.final_seconds)
    if not attempt.is_clean_solve:
        return "none yet" if before is None else duration_text(before)
    if before is None:
        return f"{taken}, your first"
    if attempt.final_seconds < before:
        return f"{taken}, a new best (it was {duration_text(before)})"
    return duration_text(before)


def _mastery(attempt: Attempt) -> str:
    criterion = criterion_for(attempt.kata)
    if attempt.outcome is not AttemptOutcome.SOLVED:
        return ""
    if attempt.disqualifiers:
        return f"does not count, because of {series(attempt.disqualifiers)}"
    if criterion is None or criterion.limit is None:
        return ""
    if attempt.final_seconds > criterion.limit:
        return f"not yet: you need to pass within {plural(criterion.limit // 60, 'minute')}"
    return f"✓ meets the {criterion.id} criterion"
