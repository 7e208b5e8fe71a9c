"""Evaluates a constant expression, such as `[1, 2] * 3` or `2**31 - 1`, without running code."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

_JSON_NAMES = {"null": None, "true": True, "false": False}  # as pasted from LeetCode
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_MAX_EXPONENT = 128
_MAX_LENGTH = 1_000_000  # of the text of a repeated list or string


class NotConstant(Exception):
    """Only running the code would give the value of `node`."""

    def __init__(self, node: ast.expr) -> None:
        self.node = node


def constant(node: ast.expr, known: Mapping[str, Any]) -> Any:
    """Return the expression's value, which may use the `known` names. Raises NotConstant."""
    try:
        return _evaluate(node, known)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise NotConstant(node) from None


def _evaluate(node: ast.expr, known: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return known[name] if name in known else _JSON_NAMES[name]
        case ast.List(items):
            return [constant(item, known) for item in items]
        case ast.Tuple(items):
            return tuple(constant(item, known) for item in items)
        case ast.Dict(keys, items) if all(keys):
            pairs = zip(filter(None, keys), items)
            return {constant(key, known): constant(item, known) for key, item in pairs}
        case ast.Call(ast.Name("list"), [letters], []):
            return list(constant(letters, known))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](constant(operand, known))
        case ast.BinOp(left, sign, right):
            operands = constant(left, known), constant(right, known)
            if not _is_too_large(sign, *operands):
                return _OPERATORS[type(sign)](*operands)
    raise NotConstant(node)


def _is_too_large(sign: ast.operator, left: Any, right: Any) -> bool:
    if isinstance(sign, ast.Pow | ast.LShift):
        return bool(right > _MAX_EXPONENT or abs(left) > 2**_MAX_EXPONENT)
    items, times = (right, left) if isinstance(left, int) else (left, right)
    is_repeated = isinstance(sign, ast.Mult) and isinstance(items, list | tuple | str)
    return is_repeated and len(repr(items)) * times > _MAX_LENGTH
