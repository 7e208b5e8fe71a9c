"""Reads a solution's signature from its annotations, in the styles that people write them."""

import ast
import re
from collections.abc import Sequence
from typing import Any

from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    INT,
    LETTER,
    LINKED_LIST,
    LONG,
    NOTHING,
    STR,
    TREE,
    Signature,
    Type,
    dict_of,
    list_of,
    optional,
    set_of,
)
from graders.languages.python.entry import positional
from graders.problems.mistake import Mistake
from graders.problems.values import fits, scalars_in

_SIMPLE = {
    **{"int": INT, "long": LONG, "float": FLOAT, "bool": BOOL, "str": STR, "char": LETTER},
    **{"none": NOTHING, "treenode": TREE, "listnode": LINKED_LIST},
}
_SUPPORTED = "Use int, float, bool, str, TreeNode, ListNode, or a list or dict of those."
# Where LeetCode's `List[str]` is a `char[]` in Java, the parameter has one of these names.
_HOLD_LETTERS = frozenset({"board", "chars", "grid", "letters", "matrix", "maze", "s", "tasks"})
# Python allows these as names, but they would break a stub in one of the other five languages.
_RESERVED = frozenset(
    {
        *("abstract", "alignas", "alignof", "arguments", "asm", "auto", "bitand", "bitor", "bool"),
        *("boolean", "byte", "case", "catch", "chan", "char", "compl", "concept", "const"),
        *("constexpr", "debugger", "decltype", "default", "defer", "delete", "do", "double"),
        *("enum", "eval", "explicit", "export", "extends", "extern", "fallthrough", "false"),
        *("final", "float", "friend", "func", "function", "go", "goto", "implements", "inline"),
        *("instanceof", "int", "interface", "let", "long", "map", "mutable", "namespace", "native"),
        *("new", "nil", "noexcept", "null", "nullptr", "operator", "package", "private"),
        *("protected", "public", "range", "register", "requires", "select", "short", "signed"),
        *("sizeof", "static", "strictfp", "string", "struct", "super", "switch", "synchronized"),
        *("template", "this", "throw", "throws", "transient", "true", "type", "typedef", "typeid"),
        *("typename", "typeof", "union", "unsigned", "using", "var", "vector", "virtual", "void"),
        *("volatile", "xor"),
    }
)


def parameters_of(function: ast.FunctionDef) -> list[ast.arg]:
    """Return the parameters that a caller passes. One with a default and no type is a helper's."""
    given = positional(function)
    optional_ones = given[len(given) - len(function.args.defaults) :]
    while given and given[-1] in optional_ones and not given[-1].annotation:
        given.pop()
    return [parameter for parameter in given if parameter.arg not in ("self", "cls")]


def read_signature(function: ast.FunctionDef) -> Signature:
    """Return the signature. With `-> None`, the first container is changed in place."""
    name, docstring = function.name, ast.get_docstring(function) or ""
    if name in _RESERVED:
        raise Mistake(function, f"`{name}` is reserved in another language", "Rename it.")
    parameters = {}
    for parameter in parameters_of(function):
        annotation = parameter.annotation or _documented(docstring, f"type {parameter.arg}")
        if annotation is None:
            advice = f"Give it a type, such as `{parameter.arg}: list[int]`."
            raise Mistake(parameter, f"the parameter `{parameter.arg}` has no annotation", advice)
        kind = _type_of(annotation, parameter, is_answer=False)
        parameters[f"{parameter.arg}_" if parameter.arg in _RESERVED else parameter.arg] = kind
    if not parameters:
        raise Mistake(function, f"`{name}` has no parameters", "Pass the input as arguments.")
    annotation = function.returns or _documented(docstring, "rtype")
    if annotation is None:
        advice = "Add one, such as `-> int`, or `-> None` if it changes an argument in place."
        raise Mistake(function, f"`{name}` has no annotation for what it returns", advice)
    returns = _type_of(annotation, function, is_answer=True)
    if returns != NOTHING:
        return Signature(name, parameters, returns)
    for changed, kind in parameters.items():
        if kind.name == "list" or kind in (TREE, LINKED_LIST):
            return Signature(name, parameters, NOTHING, changes=changed)
    title = f"`{name}` returns None, but has no list, tree or linked list to change in place"
    raise Mistake(function, title, "Annotate it with the type of its answer.")


def fitted_to_examples(signature: Signature, examples: Sequence[Sequence[Any]]) -> Signature:
    """Tell apart the types that Python writes alike: `long` from `int`, and `char` from `str`."""
    parameters = {}
    for (name, kind), samples in zip(signature.parameters.items(), zip(*examples)):
        lengths = {len(scalar) for scalar in scalars_in(samples) if isinstance(scalar, str)}
        if name in _HOLD_LETTERS and kind.name == "list" and lengths == {1}:
            kind = _with(kind, STR, LETTER)
        parameters[name] = kind if fits(samples, kind) else _with(kind, INT, LONG)
    return signature._replace(parameters=parameters)


def _with(kind: Type, old: Type, new: Type) -> Type:
    parts = tuple(_with(part, old, new) for part in kind.parts)
    return new if kind == old else kind._replace(parts=parts)


def _documented(docstring: str, field: str) -> ast.expr | None:
    """Return the type from a line such as `:type nums: List[int]`, as in older solutions."""
    found = re.search(rf":{field}: *(\w+(\[.*\])?)", docstring)
    return ast.Constant(found[1].replace("void", "None")) if found else None


def _type_of(annotation: ast.expr, owner: ast.arg | ast.stmt, *, is_answer: bool) -> Type:
    kind = _read(annotation, is_answer)
    if kind is None or (kind == NOTHING and not is_answer):
        written = ast.unparse(annotation).strip("'")
        raise Mistake(owner, f"the type `{written}` is not supported here", _SUPPORTED)
    return kind


def _read(node: ast.expr, is_answer: bool) -> Type | None:
    """Return the type, or None if it is not supported. An answer can have a few more types."""
    match node:
        case ast.Constant(None):
            return NOTHING
        case ast.Constant(str(text)):
            try:
                return _read(ast.parse(text, mode="eval").body, is_answer)
            except SyntaxError:
                return None
        case ast.Name(name) | ast.Attribute(_, name):
            return _SIMPLE.get(name.lower())
        case ast.BinOp(left, ast.BitOr(), right):
            return _generic("union", [left, right], is_answer)
        case ast.Subscript(ast.Name(name) | ast.Attribute(_, name), inner):
            parts = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            return _generic(name.lower(), parts, is_answer)
    return None


def _generic(name: str, nodes: Sequence[ast.expr], is_answer: bool) -> Type | None:
    parts = [_read(node, is_answer) for node in nodes if ast.unparse(node) != "..."]
    if name in ("union", "tuple"):
        parts = [part for part in dict.fromkeys(parts) if name == "tuple" or part != NOTHING]
    if NOTHING in parts:
        return None
    match name, parts:
        case "optional" | "union", [Type() as item] if item in (TREE, LINKED_LIST):
            return item
        case "list" | "sequence", [Type() as item]:
            return list_of(item)
        case "dict" | "mapping", [Type() as key, Type() as item] if key in (INT, STR):
            return dict_of(key, item)
        case "optional" | "union", [Type() as item] if is_answer:
            return optional(item)
        case "tuple", [Type() as item] if is_answer:
            return list_of(item)
        case "set", [Type() as item] if is_answer and item in (INT, STR):
            return set_of(item)
    return None
