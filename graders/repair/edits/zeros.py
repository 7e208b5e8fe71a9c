"""Edits for code that cannot tell a value of 0 from no value."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import is_a_condition
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.linked_nodes import field_of
from graders.syntax.nodes import Call, Compare, Index, Name, Node, Unary
from graders.syntax.scopes import Variable
from graders.syntax.types import TABLES
from graders.syntax.writing import MIRRORED


@family("python", "javascript")
def zeros_taken_for_null(editor: Editor) -> Iterator[Edit]:
    """Compare a value with null, where `not dist[r][c]` also holds for a distance of 0."""
    code, null = editor.code, editor.write.constant(None)
    for node in filter(is_a_condition, code.all(Index, Name)):
        table = code.holder_of(node) if isinstance(node, Index) else None
        if table and any(null in code.of(value) for value in table.values):
            yield _compared_with(editor, node, null)
        elif _is_a_looked_up_number(code, node) or _holds_node_values(code, table):
            yield _compared_with(editor, node, "undefined" if code.dialect.has_braces else null)


def _is_a_looked_up_number(code: Code, node: Node) -> bool:
    """Return whether this is a variable such as `old = best.get(word)`."""
    variable = code.scopes.variable(node)
    lookups = map(code.operation_of, variable.values if variable else [])
    return code.types.may_be(node, "int") and any(
        lookup and lookup.action is Action.GET and code.types.is_a(lookup.container, *TABLES)
        for lookup in lookups
    )


def _holds_node_values(code: Code, table: Variable | None) -> bool:
    """Return whether this is a JavaScript array such as the one in `view[depth] = node.val`."""
    if not code.dialect.has_braces:
        return False
    changes = (use for use in code.uses_of(table, *Action) if use.is_a_change)
    return any("val" in map(field_of, use.arguments) for use in changes)


def _compared_with(editor: Editor, node: Node, missing: str) -> Edit:
    is_negated = isinstance(node.parent, Unary)
    test = node.parent if node.parent and is_negated else node
    title = f"{editor.quote(test)} treats a value of 0 like `{missing}`"
    new = editor.write.null_test(node, missing, holds=is_negated)
    return editor.replace(EditKind.FALSY, 1.2, test, title, new)


@family("python")
def zero_defaults(editor: Editor) -> Iterator[Edit]:
    """Give a `defaultdict(int)` of best values a default that is worse than every real one."""
    code = editor.code
    for table in code.scopes:
        users = (read.node.parent for read in code.uses_of(table, Action.GET))
        if not any(isinstance(user, Compare) and user.operators[0] in MIRRORED for user in users):
            continue
        match table.values:
            case [Call("defaultdict", [Name("int") as factory])]:
                title = f"a missing key of `{table.name}` counts as 0, like a real value of 0"
                for worst in ("-1", editor.write.idiom("infinity")):
                    yield editor.replace(EditKind.NUMBER, 1.5, factory, title, f"lambda: {worst}")
