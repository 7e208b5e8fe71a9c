"""Writes a kata's Python stub and declarations."""

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import NOTHING, Signature
from graders.languages.base import Language
from graders.languages.python.calls import annotation, imports_for, shape_of
from graders.languages.statement import describe
from graders.resources import TEMPLATES

# Definitions for the stub, so that it runs by itself. The grader needs none.
_NODE_DEFINITIONS = {
    "tree": """\
class TreeNode:
    def __init__(
        self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right""",
    "linked list": """\
class ListNode:
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next""",
    "graph node": """\
class Node:
    def __init__(self, val: int = 0, neighbors: "list[Node] | None" = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []""",
}


def header(signature: Signature, *, is_method: bool = False) -> str:
    """Return the `def` line, without its colon."""
    parameters = [f"{name}: {annotation(kind)}" for name, kind in signature.parameters.items()]
    returns = annotation(signature.returns)
    listed = ", ".join(["self", *parameters] if is_method else parameters)
    if len(signature.name + listed + returns) > 89:  # so the line would pass 100 columns
        listed = f"\n    {listed}\n"
    return f"def {signature.name}({listed}) -> {returns}"


def declarations(signature: Signature) -> list[str]:
    lines = [header(signature)]
    if signature.methods:
        constructor = signature._replace(name="__init__", returns=NOTHING)
        methods = [header(method, is_method=True) for method in (constructor, *signature.methods)]
        lines = [f"class {signature.name}:", *(f"    {method}" for method in methods)]
    return "\n".join(lines).split("\n")


def render_stub(kata: Kata, language: Language) -> str:
    from jinja2 import Template

    template: Template = Template(
        (TEMPLATES / "stub.py.jinja").read_text(encoding="utf-8"),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    constructor = Signature("__init__", kata.signature.parameters, NOTHING)
    shapes = map(shape_of, [*kata.signature.parameters.values(), kata.signature.returns])
    kinds = sorted({shape.kind for shape in shapes if shape})
    return template.render(
        kata=kata,
        imports=imports_for(kata.signature),
        node_classes=[_NODE_DEFINITIONS[kind] for kind in kinds],
        statement=describe(kata, language).replace("\\", "\\\\").replace('"""', r"\"\"\""),
        header=header(kata.signature),
        methods=[
            header(method, is_method=True) for method in (constructor, *kata.signature.methods)
        ],
    )
