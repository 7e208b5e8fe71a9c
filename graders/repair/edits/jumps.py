"""Edits to `break`, `continue` and early returns."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Jump


@family()
def break_for_continue(editor: Editor) -> Iterator[Edit]:
    for jump in editor.code.all(Jump):
        if jump.keyword == "break" and jump.loops:
            title = f"`break` ends {editor.quote(jump.loops[0])}, and so skips its remaining items"
            change = editor.instead([jump], editor.write.statement("continue"))
            yield editor.edit(EditKind.FLOW, 1.5, jump, title, change)
