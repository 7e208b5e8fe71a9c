"""Edits for a visited mark or a visited check that is missing, or that covers too little."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product

from graders.catalog.base.kata import Family
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.mark_rewriting import Rewrite
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.entries import (
    Entry,
    Substitution,
    definition_of,
    entry_of,
    fields_of,
    marks_the_dequeued,
    state_of,
)
from graders.syntax.nodes import (
    Binding,
    Call,
    Compare,
    Effect,
    If,
    Index,
    Literal,
    Node,
    Slice,
    Unary,
    integer,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import Guard, Mark, Search, conditions_of, parts_of
from graders.syntax.writing import Expression

_SUMMARIES = ("len", "count", "bit_count", "bitCount", "index", "indexOf")
_PLUS_ZERO = re.compile(r"^0 \+ | \+ 0$")


@family()
def missing_marks(editor: Editor) -> Iterator[Edit]:
    """Mark a state before it is enqueued, so that a check on the way there rejects it next time."""
    code = editor.code
    for search, push in ((found, push) for found in code.searches for push in found.pushes):
        for guard in conditions_of(push.node, search.loop) if push.node.loops else ():
            # The mark goes outside any loop that the check itself is outside of.
            inner = [loop for loop in push.node.loops if loop not in guard.test.loops]
            place = inner[-1] if inner else push.node.statement
            marks = (mark.operation for mark in search.marks)
            marked = [mark.variable for mark in marks if mark.node.statement.parent is place.parent]
            for check in code.operations_in(guard.test, Action.CONTAINS, Action.GET):
                if check.variable and check.variable not in (*marked, *search.queues):
                    title = f"a state is enqueued without being marked in `{check.variable.name}`"
                    for cost, mark in marks_for(editor, check, guard):
                        yield editor.add_before(EditKind.MARK, cost, place, title, mark)


def marks_for(editor: Editor, check: Operation, guard: Guard) -> Iterator[tuple[float, str]]:
    """Yield (cost, statement) for the changes after which a check no longer passes."""
    write, types, (test, holds) = editor.write, editor.code.types, guard
    while isinstance(test, Unary) and test.operator == "not":
        test, holds = test.operand, not holds
    operators = test.operators if isinstance(test, Compare) else []
    if types.is_a(check.container, "str"):
        return
    if check.action is Action.CONTAINS:
        is_reversed = operators in (["not in"], ["=="])  # as in `seen.find(key) == seen.end()`
        cost, verb = (1.4, "add") if holds == is_reversed else (2.0, "discard")
        if change := write.idiom(verb, check.container, check.key):
            yield cost, write.statement(change)
    if not isinstance(check.node, Index):
        return
    values: list[tuple[float, object]] = []
    if test is check.node:
        is_a_number = types.is_a(check.node, "int")
        values = [(1.6, int(not holds) if is_a_number else not holds)]
    elif operators in (["=="], ["!="]) and isinstance(literal := test.children[-1], Literal):
        if holds == (operators == ["!="]):
            values = [(2.0, literal.value)]
        elif literal.value in (0, 1):  # an open cell becomes a wall, and a fresh orange rots
            is_a_flag = isinstance(literal.value, bool)
            values = [(1.8, not literal.value if is_a_flag else literal.value + 1)]
        if holds == (operators == ["=="]) and editor.kata.is_traversal:
            values += [(1.6, wall) for wall in editor.problem.walls - {literal.value}]
    for cost, value in values:
        text = write.letter(value) if isinstance(value, str) else write.constant(value)
        yield cost, write.assignment(check.node, text)


@family()
def unchecked_marks(editor: Editor) -> Iterator[Edit]:
    """Guard a push and the mark next to it, if nothing checks that mark."""
    code, write = editor.code, editor.write
    for search in code.queue_searches:
        known = {None, *search.queues, *(test.variable for test in search.visited_tests)}
        for push in (push.node.statement for push in search.pushes):
            for other in editor.preceding(push)[-1:] + editor.following(push)[:1]:
                for mark in code.operations_in(other, Action.ADD, Action.STORE)[:1]:
                    is_visited = write.idiom("contains", mark.container, mark.key)
                    if isinstance(mark.node, Binding) and code.types.is_a(mark.node.target, "bool"):
                        is_visited = write.snippet(mark.node.target)
                    if is_visited and mark.variable not in known and mark.node.statement is other:
                        both = sorted([push, other], key=lambda statement: statement.start)
                        change = editor.guarded(both, write.negated(is_visited))
                        title = f"{editor.quote(other)} marks a state, but nothing checks the mark"
                        yield editor.edit(EditKind.MISSING_CHECK, 1.5, push, title, change)


@family()
def unmarked_starts(editor: Editor) -> Iterator[Edit]:
    """Give the start states the mark that their neighbors get."""
    code = editor.code
    for search in code.queue_searches:
        for mark in search.marks if search.seeds and not search.first_marks else ():
            visited, statement = mark.operation.variable, mark.operation.node.statement
            is_direct = code.scopes.variable(mark.operation.container) is visited
            is_stored = mark.operation.action is Action.STORE
            is_plain = is_stored or (is_direct and isinstance(statement, Effect))
            if not (visited and is_plain) or marks_the_dequeued(code, search, mark):
                continue
            title = f"the search starts from a state that is not marked in `{visited.name}`"
            for cost, value in _first_values(editor, mark):
                rewrite, seed = Rewrite(editor, search), search.seeds[0].node.statement
                first_mark = partial(_first_mark, editor, search, mark, value)
                rewrite.mark_seeds(first_mark, (visited.writes or [search.loop])[0])
                if splices := rewrite.finish():
                    yield editor.edit(EditKind.MARK, cost, seed, title, *splices)


@family()
def misplaced_start_marks(editor: Editor) -> Iterator[Edit]:
    """Index the start's mark as its neighbors' marks are indexed, with any offset."""
    code = editor.code
    for search in (own for own in code.queue_searches if len(own.seeds) == 1):
        start = _as_the_start(code, search, entry_of(code, search.seeds[0]))
        writer = Substitution(code, search, start)
        for first, mark in product(search.first_marks[:1], search.marks[:1]):
            is_alike = first.operation.variable is mark.operation.variable
            is_constant = all(integer(index) is not None for index in first.key)
            if not (is_alike and is_constant and all(map(writer.affects, mark.key))):
                continue
            wanted = [_PLUS_ZERO.sub("", writer.snippet(index).text) for index in mark.key]
            if len(wanted) == len(first.key) and wanted != [*map(code.of, first.key)]:
                node, changes = first.operation.node, map(editor.swap, first.key, wanted)
                title = f"{editor.quote(node)} marks an index that is not the start's"
                yield editor.edit(EditKind.MARK, 1.5, node, title, *changes)


def _as_the_start(code: Code, search: Search, seed: Node) -> dict[Node, Expression]:
    """Map the entry that the loop enqueues, and each of its fields, to the start's."""
    pushed = entry_of(code, search.pushes[0])
    return {pushed: seed, **dict(zip(fields_of(pushed), fields_of(seed)))}


