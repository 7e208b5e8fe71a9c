"""Edits that make a search dequeue one whole level at a time."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.trees import has_a_tree
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Compare, Node, While, is_an_increment
from graders.syntax.operations import Operation
from graders.syntax.search import Order
from graders.syntax.writing import Expression

_ADDS = Action.ADD, Action.ADD_ALL


def _uses(code: Code, node: Node, pop: Operation, *actions: Action) -> list[Operation]:
    """Return these operations inside a node, on the queue that `pop` takes from."""
    return [use for use in code.operations_in(node, *actions) if use.variable is pop.variable]


def _for_one_level(editor: Editor, queue: Expression, *body: str) -> str:
    size = editor.write.idiom("length", queue) or ""
    return editor.write.block("repeat", [editor.fresh_name("size", "remaining"), size], *body)


@family()
def missing_level_loops(editor: Editor) -> Iterator[Edit]:
    """Dequeue a whole level before a count increases, or before the other side has its turn."""
    code, loops = editor.code, {search.loop for search in editor.code.searches}
    steps = []  # each pop outside a level loop, with the statements that expand its state
    for pop in code.all_operations(Action.POP):
        block = pop.node.statement.parent if pop.variable in code.queues else None
        if block and _uses(code, block, pop, *_ADDS) and loops.issuperset(pop.node.loops[:1]):
            actions = Action.PEEK, Action.GET, Action.POP, *_ADDS
            own = [at for at, node in enumerate(block.children) if _uses(code, node, pop, *actions)]
            steps.append((pop, block.children[own[0] : own[-1] + 1]))
    if not steps:
        return
    # A bidirectional search has a pop for each side, and both must change.
    loop_texts = (
        _for_one_level(editor, pop.container, editor.text_of(*step)) for pop, step in steps
    )
    splices = [editor.instead(step, text) for (_, step), text in zip(steps, loop_texts)]
    pop, step = steps[0]
    title = f"{editor.quote(pop.node)} takes one state per round, not a whole level"
    loses_paths = editor.kata.answer.needs_all_paths and len(steps) == 1
    kind = EditKind.UNFINISHED_LEVEL if loses_paths else EditKind.HALF_LAYER
    edit = editor.edit(kind, 2.4, pop.node.statement, title, *splices)
    yield edit._replace(lines=tuple(code.line_of(pop.node) for pop, _ in steps))
    for count in pop.node.loops[0].find(Assign) if len(steps) == 1 and pop.node.loops else ():
        if is_an_increment(count) and count.loops == pop.node.loops:
            yield from _counted_by_level(editor, pop, step, count)


def _counted_by_level(
    editor: Editor, pop: Operation, step: list[Node], count: Assign
) -> Iterator[Edit]:
    code, counting = editor.code, editor.code.of(count)
    # A flag such as `spread = False` is about the whole level, so it stays outside the new loop.
    flags = [node for node in step if re.fullmatch(r"[\w ]+:?= [Ff]alse;?", code.of(node))]
    inner = (editor.text_of(node) for node in step if node not in (count, *flags))
    level = "\n".join([*map(code.of, flags), _for_one_level(editor, pop.container, *inner)])
    title = f"{editor.quote(count)} runs once for each state, not once for each level"
    for text in [f"{level}\n{counting}", f"{counting}\n{level}"] if count in step else [level]:
        edit = editor.edit(EditKind.LAYER_LOOP, 1.8, count, title, editor.instead(step, text))
        yield edit._replace(lines=(code.line_of(count), code.line_of(pop.node)))


@family()
def changing_level_sizes(editor: Editor) -> Iterator[Edit]:
    """Bound a level loop by the size that the queue had before it."""
    code = editor.code
    for pop in code.all_operations(Action.POP):
        loop = pop.node.loops[0] if pop.node.loops[1:] else None
        if not (isinstance(loop, While) and loop.test and _uses(code, loop.body, pop, *_ADDS)):
            continue
        sizes = [size.node for size in _uses(code, loop.test, pop, Action.SIZE)]
        if code.scopes.variables_in(loop.test) == [pop.variable]:
            title = f"{editor.quote(loop)} runs on into the next level, as that is enqueued"
            bounded = _for_one_level(editor, pop.container, editor.text_of(*loop.body.statements))
            change = editor.instead([loop], bounded)
            edit = editor.edit(EditKind.LAYER_LOOP, 1.8, loop, title, change)
            yield edit._replace(lines=edit.lines[:1])
        elif sizes and isinstance(loop.test, Compare):
            yield _with_a_saved_size(editor, loop, sizes[:1], 0.8, loop.test)


@family(when=has_a_tree)
def tree_levels(editor: Editor) -> Iterator[Edit]:
    """Dequeue a whole level of a tree, or save its size if the loop over it reads that."""
    for search in editor.code.searches:
        loop, pop = search.level_loop, search.pop.statement
        if loop and search.order is not Order.LEVELS:
            uses = editor.code.operations_in(loop, Action.SIZE)
            sizes = [use.node for use in uses if use.variable in search.queues]
            if inside := next(filter(loop.body.contains, sizes), None):
                yield _with_a_saved_size(editor, loop, sizes, 1.0, inside)
        elif not loop and search.pushes and search.queues and pop.parent is search.loop.body:
            steps = [pop, *editor.following(pop)]
            level = _for_one_level(editor, search.queues[0], editor.text_of(*steps))
            title = f"{editor.quote(search.pop)} takes one node per round, not a whole level"
            yield editor.edit(EditKind.LAYER_LOOP, 1.5, pop, title, editor.instead(steps, level))


def _with_a_saved_size(
    editor: Editor, loop: Node, sizes: list[Node], cost: float, place: Node
) -> Edit:
    """Return the edit that reads the queue's size before a loop. It points at `place`."""
    name, size = editor.fresh_name("level_size", "width"), next(filter(place.contains, sizes))
    title = f"{editor.quote(size)} changes while the loop over one level runs"
    saved = editor.before(loop, editor.write.declaration(name, size))
    changes = (editor.swap(own, name) for own in sizes)
    return editor.edit(EditKind.LAYER_SIZE, cost, place, title, saved, *changes)
