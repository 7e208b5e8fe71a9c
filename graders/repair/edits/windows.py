"""Edits for the usual bugs of a sliding window, two pointers and a binary search.

They are tried only on a learner's own problems. In a graph kata they would only cost time.
"""

from collections.abc import Iterator

from graders.catalog.base.signature import INT
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family, is_own
from graders.repair.edits.expressions import context_of
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Conditional,
    Effect,
    If,
    Index,
    Layout,
    Literal,
    Loop,
    Name,
    Node,
    Return,
    integer,
    is_a_sum,
    is_an_increment,
    name_of,
)
from graders.syntax.scopes import Variable, binder_of
from graders.syntax.types import item_of

_ENDS = {
    "python": [("pop", "popleft")],
    "javascript": [("pop", "shift")],
    "java": [("pollFirst", "pollLast"), ("peekFirst", "peekLast"), ("removeFirst", "removeLast")],
    "cpp": [("pop_front", "pop_back"), ("front", "back")],
}
_UNDOING = {"+=": "-=", "++": "-=", "*=": "//="}


@family(when=is_own)
def if_for_while(editor: Editor) -> Iterator[Edit]:
    """Repeat a step, such as shrinking a window or popping a stack, for as long as it is needed."""
    code = editor.code
    for choice in code.all(If):
        is_plain = getattr(choice.parent, "layout", None) is Layout.LINES and not choice.otherwise
        tested = code.scopes.variables_in(choice.test)
        changes = (change for variable in tested for change in code.changes_to(variable))
        changes_its_test = any(map(choice.body.contains, changes)) or any(
            choice.body.contains(write) for variable in tested for write in variable.writes
        )
        if is_plain and changes_its_test and not (choice.initializer or choice.find(Return)):
            title = f"{editor.quote(choice)} takes one step, where several can be needed"
            yield editor.edit(EditKind.FLOW, 1.6, choice, title, editor.as_a_loop(choice))


@family(when=is_own)
def missing_maximum(editor: Editor) -> Iterator[Edit]:
    """Keep the best value so far, or keep a pointer from moving back."""
    code = editor.code
    for store in code.all(Binding):
        target, value, variable = store.target, store.value, code.scopes.variable(store.target)
        is_first = variable is not None and variable.writes[0] is target
        if not (value and store.loops and name_of(store.parent) == "=") or is_first:
            continue
        if isinstance(value, Literal) or not code.types.may_be(target, "int", "float"):
            continue
        is_read = any(code.are_same(target, node) for node in value.walk())
        for function, wrong in () if is_read else (("max", "smaller"), ("min", "larger")):
            title = f"{editor.quote(target)} is overwritten even when the new value is {wrong}"
            new = str(editor.write.idiom(function, target, value))
            yield editor.replace(EditKind.TERM, 1.9, value, title, new)


@family(when=is_own)
def missing_last_update(editor: Editor) -> Iterator[Edit]:
    """Count the last run too, where the best value is updated only when a run ends."""
    code = editor.code
    for store in code.all(Binding):
        choice = store.enclosing(If)
        is_an_update = name_of(store.value) in ("max", "min") and store.parent is store.statement
        if is_an_update and store.loops and choice and store.loops[0].contains(choice):
            loop, update = store.loops[0], editor.text_of(store.statement)
            used = set(code.scopes.variables_in(store))
            if loop.is_statement and used <= set(editor.problem.live(loop)):
                title = f"{editor.quote(store.target)} is not updated after the last item"
                yield editor.add_after(EditKind.MISSING, 2.0, loop, title, update)


@family(when=is_own)
def item_left_in_the_window(editor: Editor) -> Iterator[Edit]:
    """When the left end moves on, undo for its item what was done for the item on the right."""
    code = editor.code
    for step in (own for own in code.statements if is_an_increment(own) and own.loops):
        assert isinstance(step, Assign)
        left = code.scopes.variable(step.target)
        for entry in step.loops[-1].body.statements if left else ():
            for undoing in _undoings(editor, entry, step.target):
                title = (
                    f"{editor.quote(step)} drops an item, but does not undo {editor.quote(entry)}"
                )
                yield editor.add_before(EditKind.MISSING, 2.0, step, title, undoing)