def _first_values(editor: Editor, mark: Mark) -> list[tuple[float, str]]:
    """Return (cost, text) for what a mark may store for the start: a distance, or no parent."""
    match mark.operation.arguments:
        case [_, value] if editor.code.scopes.variables_in(value):
            if editor.code.types.is_a(value, "int"):
                return [(2.2, "0"), (2.4, "1")]
            return [(2.2, '""' if editor.code.dialect.is_typed else editor.write.constant(None))]
    return [(2.0, "")]


def _first_mark(editor: Editor, search: Search, mark: Mark, value: str, seed: Entry) -> str:
    code, operation = editor.code, mark.operation
    new: dict[Node, Expression] = {operation.arguments[-1]: value} if value else {}
    new |= _as_the_start(code, search, seed.node)
    text = Substitution(code, search, new).snippet(operation.node.statement).text
    is_a_set = not code.dialect.has_braces and code.types.is_a(operation.container, "set")
    return text.replace(".remove(", ".discard(") if is_a_set else text


@family(when=lambda kata: kata.family is Family.STATES)
def coarse_marks(editor: Editor) -> Iterator[Edit]:
    """Key the visited set by the whole state, with its keys or its budget."""
    code = editor.code
    for search in code.queue_searches:
        mark = next(iter(search.marks), None)
        visited = mark and mark.operation.variable
        if not (mark and visited) or len(visited.writes) != 1 or visited.is_parameter:
            continue
        checks, marks = _checks_and_marks(code, search, visited)
        if not all(any(node.contains(use) for node in checks + marks) for use in visited.reads):
            continue  # it has another use, such as holding the distances
        problem, rewrite = _left_out(editor, search, mark), Rewrite(editor, search)
        rewrite.remove_conditions(checks)
        for statement in (statement for statement in marks if not isinstance(statement, If)):
            rewrite.remove(statement)
        if problem and rewrite.add_visited_set(visited.name, visited.writes[0].statement):
            title = f"`{visited.name}` {problem}, so different states count as the same one"
            key = definition_of(code, search, mark.key[0]) if len(mark.key) == 1 else None
            place = (key or mark.operation.node).statement
            yield editor.edit(EditKind.COARSE_MARK, 1.6, place, title, *rewrite.finish())
            if longer := _longer_templates(editor, search, mark):
                yield editor.edit(EditKind.COARSE_MARK, 1.5, place, title, *longer)


