"""The edit for code that relies on Python 2, where `/` on two integers rounds down."""

from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Assign, Binary, Call, Literal, Node

_COST = 0.4  # below any other edit's, so that no cast or new operator hides the cause
_MAX_SINGLE_EDITS = 6


@family("python")
def floor_divisions(editor: Editor) -> Iterator[Edit]:
    """Turn `/` into `//`: in one place at a time, and then in all of them."""
    code, edits = editor.code, []
    for node in code.all(Binary, Assign):
        if getattr(node, "operator", "") in ("/", "/=") and not _has_a_float(node):
            left = node.left if isinstance(node, Binary) else node.children[0].children[0]
            slash = code.text.index("/", left.end)
            title = f"{editor.quote(node)} uses `/`, which gives a float in Python 3"
            change = Splice(slash, slash + 1, "//")
            edits.append(editor.edit(EditKind.DIVISION, _COST, node, title, change))
    yield from edits[:_MAX_SINGLE_EDITS]
    if len(edits) > 1:
        splices = tuple(edit.splices[0] for edit in edits)
        lines = tuple(dict.fromkeys(edit.lines[0] for edit in edits))
        yield edits[0]._replace(cost=_COST * 1.1, splices=splices, lines=lines)


def _has_a_float(division: Node) -> bool:
    """Return whether a division involves a float, so that Python 2 would not round it down."""
    return any(call.name == "float" for call in division.find(Call)) or any(
        isinstance(literal.value, float) for literal in division.find(Literal)
    )
