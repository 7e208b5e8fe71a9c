"""Finds the function or class to grade in a file's syntax tree, without running anything."""

import ast
import re
from collections.abc import Iterator
from copy import copy
from difflib import get_close_matches
from typing import NamedTuple

from graders.catalog.base.signature import Signature
from graders.languages.load_errors import missing_function, missing_method, wrong_parameter_count
from graders.languages.python.source import Source
from graders.languages.python.stubs import header
from graders.languages.python.tidying import is_blank
from graders.languages.reading import Unloadable


class EntryPoint(NamedTuple):
    owner: str | None  # the class around the function, if any
    name: str
    node: ast.stmt
    methods: dict[str, ast.FunctionDef]  # for a class, by the kata's method names

    @property
    def takes_self(self) -> bool:
        """Whether the function expects an instance as its first argument."""
        if not isinstance(self.node, ast.FunctionDef):
            return False
        decorators = {ast.unparse(decorator) for decorator in self.node.decorator_list}
        first = [parameter.arg for parameter in positional(self.node)[:1]]
        if first in (["self"], ["cls"]):
            return True
        # A method whose first parameter is a word has lost its `self`, and is called on the class.
        is_method = self.owner is not None and "staticmethod" not in decorators
        return is_method and not re.match("begin|start|word", "".join(first))

    @property
    def is_stub(self) -> bool:
        bodies: list[ast.stmt] = [*self.methods.values()] or [self.node]
        return all(isinstance(node, ast.FunctionDef) and is_blank(node) for node in bodies)

    @property
    def callee(self) -> str:
        """The expression that calls it from the learner's file, such as `Solution().openLock`."""
        if self.owner:
            return f"{self.owner}{'()' if self.takes_self else ''}.{self.name}"
        return self.name


def find_entry(tree: ast.Module, signature: Signature) -> EntryPoint | None:
    """Return what to grade. Real code beats a stub, then `class Solution` beats a function."""
    statements = list(_top_level(tree.body))
    classes = {node.name: node for node in statements if isinstance(node, ast.ClassDef)}
    members = {name: _members(node, statements) for name, node in classes.items()}
    entries = []
    if signature.methods:
        for name in (signature.name, "Solution"):
            found = {
                method.name: _method(classes, members, name, method.name)
                for method in signature.methods
            }
            methods = {key: node for key, node in found.items() if node}
            if methods and (name == signature.name or len(methods) == len(found)):
                entries.append(EntryPoint(None, name, classes[name], methods))
    else:
        for known_name in reversed(signature.names):
            for owner in classes:
                if method := _method(classes, members, owner, known_name):
                    entries.append(EntryPoint(owner, method.name, method, {}))
            spellings = _spellings(known_name)
            last = {name: node for node in statements for name in spellings & bound_names(node)}
            entries += [EntryPoint(None, name, node, {}) for name, node in last.items()]
    preference = {"Solution": 0, None: 1}

    def penalties(entry: EntryPoint) -> tuple[bool, bool, int]:
        is_a_helper = bool(signature.other_names) and not accepts_arguments(entry, signature)
        return entry.is_stub, is_a_helper, preference.get(entry.owner, 2)

    entries.reverse()  # in a tie the kata's own name wins, and then the last one, as in Python
    return min(entries, key=penalties, default=None)


def require_entry(source: Source, signature: Signature) -> EntryPoint:
    """Return the function or class to grade. Raises Unloadable if it cannot be called."""
    entry = find_entry(source.tree, signature)
    if entry is None:
        raise _missing_entry(source, signature)
    line = entry.node.lineno
    for method in signature.methods:
        if method.name not in entry.methods:
            advice = f"Add `{header(method, is_method=True)}`."
            raise missing_method(entry.name, method.name, advice, line)
    replaced = [node for node in source.tree.body if entry.name in bound_names(node)][:-1]
    if entry.is_stub and not entry.owner and replaced:
        raise Unloadable(
            "missing-function",
            f"an empty stub replaces your `{entry.name}`",
            f"`{entry.name}` is defined on line {replaced[-1].lineno}, and again by the stub on "
            f"line {line}. Python keeps only the last definition.",
            "Delete the stub.",
            line,
            "the stub",
        )
    if not accepts_arguments(entry, signature):
        assert isinstance(entry.node, ast.FunctionDef)
        count = len(positional(entry.node)[1:] if entry.takes_self else positional(entry.node))
        advice = f"Give `{entry.name}` the parameters ({', '.join(signature.parameters)})"
        advice += ", after `self`." if entry.takes_self else "."
        raise wrong_parameter_count(entry.name, count, signature, advice, line)
    return entry


