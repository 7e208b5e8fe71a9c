"""Edits for a visited mark or a visited check that is missing, or that covers too little."""

import re
from collections.abc import Iterator
from functools import partial

from graders.catalog.base.kata import Family
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.late_marks import marks_the_dequeued
from graders.repair.edits.rewriting import Rewrite, conditions_of, queue_searches
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.entries import Entry, Substitution, entry_of, fields_of, state_of
from graders.syntax.nodes import Assign, Call, Compare, If, Index, Jump, Literal, Node, Unary
from graders.syntax.operations import Operation
from graders.syntax.search import Guard, Mark, Search, parts_of
from graders.syntax.writing import Expression


@family()
def missing_marks(editor: Editor) -> Iterator[Edit]:
    """Mark a state before it is enqueued, so that a check on the way there rejects it next time."""
    code = editor.code
    for search in code.searches:
        for push in (push for push in search.pushes if push.node.loops):
            for guard in conditions_of(push.node, search.loop):
                for check in (
                    found for found in code.operations if guard.test.contains(found.node)
                ):
                    # The mark goes outside any loop that the check itself is outside of.
                    inner = [loop for loop in push.node.loops if loop not in guard.test.loops]
                    place = inner[-1] if inner else push.node.statement
                    if not check.variable or _is_marked(search, check, place):
                        continue
                    title = f"nothing marks a state as visited in `{check.variable.name}` here"
                    for cost, mark in _marks_for(editor, check, guard):
                        yield editor.add_before(EditKind.MARK, cost, place, title, mark)


def _is_marked(search: Search, check: Operation, place: Node) -> bool:
    marks = (mark.operation for mark in search.marks if mark.operation.variable is check.variable)
    return any(mark.node.statement.parent in place.ancestors() for mark in marks)


def _marks_for(editor: Editor, check: Operation, guard: Guard) -> Iterator[tuple[float, str]]:
    """Yield (cost, statement) for the changes after which a check no longer passes."""
    write, types, (test, holds) = editor.write, editor.code.types, guard
    while isinstance(test, Unary) and test.operator == "not":
        test, holds = test.operand, not holds
    operators = test.operators if isinstance(test, Compare) else []
    if check.action is Action.CONTAINS and not types.is_a(check.container, "str"):
        is_reversed = operators == ["not in"] or (operators == ["=="] and test is not check.node)
        is_a_pool = holds != is_reversed
        if change := write.idiom(
            "discard" if is_a_pool else "add", check.container, check.arguments[0]
        ):
            yield (2.0 if is_a_pool else 1.4), write.statement(change)
    if not isinstance(check.node, Index) or types.is_a(check.container, "str"):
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
    for cost, value in values:
        text = write.letter(value) if isinstance(value, str) else write.constant(value)
        yield cost, write.assignment(check.node, text)


@family()
def missing_checks(editor: Editor) -> Iterator[Edit]:
    """Guard a push with a mark beside it that nothing checks, or else with a new visited set."""
    code, write = editor.code, editor.write
    for search in queue_searches(code):
        push, rewrite = search.pushes[0].node.statement, Rewrite(editor, search)
        if not search.marks and rewrite.add_visited_set(editor.fresh_name("seen", "visited")):
            title = "the search never marks a state as visited, so it repeats states"
            yield editor.edit(EditKind.MARK, 2.6, push, title, *rewrite.finish())
        checked = {test.variable for test in search.visited_tests}
        for mark in code.operations:
            if (
                not mark.is_a_change
                or not mark.variable
                or mark.variable in {*checked, *search.queues}
            ):
                continue
            statement = mark.node.statement
            beside = [
                p.node.statement
                for p in search.pushes
                if p.node.statement.parent is statement.parent
            ]
            if isinstance(mark.node.parent, Assign) and code.types.is_a(mark.arguments[-1], "bool"):
                is_visited = write.snippet(mark.node.children[0])
            else:
                is_visited = write.idiom("contains", mark.container, *mark.arguments[:1] or [""])
            if beside and is_visited:
                nearest = min(beside, key=lambda push: abs(push.start - statement.start))
                first, last = sorted([statement, nearest], key=lambda node: node.start)
                run = [first, *(node for node in editor.following(first) if node.end <= last.end)]
                title = f"`{mark.variable.name}` is never checked before a state is enqueued"
                change = editor.guarded(run, write.negated(is_visited))
                yield editor.edit(EditKind.MISSING_CHECK, 1.5, nearest, title, change)


