"""Edits that put an answer into the argument, in a kata that must change it in place."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.changed_parameter import changed_parameter, rebindings
from graders.syntax.nodes import Binding, ForEach, Node, Return

# The text before and after a new list, to copy its items into the list called {0}.
_COPY_INTO = {
    "python": ("{0}[:] = ", ""),
    "javascript": ("{0}.splice(0, {0}.length, ...", ")"),
    "java": ("System.arraycopy(", ", 0, {0}, 0, {0}.length)"),
    "go": ("copy({0}, ", ")"),
}


def _is_in_place(kata: Kata) -> bool:
    return kata.signature.changes is not None


@family(*_COPY_INTO, when=_is_in_place)
def rebound_parameter(editor: Editor) -> Iterator[Edit]:
    for binding in rebindings(editor.code):
        assert binding.value
        name = editor.code.of(binding.target)
        title = f"assigning to `{name}` rebinds the name, and does not change the caller's value"
        yield _copy_into(editor, name, binding, binding.value, title)


@family("python", "javascript", when=_is_in_place)
def returned_answer(editor: Editor) -> Iterator[Edit]:
    code, parameter = editor.code, changed_parameter(editor.code)
    for function in code.entries:
        last = function.body.children[-1]
        if not (parameter and isinstance(last, Return) and last.value):
            continue
        if code.scopes.variable(last.value) is not parameter:
            title = f"your code returns a new value instead of changing `{parameter.name}` in place"
            yield _copy_into(editor, parameter.name, last, last.value, title)


@family("python", when=_is_in_place)
def rebound_row(editor: Editor) -> Iterator[Edit]:
    """Change the row itself, in `for row in board: row = [...]`."""
    code, parameter = editor.code, changed_parameter(editor.code)
    for loop in code.all(ForEach):
        row = code.scopes.variable(loop.target)
        if not (row and parameter and code.scopes.variable(loop.items) is parameter):
            continue
        for binding in loop.body.find(Binding):
            if binding.value in row.values and binding.value:
                title = f"assigning to `{row.name}` rebinds the name, and does not change the row"
                yield _copy_into(editor, row.name, binding, binding.value, title)


@family("cpp", when=_is_in_place)
def parameter_passed_by_value(editor: Editor) -> Iterator[Edit]:
    if parameter := changed_parameter(editor.code):
        name, declaration = parameter.writes[0], parameter.binders[0]
        if "&" not in editor.code.of(declaration) + getattr(declaration, "declared", ""):
            title = f"`{parameter.name}` is passed by value, so your code changes only a copy"
            yield editor.edit(
                EditKind.NOT_IN_PLACE, 1, name, title, Splice(name.start, name.start, "&")
            )


def _copy_into(editor: Editor, name: str, old: Node, value: Node, title: str) -> Edit:
    """Return the edit that turns `name = value` or `return value` into a copy of its items."""
    before, after = (text.format(name) for text in _COPY_INTO[editor.code.dialect.id])
    # Parentheses have no node, so those around the value are kept.
    opening = editor.code.text[old.start : value.start]
    start = old.start + opening.index("(") if "(" in opening else value.start
    splices = [Splice(old.start, start, before)]
    if after:
        splices.append(Splice(value.end, value.end, after))
    return editor.edit(EditKind.NOT_IN_PLACE, 1, old, title, *splices)
