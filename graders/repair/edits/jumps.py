"""Edits to `break`, `continue`, `return` and `else`."""

from collections.abc import Iterator

from graders.inputs.boards import Boards
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Block, Effect, Function, If, Jump, Layout, Return, While
from graders.syntax.scopes import is_a_guard


@family()
def wrong_jump(editor: Editor) -> Iterator[Edit]:
    """Replace a `break`, a `continue` or a `return` in a loop with another jump."""
    quote = editor.quote
    for jump in editor.code.all(Jump, Return):
        if not jump.loops:
            continue
        loop, choice = quote(jump.loops[0]), jump.enclosing(If)
        if isinstance(jump, Return):
            cost = 1.8 if choice and editor.problem.is_a_skip(choice.test) else 3.0
            options = {
                "continue": (cost, f"{quote(jump)} ends the function, with items of {loop} left"),
                "break": (cost + 0.2, f"{quote(jump)} ends the function, and not just {loop}"),
            }
        elif isinstance(jump, Jump) and jump.keyword == "break":
            options = {"continue": (1.5, f"`break` ends {loop}, and so skips its remaining items")}
        else:
            options = {"break": (2.8, f"`continue` goes on with {loop}, which should end here")}
        for new, (cost, title) in options.items():
            change = editor.instead([jump], editor.write.statement(new))
            yield editor.edit(EditKind.FLOW, cost, jump, title, change)


@family()
def missing_jump(editor: Editor) -> Iterator[Edit]:
    """End a branch with a jump, so that it does not run on into the code after it."""
    for choice in editor.code.all(If):
        if is_a_guard(choice) or choice.otherwise or not choice.body.statements:
            continue
        last, test = choice.body.statements[-1], editor.quote(choice.test)
        jumps = {}
        if choice.loops:
            jumps["break"] = f"{editor.quote(choice.loops[0])} goes on after {test} is true"
        if choice.is_statement and editor.following(choice) and choice.function:
            returns_a_value = any(end.value for end in choice.function.find(Return))
            if choice.loops or not returns_a_value:
                title = f"the code after this `if` also runs when {test} is true"
                jumps["continue" if choice.loops else "return"] = title
        for jump, title in jumps.items():
            yield editor.add_after(EditKind.MISSING, 3.4, last, title, editor.write.statement(jump))


@family("python", "javascript", "cpp")  # elsewhere it does not compile
def missing_return(editor: Editor) -> Iterator[Edit]:
    code, problem, write = editor.code, editor.problem, editor.write
    for function in code.all(Function):
        last = function.body.statements[-1:] if isinstance(function.body, Block) else []
        is_used = any(not isinstance(call.parent, Effect) for call in code.calls_to(function))
        gives_the_answer = function is problem.function and not editor.kata.signature.changes
        if not last or isinstance(last[0], Return) or not (is_used or gives_the_answer):
            continue
        title = f"`{function.name}` can reach its end without returning a value"
        if isinstance(last[0], Effect) and code.scopes.callee(last[0].value):
            change = editor.instead(last, write.returning(last[0].value))
            yield editor.edit(EditKind.MISSING_RETURN, 1.2, last[0], title, change)
        values = {problem.no_path.text: 1.6, write.constant(True): 2.6, write.constant(False): 2.6}
        for variable in problem.live(last[0], last[0].end):
            if variable.writes[0].function is function and not variable.writes[0].loops:
                values[variable.name] = 2.6 if variable.is_parameter else 2.0
        for value, cost in values.items():
            new = write.returning(value)
            yield editor.add_after(EditKind.MISSING_RETURN, cost, last[0], title, new)


@family()
def branches(editor: Editor) -> Iterator[Edit]:
    """Make a branch independent of the one before it, or run a loop only once."""
    code, quote = editor.code, editor.quote
    for choice in (node for node in code.statements if isinstance(node, If)):
        other = choice.otherwise.statements if choice.otherwise else []
        if other and getattr(choice.parent, "layout", None) is Layout.LINES:
            is_an_indent = not code.dialect.has_braces and not isinstance(other[0], If)
            kind = EditKind.INDENT if is_an_indent else EditKind.FLOW
            title = f"{quote(other[0])} is skipped whenever {quote(choice.test)} is true"
            splices = editor.removal(*other), editor.after(choice, editor.text_of(*other))
            yield editor.edit(kind, 2.4, other[0], title, *splices)
    for loop in code.all(While):
        body = loop.body.statements
        if loop.test and loop.loops and len(body) <= 2 and not (loop.update or loop.find(Jump)):
            title = f"{quote(loop)} repeats a step that may be taken only once"
            once = editor.write.if_(loop.test, editor.text_of(*body))
            cost = 1.4 if isinstance(editor.kata.inputs, Boards) else 2.8  # a chain of ladders
            yield editor.edit(EditKind.FLOW, cost, loop, title, editor.instead([loop], once))