def _longer_templates(editor: Editor, search: Search, mark: Mark) -> list[Splice]:
    """Add the missing parts to each key, if all of the keys are JavaScript's template strings."""
    code = editor.code
    if code.dialect.id != "javascript" or not (parts := [*_missing_parts(code, search, mark)]):
        return []
    start = _as_the_start(code, search, entry_of(code, search.seeds[0])) if search.seeds else {}
    uses = code.uses_of(mark.operation.variable, Action.ADD, Action.CONTAINS)
    splices = []
    for key in dict.fromkeys(definition_of(code, search, use.key) or use.key for use in uses):
        if not code.of(key).startswith("`"):
            return []
        values = parts if key in search.body else [start.get(part, part) for part in parts]
        texts = (editor.write.snippet(value).text for value in values)
        added = "".join(f",{text}" if text.isdigit() else f",${{{text}}}" for text in texts)
        splices.append(Splice(key.end - 1, key.end - 1, added))
    return splices


@family()
def marks_over_data(editor: Editor) -> Iterator[Edit]:
    """Keep the marks in a set of their own, if they overwrite values that the search reads."""
    code = editor.code
    for search in code.queue_searches:
        store = search.marks[0].operation if search.marks else None
        if not (store and store.variable and store.action is Action.STORE):
            continue
        checks, marks = _checks_and_marks(code, search, store.variable)
        reads = code.operations_in(search.loop, Action.GET)
        is_read_elsewhere = any(
            read.variable is store.variable
            and not any(node.contains(read.node) for node in checks + marks)
            for read in reads
        )
        if not (checks and is_read_elsewhere and isinstance(store.arguments[-1], Literal)):
            continue
        rewrite = Rewrite(editor, search)
        rewrite.remove_conditions(checks)
        for change in (own for mark in marks for own in code.operations_in(mark, Action.STORE)):
            if code.are_same(change.arguments[-1], store.arguments[-1]):  # the others store data
                rewrite.remove(change.node.statement)
        if rewrite.add_visited_set(editor.fresh_name("seen", "queued")):
            title = f"{editor.quote(store.node)} overwrites a value that the search still needs"
            place = store.node.statement
            yield editor.edit(EditKind.MARK_OVER_DATA, 2.6, place, title, *rewrite.finish())


def _checks_and_marks(
    code: Code, search: Search, visited: Variable
) -> tuple[list[Node], list[Node]]:
    """Return the conditions that test a visited set before a push, and the statements that mark."""
    guards = (guard for push in search.pushes for guard in conditions_of(push.node, search.loop))
    tests = (test for test in dict(guards) if isinstance(test.statement, If))
    checks = [test for test in tests if visited in code.scopes.variables_in(test)]
    changes = (other.operation for other in search.first_marks + search.marks)
    return checks, [change.node.statement for change in changes if change.variable is visited]


def _missing_parts(code: Code, search: Search, mark: Mark) -> dict[Node, Node]:
    """Map each part of the enqueued state that a mark lacks to its name after the dequeue."""
    node = mark.operation.node
    push = min(search.pushes, key=lambda push: abs(push.node.start - node.start))
    entry = entry_of(code, push)
    state = [part for field in state_of(code, search, entry) for part in parts_of(field)]
    writer = Substitution(code, search, dict(zip(state, state)))  # it spells out a `key` variable
    if marks_the_dequeued(code, search, mark):
        writer = Entry(code, search, entry)
    names = dict(zip(push.parts, search.popped)) if len(push.parts) == len(search.popped) else {}
    return {
        part: names.get(part, part)
        for part in state
        if not re.search(rf"(?<!\w){re.escape(code.of(part))}(?!\w)", writer.snippet(node).text)
    }


def _left_out(editor: Editor, search: Search, mark: Mark) -> str:
    """Say which part of the enqueued state a mark lacks. Return "" if it has them all."""
    if names := [*_missing_parts(editor.code, search, mark).values()]:
        return f"leaves out {editor.quote(names[0])}"
    if any(isinstance(key, Slice) for key in mark.key):
        return "holds only a part of the state"
    is_summarized = any(call.name in _SUMMARIES for key in mark.key for call in key.find(Call))
    return "holds only a summary of the state" if is_summarized else ""
