"""Shows a check against the examples alone, in a few lines: it comes at every save."""

from rich.padding import Padding
from rich.text import Text

from graders.record import Result, Verdict
from graders.screens.live.screen import Screen
from graders.text import clip, printable


def print_examples_check(screen: Screen, result: Result, when: str, how_to_submit: str) -> None:
    if result.verdict is Verdict.PASSED:
        screen.say(f"{when}  ✓ The examples pass. {how_to_submit}", "green")
    elif result.verdict is Verdict.NOT_STARTED:
        screen.say(f"{when}  Saved, but it is still the blank stub.", "dim")
    else:
        failure = "It does not load" if result.verdict is Verdict.NOT_LOADED else "An example fails"
        screen.say(f"{when}  ✗ {failure}. (Saves are not submissions.)", "red")
        details = Text(printable("\n".join(_details(result))), overflow="fold")
        screen.console.print(Padding(details, (0, 0, 0, 4), expand=False))


def _details(result: Result) -> list[str]:
    example = result.counterexample
    if example is None:
        problems = [finding.message for finding in result.findings]
        return (problems or [case.problem for case in result.cases if case.problem])[:1]
    lines = clip(example.call, 600).splitlines()
    if example.actual_text:
        lines.append(f"expected {example.expected_text}, got {example.actual_text}")
    if example.problem:
        lines.append(example.problem)
    lines += [f"line {frame.line}: {frame.code.strip()}" for frame in example.traceback[-1:]]
    return lines + [f"printed: {clip(line, 200)}" for line in example.printed.splitlines()[:8]]
