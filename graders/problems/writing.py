"""Writes the text of a new problem file, for `kata new`."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Template

from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    INT,
    LINKED_LIST,
    LONG,
    MATRIX,
    STR,
    TREE,
    Signature,
    Type,
    list_of,
)
from graders.errors import KataError
from graders.inputs.base import Args
from graders.languages.names import DEFAULT, language_id
from graders.languages.python.entry import bound_names, line_span, mentioned_names
from graders.languages.python.source import Source, parse_source, with_text
from graders.languages.python.tidying import is_blank
from graders.languages.reading import read_bytes
from graders.problems.annotations import parameters_of, read_signature
from graders.problems.constants import NotConstant, constant
from graders.problems.definition import DEFAULT_MINUTES, blaming, solutions_in
from graders.problems.hooks import HOOKS
from graders.problems.mistake import Mistake
from graders.problems.values import WrongType, conform_arguments, integers_in
from graders.resources import TEMPLATES

_SAMPLES = {
    **{INT: 2, LONG: 2, FLOAT: 1.5, BOOL: True, TREE: [2, 1, 3], LINKED_LIST: [1, 2, 3]},
    **{list_of(INT): [1, 2, 3], MATRIX: [[1, 2], [3, 4]]},
}
_GRIDS = ("board", "grid", "image", "mat", "matrix")  # other rows are pairs, such as intervals
_MAX_EXAMPLES = 4


class Pasted(NamedTuple):
    """What a problem file needs from a trusted solution."""

    code: str
    docstring: str
    parameters: list[str]
    examples: list[Args]
    conditions: list[str]  # a guess at the constraints
    defined: set[str]  # its top-level names, which the template must not define again


def from_template(name: str) -> str:
    """Return a small problem that already works, for the learner to replace part by part."""
    first, *others = name.split("_")
    function = first + "".join(map(str.capitalize, others)) if others else "solve"
    return _render("problem.py.jinja", name, function=function)


def around_solution(name: str, path: Path) -> str:
    """Return a problem whose reference is the solution in this file. Raises KataError."""
    if language_id(path) != DEFAULT:
        raise KataError(
            f"{path} is not Python, and a problem's reference must be.",
            f"`kata new {name}` writes a template. You can still solve it in any language.",
        )
    with blaming(path):
        pasted = _read_solution(_with_free_hook_names(parse_source(path, read_bytes(path))))
    return _render("problem_from.py.jinja", name, **pasted._asdict())


def _render(template: str, name: str, **values: Any) -> str:
    text = (TEMPLATES / template).read_text(encoding="utf-8")
    page: Template = Template(text, trim_blocks=True, keep_trailing_newline=True)
    title = name.replace("_", " ").capitalize()
    return page.render(name=name, title=title, minutes=DEFAULT_MINUTES, **values)


def _with_free_hook_names(source: Source) -> Source:
    """Rename a helper of the solution that is called `is_valid` or `generate`, as many are."""
    text, body = source.text, source.tree.body
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    used = {name for node in solutions_in(source.tree) for name in mentioned_names(node)}
    for name in functions & used & set(HOOKS):
        text = re.sub(rf"(?<![.\w]){name}\b", f"_{name}", text)
    return with_text(source, text)


def _read_solution(source: Source) -> Pasted:
    tree, functions = source.tree, solutions_in(source.tree)
    written = [node for node in functions if not is_blank(node) and parameters_of(node)]
    if not written:
        advice = "Give a file with a finished function, or a `class Solution` with such a method."
        raise Mistake(functions[0] if functions else 1, "the file has no solution", advice)

    def is_a_helper(function: ast.FunctionDef) -> bool:
        return any(
            function.name in mentioned_names(other) for other in written if other is not function
        )

    reference = min(written, key=lambda node: (is_a_helper(node), node.returns is None))
    signature = read_signature(reference)
    names = [parameter.arg for parameter in parameters_of(reference)]
    examples = list(_examples_in(source, signature))[:_MAX_EXAMPLES]
    examples = examples or [tuple(map(_sample, signature.parameters.values()))]
    kinds = signature.parameters.values()
    lines = source.text.split("\n")
    if reference is not functions[0]:  # the reference is the first one, so it moves up
        first, moved = line_span(functions[0]), line_span(reference)
        between = lines[first.start : moved.start]
        lines[first.start : moved.stop] = [*lines[moved.start : moved.stop], "", *between]
    docstring = ""
    if ast.get_docstring(tree):
        span = line_span(tree.body[0])
        docstring = "\n".join(lines[span.start : span.stop])
        del lines[span.start : span.stop]
    code = re.sub(r"(?m)^from __future__ .*\n", "", "\n".join(lines)).strip("\n").rstrip()
    conditions = [
        condition
        for name, kind, samples in zip(names, kinds, zip(*examples))
        for condition in _guessed_conditions(name, kind, samples)
    ]
    defined = {name for node in tree.body for name in bound_names(node)}
    return Pasted(code, docstring, names, examples, conditions or ["True"], defined)


def _examples_in(source: Source, signature: Signature) -> Iterator[Args]:
    """Yield the arguments of the file's own test calls, and of comments like `Input: k = 2`."""
    inputs = re.findall(r"(?m)\bInput: *(\w+ *=.*)$", source.text)
    trees: list[ast.AST] = [source.tree]
    for text in inputs:
        with suppress(SyntaxError, ValueError):
            trees.append(ast.parse(f"{signature.name}({text})"))
    inside = {node for method in solutions_in(source.tree) for node in ast.walk(method)}
    for call in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if call not in inside and ast.unparse(call.func).split(".")[-1] == signature.name:
            with suppress(NotConstant, WrongType):
                given = [*call.args, *(keyword.value for keyword in call.keywords)]
                yield conform_arguments(tuple(constant(value, {}) for value in given), signature)


def _sample(kind: Type) -> Any:
    if kind == STR:
        return "aba"
    if kind.name == "dict":
        return {_sample(kind.parts[0]): _sample(kind.parts[1])}
    if kind.name == "list":
        [item] = kind.parts
        return _SAMPLES.get(kind) or [_sample(item)] * 2
    return _SAMPLES.get(kind, "a")


def _guessed_conditions(name: str, kind: Type, samples: tuple[Any, ...]) -> Iterator[str]:
    """Yield cautious constraints: nothing is empty or negative, unless an example is."""
    numbers = integers_in(samples) or [1]
    highest = max(1000, *map(abs, numbers))
    lowest = -highest if min(numbers) < 0 else min(1, *numbers)
    if kind in (INT, LONG, FLOAT):
        yield f"{lowest} <= {name} <= {highest}"
    elif kind == STR or kind.name == "list":
        yield f"{min(1, *map(len, samples))} <= len({name}) <= 10**4"
    if kind.name == "list" and kind.parts[0] in (INT, LONG):
        yield f"all({lowest} <= item <= {highest} for item in {name})"
    is_nested = kind.name == "list" and kind.parts[0].name == "list"
    widths = {len(row) for sample in samples for row in sample} if is_nested else set()
    if is_nested and name in _GRIDS:
        yield f"all(len(row) == len({name}[0]) > 0 for row in {name})"
    elif len(widths) == 1:
        yield f"all(len(row) == {widths.pop()} for row in {name})"
