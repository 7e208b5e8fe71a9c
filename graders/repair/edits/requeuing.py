"""Edits that stop a search from enqueuing a state twice, without moving a mark."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.mark_rewriting import Rewrite
from graders.repair.kinds import EditKind
from graders.syntax.entries import marks_the_dequeued
from graders.syntax.nodes import Call, Comprehension
from graders.syntax.search import Search, guards_of


@family(when=lambda kata: kata.answer.has_equal_steps)
def new_visited_sets(editor: Editor) -> Iterator[Edit]:
    """Remember the enqueued states in a new set. This is a last resort if a mark can be moved."""
    code = editor.code
    for search in code.queue_searches:
        push, rewrite = search.pushes[0].node.statement, Rewrite(editor, search)
        is_movable = any(marks_the_dequeued(code, search, mark) for mark in search.marks)
        names = ("queued", "enqueued") if search.marks else ("seen", "queued")
        if rewrite.add_visited_set(editor.fresh_name(*names)):
            title = "nothing stops the search from enqueuing the same state more than once"
            edit = editor.edit(EditKind.REQUEUED, 3.4, push, title, *rewrite.finish())
            yield edit._replace(cost=6) if is_movable else edit
            if not (search.marks and (is_movable or _is_guarded(search))):
                yield edit._replace(kind=EditKind.MARK, cost=2.6)


def _is_guarded(search: Search) -> bool:
    """Return whether a visited test decides if a neighbor is enqueued."""
    guards = guards_of(search.pushes[0].node, search.loop)
    return any(guard.test.contains(own.node) for guard in guards for own in search.visited_tests)


@family("python")
def levels_as_sets(editor: Editor) -> Iterator[Edit]:
    """Collect the next level in a set, which drops the duplicates."""
    code = editor.code
    for search in code.queue_searches:
        calls = [push.node for push in search.pushes if isinstance(push.node, Call)]
        for value in (value for level in search.queues for value in level.values if value.loops):
            text, title = code.of(value), "the next level is a list, so it can hold a state twice"
            if isinstance(value, Comprehension) and value.kind == "list":
                yield editor.replace(EditKind.REQUEUED, 2.4, value, title, f"{{{text[1:-1]}}}")
            elif text == "[]" and calls:
                splices = editor.swap(value, "set()"), *(editor.rename(c, "add") for c in calls)
                yield editor.edit(EditKind.REQUEUED, 2.4, calls[0], title, *splices)
