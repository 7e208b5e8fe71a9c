"""Edits for a search that can enqueue a state twice, because it marks states only on dequeue."""

from collections.abc import Callable, Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.mark_rewriting import Rewrite, conditions_of, queue_searches
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.entries import Entry, entry_of, is_per_neighbor, marks_the_dequeued
from graders.syntax.nodes import Call, Comprehension, ForEach, Group, If, Jump, Loop, Node
from graders.syntax.search import Guard, Mark, Order, Push, Search, guards_of
from graders.syntax.writing import Snippet


@family(when=lambda kata: kata.answer.has_equal_steps)
def late_marks(editor: Editor) -> Iterator[Edit]:
    """Move a mark from the dequeue to each enqueue and to the start, along with its check."""
    for search in queue_searches(editor.code):
        if search.order is Order.HEAP or any(push.is_per_level for push in search.pushes):
            continue
        for mark in search.marks:
            if marks_the_dequeued(editor.code, search, mark):
                mover = _Mover(editor, search, mark)
                is_done = _marks_every_push(editor.code, search, mark)
                yield from mover.removals() if is_done else mover.edits()


def _marks_every_push(code: Code, search: Search, late: Mark) -> bool:
    """Return whether each pushed state already gets the same mark, so none needs to move."""
    blocks = {
        mark.operation.node.statement.parent
        for mark in search.marks
        if mark.operation.variable is late.operation.variable
        if mark.operation.action is late.operation.action is Action.ADD
        if not marks_the_dequeued(code, search, mark)
    }
    return blocks.issuperset(push.node.statement.parent for push in search.pushes)


class _Mover:
    """Builds the edits that move one mark, and the checks before it, to the pushes."""

    def __init__(self, editor: Editor, search: Search, mark: Mark) -> None:
        assert mark.operation.variable
        self._editor, self._code, self._search = editor, editor.code, search
        self._operation, self._visited = mark.operation, mark.operation.variable
        self._statement = statement = mark.operation.node.statement
        self._earlier = conditions_of(statement, search.loop)
        if isinstance(statement, If):  # `if (!seen.add(word)) continue;` both checks and marks
            is_a_skip = isinstance(statement.body.statements[-1], Jump)
            self._earlier.append(Guard(statement.test, not is_a_skip))
        self._is_misplaced = is_per_neighbor(search, statement)
        self._skips = [] if self._is_misplaced else list(filter(_only_skips, self._earlier))
        self._checks = [guard for guard in self._skips if self._reads_visited(guard.test)]

    def edits(self) -> Iterator[Edit]:
        """Yield the smallest move first. The tests decide whether a larger one is needed."""
        # A check may rely on those before it, as `seen[r][c]` relies on a bounds check.
        choices = [self._checks] if self._skips == self._checks else [self._checks, self._skips]
        for cost, moved in zip((1.0, 1.2), choices):
            if not self._is_the_start_marked():
                yield self._edit(cost, moved, self._first_mark)
            if self._may_the_start_be_blocked():
                yield self._edit(cost + 0.3, moved, self._first_check_and_mark)
            yield self._edit(cost + 0.6, moved, None)

    def removals(self) -> Iterator[Edit]:
        """Yield the removal of each check after the dequeue, if states are marked on enqueue."""
        editor = self._editor
        for test, _ in self._checks:
            rewrite = Rewrite(editor, self._search)
            rewrite.remove_conditions([test])
            title = f"{editor.quote(test)} skips states that were marked when they were enqueued"
            yield editor.edit(EditKind.EXTRA_CHECK, 1.1, test, title, *rewrite.finish())

    def _edit(self, cost: float, moved: list[Guard], first: Callable[[Entry], str] | None) -> Edit:
        rewrite = Rewrite(self._editor, self._search)
        rewrite.remove_conditions([guard.test for guard in moved])
        if not isinstance(self._statement, If):
            rewrite.remove(self._statement)
        rewrite.mark_pushes(lambda push, entry: self._marking(push, entry, moved))
        if first:
            rewrite.mark_seeds(first, (self._visited.writes or [self._search.loop])[0])
        problem = "a state on dequeue, not on enqueue"
        if self._is_misplaced:
            problem = "the current state, not the neighbor that is enqueued"
        title = f"{self._editor.quote(self._operation.node)} marks {problem}"
        splices = rewrite.finish()
        return self._editor.edit(EditKind.LATE_MARK, cost, self._statement, title, *splices)

    def _reads_visited(self, node: Node) -> bool:
        """Return whether code reads the visited set: itself, in a helper, or through a variable."""
        scopes = self._code.scopes
        binders = [binder for used in scopes.variables_in(node) for binder in used.binders]
        nearby = (binder for binder in binders if binder.loops and binder.loops == node.loops)
        sources = [node, *(binder for binder in nearby if not isinstance(binder, ForEach))]
        reached = (inner for source in sources for inner in scopes.reach(source))
        return self._visited in map(scopes.variable, reached)

    def _is_the_start_marked(self) -> bool:
        """Return whether the start needs no mark: it has one, or it is found by one, as rot is."""
        code, search = self._code, self._search
        starts = [Entry(code, search, entry_of(code, seed)) for seed in search.seeds]
        listed = (item for value in self._visited.values for item in value.find(Group))
        first_items = {code.of(item) for group in listed for item in group.items}
        for start in starts:
            is_listed = start.snippet(self._operation.key).text in first_items
            is_marked = self._mark(start) in code.text[: search.loop.start]
            if is_marked or (is_listed and self._operation.action is Action.ADD):
                return True
        marks = (mark.operation for mark in search.first_marks)
        keys = (mark.key for mark in marks if mark.variable is self._visited)
        if any(code.are_same(key, entry_of(code, seed)) for key in keys for seed in search.seeds):
            return True
        tests = (guard.test for seed in search.seeds for guard in guards_of(seed.node))
        is_found = any(self._reads_visited(t) for t in tests if t.enclosing(Loop, Comprehension))
        return is_found and not code.scopes.variables_in(self._operation.arguments[-1])

    def _may_the_start_be_blocked(self) -> bool:
        """Return whether the check also rejects a forbidden start, such as a dead end."""
        is_filled = any(map(self._code.scopes.variables_in, self._visited.values))
        is_given = is_filled or self._visited.is_parameter or self._search.first_marks
        can_refuse = isinstance(self._editor.kata.answer.no_path, int)
        is_single = [seed.node.loops for seed in self._search.seeds] == [self._search.loop.loops]
        return bool(is_given and can_refuse and is_single and self._checks)

    def _marking(
        self, push: Push, entry: Entry, moved: list[Guard]
    ) -> tuple[list[Snippet], list[str]]:
        own = [guard.test for guard in conditions_of(push.node, self._search.loop)]
        own = [test for test in own if self._is_misplaced or test not in dict(self._earlier)]
        lists = [loop.items for loop in push.node.loops[:1] if isinstance(loop, ForEach)]
        lists += push.parts if push.is_bulk else []
        is_checked = any(map(self._reads_visited, own + lists))
        needed = (guard for guard in moved if not (is_checked and guard in self._checks))
        is_marked_by_the_check = isinstance(self._statement, If) and not is_checked
        marks = [] if is_marked_by_the_check else [self._mark(entry)]
        return [_condition(entry, guard) for guard in needed], marks

    def _mark(self, entry: Entry) -> str:
        if isinstance(self._statement, If):
            return entry.statement(self._operation.node)
        return entry.snippet(self._statement).text

    def _first_mark(self, entry: Entry) -> str:
        """Return the mark for a start state. In Python, it fails if a pool lacks that state."""
        pool, key = self._operation.container, self._operation.key
        if self._operation.action is not Action.REMOVE or self._code.dialect.has_braces:
            return self._mark(entry)
        if self._code.types.is_a(pool, "set", "dict"):
            return str(entry.idiom("discard", pool, key))
        return entry.if_(entry.binary(key, "in", pool), self._mark(entry))

    def _first_check_and_mark(self, entry: Entry) -> str:
        blocked = [_condition(entry, Guard(test, not holds)) for test, holds in self._checks]
        refusal = entry.returning(entry.constant(self._editor.kata.answer.no_path))
        return f"{entry.if_(entry.joined('or', blocked), refusal)}\n{self._first_mark(entry)}"