def _undoings(editor: Editor, entry: Node, left: Node) -> Iterator[str]:
    """Yield the statement that takes back `total += nums[right]` or the like, for `left`."""
    code, write = editor.code, editor.write
    lookups = [node for node in entry.find(Index) if isinstance(node.index, Name)]
    right = next((own.index for own in lookups if _is_given(editor, own.owner)), None)
    if right is None or code.are_same(right, left):
        return

    def for_left(node: Node) -> str:
        uses = (name for name in node.find(Name) if code.are_same(name, right))
        return editor.changed(node, [editor.swap(use, left) for use in uses])

    if isinstance(entry, Assign) and entry.operator in _UNDOING:
        amount, operator = entry.bindings[0].value, _UNDOING[entry.operator]
        operator = operator.replace("//", "/") if code.dialect.has_braces else operator
        yield write.assignment(
            for_left(entry.target), for_left(amount) if amount else "1", operator
        )
    for add in code.operations_in(entry, Action.ADD):
        if code.types.is_a(add.container, "set") and add.node.statement is entry:
            removal = write.idiom("discard", add.container, for_left(add.arguments[0]))
            yield write.statement(removal or "")


def _is_given(editor: Editor, node: Node) -> bool:
    return editor.code.scopes.variable(node) in editor.problem.parameters


@family(when=is_own)
def wrong_end(editor: Editor) -> Iterator[Edit]:
    """Use the other end of a deque."""
    for call in editor.code.all(Call):
        for pair in _ENDS.get(editor.code.dialect.id, ()):
            if call.name in pair and call.receiver and not call.arguments:
                other = pair[1 - pair.index(call.name)]
                title = f"{editor.quote(call)} uses the wrong end"
                yield editor.edit(EditKind.METHOD, 2.0, call, title, editor.rename(call, other))


@family(when=is_own)
def index_for_item(editor: Editor) -> Iterator[Edit]:
    """Look up the item, where a stack or a deque holds only its index."""
    code, problem = editor.code, editor.problem
    lists = [own for own, kind in problem.parameters.items() if item_of(kind) == INT]
    for use in code.all_operations(Action.GET, Action.PEEK, Action.POP):
        is_a_value = not (isinstance(use.node.parent, Index | Effect) or binder_of(use.node))
        for items in lists if is_a_value and use.variable not in problem.parameters else ():
            title = (
                f"{editor.quote(use.node)} is an index, and not the item of `{items.name}` there"
            )
            yield editor.replace(EditKind.TERM, 3.0, use.node, title, problem.cell(items, use.node))


@family(when=is_own)
def window_length(editor: Editor) -> Iterator[Edit]:
    """Count both ends in `right - left`."""
    for node in editor.code.all(Binary):
        is_a_span = node.operator == "-" and all(type(own) is Name for own in node.children)
        if is_a_span and node.loops and not is_a_sum(node.parent):
            title = f"{editor.quote(node)} is 1 too low in {editor.quote(context_of(node))}"
            new = editor.write.binary(node, "+", "1")
            yield editor.replace(EditKind.OFFSET, 1.8, node, title, new)


@family(when=is_own)
def binary_search_ends(editor: Editor) -> Iterator[Edit]:
    """Fix how a binary search rounds its middle, moves its ends, and starts."""
    code, write, quote = editor.code, editor.write, editor.quote
    for middle, half, loop in _middles(code):
        title = f"{quote(half)} rounds down, so the range can stop shrinking"
        rounded_up = write.binary(write.binary(half.left, "+", "1"), half.operator, half.right)
        yield editor.replace(EditKind.OFFSET, 1.9, half, title, rounded_up)
        for store in loop.find(Binding):
            if isinstance(store.value, Name) and code.scopes.variable(store.value) is middle:
                title = f"{quote(store)} keeps `{middle.name}` in the range, after it is ruled out"
                for sign in "+-":
                    new = write.binary(middle, sign, "1")
                    yield editor.replace(EditKind.OFFSET, 1.6, store.value, title, new)
        for end in code.scopes.variables_in(half):
            for start in (own for own in end.values[:1] if not own.loops and integer(own) is None):
                title = f"`{end.name}` starts at {quote(start)}, which is 1 too high"
                if not is_a_sum(start):
                    new = write.binary(start, "-", "1")
                    yield editor.replace(EditKind.OFFSET, 1.9, start, title, new)


def _middles(code: Code) -> Iterator[tuple[Variable, Binary, Loop]]:
    """Yield each variable that a loop sets to a midpoint, with the division and the loop."""
    for store in code.all(Binding):
        middle = code.scopes.variable(store.target)
        halves = store.value.find(Binary) if store.value and middle and store.loops else []
        for half in halves:
            is_halved = (half.operator, integer(half.right)) in (("//", 2), ("/", 2), (">>", 1))
            is_plain = not isinstance(half.left, Call | Conditional)
            if middle and is_halved and is_plain and len(code.scopes.variables_in(half)) >= 2:
                yield middle, half, store.loops[0]
