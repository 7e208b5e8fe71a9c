"""Edits to the order in which a search takes its states: a queue, a heap, or one of two sides."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.trees import has_a_tree
from graders.repair.kinds import EditKind
from graders.syntax.costs import is_a_flag
from graders.syntax.dialect import Action, End
from graders.syntax.entries import dequeued_parts, entry_of, fields_of
from graders.syntax.nodes import Binary, Binding, Call, Compare, Function, Index, Return
from graders.syntax.operations import Operation, end_at
from graders.syntax.scopes import binder_of
from graders.syntax.search import Order, Search
from graders.syntax.writing import MIRRORED, Snippet

_QUEUE_TYPES = {r"\bstack<": "queue<", "new Stack<": "new ArrayDeque<", r"\bStack<": "Queue<"}


def _queue_operations(editor: Editor, search: Search) -> list[Operation]:
    variable = editor.code.scopes.variable
    return [use for use in editor.code.operations if variable(use.container) in search.queues]


@family(when=lambda kata: has_a_tree(kata) or not kata.is_traversal)
def stacks(editor: Editor) -> Iterator[Edit]:
    """Add at the back and take from the front, where order matters: for distances and levels."""
    code = editor.code
    for search in (found for found in code.queue_searches if found.order is Order.STACK):
        uses = _queue_operations(editor, search)
        changes = {use.node: new for use in uses if (new := _as_a_queue(editor, use))}
        splices = [editor.swap(node, new) for node, new in changes.items()]
        if code.types.is_a(search.queues[0], "stack"):
            text = code.of(declaration := search.queues[0].writes[0].statement)
            for old, new_type in _QUEUE_TYPES.items():
                text = re.sub(old, new_type, text)
            splices.append(editor.instead([declaration], text))
        if inside := [node for node in changes if node in search.body]:
            title = f"{editor.quote(inside[0])} makes the newest state come out first, as in a DFS"
            # A DFS is a right method for a tree, so a stack by that name is probably meant.
            stack = search.queues[0]
            is_named = "stack" in stack.name.lower() or code.types.is_a(stack, "stack")
            cost = 3.5 if is_named and has_a_tree(editor.kata) else 1.2
            yield editor.edit(EditKind.STACK, cost, inside[0], title, *splices)


def _as_a_queue(editor: Editor, operation: Operation) -> Snippet | None:
    """Return what an operation on a stack becomes on a queue, or None if it stays as it is."""
    action, end = operation.action, operation.end
    queue, arguments = operation.container, operation.arguments
    write, kind = editor.write, editor.code.types.of(queue).name
    if action is Action.GET and end_at(arguments[0]) is End.BACK:
        return write.idiom("get", queue, "0")
    if action is Action.ADD and len(arguments) == 1 and (end is End.FRONT or kind == "stack"):
        return write.idiom("add", queue, arguments[0])
    if action in (Action.POP, Action.PEEK) and end is End.BACK:
        return write.idiom("dequeue" if action is Action.POP else "front", queue)
    return None


@family("python")
def heaps_of_tuples(editor: Editor) -> Iterator[Edit]:
    """Use `heapq` for every push and pop, and put another field first in every entry."""
    code, is_weighted = editor.code, not editor.kata.answer.has_equal_steps
    for search in (s for s in code.queue_searches if is_weighted or s.order is Order.HEAP):
        uses = (use for use in _queue_operations(editor, search) if use.node in search.body)
        plain = [u for u in uses if u.action in (Action.ADD, Action.POP) and u.end is not End.BEST]
        entries = [entry_of(code, push) for push in search.pushes + search.seeds]
        entries += [binder.target for binder in map(binder_of, search.popped[:1]) if binder]
        rows, calls = list(map(fields_of, entries)), list(_with_heapq(editor, search, plain))
        node = plain[0].node if plain else search.pushes[-1].node
        title = f"{editor.quote(node)} does not keep the cheapest entry first"
        if plain:
            yield editor.edit(EditKind.HEAP, 1.4, node, title, *calls)
        for at in range(1, min(map(len, rows))):
            swaps = [editor.swap(row[a], row[b]) for row in rows for a, b in ((0, at), (at, 0))]
            if not plain:
                title = f"the heap is ordered by {editor.quote(rows[0][0])}, which is not the cost"
            yield editor.edit(EditKind.HEAP, 2.0, node, title, *calls, *swaps)


def _with_heapq(editor: Editor, search: Search, plain: list[Operation]) -> Iterator[Splice]:
    code = editor.code
    prefix = "" if "from heapq import" in code.text else "heapq."
    for use in plain:
        queue = code.of(use.container)
        if use.action is Action.ADD:
            yield Splice(use.node.start, use.key.start, f"{prefix}heappush({queue}, ")
        else:
            yield editor.swap(use.node, f"{prefix}heappop({queue})")
    if plain and "heapq" not in code.text:
        yield editor.before(code.root.statements[0], "import heapq")
    for value in search.queues[0].values if plain else ():
        if isinstance(value, Call) and value.name == "deque":
            inner = value.arguments[0] if value.arguments else None
            yield Splice(value.start, inner.start if inner else value.end, "" if inner else "[]")
            yield from [Splice(inner.end, value.end, "")] if inner else []


@family("java", "cpp", "javascript", "go")
def comparators(editor: Editor) -> Iterator[Edit]:
    """Reverse a function that orders two entries, or make it compare their other field."""
    for function in editor.code.all(Function):
        ends = [end.value for end in function.find(Return)] or [function.body]
        match ends:
            case [Binary(a, "-", b) | Compare([a, b], ["<" | ">"]) | Call("compare", [a, b])]:
                fields = [re.findall(r"\w+", editor.code.of(side))[-1] for side in (a, b)]
            case _:
                continue
        if fields[0] == fields[1]:
            title = f"{editor.quote(a.parent or a)} puts the entries in the opposite order"
            yield editor.edit(EditKind.HEAP, 1.5, a, title, editor.swap(a, b), editor.swap(b, a))
        if fields in (["0", "0"], ["1", "1"]) and isinstance(a, Index) and isinstance(b, Index):
            title = f"the entries are ordered by {editor.quote(a)}, which is not the cost"
            swaps = (editor.swap(side.index, str(1 - int(fields[0]))) for side in (a, b))
            yield editor.edit(EditKind.HEAP, 2.2, a, title, *swaps)


@family("cpp")
def max_heaps(editor: Editor) -> Iterator[Edit]:
    for binding in editor.code.all(Binding):
        written = re.fullmatch(r"(?:std::)?priority_queue<(.*)>", binding.declared)
        if written and not re.search(r", *(std::)?vector<", written[1]):
            end = editor.code.text.rindex(">", 0, binding.start)
            title = "a `priority_queue` gives its largest entry first, unless it is told otherwise"
            change = Splice(end, end, f", vector<{written[1]}>, greater<>")
            yield editor.edit(EditKind.HEAP, 1.2, binding.statement, title, change)


@family(when=lambda kata: not kata.answer.has_equal_steps)
def early_marks(editor: Editor) -> Iterator[Edit]:
    """In Dijkstra's algorithm, mark a state when it is dequeued, since only then is it final."""
    code, write = editor.code, editor.write
    for search in code.queue_searches:
        for change in (mark.operation for mark in search.marks):
            node, visited, key = change.node, change.variable, change.key
            popped = dequeued_parts(code, search).get(code.of(key))
            if not (
                change.action is not Action.REMOVE and is_a_flag(change) and visited and popped
            ):
                continue
            is_visited = write.idiom("contains", visited, popped) or ""
            if change.action is Action.STORE:
                is_visited = editor.problem.cell(visited, popped)
            skip = write.if_(is_visited, write.statement("continue"))
            moved = editor.changed(node.statement, [editor.swap(key, popped)])
            place = next(n for n in search.loop.body.children if n.contains(popped))
            marks = [node, *(first.operation.node for first in search.first_marks)]
            splices = [editor.removal(mark.statement) for mark in marks]
            seeded = visited.values if change.action is Action.ADD else []
            for value in (value for value in seeded if code.scopes.variables_in(value)):
                splices.append(editor.swap(value, write.idiom("empty set") or "{}"))
            splices.append(editor.before(place, f"{skip}\n{moved}"))
            title = f"{editor.quote(node)} marks a state before its cheapest path is known"
            yield editor.edit(EditKind.EARLY_MARK, 1.4, node.statement, title, *splices)


@family()
def larger_sides(editor: Editor) -> Iterator[Edit]:
    """Reverse the test by which a bidirectional search picks its smaller side."""
    code = editor.code
    for test in (test for test in code.all(Compare) if test.operators[0] in MIRRORED):
        sizes = code.operations_in(test, Action.SIZE) if len(test.loops) == 1 else []
        sides = [size.node for size in sizes if not code.types.is_a(size.container, "str")]
        if sides == test.operands:
            title = f"{editor.quote(test)} makes the search expand the larger of its two sides"
            change = editor.operator(test, MIRRORED[test.operators[0]])
            yield editor.edit(EditKind.LARGER_SIDE, 2.0, test, title, change)
