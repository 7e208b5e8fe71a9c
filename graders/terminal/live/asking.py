"""Asks one timed question and reads the reply. `scoring` scores it afterward."""

import re
from collections.abc import Callable
from functools import partial

from rich.padding import Padding
from rich.text import Text

from graders.catalog.interviews.clarifications import Clarification
from graders.practice.questions.interviewer import Interviewer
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
        error = "Type an expression in the question's letters, or press Enter to skip."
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
    interviewer = question.interviewer
    for line in lines:
        screen.say(f"You ask: {line}")
        _answer(screen, interviewer, line)
    offered: dict[str, Clarification] = {}
    while (line := read_line(screen, "You ask:", stopwatch)).lower() not in _FINISHED:
        if picked := offered.get(line.rstrip(".")):
            lines.pop()  # the pick is what the last line meant
            line = picked.question
        lines.append(line)
        keep("\n".join(lines))
        is_understood = _answer(screen, interviewer, line)
        offered = {} if is_understood else _offer_topics(screen, interviewer, lines)
    return "\n".join(lines)


def _answer(screen: Screen, interviewer: Interviewer, line: str) -> bool:
    """Answer each question on a line, and return whether there was one that is known.

    Each answer repeats how the question was understood, because the match can be wrong.
    """
    topics = interviewer.topics_in(line)
    for topic in topics:
        _reply(screen, (f'"{topic.question}" ', "dim"), (interviewer.answer(topic), "cyan"))
    if not topics and (sentence := interviewer.related_sentence(line)):
        _reply(screen, ("This may help: ", "dim"), (sentence, "cyan"))
    return bool(topics)


def _offer_topics(
    screen: Screen, interviewer: Interviewer, lines: list[str]
) -> dict[str, Clarification]:
    """List the questions that the last line may have meant, and return them by their numbers."""
    asked = {topic for line in lines for topic in interviewer.topics_in(line)}
    nearest = enumerate(interviewer.nearest_topics(lines[-1], asked), 1)
    offered = {str(number): topic for number, topic in nearest}
    choice = "Did you mean one of these? Type its number, or ask again."
    _reply(screen, (choice if offered else "That is all that I can tell you.", "dim"))
    for number, topic in offered.items():
        _reply(screen, (f"  {number}  ", "cyan"), (topic.question, ""))
    return offered


def _reply(screen: Screen, *parts: tuple[str, str]) -> None:
    screen.console.print(Padding(Text.assemble(*parts), (0, 0, 0, 2), expand=False))


def _is_big_o(question: ComplexityQuestion, line: str) -> bool:
    return not line or bool(question.readings(line))
