"""Edits for the usual bugs of dynamic programming: a table's size, its start, and its order.

They are tried only on a learner's own problems. In a graph kata they would only cost time.
"""

from collections.abc import Iterator
from itertools import product

from graders.catalog.base.signature import BOOL, INT, LONG
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family, is_own
from graders.repair.edits.expressions import context_of, destination_of, values
from graders.repair.edits.offsets import shifted
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    ForEach,
    Group,
    Index,
    Literal,
    Loop,
    Name,
    Return,
    While,
    indices_of,
    integer,
    is_an_increment,
    name_of,
    root_of,
)
from graders.syntax.scopes import Variable
from graders.syntax.types import item_of
from graders.syntax.writing import Expression, Snippet


@family(when=is_own)
def wrong_start(editor: Editor) -> Iterator[Edit]:
    """Start a minimum at infinity, and a maximum at the first item or at minus infinity."""
    code, write, problem = editor.code, editor.write, editor.problem
    infinity = str(write.idiom("infinity"))
    lists = (own for own, kind in problem.parameters.items() if item_of(kind) in (INT, LONG))
    first_items = [problem.cell(own, "0") for own in lists]
    for node in code.all(Literal):
        store = node.enclosing(Binding)
        is_stored = isinstance(destination_of(node), Binding | Group)
        if integer(node) not in (-1, 0, 1) or node.loops or not (store and is_stored):
            continue
        variable = code.scopes.variable(store.target)
        uses = (use.statement for use in (variable.reads if variable else ()))
        calls = {call.name for use in uses if not isinstance(use, Loop) for call in use.find(Call)}
        options: dict[Snippet | str, float] = {}
        if "max" in calls:
            options |= dict.fromkeys(first_items, 1.8) | {f"-{infinity}": 2.0}
        if "min" in calls:
            options |= {infinity: 1.8} | dict.fromkeys(first_items, 2.2)
        for new, cost in options.items():
            title = f"{editor.quote(store.target)} starts at {editor.quote(node)}, which can beat "
            yield editor.replace(EditKind.NUMBER, cost, node, f"{title}every real value", new)


@family(when=is_own)
def missing_first_entry(editor: Editor) -> Iterator[Edit]:
    """Set the entry for the empty case, from which a table's other entries follow."""
    code, write = editor.code, editor.write
    is_a_flag = editor.kata.signature.returns == BOOL
    for table, entry in _tables(code).items():
        loop = entry.loops[-1]
        if not loop.is_statement or table not in editor.problem.live(loop):
            continue
        first = editor.problem.cell(table, *["0"] * len(indices_of(entry)))
        for value in (True,) if is_a_flag else (0, 1):
            title = f"`{first}` is never set, although the other entries build on it"
            new = write.assignment(first, write.constant(value))
            yield editor.add_before(EditKind.BASE_CASE, 1.8, loop, title, new)


@family(when=is_own)
def wrong_entry(editor: Editor) -> Iterator[Edit]:
    """Use the entry next to this one, or give a table one more entry."""
    code, write, quote = editor.code, editor.write, editor.quote
    for node in code.all(Index):
        if isinstance(node.index, Name) and code.types.may_be(node.index, "int"):
            for sign, wrong, cost in (("-", "high", 2.4), ("+", "low", 3.0)):
                title = f"{quote(node.index)} is 1 too {wrong} in {quote(node)}"
                new = write.binary(node.index, sign, "1")
                yield editor.replace(EditKind.OFFSET, cost, node.index, title, new)
    for table in code.all(Binary):
        match table:
            case Binary(Group(), "*", size):
                title = f"{quote(table)} has one entry too few"
                yield editor.replace(
                    EditKind.OFFSET, 1.8, size, title, write.binary(size, "+", "1")
                )


@family(when=is_own)
def missing_choice(editor: Editor) -> Iterator[Edit]:
    """Take the better of two options, where the code always takes the same one."""
    code, write, quote = editor.code, editor.write, editor.quote
    for store in code.all(Binding):
        target, value = store.target, store.value
        if value is None or isinstance(value, Literal) or name_of(store.parent) != "=":
            continue
        if name_of(value) in ("max", "min"):
            continue
        others: list[Expression] = []
        for index in indices_of(target):  # keep the entry before this one
            if isinstance(index, Name) or (integer(index) or 0) > 0:
                others.append(
                    editor.changed(target, [editor.swap(index, shifted(editor, index, -1))])
                )
        if isinstance(value, Binary) and store.loops and code.are_same(value.left, target):
            others.append(value.right)  # start a new run
        for other, function in product(others, ("max", "min")):
            title = (
                f"{quote(target)} is always set to {quote(value)}, even if another value is better"
            )
            new = str(write.idiom(function, other, value))
            yield editor.replace(EditKind.TERM, 2.3, value, title, new)