def _only_skips(guard: Guard) -> bool:
    """Return whether a condition only skips the dequeued state, and so can guard a push instead."""
    match guard.test.statement:
        case If(_, body, None):
            jumps = [getattr(statement, "keyword", "") for statement in body.statements]
            return guard.holds or jumps == ["continue"]
    return False


def _condition(entry: Entry, guard: Guard) -> Snippet:
    condition = entry.snippet(guard.test) if guard.holds else entry.negated(guard.test)
    look_up = getattr(guard.test.parent, "initializer", None)  # Go's `if _, ok := seen[w]; ok`
    return Snippet(f"{entry.snippet(look_up)}; {condition}") if look_up else condition


@family(when=lambda kata: kata.answer.has_equal_steps)
def new_visited_sets(editor: Editor) -> Iterator[Edit]:
    """Remember the enqueued states in a new set. This is a last resort if a mark can be moved."""
    code = editor.code
    for search in queue_searches(code):
        push, rewrite = search.pushes[0].node.statement, Rewrite(editor, search)
        is_movable = any(marks_the_dequeued(code, search, mark) for mark in search.marks)
        names = ("queued", "enqueued") if search.marks else ("seen", "queued")
        if rewrite.add_visited_set(editor.fresh_name(*names)):
            title = "nothing stops the search from enqueuing the same state more than once"
            edit = editor.edit(EditKind.REQUEUED, 3.4, push, title, *rewrite.finish())
            yield edit._replace(cost=6) if is_movable else edit
            if not search.marks:
                yield edit._replace(kind=EditKind.MARK, cost=2.6)


@family("python")
def levels_as_sets(editor: Editor) -> Iterator[Edit]:
    """Collect the next level in a set, which drops the duplicates."""
    code = editor.code
    for search in queue_searches(code):
        calls = [push.node for push in search.pushes if isinstance(push.node, Call)]
        for value in (value for level in search.queues for value in level.values if value.loops):
            text, title = code.of(value), "the next level is a list, so it can hold a state twice"
            if isinstance(value, Comprehension) and value.kind == "list":
                yield editor.replace(EditKind.REQUEUED, 2.4, value, title, f"{{{text[1:-1]}}}")
            elif text == "[]" and calls:
                splices = editor.swap(value, "set()"), *(editor.rename(c, "add") for c in calls)
                yield editor.edit(EditKind.REQUEUED, 2.4, calls[0], title, *splices)
