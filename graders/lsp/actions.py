"""What the editor offers: lenses above the function, and code actions."""

from lsprotocol.types import CodeAction, CodeActionKind, CodeLens, Command, Diagnostic, Range

from graders.lsp import commands
from graders.lsp.editor import Editor
from graders.lsp.solution_file import SolutionFile

ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.Source]


def lenses(editor: Editor, file: SolutionFile) -> list[CodeLens]:
    name = editor.buffer(file).name_range(file.kata.signature)
    return [CodeLens(name, command) for command in _file_commands(file)]


def code_actions(editor: Editor, file: SolutionFile, selection: Range) -> list[CodeAction]:
    """Return the help for a marked line, and the lenses again, for editors that show none."""
    marked = [
        diagnostic
        for diagnostic in editor.diagnostics(file)
        if selection.start.line <= diagnostic.range.start.line <= selection.end.line
    ]
    actions = []
    if not file.is_in_an_exam:
        hint = _command(file, f"Show a hint{_cost(file)}", commands.HINT)
        kind = CodeActionKind.QuickFix if marked else CodeActionKind.Source
        actions.append(CodeAction(hint.title, kind, marked or None, command=hint))
        if marked and (fix := _fix(editor, file, marked)):
            actions.append(fix)
    for command in _file_commands(file):
        actions.append(CodeAction(command.title, CodeActionKind.Source, command=command))
    return actions


def _fix(editor: Editor, file: SolutionFile, marked: list[Diagnostic]) -> CodeAction | None:
    if file.fix is None or file.fix.before != editor.buffer(file).text:
        return None
    bugs = {0: "", 1: "", 2: " for both bugs"}.get(file.fix.bugs, f" for all {file.fix.bugs} bugs")
    action = CodeAction(f"Apply the fix{bugs}{_cost(file)}", CodeActionKind.QuickFix, marked)
    if file.attempt:
        action.command = _command(file, action.title, commands.APPLY_FIX)
    else:
        action.edit = editor.edit_to(file, file.fix.after)
    return action


def _file_commands(file: SolutionFile) -> list[Command]:
    offers = [
        ("Run examples", commands.RUN_EXAMPLES, file.may_run),
        (
            "Submit" if file.may_run else "Submit (only once)",
            commands.SUBMIT,
            file.can_be_submitted,
        ),
        ("Start timer", commands.START_TIMER, not (file.attempt or file.is_a_copy)),
        ("Open report", commands.OPEN_REPORT, not file.is_in_an_exam),
        ("Give up", commands.GIVE_UP, file.attempt is not None),
    ]
    return [_command(file, title, name) for title, name, is_offered in offers if is_offered]


def _cost(file: SolutionFile) -> str:
    return " (counts as help)" if file.attempt else ""


def _command(file: SolutionFile, title: str, name: str) -> Command:
    return Command(title=title, command=name, arguments=[file.uri])
