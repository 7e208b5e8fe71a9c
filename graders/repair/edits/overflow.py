"""Edits for numbers that do not fit their type."""

import re
from collections.abc import Iterator

from graders.catalog.base.signature import LONG
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    Conditional,
    Function,
    Group,
    Index,
    Keyed,
    Member,
    Name,
    Node,
    Return,
    While,
    integer,
)

_LARGEST = re.compile(
    r"(Integer|Long)\.MAX_VALUE|(INT|LONG|LLONG)_MAX|math\.MaxInt(64)?|.*numeric_limits<.*max\(\)"
)
# For each dialect, the types that are wide enough, and the suffix of a literal of such a type.
_WIDER = {
    "java": ({"int": "long", "Integer": "Long"}, "L"),
    "cpp": ({"int": "long long"}, ""),
    "javascript": ({"number": "bigint"}, "n"),
}


@family("java", "cpp", "go")
def overflowing_infinities(editor: Editor) -> Iterator[Edit]:
    """Skip a sum of the largest integer, or halve it everywhere so that tests for it still hold."""
    code = editor.code
    found = [node for node in code.all(Name, Member, Call) if _LARGEST.fullmatch(code.of(node))]
    tested = [node for node in found if isinstance(node.parent, Compare)]
    if source := next((node for node in found if node not in tested), None):
        title = f"adding to {editor.quote(source)} overflows, and gives a negative number"
        changes = (editor.swap(node, editor.write.binary(node, "/", "2")) for node in found)
        yield editor.edit(EditKind.OVERFLOW, 1.4, source, title, *changes)
    if source and tested:  # it stands for "no path" on purpose, and one more test is missing
        yield from _guarded_sums(editor, source)


def _guarded_sums(editor: Editor, largest: Node) -> Iterator[Edit]:
    """Run a statement only if a term of its sum is not the largest integer."""
    code, quote = editor.code, editor.quote
    for total in (own for own in code.all(Binary) if own.operator == "+"):
        statement = total.statement
        is_an_update = isinstance(statement, Assign) and not statement.declares
        if not is_an_update or total.enclosing(Index) or not statement.function:
            continue
        for term in total.children:
            if isinstance(term, (Name, Index)) and code.types.is_a(term, "int"):
                title = f"{quote(total)} overflows when {quote(term)} is {quote(largest)}"
                change = editor.guarded([statement], editor.write.binary(term, "!=", largest))
                yield editor.edit(EditKind.OVERFLOW, 1.3, statement, title, change)


@family("cpp")
def unsigned_sizes(editor: Editor) -> Iterator[Edit]:
    """Write `i < v.size() - 1` without the subtraction. A cast fails if `i` is unsigned too."""
    code, write = editor.code, editor.write
    sizes = {size.node for size in code.all_operations(Action.SIZE)}
    for loop in code.all(While):
        match loop.test:
            case Compare([index, Binary(size, "-", amount) as limit], ["<" | "<=" as sign]) as test:
                if size not in sizes:
                    continue
                new = write.binary(write.binary(index, "+", amount), sign, size)
                if (sign, integer(amount)) == ("<=", 1):
                    new = write.binary(index, "<", size)
                title = f"{editor.quote(limit)} is unsigned, so below 0 it becomes a huge number"
                yield editor.replace(EditKind.OVERFLOW, 1.0, test, title, new)


@family("java", "cpp", "javascript")
def narrow_answers(editor: Editor) -> Iterator[Edit]:
    """Widen every variable through which the answer passes, if the answer needs 64 bits."""
    code, (wider, suffix) = editor.code, _WIDER[editor.code.dialect.id]
    for entry in (entry for entry in code.entries if code.entries[entry].returns == LONG):
        sources = _sources_of(code, entry)
        spans = [span for node in sources for span in _type_spans(code, node)]
        # In `Map<Integer, Integer>` only the last type is that of the values.
        narrow = re.compile(rf"\b({'|'.join(wider)})\b(?!\s*,)")
        words = (word for span in spans for word in narrow.finditer(code.text, *span))
        changes = {Splice(*word.span(), wider[word[0]]) for word in words}
        changes |= {
            Splice(node.end, node.end, suffix)
            for node in sources
            if suffix and integer(node) is not None and code.of(node)[-1].isdigit()
        }
        if changes:
            start = min(changes).start
            first = next(node for node in reversed(code.nodes) if node.start <= start < node.end)
            limit = "an `int` can hold" if code.dialect.is_typed else "a `number` holds exactly"
            title = f"the answer can be larger than {limit}"
            yield editor.edit(EditKind.OVERFLOW, 1.4, first, title, *sorted(changes))


def _sources_of(code: Code, entry: Function) -> list[Node]:
    """Return the nodes through which a value can pass on its way to the function's result."""
    found: dict[Node, None] = dict.fromkeys(entry.parameters)  # whose types are fixed
    returns = (node for node in entry.find(Return) if node.function is entry)
    stack: list[Node] = [node for node in returns if code.scopes.variables_in(node)]
    while stack:
        if (node := stack.pop()) not in found:
            found[node] = None
            stack += _inputs_of(code, node)
    return [node for node in found if node not in entry.parameters]


def _inputs_of(code: Code, node: Node) -> list[Node]:
    if variable := code.scopes.variable(node):
        stores = code.uses_of(variable, Action.STORE, Action.ADD)
        stored = (use.arguments[1:] or use.arguments for use in stores)
        return [*variable.binders, *(value for values in stored for value in values)]
    if helper := code.scopes.callee(node):
        return [helper, *helper.find(Return)]
    match node:
        case Binding(parent=Function(parent=Call(receiver=Node() as items))):  # as in `forEach`
            return [items]
        case Binding(parent=Function() as helper):
            position = helper.parameters.index(node)
            return [
                part for call in code.calls_to(helper) for part in call.arguments[position:][:1]
            ]
        case Index(owner) | Member(owner) | Keyed(_, owner):
            return [owner]
        case Conditional(_, then, otherwise):
            return [then, otherwise]
        case Call(_, arguments, Node() as receiver) if code.scopes.variables_in(receiver):
            return [receiver, *arguments[1:]]
        case Call(_, parts) | Group(_, parts):
            return parts
        case Return() | Binary():
            return node.children
    return [part for name in ("value", "items") if isinstance(part := getattr(node, name, 0), Node)]


def _type_spans(code: Code, node: Node) -> Iterator[tuple[int, int]]:
    """Yield where the node's type is written, if it is."""
    for name in ("declared", "creates", "returns"):
        if written := getattr(node, name, "").rstrip("&[]"):
            line_start = code.line_span(code.line_of(node))[0]
            if (start := code.text.find(written, line_start, node.end)) >= 0:
                yield start, start + len(written)
    if getattr(node, "kind", "") == "method_reference":  # Java's `Integer::sum`
        yield node.start, node.end
