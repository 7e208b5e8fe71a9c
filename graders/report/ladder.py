"""Shows the answer of `kata ladder` in the terminal."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from graders.dictionary.answer import Answer, Obstacle
from graders.report.console import make_console
from graders.text import plural, series

_CHANGED = "bold underline cyan"  # still shows under NO_COLOR
_SIDE_SHOWN = 6


def print_answer(answer: Answer, source: str, *, every: bool) -> None:
    """`source` names the word list, and must be printable."""
    console = make_console()
    if answer.obstacle:
        for line in _why_not(answer, source):
            console.print(line)
    else:
        size = f"{plural(answer.length, 'word')}, {plural(answer.length - 1, 'step')}"
        console.print(Text.assemble((f"{answer.begin} → {answer.end}", "bold"), f": {size}\n"))
        # Unwrapped, so that a ladder stays one line for grep and for copying.
        for line in _listing(answer.ladders) if every else _rungs(answer.ladders[0]):
            console.print(line, soft_wrap=True)
        console.print(f"\n{_tally(answer, every)}")
    if not answer.begin_listed and answer.begin != answer.end:
        console.print(f'"{answer.begin}" is not in {source}, but a first word need not be.')


def _rungs(ladder: Sequence[str]) -> Iterator[Text]:
    digits, width = len(str(len(ladder))), max(map(cell_len, ladder))
    for number, (before, word) in enumerate(zip([ladder[0], *ladder], ladder), 1):
        line = Text.assemble((f"  {number:>{digits}}  ", "dim"), _marked(before, word))
        for old, new in zip(before, word):
            if old != new:
                line.append(f"{' ' * (width - cell_len(word))}   {old} → {new}", "dim")
        yield line


def _listing(ladders: Sequence[Sequence[str]]) -> Iterator[Text]:
    digits = len(str(len(ladders)))
    for number, ladder in enumerate(ladders, 1):
        words = Text(" → ").join(map(_marked, [ladder[0], *ladder], ladder))
        yield Text.assemble((f"  {number:>{digits}}  ", "dim"), words)


def _marked(before: str, word: str) -> Text:
    text = Text(word)
    for index, letter in enumerate(word):
        if letter != before[index]:
            text.stylize(_CHANGED, index, index + 1)
    return text


def _tally(answer: Answer, every: bool) -> str:
    if answer.count == 1:
        return "1 shortest ladder: there is no other this short."
    total = plural(answer.count, "shortest ladder")
    if not every:
        choice = " This one has the commonest words." if answer.ranked else ""
        return f"{total}.{choice} List them with --all."
    order = ", commonest words first" if answer.ranked else ""
    if answer.count > len(answer.ladders):
        return f"{total}{order}. The list stops at {len(answer.ladders):,}; --limit changes that."
    return f"{total}{order}."


def _why_not(answer: Answer, source: str) -> Iterator[Text | str]:
    begin, end = answer.begin, answer.end
    heading = (f"No ladder from {begin} to {end}", "bold red")
    if answer.obstacle is Obstacle.LENGTHS_DIFFER:
        yield Text.assemble(heading, ": their lengths differ.")
        yield (
            f'"{begin}" has {plural(len(begin), "letter")} and "{end}" has {len(end)}. '
            "A step changes a letter, and never adds or drops one."
        )
    elif answer.obstacle is Obstacle.END_UNKNOWN:
        yield Text.assemble(heading, f': "{end}" is not in {source}.')
        if answer.suggestions:
            yield f"Did you mean {series(answer.suggestions, 'or')}?"
        else:
            yield "No word of that length is close to it. Choose another list with --words."
    else:
        yield Text.assemble(heading, ": they are not connected.")
        yield _side(answer.begin_side)
        yield _side(answer.end_side)


def _side(words: Sequence[str]) -> str:
    root, *others = words
    size = f"  The side of {root} has {plural(len(words), 'word')}"
    if not others:
        return f"{size}: it has no neighbour."
    if len(words) <= _SIDE_SHOWN:
        return f"{size}: {series(words)}."
    return f"{size}: {', '.join(words[:3])} and {len(words) - 3:,} more."
