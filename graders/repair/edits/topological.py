"""Edits to Kahn's algorithm: its counts, the test that ends it, and the order that it returns."""

from collections.abc import Iterator

from graders.catalog.base.families import is_about_order
from graders.catalog.base.signature import BOOL
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import (
    final_return,
    impossible,
    last_statements,
    length,
    node_count,
    progress_counts,
)
from graders.syntax.adjacency import Link, kahn, links, steps
from graders.syntax.dialect import Action
from graders.syntax.nodes import Call, Compare, Group, If, Literal, Node, Return, Slice, integer
from graders.syntax.writing import Expression

_for_orders = family(when=lambda kata: is_about_order(kata) and kata.signature.returns != BOOL)


@family(when=is_about_order)
def in_degrees(editor: Editor) -> Iterator[Edit]:
    """Make the counts agree with the stored edges, in direction and in number."""
    code, write, kind = editor.code, editor.write, EditKind.IN_DEGREE
    for step in (own for own in steps(code) if own.is_up):
        statement = step.node.statement
        for link in (own for own in links(code) if own.statement.loops == statement.loops):
            if code.are_same(step.key, link.source):
                title = (
                    f"{editor.quote(statement)} counts the edges that leave "
                    f"{editor.quote(step.key)}, but an in-degree counts those that enter a node"
                )
                yield editor.edit(kind, 0.9, statement, title, *_flipped(editor, link, statement))
                yield editor.edit(kind, 1.0, statement, title, *_flipped(editor, link))
                continue
            title = (
                f"{editor.quote(link.statement)} turns the edge around, so the order is backward"
            )
            splices = *_flipped(editor, link), *_flipped(editor, link, statement)
            yield editor.edit(EditKind.POST_ORDER, 1.3, link.statement, title, *splices)
            is_stored = write.idiom("contains", link.neighbors, link.target, kind="set")
            if is_stored and code.types.may_be(link.neighbors, "set"):
                title = (
                    f"{editor.quote(statement)} counts a repeated edge, which the set holds once"
                )
                both = sorted([link.statement, statement], key=lambda own: own.start)
                is_new = write.negated(is_stored)
                if editor.following(both[0])[:1] == both[1:]:
                    yield editor.edit(kind, 1.0, statement, title, editor.guarded(both, is_new))


def _flipped(editor: Editor, link: Link, statement: Node | None = None) -> list[Splice]:
    """Exchange an edge's two ends, in the statement that stores it or in another."""
    code = editor.code
    opposite = {code.of(link.source): link.target, code.of(link.target): link.source}
    uses = (own for own in (statement or link.statement).walk() if not own.is_statement)
    return [editor.swap(use, opposite[code.of(use)]) for use in uses if code.of(use) in opposite]


@family(when=is_about_order)
def early_enqueues(editor: Editor) -> Iterator[Edit]:
    """Decrease a neighbor's count, and enqueue it only when that reaches 0."""
    code, write = editor.code, editor.write
    if not ((found := kahn(code)) and found.search.pushes[0].parts):
        return
    push, table, noun = found.search.pushes[0], found.increment.table, editor.kata.inputs.noun
    statement, node = push.node.statement, push.parts[0]
    count, guard = editor.problem.cell(table, node), statement.parent and statement.parent.parent
    is_guarded = isinstance(guard, If) and table in code.scopes.variables_in(guard.test)
    lines = []
    if not found.decrement:
        lowered = write.idiom("store", table, node, write.binary(count, "-", "1")) or ""
        is_indexed = count.text.endswith("]")
        lines.append(write.assignment(count, "1", "-=") if is_indexed else write.statement(lowered))
    if is_guarded and guard and lines:
        title = f"`{count}` is never decreased when an edge into that {noun} is used"
        yield editor.add_before(EditKind.IN_DEGREE, 1.0, guard, title, lines[0])
    elif not is_guarded:
        title = f"{editor.quote(node)} is enqueued without waiting for `{count}` to reach 0"
        lines.append(write.if_(write.binary(count, "==", "0"), editor.text_of(statement)))
        replaced = guard if isinstance(guard, If) and guard.is_statement else statement
        change = editor.instead([replaced], "\n".join(lines))
        yield editor.edit(EditKind.IN_DEGREE, 1.1, replaced, title, change)


