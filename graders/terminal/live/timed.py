"""Starts, resumes and runs a timed attempt, and prints its summary."""

from rich.console import Console

from graders.catalog.base.kata import Kata
from graders.languages import registry
from graders.practice.clock import duration_text
from graders.practice.history.models import Attempt, AttemptOutcome, EventKind, Mode
from graders.practice.session import AttemptOptions, Session
from graders.practice.workspace import relative_path
from graders.terminal.debrief import print_debrief, time_left
from graders.terminal.live.attempt import AttemptScreen
from graders.terminal.live.screen import Screen
from graders.terminal.spinner import Spinner
from graders.terminal.statement import print_statement

_LINES_BELOW = 5  # a gap, a line of directions and the countdown's footer
_VERDICTS_ONLY = "\nSubmissions show only the verdict. You will see the details at the end."
_NO_RUNNING = "\nYou cannot run your code, and you can submit only once."
_DIRECTIONS = {
    Mode.PRACTICE: "You have {time}. Write your solution in {path}",
    Mode.EXAM: "You have {time}. Write your solution in {path}",
    Mode.FOLLOW_UP: "You have {time}. Write your solution in {path}\n"
    "The file also contains your previous solution, to copy from.",
    Mode.FIND_BUG: "You have {time}. There is one bug in {path}\n"
    "Fix it and submit. A failed submission shows the failing input.",
}


def start(console: Console, session: Session, kata: Kata, options: AttemptOptions) -> Attempt:
    """Start a new attempt, and print the problem and the instructions."""
    language = session.language_for(kata)
    with Spinner(language.name) as progress:  # before the timer starts
        language.make_ready(progress)
        kata.require_tests()
    attempt, kept = session.begin_attempt(kata, options)
    path = relative_path(session.solution_path(kata))
    directions = _DIRECTIONS[options.mode].format(time=duration_text(attempt.countdown), path=path)
    if not attempt.may_run:
        directions += _NO_RUNNING
    elif options.mode is Mode.EXAM:
        directions += _VERDICTS_ONLY
    below = _LINES_BELOW + directions.count("\n") + (2 if kept else 0)
    print_statement(console, kata, language, lines_to_spare=below)
    console.print()
    if kept:
        console.print(kept.notice, style="dim", soft_wrap=True)
    console.print(directions)
    return attempt


def resume(console: Console, session: Session, kata: Kata, attempt: Attempt) -> Attempt:
    """Unpause a running attempt, and print the problem again."""
    if attempt.is_paused:
        session.record_event(kata, EventKind.RESUME)
    print_statement(
        console, kata, registry.language(attempt.language), lines_to_spare=_LINES_BELOW + 1
    )
    left = time_left(attempt, session.clock.now())
    console.print(f"\nResuming your attempt, with {left}. Your code is as you left it.")
    if attempt.seconds(session.clock.now()) > 3 * attempt.countdown:
        console.print(
            "If you forgot about this attempt, give up and start a new one.", style="yellow"
        )
    return session.history.attempts.refreshed(attempt)


def work(screen: Screen, session: Session, kata: Kata, attempt: Attempt, *, poll: bool) -> Attempt:
    """Run the attempt screen and return the attempt, which is still running if the learner left."""
    in_its_language = session.with_language(attempt.language)
    try:
        attempt = AttemptScreen(screen, in_its_language, kata, attempt).run(poll=poll)
    except KeyboardInterrupt:
        print_how_to_continue(screen.console, session, session.history.attempts.refreshed(attempt))
        raise
    if attempt.outcome is AttemptOutcome.RUNNING:
        print_how_to_continue(screen.console, session, attempt)
    else:
        print_debrief(screen.console, session, attempt)
    return attempt


def print_how_to_continue(console: Console, session: Session, attempt: Attempt) -> None:
    if attempt.outcome is not AttemptOutcome.RUNNING:
        return
    state = "paused" if attempt.is_paused else "running"
    console.print(
        f"\nThe timer is {state}: {time_left(attempt, session.clock.now())}.", style="bold"
    )
    resume_command = "kata practice" if attempt.sitting_id is None else "kata interview"
    commands = {
        f"kata grade {attempt.kata}": "submit your solution",
        resume_command: "return to the countdown",
        "kata practice --stop": "give up",
    }
    if attempt.sitting_id is not None:
        commands["kata interview --discard"] = "drop the interview, without counting it"
    width = max(map(len, commands))
    for command, effect in commands.items():
        console.print(f"  {command:{width}}  {effect}")
