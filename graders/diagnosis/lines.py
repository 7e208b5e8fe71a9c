"""Finds the line at which an observed fault happens. None of this decides a finding."""

import ast
import re
from collections.abc import Iterator

from graders.diagnosis.lab import Lab
from graders.judging import Run
from graders.languages.python.entry import mentioned_names
from graders.sandbox.log import Act, Holder

_UNPREDICTABLE = frozenset({"random", "time", "datetime", "input", "os", "threading", "open"})


def return_at(lab: Lab, line: int | None) -> ast.Return | None:
    returns = (node for node in ast.walk(lab.seen.source.tree) if isinstance(node, ast.Return))
    return next((it for it in returns if it.lineno <= (line or 0) <= (it.end_lineno or 0)), None)


def return_line(lab: Lab, run: Run) -> tuple[int | None, str]:
    """Where that run's answer came from, with a label."""
    line = lab.prober.last_line(run)
    return line, "returns it" if return_at(lab, line) else "ends after this, with no return"


def is_in_a_loop(lab: Lab, line: int | None) -> bool:
    loops = (it for it in ast.walk(lab.seen.source.tree) if isinstance(it, (ast.For, ast.While)))
    return any(loop.lineno < (line or 0) <= (loop.body[-1].end_lineno or 0) for loop in loops)


def repeating_line(lab: Lab, line: int) -> int:
    """That line if it stands in a loop, or else the call in a loop that leads to it."""
    nodes = list(ast.walk(lab.seen.source.tree))
    functions = (it for it in nodes if isinstance(it, ast.FunctionDef))
    around = [it for it in functions if it.lineno <= line <= (it.end_lineno or 0)]
    owner = max(around, key=lambda it: it.lineno, default=None)
    if owner is None or is_in_a_loop(lab, line):
        return line
    calls = (
        it for it in nodes if isinstance(it, ast.Call) and owner.name in mentioned_names(it.func)
    )
    return next((it.lineno for it in calls), line)


def sets_a_flag(lab: Lab, line: int | None) -> bool:
    """Whether that line adds to a set, or stores a constant."""
    for node in ast.walk(lab.seen.source.tree):
        if isinstance(node, (ast.Assign, ast.Expr)) and node.lineno == line:
            return isinstance(
                node.value, ast.Constant if isinstance(node, ast.Assign) else ast.Call
            )
    return False


def recursive_calls(lab: Lab) -> list[int]:
    """The lines at which a function calls itself."""
    return sorted(
        {
            node.lineno
            for function in ast.walk(lab.seen.source.tree)
            if isinstance(function, ast.FunctionDef)
            for node in ast.walk(function)
            if isinstance(node, ast.Call)
            and function.name in (getattr(node.func, "id", ""), getattr(node.func, "attr", ""))
        }
    )


def path_building_lines(lab: Lab, beside: int) -> list[int]:
    """The lines that make a list one item longer, in the same outer loop as this line."""
    loops = (it for it in ast.walk(lab.seen.source.tree) if isinstance(it, (ast.For, ast.While)))
    outer = next((it for it in loops if it.lineno <= beside <= (it.end_lineno or 0)), None)
    return [
        node.lineno
        for node in (ast.walk(outer) if outer else ())
        if (isinstance(node, ast.BinOp) and ast.List in (type(node.left), type(node.right)))
        or (isinstance(node, ast.List) and any(isinstance(it, ast.Starred) for it in node.elts))
    ]


def is_tested_with_in(lab: Lab, name: str) -> bool:
    return any(
        isinstance(node.ops[0], (ast.In, ast.NotIn)) and ast.unparse(node.comparators[0]) == name
        for node in ast.walk(lab.seen.source.tree)
        if isinstance(node, ast.Compare)
    )


def removal_in_loop(lab: Lab, run: Run) -> int | None:
    """A line that, in that run, removed from a list while a loop was going over it."""
    loops = [node for node in ast.walk(lab.seen.source.tree) if isinstance(node, ast.For)]
    for event in lab.prober.log(run).events:
        if event.act is Act.REMOVE and event.holder is Holder.SEQUENCE:
            for loop in loops:
                is_inside = loop.lineno < event.line <= (loop.end_lineno or 0)
                if is_inside and ast.unparse(loop.iter) in (event.name, f"enumerate({event.name})"):
                    return event.line
    return None


def while_loops(lab: Lab) -> dict[int, tuple[int, frozenset[str]]]:
    """Each one's first and last line, with the variables that only count or collect in it."""
    tree = lab.seen.source.tree
    if mentioned_names(tree) & _UNPREDICTABLE:
        return {}
    functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
    loops = {}
    for loop in (it for it in ast.walk(tree) if isinstance(it, ast.While)):
        called = mentioned_names(loop)
        helpers = [it for it in functions if it.name in called]
        read = set(_deciding(loop)).union(*map(mentioned_names, helpers))
        loops[loop.lineno] = (loop.end_lineno or loop.lineno, frozenset(called - read))
    return loops


def _deciding(node: ast.AST) -> Iterator[str]:
    """The names that are read, other than to be returned or added to."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield node.id
    call = node.value if isinstance(node, ast.Expr) else None
    if isinstance(call, ast.Call) and re.fullmatch(r"\w+\.append", ast.unparse(call.func)):
        node = ast.Tuple(call.args)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.Return):
            yield from _deciding(child)
