"""Shows the answer to a question, and scores the reply or lets the learner score it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text

from graders.practice.clock import duration_text
from graders.practice.history.models import QuizReply
from graders.practice.questions.kinds import (
    Algorithm,
    ClarifyingRound,
    ComplexityQuestion,
    OpenQuestion,
    Question,
    RecognitionQuestion,
)
from graders.terminal.layout import labeled_rows
from graders.terminal.live.prompts import read_until, read_yes
from graders.terminal.live.screen import Screen


class Points(NamedTuple):
    earned: int
    needed: int = 1
    possible: int = 1
    self_assessed: bool = False


def score_reply(screen: Screen, question: Question, reply: QuizReply) -> Points:
    """Show the correct answer, and return the points that the reply earns."""
    if isinstance(question, RecognitionQuestion):
        return _recognition(screen, question, reply)
    if isinstance(question, ClarifyingRound):
        return _clarifying(screen, question, reply)
    if isinstance(question, ComplexityQuestion):
        is_right = bool(reply.typed) and question.accepts(reply.typed)
        _print_verdict(screen, is_right, question.answer_text, reply, question.limit)
        screen.say(question.reason)
        return Points(int(is_right))
    return _open_question(screen, question, reply)


def _recognition(screen: Screen, question: RecognitionQuestion, reply: QuizReply) -> Points:
    word, _, rest = reply.typed.partition(": ")
    if question.is_bfs:
        is_right, truth = word == "yes", "This is a BFS problem."
    else:
        named = Algorithm.named_in(rest) if word == "no" else None
        is_right = named is not None and named in (question.method, question.alternative)
        too = f", although {named} also works" if is_right and named is question.alternative else ""
        truth = f"The usual solution is {question.method}{too}."
    _print_verdict(screen, is_right, truth, reply, question.limit)
    screen.say(question.reason)
    if question.is_bfs:
        _print_rows(screen, [("State", question.state), ("Step", question.step)])
    _suggest_kata(screen, question.kata)
    if not (is_right and question.is_bfs):
        return Points(int(is_right))
    is_named = read_yes(screen, "Did your answer have the same state and step?")
    return Points(2 if is_named else 1, needed=2, possible=2, self_assessed=True)


def _clarifying(screen: Screen, question: ClarifyingRound, reply: QuizReply) -> Points:
    matches = [question.interviewer.topics_in(line) for line in reply.typed.splitlines()]
    asked = {ask for match in matches for ask in match}
    others = [
        f"{ask.question} ({answer})" for ask, answer in question.answers.items() if ask not in asked
    ]
    if others:
        screen.say("Also worth asking:" if asked else "Worth asking:")
        _print_rows(screen, enumerate(others, 1))
    unmatched = matches.count([])
    claimed = 0
    if others and unmatched:
        claimed = _ask_how_many(screen, "Did you ask any of these in other words?", len(others))
    count = len(question.answers)
    # The questions outside the script earn one point together, or they alone would pass.
    general = bool(asked - question.answers.keys())
    points = min(count, count - len(others) + general + min(claimed, unmatched))
    tally = f"You asked {points} of {count} useful questions. You need {question.needed} to pass."
    _print_verdict(screen, points >= question.needed, tally, reply, question.limit)
    return Points(points, question.needed, count, self_assessed=bool(claimed))


def _open_question(screen: Screen, question: OpenQuestion, reply: QuizReply) -> Points:
    count = len(question.key_points)
    screen.say("Key points:")
    _print_rows(screen, enumerate(question.key_points, 1))
    points = _ask_how_many(screen, "Which did you cover?", count)
    tally = f"You covered {points} of {count} (self-assessed). You need {question.needed} to pass."
    _print_verdict(screen, points >= question.needed, tally, reply, question.limit)
    _suggest_kata(screen, question.kata)
    return Points(points, question.needed, count, self_assessed=True)


def _ask_how_many(screen: Screen, question: str, count: int) -> int:
    example = f"numbers such as `1 {count}`, " if count > 1 else ""
    line = read_until(
        screen,
        f"{question} (numbers, all or none)",
        lambda line: points_claimed(line, count) is not None,
        f"Type {example}`all` or `none`.",
    )
    return points_claimed(line, count) or 0


def points_claimed(line: str, count: int) -> int | None:
    """Count the key points in a reply such as `1 3`, `1-3` or `all`. Return None if invalid."""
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


def _print_verdict(
    screen: Screen, is_right: bool, remark: str, reply: QuizReply, limit: float
) -> None:
    sign = ("✓ ", "bold green") if is_right else ("✗ ", "bold red")
    is_late = reply.seconds > limit
    took = f" ({duration_text(reply.seconds)}{', over time' if is_late else ''})"
    screen.console.print(Text.assemble(sign, remark, (took, "red" if is_late else "dim")))


def _print_rows(screen: Screen, rows: Iterable[tuple[object, str]]) -> None:
    screen.console.print(
        labeled_rows([(f"  {label}", text) for label, text in rows], label_style="cyan")
    )


def _suggest_kata(screen: Screen, kata: str | None) -> None:
    if kata:
        screen.say(f"To practice it: kata practice {kata}", "dim")
