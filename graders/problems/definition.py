"""Reads a problem file's title, statement, signature and examples. It runs none of its code."""

import ast
import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from graders.catalog.base.signature import Signature
from graders.errors import ProblemError
from graders.inputs.base import Args
from graders.languages.python.entry import EntryPoint, bound_names, line_span, mentioned_names
from graders.languages.python.source import Source, parse_source
from graders.languages.python.tidying import is_blank
from graders.languages.reading import Unloadable
from graders.problems.annotations import fitted_to_examples, read_signature
from graders.problems.constants import NotConstant, constant
from graders.problems.hooks import HOOKS, IS_VALID, read_hooks, require_python_powers
from graders.problems.mistake import Mistake
from graders.problems.values import WrongType, conform_arguments
from graders.text import clip

DEFAULT_MINUTES = 20
_MAX_MINUTES = 240
_MAX_LIMIT = 1e20  # a larger number in `is_valid` stands for infinity
_BULLET = re.compile(r"\n(?=\s*(?:[-*•]|\d+\.) )")


class Definition(NamedTuple):
    source: Source
    version: str  # changes with the file's content
    title: str
    statement: str  # paragraphs, with a blank line between them
    constraints: list[str]
    minutes: int
    signature: Signature
    reference: ast.FunctionDef
    hooks: dict[str, ast.FunctionDef]  # those of `HOOKS` that the file defines
    examples: list[Args]
    example_lines: list[int]
    limits: list[int]  # the integers that `is_valid` mentions
    letters: str  # the characters that it mentions

    @property
    def entry(self) -> EntryPoint:
        """How to call the reference. A search by name could take `is_valid` for `isValid`."""
        owner = None if self.reference in self.source.tree.body else "Solution"
        return EntryPoint(owner, self.reference.name, self.reference, {})

    @property
    def solution(self) -> str:
        """The reference with its imports and helpers, and without the rest of the problem."""
        body, lines = self.source.tree.body, self.source.text.split("\n")
        users = [node for node in body if self.reference in ast.walk(node)]
        for user in users:  # it grows to all that the reference depends on
            used = mentioned_names(user)
            users += [node for node in body if node not in users and _provides(node, used)]
        parts, previous_end = [], 0
        for node in body:
            if node in users:
                span = line_span(node)
                gap = "\n" * min(span.start - previous_end, 2)
                parts.append(gap + "\n".join(lines[max(span.start, previous_end) : span.stop]))
                previous_end = span.stop
        return "\n".join(parts).strip("\n") + "\n"


def _provides(node: ast.stmt, names: set[str]) -> bool:
    """Return whether a top-level statement defines one of the names, or fills it in."""
    is_set_up = isinstance(node, ast.For | ast.While | ast.AugAssign | ast.Assign | ast.Expr)
    changed = (part for part in ast.walk(node) if isinstance(part, ast.Subscript | ast.Attribute))
    filled = {ast.unparse(part.value) for part in changed} if is_set_up else set()
    return bool((bound_names(node) | filled) & {*names, "*"})


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what is wrong with a Python file into a ProblemError at its line."""
    try:
        yield
    except Mistake as mistake:
        raise ProblemError(path, mistake.line, mistake.title, mistake.advice) from None
    except Unloadable as problem:
        finding = problem.finding
        advice = finding.advice if finding.line else "It must be a file of plain Python code."
        raise ProblemError(path, finding.line or 1, finding.title, advice) from None


def read_definition(path: Path, data: bytes) -> Definition:
    """Return what the file's syntax says. Raises ProblemError."""
    with blaming(path):
        return _definition(parse_source(path, data), hashlib.sha256(data).hexdigest()[:16])


