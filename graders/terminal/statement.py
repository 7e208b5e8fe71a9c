"""Prints a kata's problem statement."""

from rich.console import Console
from rich.text import Text

from graders.catalog.base.kata import Kata
from graders.languages.base import Language
from graders.languages.statement import describe
from graders.text import plural


def print_statement(
    console: Console, kata: Kata, language: Language, *, lines_to_spare: int | None = None
) -> None:
    """Print the statement. With `lines_to_spare`, shorten it to leave that many lines free."""
    source = f" · LC {kata.leetcode}" if kata.leetcode else ""
    facts = f"  {kata.name}{source} · target {plural(kata.target_minutes, 'minute')}"
    console.print(Text.assemble((kata.title, "bold"), (facts, "dim")))
    text = describe(kata, language, max(30, min(console.width - 1, 88)), may_run=True)
    if lines_to_spare is not None and console.is_terminal:
        text = _shortened(text, console.height - lines_to_spare - 1, kata)
    body = Text(text)
    body.highlight_regex(r"(?m)^(Limits|Constraints|Examples):$", "bold")
    console.print(body)


def _shortened(text: str, height: int, kata: Kata) -> str:
    """Fit the text to the height: drop later examples, then blank lines, then the first example."""
    if text.count("\n") < height:
        return text
    task, _, rest = text.partition("\n\nExamples:\n")
    examples, tight = rest.split("\n\n"), task.replace("\n\n", "\n")
    candidates = [
        *(
            f"{task}\n\nExamples:\n" + "\n\n".join(examples[:n])
            for n in range(len(examples) - 1, 0, -1)
        ),
        f"{tight}\nExamples:\n{examples[0]}",
    ]
    fitting = next(
        (candidate for candidate in candidates if candidate.count("\n") < height - 1), tight
    )
    return f"{fitting}\n  (`kata show {kata.name} --full` shows every example.)"