@family(when=is_about_order)
def unchecked_count(editor: Editor) -> Iterator[Edit]:
    """Decide whether there is a cycle by comparing the nodes output with all the nodes."""
    code, write, noun = editor.code, editor.write, editor.kata.inputs.noun
    tables = {step.table for step in steps(code)}
    if not (tables and (last := final_return(editor))):
        return
    (end, value), given = last, node_count(editor)
    visible = [own for own in editor.problem.live(end) if own in tables]
    totals: list[Expression] = [given] if given else [length(editor, own) for own in visible]
    counts = [write.snippet(own) for own in progress_counts(editor, end)]
    tests = [
        test
        for statement in last_statements(editor)
        for test in statement.find(Compare)
        if not test.loops and {own.text for own in counts} & {*map(code.of, test.operands)}
    ]
    for total in map(write.snippet, totals):
        for side in (own for test in tests for own in test.operands):
            if code.of(side) not in (total.text, *(own.text for own in counts)):
                title = f"{editor.quote(side)} is not the number of {noun}s that must be output"
                yield editor.replace(EditKind.TERM, 1.1, side, title, total)
        for test in (own for own in tests if integer(own.operands[1]) == 0):
            operator = "<" if test.operators[0] in ("==", "<=") else "=="
            title = f"{editor.quote(test)} asks whether any {noun} is output, not whether all are"
            new = write.binary(test.operands[0], operator, total)
            yield editor.replace(EditKind.MISSED_CYCLE, 1.0, test, title, new)
        for count in (own for own in counts if own != total and not tests):
            title = f"{editor.quote(end)} does not check whether a cycle kept any {noun} out"
            if editor.kata.signature.returns == BOOL:
                change = editor.swap(value, write.binary(count, "==", total))
            else:
                check = write.if_(
                    write.binary(count, "<", total), write.returning(impossible(editor))
                )
                change = editor.before(end, check)
            edit = editor.edit(EditKind.MISSED_CYCLE, 1.0, end, title, change)
            yield edit._replace(lines=edit.lines[:1])


@_for_orders
def wrong_answer_for_a_cycle(editor: Editor) -> Iterator[Edit]:
    """Return an empty order in place of another constant."""
    empty = impossible(editor)
    for end in editor.code.all(Return):
        if end.function in editor.code.entries and isinstance(end.value, (Literal, Group)):
            title = f"{editor.quote(end)} is not the answer for when no order is valid"
            yield editor.replace(EditKind.NUMBER, 1.2, end.value, title, empty)


@_for_orders
def backward_order(editor: Editor) -> Iterator[Edit]:
    """Reverse the order that is returned, or stop reversing it."""
    code, write, kind = editor.code, editor.write, EditKind.POST_ORDER
    last = final_return(editor)
    for node in last[1].walk() if last else ():
        title = f"{editor.quote(node)} reverses an order that is already right"
        match node:
            case Slice(order, None, None, Node()) | Call("reversed", [order]):
                yield editor.replace(kind, 1.1, node, title, order)
                return
        variable = code.scopes.variable(node)
        if not (last and variable and code.types.may_be(variable, "list", "str", "deque")):
            continue
        title = (
            f"`{variable.name}` has each {editor.kata.inputs.noun} after those that must follow it"
        )
        if backward := write.idiom("reversed", node):
            is_measured = any(use.container is node for use in code.all_operations(Action.SIZE))
            if not is_measured:
                yield editor.replace(kind, 1.1, node, title, backward)
        elif reversal := write.idiom("reverse", node):
            edit = editor.edit(
                kind, 1.1, node, title, editor.before(last[0], write.statement(reversal))
            )
            yield edit._replace(lines=(code.line_of(last[0]),))
