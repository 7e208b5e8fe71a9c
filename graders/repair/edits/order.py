"""Edits to the order in which a search takes its states: a queue, a heap, or one of two sides."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.late_marks import marks_the_dequeued
from graders.repair.edits.rewriting import Rewrite, queue_searches
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action, End
from graders.syntax.entries import Entry, entry_of, fields_of, operation_of
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Compare,
    Function,
    Group,
    If,
    Index,
    Member,
    Node,
    Return,
    integer,
)
from graders.syntax.operations import Operation, end_at
from graders.syntax.scopes import binder_of
from graders.syntax.search import Order, Search
from graders.syntax.writing import Expression

_FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def _queue_operations(editor: Editor, search: Search) -> list[Operation]:
    variable = editor.code.scopes.variable
    return [found for found in editor.code.operations if variable(found.container) in search.queues]


@family()
def stacks(editor: Editor) -> Iterator[Edit]:
    """Add at the back and take from the front."""
    code = editor.code
    for search in (found for found in queue_searches(code) if found.order is Order.STACK):
        operations = _queue_operations(editor, search)
        changes = {found.node: new for found in operations if (new := _as_a_queue(editor, found))}
        splices = [editor.swap(node, new) for node, new in changes.items()]
        if code.types.is_a(search.queues[0], "stack"):
            declaration = search.queues[0].writes[0].statement
            text = re.sub(r"\bstack<", "queue<", code.of(declaration))
            text = text.replace("new Stack<", "new ArrayDeque<").replace("Stack<", "Queue<")
            splices.append(editor.instead([declaration], text))
        if inside := [node for node in changes if node in search.body]:
            title = f"{editor.quote(inside[0])} makes the newest state come out first, as in a DFS"
            yield editor.edit(EditKind.STACK, 1.2, inside[0], title, *splices)


def _as_a_queue(editor: Editor, operation: Operation) -> Expression | None:
    """Return what an operation on a stack becomes on a queue, or None if it stays as it is."""
    action, _, queue, _, arguments, end, *_ = operation
    kind = editor.code.types.of(queue).name.replace("stack", "queue")
    if action is Action.GET and end_at(arguments[0]) is End.BACK:
        return editor.write.idiom("get", queue, "0")
    if action is Action.ADD and (end is End.FRONT or editor.code.types.is_a(queue, "stack")):
        is_renamed = editor.code.dialect.id != "cpp" or end is End.FRONT
        return editor.write.idiom("add", queue, *arguments, kind=kind) if is_renamed else None
    if action in (Action.POP, Action.PEEK) and end is End.BACK:
        return editor.write.idiom("dequeue" if action is Action.POP else "front", queue, kind=kind)
    return None


@family("python")
def heaps_of_tuples(editor: Editor) -> Iterator[Edit]:
    """Use `heapq` for every push and pop, and put another field first in every entry."""
    code = editor.code
    for search in queue_searches(code):
        if search.order is not Order.HEAP and editor.kata.answer.has_equal_steps:
            continue
        plain = [found for found in _queue_operations(editor, search) if found.end is not End.BEST]
        plain = [
            found
            for found in plain
            if found.action in (Action.ADD, Action.POP) and found.node in search.body
        ]
        entries = [entry_of(code, push) for push in search.seeds + search.pushes]
        entries += [binder.target for binder in map(binder_of, search.popped[:1]) if binder]
        rows, calls = list(map(fields_of, entries)), _with_heapq(editor, search, plain)
        node = plain[0].node if plain else search.pushes[-1].node
        title = f"{editor.quote(node)} does not keep the cheapest entry first"
        if plain:
            yield editor.edit(EditKind.HEAP, 1.4, node, title, *calls)
        for position in range(1, min(map(len, rows))):
            swaps = [
                editor.swap(row[a], row[b])
                for row in rows
                for a, b in ((0, position), (position, 0))
            ]
            first = editor.quote(rows[len(search.seeds)][0])
            title = title if plain else f"the heap is ordered by {first}, which is not the cost"
            yield editor.edit(EditKind.HEAP, 2.0, node, title, *calls, *swaps)


def _with_heapq(editor: Editor, search: Search, plain: list[Operation]) -> list[Splice]:
    code, splices = editor.code, []
    for operation in plain:
        node, queue = operation.node, code.of(operation.container)
        name = "heappush" if operation.action is Action.ADD else "heappop"
        name = name if re.search(rf"import .*\b{name}\b", code.text) else f"heapq.{name}"
        if operation.action is Action.ADD:
            splices.append(Splice(node.start, operation.arguments[0].start, f"{name}({queue}, "))
        else:
            splices.append(editor.swap(node, f"{name}({queue})"))
    if any("heapq." in splice.text for splice in splices) and "import heapq" not in code.text:
        splices.append(editor.before(code.root.statements[0], "import heapq"))
    for value in search.queues[0].values if plain else ():
        if isinstance(value, Call) and value.name == "deque" and value.arguments:
            first = value.arguments[0]
            splices += [Splice(value.start, first.start, ""), Splice(first.end, value.end, "")]
        elif isinstance(value, Call) and value.name == "deque":
            splices.append(editor.swap(value, "[]"))
    return splices


@family()
def comparators(editor: Editor) -> Iterator[Edit]:
    """Reverse a function that orders two entries, or make it compare their other field."""
    code = editor.code
    for function in code.all(Function) if code.dialect.has_braces else ():
        ends = function.find(Return)
        match ends[0].value if len(ends) == 1 else function.body:
            case (
                Binary(left, "-", right)
                | Compare([left, right], ["<" | ">"])
                | Call("compare", [left, right])
            ):
                if not _are_the_same_field(left, right) or function in code.entries:
                    continue
            case _:
                continue
        title = f"{editor.quote(left.parent or left)} puts the most expensive entry first"
        yield editor.edit(
            EditKind.HEAP, 1.5, left, title, editor.swap(left, right), editor.swap(right, left)
        )
        if isinstance(left, Index) and isinstance(right, Index):
            title = f"the entries are ordered by {editor.quote(left)}, which is not the cost"
            for other in sorted({"0", "1"} - {code.of(left.index)}):
                swaps = editor.swap(left.index, other), editor.swap(right.index, other)
                yield editor.edit(EditKind.HEAP, 2.2, left, title, *swaps)


def _are_the_same_field(left: Node, right: Node) -> bool:
    if isinstance(left, Index) and isinstance(right, Index):
        return integer(left.index) == integer(right.index) is not None
    return getattr(left, "name", 0) == getattr(right, "name", getattr(right, "id", 1))


@family("cpp")
def max_heaps(editor: Editor) -> Iterator[Edit]:
    for binding in editor.code.all(Binding):
        written = re.fullmatch(r"(?:std::)?priority_queue<(.*)>", binding.declared)
        if written and "vector<" not in binding.declared.partition(",")[2]:
            end = editor.code.text.rindex(">", 0, binding.start)
            title = "a `priority_queue` gives its largest entry first, unless it is told otherwise"
            change = Splice(end, end, f", vector<{written[1]}>, greater<>")
            yield editor.edit(EditKind.HEAP, 1.2, binding.statement, title, change)


@family()
def early_marks(editor: Editor) -> Iterator[Edit]:
    """In Dijkstra's algorithm, mark a state when it is dequeued, since only then is it final."""
    code, write = editor.code, editor.write
    for search in queue_searches(code) if not editor.kata.answer.has_equal_steps else ():
        entry = Entry(code, search, entry_of(code, search.pushes[0]))
        for mark in search.marks:
            action, node, visited, variable, (key, *_), *_ = mark.operation
            uses = (use for use in search.body if use.start > search.pop.end and not binder_of(use))
            popped = next(
                (
                    use
                    for use in uses
                    if entry.affects(use) and entry.snippet(use).text == code.of(key)
                ),
                None,
            )
            is_visited = popped and write.idiom("contains", visited, popped)
            if (
                action is not Action.ADD
                or not (popped and is_visited and variable)
                or marks_the_dequeued(code, search, mark)
            ):
                continue
            skip = write.if_(is_visited, write.statement("continue"))
            moved = editor.changed(node.statement, [editor.swap(key, popped)])
            place = next(s for s in search.loop.body.statements if s.contains(popped))
            splices = [
                editor.removal(first.operation.node.statement) for first in search.first_marks
            ]
            splices += [
                editor.swap(value, "set()")
                for value in variable.values
                if getattr(value, "kind", "") == "set"
            ]
            splices += [editor.removal(node.statement), editor.before(place, f"{skip}\n{moved}")]
            title = f"{editor.quote(node)} marks a state before its cheapest path is known"
            yield editor.edit(EditKind.EARLY_MARK, 1.4, node.statement, title, *splices)