def _missing_entry(source: Source, signature: Signature) -> Unloadable:
    meant = (name for name in signature.names if similar_function(source.tree, name))
    name = next(meant, signature.name)
    function_header = header(signature._replace(name=name))
    declaration = f"class {name}" if signature.methods else " ".join(function_header.split())
    if similar := similar_function(source.tree, name):
        prefix = "async " if isinstance(similar, ast.AsyncFunctionDef) else ""
        return Unloadable(
            "missing-function",
            f"your code defines `{prefix}{similar.name}`, but the problem calls `{name}`",
            f"The tests need an ordinary definition with exactly the name `{name}`.",
            f"Change the definition to `{declaration}`.",
            similar.lineno,
        )
    where = "the last `class Solution`" if len(solution_lines(source)) > 1 else "your code"
    return missing_function(name, declaration, where)


def solution_lines(source: Source) -> list[int]:
    """Return the line of each `class Solution`."""
    classes = [node for node in source.tree.body if isinstance(node, ast.ClassDef)]
    return [node.lineno for node in classes if node.name == "Solution"]


def bound_names(node: ast.stmt) -> set[str]:
    """Return the names that a top-level statement defines."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return {node.name}
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return {alias.asname or alias.name.partition(".")[0] for alias in node.names}
    targets = node.targets if isinstance(node, ast.Assign) else []
    if isinstance(node, ast.AnnAssign):
        targets = [node.target]
    return {
        name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name)
    }


def line_span(node: ast.stmt) -> range:
    """Return the indices of a statement's lines, with any decorators."""
    start = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
    return range(start - 1, node.end_lineno or start)


def mentioned_names(tree: ast.AST) -> set[str]:
    """Return every variable name and attribute name in the tree."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
    return names


def _top_level(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in statements:
        if isinstance(node, (ast.If, ast.Try)):
            if not (isinstance(node, ast.If) and "__name__" in mentioned_names(node.test)):
                yield from _top_level(node.body)
        else:
            yield node


def similar_function(tree: ast.Module, name: str) -> ast.FunctionDef | ast.AsyncFunctionDef | None:
    """Return a function that was probably meant as `name`, but is misspelled or async."""
    functions = {
        node.name: node
        for node in ast.walk(tree)
        if isinstance(node, ast.AsyncFunctionDef)
        or (isinstance(node, ast.FunctionDef) and node.name not in _spellings(name))
    }
    return next((functions[match] for match in get_close_matches(name, functions, 1, 0.8)), None)


def _spellings(name: str) -> set[str]:
    """Return the name in camelCase and in snake_case."""
    return {name, re.sub("(?<=.)([A-Z])", r"_\1", name).lower()}


def _members(owner: ast.ClassDef, statements: list[ast.stmt]) -> dict[str, ast.FunctionDef]:
    """Return a class's methods by name, including those that are defined by assignment."""
    outer = {node.name: node for node in statements if isinstance(node, ast.FunctionDef)}
    found: dict[str, ast.FunctionDef] = {}
    for node in [*owner.body, *statements[statements.index(owner) :]]:
        is_inside = node in owner.body
        if isinstance(node, ast.FunctionDef) and is_inside:
            found[node.name] = node
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            targets = map(ast.unparse, getattr(node, "targets", None) or [vars(node)["target"]])
            prefix = "" if is_inside else f"{owner.name}."
            for name in (
                target.removeprefix(prefix) for target in targets if target.startswith(prefix)
            ):
                found[name] = _as_a_method(name, node.value, outer | found)
    return found


def _as_a_method(name: str, value: ast.expr, known: dict[str, ast.FunctionDef]) -> ast.FunctionDef:
    """Return a `def` node that stands for an assigned value, such as a lambda."""
    [method] = ast.parse("def method(self, *args): return unseen").body
    assert isinstance(method, ast.FunctionDef)
    if isinstance(value, ast.Name) and value.id in known:
        method = copy(known[value.id])
    else:
        method.args = value.args if isinstance(value, ast.Lambda) else method.args
        ast.copy_location(method, value)
    method.name = name
    return method


def _method(
    classes: dict[str, ast.ClassDef],
    members: dict[str, dict[str, ast.FunctionDef]],
    owner: str,
    name: str,
) -> ast.FunctionDef | None:
    if owner not in classes:
        return None
    for spelling in sorted(_spellings(name) & members[owner].keys()):
        return members[owner][spelling]
    others = {key: value for key, value in classes.items() if key != owner}
    inherited = (_method(others, members, ast.unparse(base), name) for base in classes[owner].bases)
    return next(filter(None, inherited), None)


def positional(node: ast.FunctionDef) -> list[ast.arg]:
    return node.args.posonlyargs + node.args.args


def accepts_arguments(entry: EntryPoint, signature: Signature) -> bool:
    """Return whether the function can be called with the kata's number of arguments."""
    node = entry.node
    if not isinstance(node, ast.FunctionDef) or node.args.vararg or node.decorator_list:
        return True
    most = len(positional(node)) - (1 if entry.takes_self else 0)
    return most - len(node.args.defaults) <= len(signature.parameters) <= most
