"""Shows a kata's statement under its title."""

from rich.console import Console
from rich.text import Text

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import NOTHING
from graders.languages.python.stubs import describe, header
from graders.text import plural


def print_statement(console: Console, kata: Kata, *, lines_to_spare: int | None = None) -> None:
    """With `lines_to_spare`, later examples give way, so that the task stays on the screen."""
    source = f" · LC {kata.leetcode}" if kata.leetcode else ""
    facts = f"  {kata.name}{source} · par {plural(kata.par_minutes, 'minute')}"
    console.print(Text.assemble((kata.title, "bold"), (facts, "dim")))
    console.print()
    text = describe(kata, max(30, min(console.width - 1, 88)))
    if lines_to_spare is not None and console.is_terminal:
        text = _shortened(text, console.height - lines_to_spare - 2)
    body = Text(text)
    body.highlight_regex(r"(?m)^(Limits|Examples):$", "bold")
    console.print(body)


def _shortened(text: str, height: int) -> str:
    if text.count("\n") < height:
        return text
    first_example = text.index("Examples:")
    while text.count("\n") >= height - 1 and (cut := text.rfind("\n\n", first_example)) > 0:
        text = text[:cut]
    return f"{text}\n  (The stub has every example.)"


def print_signature(console: Console, kata: Kata) -> None:
    signature = kata.signature
    lines = [header(signature)]
    if signature.methods:
        constructor = signature._replace(name="__init__", returns=NOTHING)
        methods = [header(it, is_method=True) for it in (constructor, *signature.methods)]
        lines = [f"class {signature.name}:", *(f"    {method}" for method in methods)]
    console.print("\n".join(["", *lines, ""]), style="cyan")
