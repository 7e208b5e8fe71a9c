"""Asks one timed question and reads the reply. `marking` scores it afterward."""

import re
from collections.abc import Callable
from functools import partial

from rich.padding import Padding
from rich.text import Text

from graders.practice.questions.big_o import BigOSyntaxError
from graders.practice.questions.kinds import (
    Algorithm,
    ClarifyingRound,
    ComplexityQuestion,
    Question,
    RecognitionQuestion,
)
from graders.terminal.live.prompts import Stopwatch, read_line, read_until
from graders.terminal.live.screen import Screen

_YES_OR_NO = re.compile(r"(y|yes|n|no)\b[\s,.:;-]*(.*)", re.I)
_FINISHED = ("", "done", "none", "no", "nothing")


def ask(
    screen: Screen,
    question: Question,
    stopwatch: Stopwatch,
    so_far: str,
    keep: Callable[[str], None],
) -> str:
    """Show a question and return the reply.

    A reply of several lines continues from `so_far`, and is passed to `keep` after each line.
    """
    if isinstance(question, RecognitionQuestion):
        return _recognition(screen, question, stopwatch)
    if isinstance(question, ClarifyingRound):
        return _clarifying(screen, question, stopwatch, so_far.splitlines(), keep)
    screen.say(question.prompt)
    if isinstance(question, ComplexityQuestion):
        error = "Type an expression such as O(N^2), or press Enter to skip."
        return read_until(screen, "Your answer:", partial(_is_big_o, question), error, stopwatch)
    return read_line(screen, "Answer aloud or type, then press Enter:", stopwatch)


def _recognition(screen: Screen, question: RecognitionQuestion, stopwatch: Stopwatch) -> str:
    """Return `yes: ` followed by the state and step, or `no: ` followed by the algorithm."""
    screen.say(question.statement)
    line = read_until(
        screen,
        "Is this a shortest path that plain BFS finds? [y/n]",
        lambda line: bool(_YES_OR_NO.fullmatch(line)),
        "Type y or n, then press Enter.",
        stopwatch,
    )
    [(word, rest)] = _YES_OR_NO.findall(line)
    if word[0] in "yY":
        return (
            f"yes: {rest or read_line(screen, 'What is a state, and what is one step?', stopwatch)}"
        )
    if not Algorithm.named_in(rest):
        rest = read_until(
            screen,
            "Which algorithm would you use?",
            lambda line: not line or bool(Algorithm.named_in(line)),
            "Type Dijkstra, DP, DFS or union-find, or press Enter to skip.",
            stopwatch,
        )
    return f"no: {rest}"


def _clarifying(
    screen: Screen,
    question: ClarifyingRound,
    stopwatch: Stopwatch,
    lines: list[str],
    keep: Callable[[str], None],
) -> str:
    screen.say(f'The interviewer says: "{question.problem}"')
    screen.say("Type your questions, one per line. To finish, press Enter on an empty line.", "dim")
    for line in lines:
        screen.say(f"You ask: {line}")
        _answer(screen, question, line)
    while True:
        line = read_line(screen, "You ask:", stopwatch)
        if line.lower() in _FINISHED:
            break
        lines.append(line)
        keep("\n".join(lines))
        _answer(screen, question, line)
    return "\n".join(lines)


def _answer(screen: Screen, question: ClarifyingRound, line: str) -> None:
    """Answer a clarifying question, and repeat how it was understood: the match can be wrong."""
    matched = question.asked_in(line)
    replies = [
        Text.assemble((f'"{topic.question}" ', "dim"), (question.answers[topic], "cyan"))
        for topic in matched
    ]
    if not matched and (aside := question.fallback_answer(line)):
        replies = [Text.assemble(("This may help: ", "dim"), (aside, "cyan"))]
    for reply in replies or [
        Text("I have no answer for that. Rephrase it, or ask something else.", "dim")
    ]:
        screen.console.print(Padding(reply, (0, 0, 0, 2), expand=False))


def _is_big_o(question: ComplexityQuestion, line: str) -> bool:
    try:
        return not line or bool(question.parse(line))
    except BigOSyntaxError:
        return False
