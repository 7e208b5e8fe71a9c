"""Edits that move a statement, or remove it."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Block,
    Clause,
    Effect,
    If,
    Jump,
    Layout,
    Logical,
    Loop,
    Node,
    Return,
)
from graders.syntax.scopes import Variable, is_a_guard

_LONGEST_RUN = 4  # statements that are indented wrongly together
_MOST_LEVELS = 3  # blocks that a statement enters or leaves
_PER_LEVEL = 0.5  # the cost of each block after the first
_PER_STATEMENT = 0.3  # and of each statement after the first


class Destination(NamedTuple):
    neighbor: Node
    is_after: bool
    cost: float
    reason: str  # completes "the statement ...", to say what is wrong with its old place
    is_adjacent: bool = False  # the statement passes no other, so only its indentation changes


@family()
def moves(editor: Editor) -> Iterator[Edit]:
    """Move a few statements into a block, out of one, or past another statement."""
    for run in _runs(editor):
        first, (removal, text) = run[0], editor.cut(*run)
        can_travel = len(run) == 1 and (is_a_guard(first) or not isinstance(first, (If, Loop)))
        changed = {variable for node in run for variable in _changes(editor.code, node)}
        sideways = _sideways(editor, first) if can_travel else ()
        for place in (*_outward(editor, run), *_inward(editor, run), *sideways):
            if not ((place.is_adjacent or can_travel) and _can_move(editor, run, changed, place)):
                continue
            kind, title = EditKind.MOVED, f"{editor.quote(first)} {place.reason}"
            if place.is_adjacent and not editor.code.dialect.has_braces:
                kind, title = EditKind.INDENT, f"as it is indented, {title}"
            insert = editor.after if place.is_after else editor.before
            cost = place.cost + _PER_STATEMENT * (len(run) - 1)
            edit = editor.edit(kind, cost, first, title, removal, insert(place.neighbor, text))
            yield edit._replace(site=0)  # it may never run where it is


@family()
def early_skips(editor: Editor) -> Iterator[Edit]:
    """Put one part of a skip after the early return that follows, which that part was hiding."""
    write = editor.write
    for skip in filter(is_a_guard, editor.code.statements):
        match skip, editor.following(skip):
            case If(Logical("or", parts) as test, Block([Jump() as jump])), [If() as end, *_]:
                for part in parts if end.body.find(Return) else ():
                    rest = write.joined("or", [other for other in parts if other is not part])
                    later = editor.after(end, write.if_(part, editor.text_of(jump)))
                    title = f"{editor.quote(part)} is checked before {editor.quote(end.test)}"
                    title += ", and skips a case that should end the search"
                    yield editor.edit(
                        EditKind.MOVED, 2.6, part, title, editor.swap(test, rest), later
                    )


def _runs(editor: Editor) -> Iterator[list[Node]]:
    """Yield the short sequences of statements that their block can do without."""
    for first in editor.code.statements:
        if isinstance(first, (Assign, Effect, Return, Jump, If, Loop)) and not _is_chained(first):
            rest = [first, *editor.following(first)]
            runs = (rest[:count] for count in range(1, min(len(rest), _LONGEST_RUN) + 1))
            yield from (run for run in runs if _can_go(run))


def _outward(editor: Editor, run: list[Node]) -> Iterator[Destination]:
    """Yield the places around each enclosing loop or `if`, and the ends of the loop's body."""
    owners = [node for node in run[0].ancestors() if isinstance(node, (If, Loop))]
    owners = [node for node in owners if node.function is run[0].function and not _is_chained(node)]
    inner, is_last = run[-1], True
    for level, owner in enumerate(owners[:_MOST_LEVELS]):
        is_last = is_last and not editor.following(inner) and owner.children[-1].contains(inner)
        where = "in only one branch" if isinstance(owner, If) else "on every iteration"
        reason, extra = f"runs {where} of {editor.quote(owner)}", _PER_LEVEL * level
        if isinstance(owner, Loop) and isinstance(run[0], Return) and run[0].parent is owner.body:
            reason = f"ends {editor.quote(owner)} in its first iteration"
        yield Destination(owner, True, (2.0 if is_last else 2.9) + extra, reason, is_last)
        yield Destination(owner, False, 2.8 + extra, reason)
        body, inner = owner.body.statements, owner
        if isinstance(owner, Loop) and run[0] in body:
            yield Destination(body[0], False, 3.2, "runs too late in each iteration")
            yield Destination(body[-1], True, 3.2, "runs too early in each iteration")


def _inward(editor: Editor, run: list[Node]) -> Iterator[Destination]:
    """Yield the end of the nearest block above, and the start of the nearest blocks below."""
    earlier = editor.preceding(run[0])
    above = _compounds(earlier)[-1:]
    for outer in above + _compounds(editor.following(run[-1]))[:2]:
        owner, is_above = outer, outer in above
        for level in range(_MOST_LEVELS):
            reason = f"runs once for the whole of {editor.quote(owner)}, not on each iteration"
            if isinstance(owner, If):
                reason = f"runs whether or not {editor.quote(owner.test)} is true"
            body = owner.body.statements
            is_adjacent = is_above and outer is earlier[-1] and owner.children[-1] is owner.body
            cost = (2.0 if is_adjacent else 2.6) + _PER_LEVEL * level
            yield Destination(body[-1 if is_above else 0], is_above, cost, reason, is_adjacent)
            if not (nested := _compounds(body[-1:] if is_above else body)):
                break
            owner = nested[0]


