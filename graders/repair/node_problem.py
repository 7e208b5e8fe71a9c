"""What the edits for components and topological order share: the nodes, and the two answers."""

from collections.abc import Iterator

from graders.catalog.base.signature import BOOL, STR
from graders.repair.editor import Editor
from graders.syntax.dialect import Action
from graders.syntax.nodes import Function, Node, Return
from graders.syntax.scopes import Variable
from graders.syntax.writing import Expression, Snippet


def node_count(editor: Editor) -> Variable | None:
    """Return the parameter that is the number of nodes, if the kata has one."""
    parameters = editor.problem.parameters.items()
    return next((own for own, kind in parameters if kind.name == "int"), None)


def listed_input(editor: Editor) -> Variable | None:
    """Return the parameter that holds the edges, the words or the accounts."""
    return next(reversed(editor.problem.parameters), None)


def impossible(editor: Editor) -> Snippet:
    """Return the kata's answer for a graph with a cycle."""
    returns, function = editor.kata.signature.returns, editor.problem.function
    if returns in (BOOL, STR):
        return editor.problem.answer(False if returns == BOOL else "")
    is_a_java_array = editor.code.dialect.id == "java" and function and "[]" in function.returns
    return Snippet("new int[0]") if is_a_java_array else editor.problem.answer([])


def last_statements(editor: Editor) -> list[Node]:
    """Return the graded function's own `return` and the statement before it, or else nothing."""
    statements = editor.problem.statements
    end = next((at for at, own in enumerate(statements) if isinstance(own, Return)), -1)
    return statements[: end + 1][-2:]


def final_return(editor: Editor) -> tuple[Return, Node] | None:
    """Return the graded function's own `return`, and its value."""
    match last_statements(editor):
        case [*_, Return(Node() as value) as end]:
            return end, value
    return None


def length(editor: Editor, container: Expression) -> Snippet:
    return editor.write.idiom("length", container) or Snippet("0")


def progress_counts(editor: Editor, place: Node) -> Iterator[Expression]:
    """Yield what may be the number of nodes that a search has reached: a counter, or a size."""
    code = editor.code
    for variable in editor.problem.live(place):
        updates = (own.parent for own in variable.binders if own in code.search_nodes)
        is_increased = any(getattr(own, "operator", "") in ("+=", "++") for own in updates)
        uses = [] if variable in code.queues else code.uses_of(variable, Action.ADD, Action.STORE)
        is_filled = any(
            use.node in code.search_nodes and _grows(editor, use.action, variable) for use in uses
        )
        if is_increased and code.types.is_a(variable, "int"):
            yield variable
        elif is_increased or is_filled or _is_filled_by_a_helper(editor, variable):
            yield length(editor, variable)


def _grows(editor: Editor, action: Action, container: Variable) -> bool:
    return action is Action.ADD or editor.code.types.is_a(container, "dict")


def _is_filled_by_a_helper(editor: Editor, variable: Variable) -> bool:
    """Return whether the variable is passed to a function that adds to it."""
    code = editor.code
    return any(
        code.scopes.variable(argument) is variable
        and code.uses_of(code.scopes.variable(parameter.target), Action.ADD)
        for function in code.all(Function)
        for call in code.calls_to(function)
        for argument, parameter in zip(call.arguments, function.parameters)
    )
