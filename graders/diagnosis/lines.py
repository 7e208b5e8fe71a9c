"""Finds the line for a fault that is already proved. None of this decides a finding."""

import ast
from collections.abc import Callable

from graders.diagnosis.lab import Lab
from graders.judging import Run
from graders.sandbox.observers.log import WHOLE, Act, Shape, Token


def return_line(lab: Lab, run: Run) -> tuple[int | None, str]:
    """Where that run's answer came from, with a label."""
    line = lab.prober.last_line(run)
    returns = (node for node in ast.walk(lab.seen.source.tree) if isinstance(node, ast.Return))
    is_return = any(node.lineno <= (line or 0) <= (node.end_lineno or 0) for node in returns)
    return line, "returns it" if is_return else "ends after this, with no return"


def loop_over(lab: Lab, run: Run, fits: Callable[[set[Token]], bool]) -> int | None:
    """The line of a loop, in that run, whose values fit."""
    return next(
        (line for (line, _), seen in lab.prober.log(run).ranges.items() if fits(seen)), None
    )


def line_with_number(lab: Lab, cap: int) -> int | None:
    lines = {
        node.lineno
        for node in ast.walk(lab.seen.source.tree)
        if isinstance(node, ast.Constant) and node.value in range(max(cap - 1, 3), cap + 3)
    }
    return lines.pop() if len(lines) == 1 else None


def line_calling(lab: Lab, *methods: str) -> int | None:
    """The one line that calls any of these methods."""
    attributes = [
        node for node in ast.walk(lab.seen.source.tree) if isinstance(node, ast.Attribute)
    ]
    lines = {node.lineno for node in attributes if node.attr in methods}
    return lines.pop() if len(lines) == 1 else None


def counter_line(lab: Lab, run: Run) -> int | None:
    """The line that steps the variable which the return statement reads."""
    log = lab.prober.log(run)
    returned = lab.seen.source.code_at(log.last_line or 0)
    values: dict[str, int] = {}
    lines = set()
    for event in log.events:
        if event.act is Act.BIND and event.name in returned.replace("+", " ").split():
            value = dict(event.fields).get(WHOLE)
            if isinstance(value, int):
                if values.get(event.name) == value - 1:
                    lines.add(event.line)
                values[event.name] = value
    return lines.pop() if len(lines) == 1 else None


def removal_in_loop(lab: Lab, run: Run) -> int | None:
    """A line that, in that run, removed from a list while a loop was going over it."""
    loops = [node for node in ast.walk(lab.seen.source.tree) if isinstance(node, ast.For)]
    for event in lab.prober.log(run).events:
        if event.act is Act.REMOVE and event.shape is Shape.SEQUENCE:
            for loop in loops:
                is_inside = loop.lineno < event.line <= (loop.end_lineno or 0)
                if is_inside and ast.unparse(loop.iter) in (event.name, f"enumerate({event.name})"):
                    return event.line
    return None