@family(when=is_own)
def loop_direction(editor: Editor) -> Iterator[Edit]:
    """Fill a table from the other end, which decides whether an item can be used twice."""
    loops = (entry.loops[0] for entry in _tables(editor.code).values())
    for loop in dict.fromkeys(loops):
        title = f"{editor.quote(loop)} iterates in the wrong direction"
        if changes := _reversal(editor, loop):
            yield editor.edit(EditKind.ORDER, 2.0, loop, title, *changes)


def _reversal(editor: Editor, loop: Loop) -> list[Splice]:
    code = editor.code
    match loop:
        case ForEach(_, _, Call("range", [first, end, step]) as items) if integer(step) == -1:
            return [
                editor.swap(items, f"range({shifted(editor, end, 1)}, {shifted(editor, first, 1)})")
            ]
        case ForEach(_, _, Call("range", [*first, end]) as items) if len(first) < 2:
            before = shifted(editor, first[0], -1) if first else "-1"
            return [editor.swap(items, f"range({shifted(editor, end, -1)}, {before}, -1)")]
        case While(_, Compare([index, end], [order]) as test, Assign([start]), Assign() as step):
            is_rising, name = is_an_increment(step), code.of(index)
            if start.value and order in (("<", "<=") if is_rising else (">", ">=")):
                last = end if "=" in order else shifted(editor, end, -1 if is_rising else 1)
                new_test = editor.write.binary(index, ">=" if is_rising else "<=", start.value)
                return [
                    editor.swap(start.value, last),
                    editor.swap(test, new_test),
                    editor.swap(step, f"{name}{'--' if is_rising else '++'}"),
                ]
    return []


@family(when=is_own)
def loop_nesting(editor: Editor) -> Iterator[Edit]:
    """Exchange two nested loops, which decides between counting orders and combinations."""
    for outer in editor.code.all(Loop):
        match outer.body.statements:
            case [Loop() as inner]:
                first, second = editor.header(outer), editor.header(inner)
                title = f"{editor.quote(outer)} should be inside {editor.quote(inner)}"
                changes = first._replace(text=second.text), second._replace(text=first.text)
                yield editor.edit(EditKind.ORDER, 2.4, outer, title, *changes)


@family("python", when=is_own)
def last_for_best(editor: Editor) -> Iterator[Edit]:
    """Return the best entry of a table, which need not be the last one."""
    for node in editor.code.all(Index):
        if isinstance(node.parent, Return) and isinstance(node.owner, Name):
            for function in ("max", "min"):
                title = f"{editor.quote(node)} is only one entry, and another can be better"
                new = f"{function}({node.owner.id})"
                yield editor.replace(EditKind.TERM, 2.2, node, title, new)


@family(when=is_own)
def wrong_fixed_result(editor: Editor) -> Iterator[Edit]:
    """Return another of the usual constants, such as -1 for no answer, in place of one."""
    code = editor.code
    for node in values(code):
        is_a_constant = integer(node) is not None or "inf" in code.of(node).lower()[:12]
        if is_a_constant and isinstance(destination_of(node), Return) and not name_of(node.parent):
            title = f"{editor.quote(node)} is the wrong value in {editor.quote(context_of(node))}"
            for other in (own for own in (-1, 0, 1) if own != integer(node)):
                yield editor.replace(EditKind.NUMBER, 1.9, node, title, str(other))


@family(when=is_own)
def smallest_input(editor: Editor) -> Iterator[Edit]:
    """Return at once for an input of no items or one, if the general code cannot handle it."""
    problem, write = editor.problem, editor.write
    if editor.kata.signature.returns not in (INT, LONG) or not problem.statements:
        return
    place = next((own for own in problem.statements if not hasattr(own, "kind")), None)
    for variable, kind in problem.parameters.items() if place else ():
        size = variable if kind == INT else write.idiom("length", variable)
        only_item = [problem.cell(variable, "0")] if item_of(kind) == INT else []
        cases: dict[str, list[Snippet | str]] = {"0": ["0", "1"], "1": ["1", "0", *only_item]}
        for count, answers in cases.items() if size else ():
            assert place and size
            test = write.equal(size, count)
            title = f"the case where `{test}` is not handled"
            for answer in answers:
                guard = write.if_(test, write.returning(answer))
                yield editor.add_before(EditKind.SPECIAL_CASE, 3.2, place, title, guard)


def _tables(code: Code) -> dict[Variable, Index]:
    """Return each table that a loop fills, with the last entry that is assigned."""
    entries = (store.target for store in code.all(Binding) if store.loops)
    return {
        table: entry
        for entry in entries
        if isinstance(entry, Index) and (table := code.scopes.variable(root_of(entry)))
    }
