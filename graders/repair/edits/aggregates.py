"""Edits to how a traversal adds up what it finds: a count, an area, a flag or a set of cells."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import INT
from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family, is_a_traversal
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Comprehension,
    Effect,
    Function,
    Group,
    Literal,
    Logical,
    Name,
    Node,
    Return,
    Unary,
    name_of,
)
from graders.syntax.search import Order, Search
from graders.syntax.types import MUTABLE

_UNIONS = {"union": "intersection", "addAll": "retainAll"}


def _is_a_count(kata: Kata) -> bool:
    return kata.signature.returns == INT and is_a_traversal(kata)


def recursions(code: Code) -> Iterator[tuple[Search, Function]]:
    for search in code.searches:
        if search.order is Order.RECURSION and isinstance(search.loop, Function):
            yield search, search.loop


@family(when=is_a_traversal)
def unreset_totals(editor: Editor) -> Iterator[Edit]:
    """Start a count, a flag or a list again for each search."""
    code, write = editor.code, editor.write
    for search in code.searches:
        marked = {mark.operation.variable for mark in search.marks}
        for start in restarts(code, search):
            for total in editor.problem.live(start):
                changes = [*total.writes[1:], *code.changes_to(total)]
                is_kept = not any(own in search.body for own in changes) or not total.values
                if is_kept or total in (*marked, *search.queues):
                    continue
                if start.loops[0].contains(total.writes[0]):
                    continue
                first = total.values[0]
                if isinstance(first, Literal) or (isinstance(first, Group) and not first.items):
                    title = f"`{total.name}` keeps its value from one search to the next"
                    reset = write.assignment(total, first)
                    yield editor.add_before(EditKind.MISSING, 1.6, start, title, reset)


def restarts(code: Code, search: Search) -> list[Node]:
    """Return the statements in loops that begin a search: its own loop, or a call."""
    own = search.loop if isinstance(search.loop, Function) else search.loop.function
    starts = [search.loop, *(code.calls_to(own) if own else ())]
    outside = (node for node in starts if node is search.loop or node not in search.body)
    return [node.statement for node in outside if node.loops and not isinstance(node, Function)]


@family("python", "javascript", when=is_a_traversal)
def bare_returns(editor: Editor) -> Iterator[Edit]:
    """Return a value from a base case, where the other cases return one."""
    code, write, problem = editor.code, editor.write, editor.problem
    for function in code.all(Function):
        ends = [end for end in function.find(Return) if end.function is function]
        if not any(end.value for end in ends):
            continue
        values = ["0", write.constant(True), write.constant(False)]
        if function is problem.function and problem.grid:
            values.append(problem.grid.name)
        title = f"`{function.name}` returns nothing here, but its result is used"
        for rank, value in enumerate(values):
            cost, new = 1.0 + 0.2 * rank, write.returning(value)
            edits = [
                editor.edit(EditKind.MISSING_RETURN, cost, end, title, editor.instead([end], new))
                for end in ends
                if not end.value
            ]
            yield from singly_and_together(edits)


@family(when=_is_a_count)
def uncounted_calls(editor: Editor) -> Iterator[Edit]:
    """Count the cell of the call itself, and add the results of the calls that it makes."""
    code, write, noun = editor.code, editor.write, editor.kata.inputs.noun
    for search, function in recursions(code):
        calls = [push.node for push in search.pushes]
        for total in (own for own in function.find(Binary) if name_of(own.parent) != "+"):
            if total.operator == "+" and any(map(total.contains, calls)) and not total.loops:
                title = f"{editor.quote(total)} does not count the current {noun}"
                change = Splice(total.start, total.start, "1 + ")
                yield editor.edit(EditKind.TERM, 1.8, total, title, change)
        dropped = [call for call in calls if isinstance(call.parent, Effect)]
        for end in function.find(Return)[-1:] if dropped else ():
            if (area := code.scopes.variable(end.value)) and area.writes[0].function is function:
                title = f"the result of {editor.quote(dropped[0])} is not added to `{area.name}`"
                additions = [
                    editor.instead([call.statement], write.assignment(area, call, "+="))
                    for call in dropped
                ]
                yield editor.edit(EditKind.IN_PLACE, 1.4, dropped[0], title, *additions)


@family(when=_is_a_count)
def largest_so_far(editor: Editor) -> Iterator[Edit]:
    """Keep the largest result, where each search overwrites the answer or adds to it."""
    code, ends = editor.code, editor.problem.statements[-1:]
    answers = [code.scopes.variable(end.value) for end in ends if isinstance(end, Return)]
    for store in code.all(Binding) if any(answers) else ():
        value, operator = store.value, name_of(store.parent)
        if not (value and store.loops and code.scopes.variable(store.target) in answers):
            continue
        if isinstance(value, Literal) or name_of(value) == "max":
            continue
        effect = "is overwritten by" if operator == "=" else "adds up"
        title = f"{editor.quote(store.target)} {effect} each result, but should keep the largest"
        larger = editor.write.idiom("max", store.target, value)
        if larger and operator in ("=", "+=") and store.parent is store.statement:
            new = editor.write.assignment(store.target, larger)
            change = editor.instead([store.statement], new)
            yield editor.edit(EditKind.TERM, 1.9, store, title, change)


@family("python", "javascript", when=_is_a_count)
def largest_of_nothing(editor: Editor) -> Iterator[Edit]:
    for call in editor.code.all(Call):
        title = f"{editor.quote(call)} has no answer if there is nothing to compare"
        match call:
            case Call("max", [Unary("spread") as items]):
                change = Splice(items.start, items.start, "0, ")
                yield editor.edit(EditKind.BASE_CASE, 1.4, call, title, change)
            case Call("max", [items]) if not editor.code.dialect.has_braces:
                new = f"max({editor.code.of(items)}, default=0)"
                yield editor.replace(EditKind.BASE_CASE, 1.4, call, title, new)


@family("python", on_sight=True)
def chained_containers(editor: Editor) -> Iterator[Edit]:
    """Give each name its own container, in `a = b = set()`."""
    code, write = editor.code, editor.write
    for node in (own for own in code.statements if isinstance(own, Assign) and not own.declares):
        match node.bindings:
            case [Binding(first, None), Binding(second, Node() as value)]:
                if code.types.is_a(value, *MUTABLE):
                    names = f"{editor.quote(first)} and {editor.quote(second)}"
                    new = "\n".join(write.assignment(name, value) for name in (first, second))
                    title = f"{names} are two names for one container"
                    change = editor.instead([node], new)
                    yield editor.edit(EditKind.SHARED, 0.9, node, title, change)


@family(when=is_a_traversal)
def union_for_intersection(editor: Editor) -> Iterator[Edit]:
    """Keep only what two searches both reach."""
    code = editor.code
    for node in (own for own in code.all(Binary, Call) if own not in code.search_nodes):
        title = f"{editor.quote(node)} keeps what is in either set, not only what is in both"
        if isinstance(node, Call) and node.name in _UNIONS:
            change = editor.rename(node, _UNIONS[node.name])
            yield editor.edit(EditKind.METHOD, 1.8, node, title, change)
        elif isinstance(node, Binary) and node.operator == "|" and not node.loops:
            yield editor.edit(EditKind.OPERATOR, 1.8, node, title, editor.operator(node, "&"))


@family(when=is_a_traversal)
def skipped_calls(editor: Editor) -> Iterator[Edit]:
    """Make every recursive call, where `and`, `or`, `all` or `any` stops at the first result."""
    code, write = editor.code, editor.write
    for search, function in recursions(code):
        calls = [push.node for push in search.pushes]
        for node in function.find(Logical, Call):
            title = f"{editor.quote(node)} stops early, and skips calls that still have to run"
            match node:
                case Logical(operator, [Name() as flag, call]) if call in calls:
                    call_first = write.binary(call, operator, flag)
                    yield editor.replace(EditKind.ORDER, 1.6, node, title, call_first)
                case Logical(operator, parts) if set(parts) <= set(calls):
                    if code.dialect.id != "go":  # it has no such operators for booleans
                        eager = "&" if operator == "and" else "|"
                        changes = [editor.operator(node, eager, at) for at in range(len(parts) - 1)]
                        yield editor.edit(EditKind.OPERATOR, 1.6, node, title, *changes)
                case Call("all" | "any", [Comprehension("generator", call) as gen]) if (
                    call in calls
                ):
                    listed = f"{name_of(node)}([{code.of(gen)[1:-1]}])"
                    yield editor.replace(EditKind.OPERATOR, 1.6, node, title, listed)
