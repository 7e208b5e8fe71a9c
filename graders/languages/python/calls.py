"""A typed signature in Python: its annotations, the way to call it, and the text of a call."""

from string import ascii_lowercase
from typing import Any

from graders.catalog.base.signature import NEIGHBORS, WORD_SERVICE, Signature, Type
from graders.inputs.base import Args
from graders.languages.python.loader import Shape
from graders.languages.python.nodes import BUILDERS
from graders.linked import NODE_CLASSES
from graders.text import call_text

_ANNOTATIONS = {
    "int": "int",
    "long": "int",
    "float": "float",
    "bool": "bool",
    "str": "str",
    "letter": "str",
    "nothing": "None",
    "list": "list[{}]",
    "set": "set[{}]",
    "dict": "dict[{}, {}]",
    "optional": "{} | None",
    "state": "Hashable",
    "neighbors": "Callable[[Hashable], list[Hashable]]",
    "word service": "Container[str]",
    **{kind: f"{name} | None" for kind, name in NODE_CLASSES.items()},
}
_DRIVERS = {NEIGHBORS: "neighbors", WORD_SERVICE: "lookups"}


def annotation(kind: Type) -> str:
    """Return a kata's type as a Python annotation."""
    if kind.name == "optional" and kind.parts[0].name in NODE_CLASSES:
        return annotation(kind.parts[0])
    return _ANNOTATIONS[kind.name].format(*map(annotation, kind.parts))


def shape_of(kind: Type) -> Shape | None:
    """Return where a value of this type holds nodes, or None if it holds none."""
    if kind.name in NODE_CLASSES:
        return Shape(kind.name)
    item = shape_of(kind.parts[-1]) if kind.parts else None
    return Shape(item.kind, item) if item and kind.name != "optional" else item


def imports_for(signature: Signature) -> str:
    """Return the import line that the signature's annotations need, or ""."""
    used = " ".join(map(annotation, signature.parameters.values()))
    names = [name for name in ("Callable", "Container", "Hashable") if name in used]
    return f"from collections.abc import {', '.join(names)}" if names else ""


def driver_for(signature: Signature) -> str:
    """Return the name of the driver in drivers.py that can call this signature."""
    if signature.methods:
        return "methods"
    return _DRIVERS.get([*signature.parameters.values()][-1], "function")


def python_call(signature: Signature, args: Args, callee: str) -> str:
    """Return Python source that calls `callee` with these arguments."""
    if signature.methods:
        (_, *values), *calls = args
        later = (f"obj.{call_text(method, rest)}" for method, *rest in calls)
        return "\n".join([f"obj = {call_text(callee, values)}", *later])
    lines, texts = [], []
    for (name, kind), value in zip(signature.parameters.items(), args):
        if kind == NEIGHBORS:
            texts.append(f"{value!r}.get")
        elif name == signature.changes:  # so that it can be looked at after the call
            lines.append(f"{name} = {_expression(shape_of(kind), value)}")
            texts.append(name)
        elif isinstance(value, dict) and [*value] == [*ascii_lowercase]:
            lines.append(f"{name} = {_by_letter(value)}")
            texts.append(name)
        else:
            texts.append(_expression(shape_of(kind), value))
    return "\n".join([*lines, f"{callee}({', '.join(texts)})"])


def _expression(shape: Shape | None, value: Any) -> str:
    """Return source for a value, in which each linked structure is built from its plain data."""
    if shape is None or value is None:
        return repr(value)
    if shape.item is None:
        return call_text(BUILDERS[shape.kind].__name__, [value])
    if isinstance(value, dict):
        pairs = (f"{key!r}: {_expression(shape.item, item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return f"[{', '.join(_expression(shape.item, item) for item in value)}]"


def _by_letter(table: dict[str, Any]) -> str:
    """Return a short expression for a table of 26 letters in which most values are 1."""
    usual = f'dict.fromkeys("{ascii_lowercase}", 1)'
    unusual = {letter: value for letter, value in table.items() if value != 1}
    return f"{usual} | {unusual}" if unusual else usual
