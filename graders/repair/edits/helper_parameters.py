"""Passes a helper the variables that it needs once an edit has moved code into it."""

import re
from collections.abc import Iterator, Sequence

from graders.repair.edit import Splice
from graders.repair.editor import Editor
from graders.syntax.nodes import Function
from graders.syntax.scopes import Variable
from graders.syntax.search import Search


def missing_parameters(editor: Editor, search: Search, made: Sequence[Splice]) -> Iterator[Splice]:
    """Yield the new parameters and arguments, if these changes are in a helper that enqueues."""
    code, scopes = editor.code, editor.code.scopes
    for helper, push in {push.node.function: push.node for push in search.pushes}.items():
        if not (helper and helper.parameters) or helper.function or helper.contains(search.pop):
            continue
        calls = code.calls_to(helper)
        if not calls or not all(map(search.loop.contains, calls)):
            continue
        added = " ".join(text for start, _, text in made if helper.start <= start <= helper.end)
        unknown = set(re.findall(r"\w+", added)) - {own.name for own in scopes.variables_in(helper)}
        unknown -= {own.name for own in scopes.visible(push)}
        needed = [own for own in scopes.visible(calls[0]) if own.name in unknown]
        declared = [_as_a_parameter(editor, helper, own) for own in needed]
        if needed and all(declared):
            end = code.text.rindex(")", 0, helper.body.start)
            end = len(code.text[:end].rstrip().removesuffix(","))
            yield Splice(end, end, "".join(f", {own}" for own in declared))
            passed = "".join(f", {own.name}" for own in needed)
            yield from (Splice(call.end - 1, call.end - 1, passed) for call in calls)


def _as_a_parameter(editor: Editor, helper: Function, variable: Variable) -> str:
    """Return a parameter's declaration, or "" if it needs a type that is not `int`."""
    if not (editor.code.dialect.has_braces and helper.parameters[-1].declared):
        return variable.name
    is_a_number = editor.code.types.is_a(variable, "int")
    return str(editor.write.idiom("parameter", variable.name, "int")) if is_a_number else ""
