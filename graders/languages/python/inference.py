"""Works out which kata a Python file solves, from the functions that it defines."""

import ast

from graders.catalog import all_katas
from graders.catalog.base.kata import Kata
from graders.languages.python.entry import (
    EntryPoint,
    accepts_arguments,
    find_entry,
    mentioned_names,
    positional,
    similar_function,
)
from graders.languages.python.source import Source


def infer_kata(source: Source, named: Kata | None) -> Kata | None:
    """Return the kata that the code solves. `named` is the one that the file's name suggests."""
    tree = source.tree
    if named and find_entry(tree, named.signature):
        return named
    found = {kata: entry for kata in all_katas() if (entry := find_entry(tree, kata.signature))}
    entries = {kata: entry for kata, entry in found.items() if not _is_generic(entry.name)}
    if not entries and not named:
        entries = {kata: entry for kata, entry in found.items() if _stands_alone(tree, kata, entry)}

    def penalties(kata: Kata) -> tuple[bool, ...]:
        entry = entries[kata]
        # A ladder solution may well have a helper called buildGraph or ladderLength.
        callers = _callers(tree, entry)
        is_helper = any(other.node in callers for other in entries.values() if other is not entry)
        return (
            not accepts_arguments(entry, kata.signature),
            is_helper,
            entry.owner not in (None, "Solution"),
            entry.is_stub,
        )

    if entries:
        return min(entries, key=penalties)
    misspelled = (kata for kata, name in _telling_names() if similar_function(tree, name))
    return named or next(misspelled, None)


def kata_named_in(text: str) -> Kata | None:
    """Return the kata whose function is defined in a text that does not parse."""
    return next((kata for kata, name in _telling_names() if f"def {name}(" in text), None)


def _is_generic(name: str) -> bool:
    """Return whether a name is one plain word, such as `solve`, which any helper might have."""
    return name.isalpha() and name.islower()


def _telling_names() -> list[tuple[Kata, str]]:
    """Return the names that only a solution to one kata would use, each with that kata."""
    pairs = ((kata, name) for kata in all_katas() for name in kata.signature.names)
    return [(kata, name) for kata, name in pairs if not _is_generic(name)]


def _stands_alone(tree: ast.Module, kata: Kata, entry: EntryPoint) -> bool:
    """Return whether a function with a generic name is this kata's, and not some other helper."""
    if not isinstance(entry.node, ast.FunctionDef) or not accepts_arguments(entry, kata.signature):
        return False
    callers = _callers(tree, entry)
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    if any(
        caller in node.body for node in classes if node.name == "Solution" for caller in callers
    ):
        return False
    own_names = {parameter.arg for parameter in positional(entry.node)}
    # A test takes no arguments, whereas another problem's solution does.
    has_outer_solution = any(
        parameter.arg != "self" for caller in callers for parameter in positional(caller)
    )
    return own_names >= kata.signature.parameters.keys() or not has_outer_solution


def _callers(tree: ast.Module, entry: EntryPoint) -> list[ast.FunctionDef]:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return [
        node for node in functions if node is not entry.node and entry.name in mentioned_names(node)
    ]
