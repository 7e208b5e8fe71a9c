"""What a Python file's syntax tree says of its lines."""

import ast
import re
from collections.abc import Iterator

from graders.languages.python.entry import EntryPoint, mentioned_names

_UNPREDICTABLE = frozenset({"random", "time", "datetime", "input", "os", "threading", "open"})


class PythonOutline:
    def __init__(self, tree: ast.Module, entry: EntryPoint) -> None:
        self._tree, self._entry = tree, entry

    def is_a_return(self, line: int) -> bool:
        return self._return_at(line) is not None

    def returns_a_literal(self, line: int) -> bool:
        node = self._return_at(line)
        return node is not None and not any(isinstance(it, ast.Name) for it in ast.walk(node))

    def is_in_a_loop(self, line: int) -> bool:
        loops = (it for it in ast.walk(self._tree) if isinstance(it, (ast.For, ast.While)))
        return any(loop.lineno < line <= (loop.body[-1].end_lineno or 0) for loop in loops)

    def repeating_line(self, line: int) -> int:
        nodes = list(ast.walk(self._tree))
        functions = (it for it in nodes if isinstance(it, ast.FunctionDef))
        around = [it for it in functions if it.lineno <= line <= (it.end_lineno or 0)]
        owner = max(around, key=lambda it: it.lineno, default=None)
        if owner is None or self.is_in_a_loop(line):
            return line
        calls = (
            it
            for it in nodes
            if isinstance(it, ast.Call) and owner.name in mentioned_names(it.func)
        )
        return next((it.lineno for it in calls), line)

    def sets_a_flag(self, line: int) -> bool:
        for node in ast.walk(self._tree):
            if isinstance(node, (ast.Assign, ast.Expr)) and node.lineno == line:
                return isinstance(
                    node.value, ast.Constant if isinstance(node, ast.Assign) else ast.Call
                )
        return False

    def recursive_calls(self) -> list[int]:
        return sorted(
            {
                node.lineno
                for function in ast.walk(self._tree)
                if isinstance(function, ast.FunctionDef)
                for node in ast.walk(function)
                if isinstance(node, ast.Call)
                and function.name in (getattr(node.func, "id", ""), getattr(node.func, "attr", ""))
            }
        )

    def path_building_lines(self, beside: int) -> list[int]:
        loops = (it for it in ast.walk(self._tree) if isinstance(it, (ast.For, ast.While)))
        outer = next((it for it in loops if it.lineno <= beside <= (it.end_lineno or 0)), None)
        return [
            node.lineno
            for node in (ast.walk(outer) if outer else ())
            if (isinstance(node, ast.BinOp) and ast.List in (type(node.left), type(node.right)))
            or (isinstance(node, ast.List) and any(isinstance(it, ast.Starred) for it in node.elts))
        ]

    def is_tested_for_members(self, name: str) -> bool:
        return any(
            isinstance(node.ops[0], (ast.In, ast.NotIn))
            and ast.unparse(node.comparators[0]) == name
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Compare)
        )

    def while_loops(self) -> dict[int, tuple[int, frozenset[str]]]:
        tree = self._tree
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

    def is_in_a_loop_over(self, name: str, line: int) -> bool:
        return any(
            loop.lineno < line <= (loop.end_lineno or 0)
            and ast.unparse(loop.iter) in (name, f"enumerate({name})")
            for loop in ast.walk(self._tree)
            if isinstance(loop, ast.For)
        )

    def lines_of(self, method: str) -> range:
        node = self._entry.methods[method]
        return range(node.lineno, (node.end_lineno or 0) + 1)

    def _return_at(self, line: int) -> ast.Return | None:
        returns = (node for node in ast.walk(self._tree) if isinstance(node, ast.Return))
        return next((it for it in returns if it.lineno <= line <= (it.end_lineno or 0)), None)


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