def solutions_in(tree: ast.Module) -> list[ast.FunctionDef]:
    """Return the public methods of `class Solution`, or else the other public functions."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    owner = next((node for node in reversed(classes) if node.name == "Solution"), tree)
    functions = (node for node in owner.body if isinstance(node, ast.FunctionDef))
    hooks = HOOKS if owner is tree else ()
    return [node for node in functions if node.name not in hooks and node.name[0] != "_"]


def _definition(source: Source, version: str) -> Definition:
    tree = source.tree
    reference = next(iter(solutions_in(tree)), None)
    if reference is None:
        advice = "Add a function with annotations, or a `class Solution` with such a method."
        raise Mistake(1, "the file has no solution to trust", advice)
    signature = read_signature(reference)
    if is_blank(reference):
        advice = "Write a solution that you trust. Brute force will do."
        raise Mistake(reference, f"`{reference.name}` is still empty", advice)
    settings = {
        name: node.value
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for name in bound_names(node)
    }
    known: dict[str, Any] = {}
    for name, value in settings.items():
        with suppress(NotConstant):
            known[name] = constant(value, known)
    examples = list(_examples(settings.get("EXAMPLES"), known, signature))
    hooks = read_hooks(tree, reference, signature)
    for hook in hooks.values():
        used = mentioned_names(hook)
        for code in (hook, *(value for name, value in settings.items() if name in used)):
            require_python_powers(code)
    mentioned = list(_constants_in(hooks[IS_VALID], known))
    numbers = (value for value in mentioned if type(value) in (int, float))
    strings = (value for value in mentioned if isinstance(value, str))
    title, statement, constraints = _read_docstring(ast.get_docstring(tree) or "")
    return Definition(
        source=source,
        version=version,
        title=title or source.path.stem.replace("_", " ").capitalize(),
        statement=statement or f"Implement {signature.name}.",
        constraints=constraints or _conditions_of(hooks[IS_VALID], source.path),
        minutes=_minutes(settings.get("MINUTES"), known),
        signature=fitted_to_examples(signature, [args for _, args in examples]),
        reference=reference,
        hooks=hooks,
        examples=[args for _, args in examples],
        example_lines=[line for line, _ in examples],
        limits=sorted({int(number) for number in numbers if abs(number) < _MAX_LIMIT}),
        letters="".join(dict.fromkeys("".join(strings))),
    )


def _minutes(node: ast.expr | None, known: Mapping[str, Any]) -> int:
    minutes = known.get("MINUTES") if node else DEFAULT_MINUTES
    if type(minutes) is not int or not 1 <= minutes <= _MAX_MINUTES:
        title = f"MINUTES must be a whole number from 1 to {_MAX_MINUTES}"
        raise Mistake(node or 1, title, "It is the target time, as in `MINUTES = 20`.")
    return minutes


def _examples(
    node: ast.expr | None, known: Mapping[str, Any], signature: Signature
) -> Iterator[tuple[int, Args]]:
    """Yield each example's line and arguments."""
    names = ", ".join(signature.parameters)
    form = f"({names})" if len(signature.parameters) > 1 else f"({names},)"
    if not (isinstance(node, ast.List | ast.Tuple) and node.elts):
        advice = f"Write `EXAMPLES = [{form}, ...]`, with values in place of the names."
        raise Mistake(node or 1, "the file needs a list of at least one example", advice)
    for example in node.elts:
        try:
            yield example.lineno, conform_arguments(constant(example, known), signature)
        except NotConstant as error:
            title = f"`{clip(ast.unparse(error.node), 40)}` is not a plain value"
            advice = "Write the value out. A tree or a linked list is a list, as on LeetCode."
            raise Mistake(error.node, title, advice) from None
        except WrongType as error:
            title = f"this example does not fit `{signature.name}`: {error}"
            advice = f"An example is only the arguments, {form}, without the answer."
            raise Mistake(example, title, advice) from None


def _constants_in(node: ast.AST, known: Mapping[str, Any]) -> Iterator[Any]:
    """Yield the value of each outermost constant expression, apart from a docstring."""
    if isinstance(node, ast.expr) and not isinstance(node, ast.List | ast.Tuple):
        with suppress(NotConstant):
            yield constant(node, known)
            return
    for child in () if isinstance(node, ast.Expr) else ast.iter_child_nodes(node):
        yield from _constants_in(child, known)


def _read_docstring(text: str) -> tuple[str, str, list[str]]:
    """Return the title, the statement, and the lines under a heading "Constraints:"."""
    title, _, rest = text.strip().partition("\n")
    statement, *listed = re.split(r"(?im)^ *constraints:? *$", rest, maxsplit=1)
    rules = "".join(listed)
    items = _BULLET.split(rules) if _BULLET.search(rules) else rules.split("\n")
    constraints = [re.sub(r"^[-*•] ", "", " ".join(item.split())) for item in items]
    paragraphs = re.split(r"\n\s*\n", _BULLET.sub("\n\n", statement).strip())
    return title.strip().removesuffix("."), "\n\n".join(paragraphs), [*filter(None, constraints)]


def _conditions_of(is_valid: ast.FunctionDef, path: Path) -> list[str]:
    """Return the parts of a lone `return a and b`, which read well enough as constraints."""
    match [node for node in is_valid.body if not isinstance(node, ast.Expr)]:
        case [ast.Return(ast.BoolOp(ast.And(), parts))]:
            return [_code_of(part) for part in parts]
        case [ast.Return(ast.Compare() | ast.Call() as condition)]:
            return [_code_of(condition)]
    return [f"Whatever is_valid accepts, in {path.parent.name}/{path.name}."]


def _code_of(condition: ast.expr) -> str:
    """Return a condition's code as people write it, without the padding that `unparse` adds."""
    text = ast.unparse(condition).replace(" ** ", "**")
    match condition:
        case ast.Call(ast.Name(name), [ast.GeneratorExp()], []):
            return name + text[len(name) + 1 : -1]
    return text
