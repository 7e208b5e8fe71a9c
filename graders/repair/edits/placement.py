"""Edits that move a statement, or remove it."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Assign, Block, Effect, If, Jump, Layout, Loop, Node, Return
from graders.syntax.scopes import Variable, is_a_guard

_LONGEST_RUN = 4  # statements that are indented wrongly together
_MOST_LEVELS = 3  # blocks that a statement enters or leaves
_PER_LEVEL = 0.5  # the cost of each block after the first


class Destination(NamedTuple):
    neighbor: Node
    is_after: bool
    cost: float
    problem: str  # completes "the statement ...", to say what is wrong with its old place
    is_adjacent: bool = False  # the statement passes no other, so only its indentation changes


@family()
def moves(editor: Editor) -> Iterator[Edit]:
    code, problem = editor.code, Problem(editor)
    for first in code.statements:
        if not isinstance(first, (Assign, Effect, Return, Jump, If, Loop)) or _is_chained(first):
            continue
        rest = [first, *editor.following(first)]
        is_simple = not isinstance(first, (If, Loop)) or is_a_guard(first)
        for count in range(1, min(len(rest), _LONGEST_RUN) + 1):
            run = rest[:count]
            if count == len(rest) and not editor.preceding(first):
                break
            removal, text = editor.cut(*run)
            for place in (*_outward(editor, run), *_inward(editor, run), *_sideways(editor, run)):
                if not (place.is_adjacent or (count == 1 and is_simple)):
                    continue
                if not _can_run(editor, problem, run, place):
                    continue
                is_an_indent = place.is_adjacent and not code.dialect.has_braces
                kind = EditKind.INDENT if is_an_indent else EditKind.MOVED
                verb = "is indented so that it " if is_an_indent else ""
                title = f"{editor.quote(first)} {verb}{place.problem}"
                insertion = (editor.after if place.is_after else editor.before)(
                    place.neighbor, text
                )
                cost = place.cost + 0.3 * (count - 1)
                edit = editor.edit(kind, cost, first, title, removal, insertion)
                yield edit._replace(site=0)  # it may never run where it is


def _outward(editor: Editor, run: list[Node]) -> Iterator[Destination]:
    """Yield the places before and after each loop or `if` around the statements."""
    owners = [node for node in run[0].ancestors() if isinstance(node, (If, Loop))]
    owners = [node for node in owners if node.function is run[0].function and not _is_chained(node)]
    inner, is_last = run[-1], True
    for level, owner in enumerate(owners[:_MOST_LEVELS]):
        is_last = is_last and not editor.following(inner) and owner.children[-1].contains(inner)
        problem = f"runs on every iteration of {editor.quote(owner)}"
        if isinstance(owner, If):
            problem = f"runs in only one branch of {editor.quote(owner)}"
        cost, inner = _PER_LEVEL * level, owner
        yield Destination(owner, True, cost + (2.0 if is_last else 2.9), problem, is_last)
        yield Destination(owner, False, cost + 2.8, problem)
        if isinstance(owner, Loop) and level == 0 and owner.body.statements[2:]:
            yield Destination(
                owner.body.statements[0], False, 3.2, "runs too late in each iteration"
            )
            yield Destination(
                owner.body.statements[-1], True, 3.2, "runs too early in each iteration"
            )


def _inward(editor: Editor, run: list[Node]) -> Iterator[Destination]:
    """Yield the end of the nearest block above, and the start of the nearest blocks below."""
    earlier, later = editor.preceding(run[0]), editor.following(run[-1])
    above = [node for node in earlier if isinstance(node, (If, Loop))][-1:]
    below = [node for node in later if isinstance(node, (If, Loop)) and not is_a_guard(node)][:2]
    for outer in above + below:
        is_above = outer in above
        owner: Node = outer
        for level in range(_MOST_LEVELS):
            if not isinstance(owner, (If, Loop)) or not (body := owner.body.statements):
                break
            problem = f"runs once for the whole of {editor.quote(owner)}, not on each iteration"
            if isinstance(owner, If):
                problem = f"runs whether or not {editor.quote(owner.test)} is true"
            is_adjacent = (
                is_above and outer is earlier[-1] and not getattr(owner, "otherwise", None)
            )
            cost = (2.0 if is_adjacent else 2.6) + _PER_LEVEL * level
            yield Destination(
                body[-1] if is_above else body[0], is_above, cost, problem, is_adjacent
            )
            nested = [
                node for node in body if isinstance(node, (If, Loop)) and not is_a_guard(node)
            ]
            owner = body[-1] if is_above else next(iter(nested), body[0])


def _sideways(editor: Editor, run: list[Node]) -> Iterator[Destination]:
    """Yield the places beyond the nearest statements of the same block whose order matters."""
    for is_after, others in (
        (False, editor.preceding(run[0])[::-1]),
        (True, editor.following(run[-1])),
    ):
        related = [other for other in others if _order_matters(editor, run[0], other)]
        for rank, other in enumerate(related[:2]):
            timing = "early, before" if is_after else "late, after"
            problem = f"runs too {timing} {editor.quote(other)}"
            yield Destination(other, is_after, 2.7 + 0.4 * rank, problem)


def _order_matters(editor: Editor, first: Node, second: Node) -> bool:
    variables_in = editor.code.scopes.variables_in
    for one, other in (first, second), (second, first):
        if not _changes(editor, one).isdisjoint(variables_in(other)):
            return True
        is_shared = not set(variables_in(one)).isdisjoint(variables_in(other))
        if is_a_guard(one) and (
            is_shared or is_a_guard(other) or not getattr(other, "declares", False)
        ):
            return True
    return False


def _changes(editor: Editor, statement: Node) -> set[Variable | None]:
    code = editor.code
    changed = {
        op.variable for op in code.operations if op.is_a_change and statement.contains(op.node)
    }
    return changed | {
        own
        for own in code.scopes.variables_in(statement)
        if any(map(statement.contains, own.writes))
    }


def _can_run(editor: Editor, problem: Problem, run: list[Node], place: Destination) -> bool:
    """Return whether the moved code has its variables, and leaves no other code without its own."""
    code, neighbor = editor.code, place.neighbor
    offset = neighbor.end if place.is_after else neighbor.start
    if neighbor in run or (place.is_after and isinstance(neighbor, (Jump, Return))):
        return False
    if isinstance(run[-1], (Jump, Return)) and (not place.is_after or editor.following(neighbor)):
        return False  # it would disable the code after it
    if not neighbor.loops and any(
        jump.loops == run[0].loops for node in run for jump in node.find(Jump)
    ):
        return False
    variables = {own for node in run for own in code.scopes.variables_in(node) if own.writes}
    changed = {own for node in run for own in _changes(editor, node) if own}
    if changed and not (
        neighbor.loops
        or any(use.start > offset for own in changed for use in own.reads if not _is_in(use, run))
    ):
        return False  # nothing would see the change, so this would be a removal
    live, block = problem.live(neighbor, offset), neighbor.parent
    home = block if code.dialect.has_braces else next(iter(neighbor.loops), code.root)
    for variable in (own for own in variables if own.writes[0].function is neighbor.function):
        if _is_in(variable.writes[0], run):
            uses = (use for use in variable.reads if not _is_in(use, run))
            if not all(use.start >= offset and home and home.contains(use) for use in uses):
                return False
            namesakes = (own for own in code.scopes if own.name == variable.name)
            if any(
                own is not variable and block and block.contains(own.scope) for own in namesakes
            ):
                return False
        elif variable not in live:
            return False
    return True


def _is_in(node: Node, run: list[Node]) -> bool:
    return run[0].start <= node.start < run[-1].end


@family()
def removals(editor: Editor) -> Iterator[Edit]:
    """Remove a statement, or the `if` around some. Declarations and loops stay."""
    code, quote = editor.code, editor.quote
    for node in code.statements:
        owner = node.parent and node.parent.parent
        is_alone = not (editor.preceding(node) or editor.following(node))
        can_go = not is_alone or node.parent is getattr(owner, "otherwise", None)
        if isinstance(node, If) and not node.otherwise and node.body.statements:
            if can_go and not node.body.find(Loop):
                title = f"the case {quote(node.test)} is treated specially, but should not be"
                yield editor.edit(
                    EditKind.EXTRA,
                    3.2 if is_a_guard(node) else 3.8,
                    node,
                    title,
                    editor.removal(node),
                )
            if not (is_a_guard(node) or node.initializer):
                title = f"the test {quote(node.test)} rules out valid cases"
                change = editor.instead([node], editor.text_of(*node.body.statements))
                edit = editor.edit(EditKind.EXTRA_CHECK, 3.6, node, title, change)
                yield edit._replace(lines=edit.lines[:1])
        elif can_go and isinstance(node, (Jump, Return)) and isinstance(owner, (If, Loop)):
            title = f"{quote(node)} skips code that still has to run"
            yield editor.edit(
                EditKind.EXTRA,
                2.0 if isinstance(node, Jump) else 3.0,
                node,
                title,
                editor.removal(node),
            )
        elif can_go and isinstance(node, (Assign, Effect)) and not _declares(editor, node):
            title = f"{quote(node)} makes a change that should not be made"
            yield editor.edit(EditKind.EXTRA, 3.1, node, title, editor.removal(node))


def _declares(editor: Editor, statement: Node) -> bool:
    variables = editor.code.scopes.variables_in(statement)
    return any(own.writes and statement.contains(own.writes[0]) for own in variables)


def _is_chained(node: Node) -> bool:
    return not isinstance(node.parent, Block) or node.parent.layout is Layout.CHAINED
