"""Blanks out the parts of a Python file that the graded function cannot reach."""

import ast
import re
import sys
import warnings

from graders.languages.python.entry import EntryPoint, bound_names, line_span, mentioned_names
from graders.languages.python.source import Source
from graders.languages.python.top_level import TopLevel


def reachable_source(source: Source, entry: EntryPoint) -> str:
    """Return the file with the learner's own tests and other attempts replaced by spaces."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        needed, body = TopLevel(source, entry).needed, ast.parse(source.text).body
    signs_of_a_test = {"__name__", "print", entry.name, entry.owner}
    set_up = [
        node
        for node in body
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef))
        and (used := mentioned_names(node)) & needed
        and (entry.name in bound_names(node) or not used & signs_of_a_test)
    ]
    needed |= set().union(*map(mentioned_names, set_up))
    last = {name: node for node in body for name in bound_names(node)}
    kept: set[int] = set()
    unused: set[int] = set()
    for node in body:
        is_used = bool(bound_names(node) & {"*", *needed})
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            is_a_method = entry.takes_self and not entry.owner  # pasted without its class
            is_used = (is_used or is_a_method) and last[node.name] is node
        is_kept = is_used or node in set_up or _is_standard_import(node)
        (kept if is_kept else unused).update(line_span(node))
    unused -= kept
    return "\n".join(
        re.sub(".", " ", line) if index in unused else line
        for index, line in enumerate(source.text.split("\n"))
    )


def _is_standard_import(node: ast.stmt) -> bool:
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return False
    modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else bound_names(node)
    return all(module.partition(".")[0] in sys.stdlib_module_names for module in modules)
