"""Asks questions against the clock, marks them, and records each answer as it is given."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from graders.practice.clock import duration_text
from graders.practice.history.facts import Answer, Sitting
from graders.practice.questions.big_o import Unreadable, parse_big_o
from graders.practice.questions.kinds import Complexity, Question, Recognition, Spoken
from graders.practice.questions.topics import Topic
from graders.practice.session import Session
from graders.screens.debrief import section
from graders.screens.live.prompts import Stopwatch, read_line, read_until, read_yes
from graders.screens.live.screen import Screen


class Mark(NamedTuple):
    typed: str
    seconds: float
    points: int
    needed: int = 1
    possible: int = 1
    self_assessed: bool = False


class Examiner:
    def __init__(self, screen: Screen, session: Session, sitting: Sitting) -> None:
        self._screen, self._session, self._sitting = screen, session, sitting

    def ask_round(self, topic: Topic, drawn: Sequence[Question]) -> None:
        """Asks what is left of the topic in this sitting. Raises EOFError if the input ends."""
        log = self._session.history.answers
        done = {it.question for it in log.in_sitting(self._sitting) if it.topic == topic.name}
        questions = [it for it in drawn if it.id not in done]
        for number, question in enumerate(questions, start=len(done) + 1):
            place = f" {number} of {len(drawn)}" if len(drawn) > 1 else ""
            title = f"{topic.title}{place} · {duration_text(question.limit)}"
            self._screen.console.print(section(title))
            mark = self._ask(question)
            log.add(
                Answer(
                    self._sitting.id,
                    self._session.clock.now(),
                    topic.name,
                    question.id,
                    mark.typed,
                    mark.seconds,
                    question.limit,
                    mark.points,
                    mark.needed,
                    mark.possible,
                    mark.self_assessed,
                )
            )

    def _ask(self, question: Question) -> Mark:
        stopwatch = Stopwatch(self._session.clock, question.limit)
        if isinstance(question, Recognition):
            return self._recognition(question, stopwatch)
        if isinstance(question, Complexity):
            return self._complexity(question, stopwatch)
        return self._spoken(question, stopwatch)

    def _recognition(self, question: Recognition, stopwatch: Stopwatch) -> Mark:
        screen = self._screen
        screen.say(question.statement)
        said_bfs = read_yes(screen, "Is this plain BFS on an implicit graph?", stopwatch)
        typed = "yes" if said_bfs else "no"
        if said_bfs:
            typed += f": {read_line(screen, 'What is a state, and a step?', stopwatch)}"
        seconds, right = stopwatch.seconds, said_bfs == question.is_bfs
        truth = "It is BFS." if question.is_bfs else f"It is a job for {question.method}."
        self._verdict(right, truth, seconds, question.limit)
        screen.say(question.reason)
        if question.is_bfs:
            self._list([("State", question.state), ("Step", question.step)])
        if question.kata:
            screen.say(f"To code it: kata practice {question.kata}", "dim")
        if not (right and said_bfs):
            return Mark(typed, seconds, int(right))
        named = read_yes(screen, "Did you name that state and that step?")
        return Mark(typed, seconds, 1 + named, needed=2, possible=2, self_assessed=True)

    def _complexity(self, question: Complexity, stopwatch: Stopwatch) -> Mark:
        self._screen.say(question.prompt)
        complaint = (
            "That is not an expression in N and L. Write it like O(N + L), or Enter to pass."
        )
        typed = read_until(self._screen, "Your answer:", _is_big_o, complaint, stopwatch)
        seconds, right = stopwatch.seconds, bool(typed) and question.accepts(typed)
        self._verdict(right, question.truth, seconds, question.limit)
        self._screen.say(question.reason)
        return Mark(typed, seconds, int(right))

    def _spoken(self, question: Spoken, stopwatch: Stopwatch) -> Mark:
        screen, count = self._screen, len(question.key_points)
        screen.say(question.prompt)
        typed = read_line(screen, "Say it aloud or type it, then Enter:", stopwatch)
        seconds = stopwatch.seconds
        screen.say("Key points:")
        self._list([(str(number), point) for number, point in enumerate(question.key_points, 1)])
        line = read_until(
            screen,
            "Which did you cover? (numbers, all or none)",
            lambda line: points_claimed(line, count) is not None,
            f"Type numbers from 1 to {count}, such as `1 3`, or `all`, or `none`.",
        )
        points = points_claimed(line, count) or 0
        tally = f"{points} of {count}, self-assessed; a pass takes {question.needed}."
        self._verdict(points >= question.needed, tally, seconds, question.limit)
        if question.kata:
            screen.say(f"To code it: kata practice {question.kata}", "dim")
        return Mark(typed, seconds, points, question.needed, count, self_assessed=True)

    def _verdict(self, right: bool, remark: str, seconds: float, limit: float) -> None:
        sign = ("✓ ", "bold green") if right else ("✗ ", "bold red")
        late = seconds > limit
        took = f" ({duration_text(seconds)}{', over time' if late else ''})"
        self._screen.console.print(Text.assemble(sign, remark, (took, "red" if late else "dim")))

    def _list(self, rows: list[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 1))
        table.add_column(style="cyan", no_wrap=True)
        for label, text in rows:
            table.add_row(f"  {label}", text)
        self._screen.console.print(table)


def points_claimed(line: str, count: int) -> int | None:
    """How many key points `1 3`, `13`, `1-3`, `all` or `none` stands for; None if it is unclear."""
    word = line.strip().lower()
    if word in ("a", "all", "y", "yes"):
        return count
    if word in ("0", "n", "no", "none"):
        return 0
    if not re.fullmatch(r"[0-9][0-9, -]*", word):
        return None
    claimed = set(map(int, re.findall("[0-9]", word)))
    for first, last in re.findall("([0-9]) *- *([0-9])", word):
        claimed.update(range(int(first), int(last)))
    return len(claimed) if claimed <= set(range(1, count + 1)) else None


def _is_big_o(line: str) -> bool:
    try:
        return not line or bool(parse_big_o(line))
    except Unreadable:
        return False
