"""Edits that add a missing test before something is enqueued, recorded or counted."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Binary, Effect, If, Node
from graders.syntax.scopes import Variable
from graders.syntax.search import guards_of
from graders.syntax.types import are_alike, item_of
from graders.syntax.writing import Snippet

_Check = tuple[Snippet | None, float, str]  # with its cost and its title


@family()
def missing_checks(editor: Editor) -> Iterator[Edit]:
    code, problem = editor.code, Problem(editor)
    uses = [op.node for op in code.operations if op.action in (Action.ADD, Action.STORE)]
    uses += [push.node for search in code.searches for push in search.pushes]
    by_block: dict[Node | None, list[Node]] = {}
    for statement in dict.fromkeys(use.statement for use in uses if use.loops):
        if isinstance(statement, (Assign, Effect)):
            by_block.setdefault(statement.parent, []).append(statement)
    for block, statements in by_block.items():
        statements.sort(key=lambda statement: statement.start)
        first, owner = statements[0], block and block.parent
        choice = owner if isinstance(owner, If) else None
        test = choice.test if choice and choice.body is block else None
        known = " ".join(code.of(guard.test) for guard in guards_of(first))
        for check, cost, title in _checks(editor, problem, statements, test or first):
            if not check or check.text in known or editor.write.negated(check).text in known:
                continue
            if test and check.operator != ";":
                splice = problem.extended(test, check)
                yield editor.edit(EditKind.MISSING_CHECK, cost, test, title, splice)
                continue
            later = editor.following(statements[-1])
            run = [first, *(node for node in editor.following(first) if node not in later)]
            edit = editor.edit(
                EditKind.MISSING_CHECK, cost, first, title, editor.guarded(run, check)
            )
            yield edit


def _checks(
    editor: Editor, problem: Problem, statements: list[Node], place: Node
) -> Iterator[_Check]:
    """Yield the tests that these statements may need, about the newest variables that they use."""
    code, write, types = editor.code, editor.write, editor.code.types
    live = problem.live(place)
    used = [own for node in statements for own in code.scopes.variables_in(node) if own in live]
    fresh = [
        own
        for own in dict.fromkeys(used)
        if own.writes[0].loops and types.may_be(own, "str", "int", "tuple")
    ]
    fresh.sort(key=lambda variable: -variable.writes[0].start)
    for rank, subject in enumerate(fresh[:2]):
        name, kind, extra = f"`{subject.name}`", types.of(subject), 0.7 * rank
        for container in live if not (problem.grid and kind.name == "int") else ():
            if _may_hold(editor, container, subject) and container not in used:
                title = f"{name} is used without a check that it is in `{container.name}`"
                yield problem.membership(container, subject, holds=True), 2.7 + extra, title
                title = f"{name} is used even if it is in `{container.name}`"
                yield problem.membership(container, subject, holds=False), 2.9 + extra, title
        for other in (own for own in live if own is not subject and types.of(own) == kind):
            if kind.name != "int" or (other in used and not problem.grid):
                title = f"{name} is used even if it is the same as `{other.name}`"
                yield write.negated(write.equal(subject, other)), 3.0 + extra, title
            for table in live if rank == 0 and other in used else ():
                if types.is_a(table, "dict") and item_of(types.of(table)).name in ("int", ""):
                    for sign in "+-":
                        level = write.binary(problem.cell(table, other), sign, "1")
                        title = f"{name} is used even if it is not one level from `{other.name}`"
                        yield write.binary(problem.cell(table, subject), "==", level), 3.2, title
    for part in _budgets(editor, statements):
        if set(code.scopes.variables_in(part)) <= set(live):
            title = f"{editor.quote(part)} can be below 0 when it is enqueued"
            yield write.binary(part, ">=", "0"), 2.4, title


def _may_hold(editor: Editor, container: Variable, item: Variable) -> bool:
    types = editor.code.types
    kind = types.of(container)
    if kind.name not in ("set", "dict") and not (
        container.is_parameter and kind.name in ("list", "word service")
    ):
        return False
    return not kind.parts or are_alike(kind.parts[0], types.of(item))


def _budgets(editor: Editor, statements: list[Node]) -> Iterator[Node]:
    """Yield the enqueued values that come from a subtraction, apart from the position."""
    scopes = editor.code.scopes
    for push in (push for search in editor.code.searches for push in search.pushes):
        for part in push.parts[2:] if push.node.statement in statements else ():
            variable = scopes.variable(part)
            sources = [part, *(name.statement for name in (variable.writes if variable else ()))]
            steps = (
                node
                for source in sources
                for node in source.walk()
                if isinstance(node, (Binary, Assign))
            )
            if any(step.operator in ("-", "-=", "--") for step in steps):
                yield part