def _compounds(statements: list[Node]) -> list[If | Loop]:
    found = (node for node in statements if isinstance(node, (If, Loop)))
    return [node for node in found if node.body.statements and not is_a_guard(node)]


def _sideways(editor: Editor, statement: Node) -> Iterator[Destination]:
    """Yield the places beyond the nearest statements of the same block whose order matters."""
    sides = editor.preceding(statement)[::-1], editor.following(statement)
    for others, is_after, timing in zip(sides, (False, True), ("late, after", "early, before")):
        related = (other for other in others if _order_matters(editor.code, statement, other))
        for other, cost in zip(related, (2.9, 3.3)):
            yield Destination(other, is_after, cost, f"runs too {timing} {editor.quote(other)}")


def _order_matters(code: Code, first: Node, second: Node) -> bool:
    """Return whether either statement can skip the other, or changes what the other one uses."""
    return any(
        is_a_guard(one) or not _changes(code, one).isdisjoint(code.scopes.variables_in(other))
        for one, other in ((first, second), (second, first))
    )


def _changes(code: Code, statement: Node) -> set[Variable]:
    changes = (own for own in map(code.operation_of, statement.walk()) if own and own.is_a_change)
    filled = {change.variable for change in changes}
    variables = code.scopes.variables_in(statement)
    return {one for one in variables if one in filled or any(map(statement.contains, one.writes))}


def _can_move(editor: Editor, run: list[Node], changed: set[Variable], place: Destination) -> bool:
    """Return whether the moved code can run, still has an effect, and breaks no other code."""
    code, neighbor = editor.code, place.neighbor
    offset = neighbor.end if place.is_after else neighbor.start
    if neighbor in run or (place.is_after and isinstance(neighbor, (Jump, Return))):
        return False
    if isinstance(run[-1], (Jump, Return)) and (not place.is_after or editor.following(neighbor)):
        return False
    if isinstance(run[-1], Return) and not run[-1].enclosing(If, Loop):
        return False  # the function would be left without its last `return`
    jumps = (jump for node in run for jump in node.find(Jump) if jump.loops == run[0].loops)
    if not neighbor.loops and any(jumps):
        return False
    home = neighbor.parent if code.dialect.has_braces else next(iter(neighbor.loops), code.root)
    live = editor.problem.live(neighbor, offset)
    for variable in (own for node in run for own in code.scopes.variables_in(node) if own.writes):
        if variable.is_parameter or variable.writes[0].function is not neighbor.function:
            continue
        reads = [use for use in variable.reads if not _is_in(use, run)]
        is_read_later = neighbor.loops or any(use.start > offset for use in reads)
        if changed == {variable} and not is_read_later:
            return False
        if not _is_in(variable.writes[0], run):
            if variable not in live:
                return False
        elif not (home and all(use.start >= offset and home.contains(use) for use in reads)):
            return False
    return True


@family()
def removals(editor: Editor) -> Iterator[Edit]:
    """Remove a statement, or the `if` around some. Declarations and loops stay."""
    code, quote = editor.code, editor.quote
    for node in code.statements:
        if isinstance(node, If) and not node.otherwise and node.body.statements:
            if not (is_a_guard(node) or node.initializer):
                title = f"the test {quote(node.test)} rules out valid cases"
                change = editor.instead([node], editor.text_of(*node.body.statements))
                yield editor.edit(EditKind.EXTRA_CHECK, 3.6, node, title, change)
            cost = 3.2 if is_a_guard(node) else 3.8
            title = f"the case {quote(node.test)} is treated specially, but should not be"
        elif isinstance(node, (Jump, Return)) and node.enclosing(If, Loop):
            cost = 2.0 if isinstance(node, Jump) else 3.0
            title = f"{quote(node)} skips code that still has to run"
        elif isinstance(node, (Assign, Effect)):
            cost, title = 3.1, f"{quote(node)} {_unwanted_effect(editor, node)}"
        else:
            continue
        firsts = (own.writes[0] for own in _changes(code, node) if own.writes)
        declares = any(node.contains(first) and not first.enclosing(Clause) for first in firsts)
        if _can_go([node]) and not (declares or node.find(Loop)):
            yield editor.edit(EditKind.EXTRA, cost, node, title, editor.removal(node))


def _unwanted_effect(editor: Editor, statement: Assign | Effect) -> str:
    """Return what a statement that should not be there does, to follow its quoted code."""
    if isinstance(statement, Assign):
        return f"changes {editor.quote(statement.target)}, which must keep its value here"
    code = editor.code
    change = code.operation_of(statement.value)
    if not (change and change.is_a_change):
        return "should not be called here"
    items = editor.quote(change.container)
    if change.action in (Action.ADD, Action.ADD_ALL, Action.STORE):
        return f"adds to {items} when it should not"
    marks = (mark.operation for search in code.searches for mark in search.marks)
    if any(mark.variable is change.variable and mark.action is Action.ADD for mark in marks):
        return "undoes a visited mark, so the search can visit the same state again"
    return f"removes from {items} what is still needed there"


def _can_go(run: list[Node]) -> bool:
    """Return whether a block has other statements, or is an `else` that can go with these."""
    block = run[0].parent
    assert block
    return len(run) < len(block.children) or block is getattr(block.parent, "otherwise", None)


def _is_in(node: Node, run: list[Node]) -> bool:
    return run[0].start <= node.start < run[-1].end


def _is_chained(node: Node) -> bool:
    return not isinstance(node.parent, Block) or node.parent.layout is Layout.CHAINED
