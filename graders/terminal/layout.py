"""Paragraphs, headings and labeled rows: the parts that most screens are made of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from graders.terminal.console import WORD, wrap
from graders.text import printable

MAX_WIDTH = 100  # longer lines of prose are hard to read


@dataclass
class Paragraph:
    """Wrapped text, with `code` in bold. Lines after the first are indented past the label."""

    text: str | Text
    label: str = ""
    style: str = ""
    label_style: str = "dim"
    word: re.Pattern[str] = WORD  # matches what must stay on one line

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        text = self.text
        if isinstance(text, str):
            text = Text(printable(text).expandtabs(4), self.style)
        text.highlight_regex(r"`[^`\n]+`", "bold")
        indent = cell_len(self.label)
        margin = Text(printable(self.label), self.label_style)
        for line in wrap(text, min(options.max_width, MAX_WIDTH) - indent, self.word):
            yield unwrapped(margin, line)
            margin = Text(" " * indent)


def unwrapped(*parts: str | Text | tuple[str, str]) -> Text:
    """Join the parts into one line that is never wrapped or cropped."""
    return Text.assemble(*parts, overflow="ignore", no_wrap=True)


def section(title: str, *body: RenderableType, style: str = "cyan") -> Group:
    """Return a blank line, a rule with the title in it, and the body."""
    rule = Rule(Text(title, style=f"bold {style}"), align="left", style=style)
    return Group("", rule, *(Paragraph(part) if isinstance(part, str) else part for part in body))


def labeled_rows(rows: Iterable[tuple[str, str]], *, label_style: str = "dim") -> Group:
    """Return (label, text) pairs as two aligned columns."""
    rows = list(rows)
    width = max((len(label) for label, _ in rows), default=0) + 2
    return Group(*(Paragraph(text, label.ljust(width), "", label_style) for label, text in rows))


def first_few(names: Sequence[str], limit: int | None) -> str:
    """Return up to `limit` names, and a count of the others: "a, b, and 3 more"."""
    shown = names[:limit]
    rest = [f"and {len(names) - len(shown)} more"] if len(shown) < len(names) else []
    return ", ".join([*shown, *rest])
