"""Edits to a path that is returned: its direction, and the words at its ends."""

from collections.abc import Iterator

from graders.catalog.base.signature import STR, list_of
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import destination_of, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Call, Group, If, Node, Return, Slice, While
from graders.syntax.scopes import Variable
from graders.syntax.types import are_alike
from graders.syntax.writing import Snippet

_STORING = frozenset({"append", "add", "push", "push_back", "emplace_back"})


@family(when=lambda kata: kata.answer.no_path == [])
def reversed_path(editor: Editor) -> Iterator[Edit]:
    """Reverse a path where it is returned or stored."""
    code, write = editor.code, editor.write
    for node in values(code):
        place, statement = destination_of(node), node.statement
        is_stored = (
            isinstance(place, Call) and place.name in _STORING and node in place.arguments[-1:]
        )
        is_a_path = are_alike(code.types.of(node), list_of(STR)) and code.scopes.variables_in(node)
        if not (is_a_path and (is_stored or isinstance(place, Return))):
            continue
        is_a_variable = code.scopes.variable(node) is not None
        if isinstance(node, Slice) and not (node.low or node.high):
            change = Splice(node.owner.end, node.end, "[:]" if node.step else "[::-1]")
        elif backwards := write.idiom("reversed", node):
            change = editor.swap(node, backwards)
        elif is_a_variable and not is_stored:
            change = editor.before(statement, write.statement(str(write.idiom("reverse", node))))
        else:  # the caller still needs the path as it is
            name, copy = editor.fresh_name("ladder", "ordered"), write.idiom("copy", node)
            lines = [
                write.declaration(name, copy if copy and is_a_variable else node),
                write.statement(str(write.idiom("reverse", name))),
                editor.changed(statement, [editor.swap(node, name)]),
            ]
            change = editor.instead([statement], "\n".join(lines))
        title = f"{editor.quote(node)} has its words in reverse order"
        cost = 1.8 if code.scopes.callee(node) else 1.6
        yield editor.edit(EditKind.REVERSAL, cost, node, title, change)


@family(when=lambda kata: kata.answer.no_path == [])
def missing_word(editor: Editor) -> Iterator[Edit]:
    """Add the word at which a walk along the parents stops, in a loop or in a base case."""
    code = editor.code
    for add in code.all_operations(Action.ADD):
        statement, loop = add.node.statement, add.node.enclosing(While)
        if add.arguments and loop and loop.test and statement.parent is loop.body:
            title = f"{editor.quote(loop)} stops before it adds the last word of the path"
            for word in _words_in(code, loop.test, loop):
                again = editor.changed(statement, [editor.swap(add.arguments[-1], word)])
                yield editor.edit(EditKind.TERM, 1.8, loop, title, editor.after(loop, again))
    for end in (end for end in code.all(Return) if end.function not in code.entries):
        branch, value = end.enclosing(If), end.value
        if branch and value and code.of(value) in ("[]", "[[]]"):
            for word in _words_in(code, branch.test, end):
                path = [Snippet(word.name)]
                new = editor.problem.answer([path] if editor.kata.answer.needs_all_paths else path)
                title = f"{editor.quote(end)} leaves out the path that has only `{word.name}`"
                yield editor.replace(EditKind.TERM, 2.0, value, title, new)


@family(when=lambda kata: kata.answer.no_path == [])
def empty_first_path(editor: Editor) -> Iterator[Edit]:
    """Start a path with its first word, where a call or an entry pairs that word with `[]`."""
    code = editor.code
    for empty in code.all(Group):
        is_paired = isinstance(empty.parent, (Call, Group)) and not empty.items
        for word in empty.parent.children if empty.parent and is_paired else ():
            if code.types.is_a(word, "str") and empty.kind != "dict":
                title = f"the path starts empty, so it leaves out {editor.quote(word)}"
                change = Splice(empty.end - 1, empty.end - 1, code.of(word))
                yield editor.edit(EditKind.TERM, 1.8, empty, title, change)


def _words_in(code: Code, test: Node, place: Node) -> list[Variable]:
    """Return the strings that a test uses, and that are still at hand in this place."""
    tested = code.scopes.variables_in(test)
    return [
        word for word in usable(code, place) if word in tested and code.types.may_be(word, "str")
    ]
