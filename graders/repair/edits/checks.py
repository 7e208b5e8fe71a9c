"""Edits that add a missing test before something is enqueued, recorded or counted."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.problem import WHOLE_TEST
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Block, Effect, If, Node
from graders.syntax.scopes import Variable
from graders.syntax.search import guards_of
from graders.syntax.types import are_alike, item_of
from graders.syntax.writing import Snippet

_Check = tuple[Snippet, float, str]  # with its cost and its title


@family()
def missing_checks(editor: Editor) -> Iterator[Edit]:
    """Add a test to the `if` around the statements that store something, or add a new `if`."""
    code = editor.code
    uses = [own.node for own in code.all_operations(Action.ADD, Action.STORE)]
    storing = {
        use.statement for use in uses if use.loops and isinstance(use.statement, (Assign, Effect))
    }
    for block in code.all(Block):
        positions = [at for at, statement in enumerate(block.statements) if statement in storing]
        if not positions:
            continue
        run, owner = block.statements[positions[0] : positions[-1] + 1], block.parent
        test = owner.test if isinstance(owner, If) and owner.body is block else None
        known = " ".join(code.of(guard.test) for guard in guards_of(run[0]))
        for check, cost, title in _checks(editor, run, test or run[0]):
            if check.text in known or editor.write.negated(check).text in known:
                continue
            if test and check.operator != WHOLE_TEST:
                splice = editor.problem.extended(test, check)
                yield editor.edit(EditKind.MISSING_CHECK, cost, test, title, splice)
            else:
                splice = editor.guarded(run, check)
                edit = editor.edit(EditKind.MISSING_CHECK, cost, run[0], title, splice)
                yield edit._replace(lines=(min(code.line_at(splice.start), edit.lines[0]),))


def _checks(editor: Editor, run: list[Node], place: Node) -> Iterator[_Check]:
    """Yield the tests that these statements may need, about the newest variables that they use."""
    problem = editor.problem
    write, types, live = editor.write, editor.code.types, problem.live(place)
    mentioned = {own for node in run for own in editor.code.scopes.variables_in(node)}
    used = [own for own in live if own in mentioned]
    kinds = ("str", "tuple") if problem.grid else ("str", "tuple", "int")
    states = [own for own in used if own.writes[0].loops and types.may_be(own, *kinds)]
    states.sort(key=lambda variable: -variable.writes[0].start)
    for state, extra in zip(states, (0.0, 0.7)):
        name = f"`{state.name}`"
        for container in (own for own in live if own not in used and _may_hold(editor, own, state)):
            title = f"{name} is used without a check that it is in `{container.name}`"
            yield problem.membership(container, state, holds=True), 2.7 + extra, title
            title = f"{name} is used even if it is in `{container.name}`"
            yield problem.membership(container, state, holds=False), 2.9 + extra, title
        others = used if types.is_a(state, "int") else live
        for other in others:
            if other is not state and types.of(other) == types.of(state):
                title = f"{name} is used even if it is the same as `{other.name}`"
                yield write.negated(write.equal(state, other)), 3.0 + extra, title
    containers = (own for own in live if types.is_a(own, "dict", "list", "array"))
    tables = (own for own in containers if item_of(types.of(own)).name == "int")
    for table in tables if states[1:] else ():
        new, old = (problem.cell(table, state) for state in states[:2])
        title = f"`{states[0].name}` is used even if it is not one level from `{states[1].name}`"
        for sign in "+-":
            yield write.binary(new, "==", write.binary(old, sign, "1")), 3.2, title


def _may_hold(editor: Editor, container: Variable, item: Variable) -> bool:
    types = editor.code.types
    kinds = ("set", "dict", "list", "word service") if container.is_parameter else ("set", "dict")
    keys = types.of(container).parts[:1]
    return types.is_a(container, *kinds) and all(are_alike(key, types.of(item)) for key in keys)
