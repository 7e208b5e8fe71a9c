"""A kata's statement and stub, with its types and examples written in Python."""

from textwrap import fill

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import NOTHING, Signature
from graders.languages.python.calls import annotation, imports_for, python_call
from graders.resources import TEMPLATES
from graders.text import literal


def describe(kata: Kata, width: int = 76) -> str:
    """The statement, the limits and the examples. The oracle supplies the examples' answers."""
    paragraphs = [fill(" ".join(text.split()), width) for text in kata.statement.text.split("\n\n")]
    limits = [
        fill(f"  - {limit}", width, subsequent_indent="    ") for limit in kata.statement.limits
    ]
    examples = []
    for example in kata.statement.examples:
        calls = python_call(kata.signature, example.args, kata.signature.name).splitlines()
        lines = [
            *calls,
            f"-> {literal(kata.answer.shown(kata.trial(example.args).expected))}",
            example.remark,
        ]
        examples.append(
            "\n".join(fill(f"  {line}", width, subsequent_indent="      ") for line in lines)
        )
    sections = ["\n".join(["Limits:", *limits]), "Examples:\n" + "\n\n".join(examples)]
    return "\n\n".join(paragraphs + sections)


def header(signature: Signature, *, is_method: bool = False) -> str:
    """The `def` line, without its colon."""
    parameters = [f"{name}: {annotation(kind)}" for name, kind in signature.parameters.items()]
    returns = annotation(signature.returns)
    listed = ", ".join(["self", *parameters] if is_method else parameters)
    if len(signature.name + listed + returns) > 89:  # so the line would pass 100 columns
        listed = f"\n    {listed}\n"
    return f"def {signature.name}({listed}) -> {returns}"


def render_stub(kata: Kata) -> str:
    from jinja2 import Template

    template: Template = Template(
        (TEMPLATES / "stub.py.jinja").read_text(encoding="utf-8"),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    constructor = Signature("__init__", kata.signature.parameters, NOTHING)
    return template.render(
        kata=kata,
        imports=imports_for(kata.signature),
        statement=describe(kata),
        header=header(kata.signature),
        methods=[header(it, is_method=True) for it in (constructor, *kata.signature.methods)],
    )