@family()
def unmarked_starts(editor: Editor) -> Iterator[Edit]:
    """Give the start states the mark that their neighbors get."""
    code = editor.code
    for search in queue_searches(code):
        for mark in search.marks[:2] if not search.first_marks else ():
            visited, seeds = mark.operation.variable, search.seeds
            is_a_statement = not isinstance(mark.operation.node.statement, If)
            if not (visited and seeds and is_a_statement) or marks_the_dequeued(code, search, mark):
                continue
            title = f"the search starts from a state that is not marked in `{visited.name}`"
            for cost, value in _first_values(editor, search, mark):
                rewrite = Rewrite(editor, search)
                rewrite.mark_seeds(
                    partial(_first_mark, editor, search, mark, value),
                    visited.writes[0].start if visited.writes else 0,
                )
                if splices := rewrite.finish():
                    yield editor.edit(EditKind.MARK, cost, seeds[0].node.statement, title, *splices)


def _first_values(editor: Editor, search: Search, mark: Mark) -> list[tuple[float, str]]:
    """Return (cost, text) for what a mark may store for the start: a distance, or no parent."""
    match mark.operation.arguments:
        case [_, value] if editor.code.scopes.variables_in(value):
            if editor.code.types.is_a(value, "int"):
                return [(2.2, "0"), (2.4, "1")]
            return [(2.2, '""' if editor.code.dialect.is_typed else editor.write.constant(None))]
    return [(2.0, "")]


def _first_mark(editor: Editor, search: Search, mark: Mark, value: str, seed: Entry) -> str:
    code, operation = editor.code, mark.operation
    pushed = entry_of(code, search.pushes[0])
    new: dict[Node, Expression] = {operation.arguments[-1]: value} if value else {}
    new |= {pushed: seed.node} | dict(zip(fields_of(pushed), fields_of(seed.node)))
    text = Substitution(code, search, new).snippet(operation.node.statement).text
    is_a_set = not code.dialect.has_braces and code.types.is_a(operation.container, "set")
    return text.replace(".remove(", ".discard(") if is_a_set else text


@family()
def coarse_marks(editor: Editor) -> Iterator[Edit]:
    """Key the visited set by the whole state, with its keys or its budget."""
    code = editor.code
    for search in queue_searches(code) if editor.kata.family is Family.STATES else ():
        for mark in search.marks[:1]:
            visited, problem = mark.operation.variable, _left_out(editor, search, mark)
            if not (visited and problem and len(visited.writes) == 1 and visited.values):
                continue
            guards = (conditions_of(push.node, search.loop) for push in search.pushes)
            tests = dict.fromkeys(guard.test for found in guards for guard in found)
            checks = [test for test in tests if visited in code.scopes.variables_in(test)]
            marks = [m.operation for m in search.first_marks + search.marks]
            statements = [mark.node.statement for mark in marks if mark.variable is visited]
            declaration, rewrite = visited.writes[0].statement, Rewrite(editor, search)
            is_private = all(
                any(n.contains(use) for n in checks + statements) for use in visited.reads
            )
            if not is_private or not all(isinstance(check.statement, If) for check in checks):
                continue
            rewrite.remove_conditions(checks)
            for statement in (node for node in statements if not isinstance(node, If)):
                rewrite.remove(statement)
            if rewrite.add_visited_set(visited.name, declaration):
                title = f"`{visited.name}` {problem}, so different states count as the same one"
                yield editor.edit(
                    EditKind.COARSE_MARK,
                    1.6,
                    mark.operation.node.statement,
                    title,
                    *rewrite.finish(),
                )


def _left_out(editor: Editor, search: Search, mark: Mark) -> str:
    """Say which part of the enqueued state a mark lacks. Return "" if it has them all."""
    code, statement = editor.code, mark.operation.node.statement
    push = min(search.pushes, key=lambda push: abs(push.node.start - statement.start))
    entry = entry_of(code, push)
    state = [part for field in state_of(code, search, entry) for part in parts_of(field)]
    is_late = marks_the_dequeued(code, search, mark)
    writer = (
        Entry(code, search, entry)
        if is_late
        else Substitution(code, search, dict(zip(state, state)))
    )
    marked = writer.snippet(mark.operation.node).text
    for field in state:
        if not re.search(rf"(?<!\w){re.escape(code.of(field))}(?!\w)", marked):
            return f"leaves out {editor.quote(field)}"
    summaries = (call for key in mark.key for call in key.find(Call))
    is_summarized = any(call.name in ("len", "count", "bit_count", "index") for call in summaries)
    return "holds only a summary of the state" if is_summarized else ""


@family()
def single_sources(editor: Editor) -> Iterator[Edit]:
    """Remove each `break` that ends the loops which collect the start states."""
    for search in queue_searches(editor.code):
        for seed in (seed.node for seed in search.seeds if seed.node.loops != search.loop.loops):
            jumps = seed.loops[-1].find(Jump) if seed.loops else []
            if breaks := [jump for jump in jumps if jump.keyword == "break"]:
                alone = (j.enclosing(If) if not editor.preceding(j) else j for j in breaks)
                removals = [editor.removal(statement) for statement in alone if statement]
                title = "`break` stops after the first source, so the others are never enqueued"
                yield editor.edit(EditKind.EXTRA, 1.5, breaks[0], title, *removals)
