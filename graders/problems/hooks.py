"""Finds a problem's hooks, `is_valid`, `generate` and `is_correct`, and checks their syntax."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from graders.catalog.base.signature import Signature
from graders.languages.python.entry import bound_names, mentioned_names, positional
from graders.languages.python.tidying import is_blank
from graders.problems.annotations import parameters_of
from graders.problems.constants import NotConstant, constant
from graders.problems.mistake import Mistake
from graders.text import plural

IS_VALID, GENERATE, IS_CORRECT = HOOKS = "is_valid", "generate", "is_correct"
_PARAMETERS = {GENERATE: ["rng", "size"], IS_CORRECT: ["args", "expected", "actual"]}
_MIN_SIMILARITY = 0.85  # of a misspelled name: `isCorrect` has more, and `generateTrees` less


def read_hooks(
    tree: ast.Module, reference: ast.FunctionDef, signature: Signature
) -> dict[str, ast.FunctionDef]:
    """Return the hooks that the file defines, if they can be called. Raises Mistake."""
    wanted = {IS_VALID: list(signature.parameters), **_PARAMETERS}
    written = {node.name: node for node in _functions_in(tree) if node.name in HOOKS}
    hooks = {name: node for name, node in written.items() if not is_blank(node)}
    for name, node in hooks.items():
        _require_parameters(node, wanted[name])
    for function in _uncalled_functions(tree):
        meant = _hook_meant_by(function)
        if meant and meant not in written and function is not reference:
            advice = f"Write `{_header(meant, wanted[meant])}:` outside any class, or remove it."
            raise Mistake(function, f"`{function.name}` is never called", advice)
    if IS_VALID not in hooks:
        empty = next((node for node in tree.body if IS_VALID in bound_names(node)), reference)
        header = _header(IS_VALID, wanted[IS_VALID])
        advice = f"Write `{header}`, which returns whether an input meets the constraints."
        raise Mistake(empty, "the problem has no constraints", advice)
    return hooks


def require_python_powers(code: ast.AST) -> None:
    """Raise Mistake for a limit copied as `10^4`, which Python would quietly take for 14."""
    for node in ast.walk(code):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            with suppress(NotConstant):
                constant(node.left, {})
                constant(node.right, {})
                advice = "Write `**` for a power, as in `10**4`."
                raise Mistake(node, "`^` is exclusive or in Python, not a power", advice)


def _require_parameters(hook: ast.FunctionDef, given: Sequence[str]) -> None:
    most = len(positional(hook))
    fewest = most - len(hook.args.defaults)
    if len(given) < fewest or (len(given) > most and not hook.args.vararg):
        title = f"`{hook.name}` takes {plural(most, 'parameter')}, but is given {len(given)}"
        raise Mistake(hook, title, f"Write `{_header(hook.name, given)}:`.")


def _uncalled_functions(tree: ast.Module) -> list[ast.FunctionDef]:
    """Return the public functions and methods that nothing in the file mentions."""
    mentioned = mentioned_names(tree)
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    methods = (method for owner in classes for method in _functions_in(owner))
    functions = [*_functions_in(tree), *methods]
    return [node for node in functions if node.name not in mentioned and node.name[0] != "_"]


def _hook_meant_by(function: ast.FunctionDef) -> str | None:
    """Return the hook whose name or parameters this function has, or nearly has.

    Ignoring a misnamed `is_correct` would fail correct solutions.
    """
    parameters = [parameter.arg for parameter in parameters_of(function)]
    by_name = get_close_matches(function.name.lower(), HOOKS, 1, _MIN_SIMILARITY)
    by_parameters = [name for name, usual in _PARAMETERS.items() if usual == parameters]
    return next(iter(by_name + by_parameters), None)


def _functions_in(owner: ast.Module | ast.ClassDef) -> list[ast.FunctionDef]:
    return [node for node in owner.body if isinstance(node, ast.FunctionDef)]


def _header(name: str, parameters: Sequence[str]) -> str:
    return f"def {name}({', '.join(parameters)})"