@family()
def larger_sides(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for test in (
        test for test in code.all(Compare) if test.operators[0] in _FLIPPED and test.loops
    ):
        sizes = [operation_of(code, operand) for operand in test.operands]
        if all(
            size and size.action is Action.SIZE and not code.types.is_a(size.container, "str")
            for size in sizes
        ):
            title = f"{editor.quote(test)} makes the search expand the larger of its two sides"
            yield editor.edit(
                EditKind.LARGER_SIDE,
                2.0,
                test,
                title,
                editor.operator(test, _FLIPPED[test.operators[0]]),
            )
    for call in code.all(Call):
        if call.name == "max" and "key=len" in code.of(call):
            title = f"{editor.quote(call)} makes the search expand the larger of its two sides"
            yield editor.edit(EditKind.LARGER_SIDE, 2.0, call, title, editor.rename(call, "min"))


@family()
def tie_breaks(editor: Editor) -> Iterator[Edit]:
    """Let a word with an equal score replace the best one if it comes first in the alphabet."""
    code, write = editor.code, editor.write
    for branch in code.all(If):
        tests = [test for test in branch.test.find(Compare) if test.operators in ([">"], [">="])]
        words = [
            b for b in branch.body.find(Binding) if b.value and code.types.is_a(b.target, "str")
        ]
        if (
            len(tests) == len(words) == 1
            and len(branch.test.find(Compare)) <= 2
            and code.scopes.variable(words[0].value)
        ):
            (score, top), best, word = tests[0].operands, words[0].target, words[0].children[-1]
            is_earlier = write.idiom("precedes", word, best) or write.binary(word, "<", best)
            is_a_tie = f"({write.joined('and', [write.equal(score, top), is_earlier])})"
            new = write.joined("or", [write.binary(score, ">", top), is_a_tie])
            title = f"{editor.quote(tests[0])} does not break a tie by alphabetical order"
            yield editor.replace(EditKind.CONDITION, 2.2, tests[0], title, new)
