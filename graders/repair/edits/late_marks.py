"""Edits for a search that can enqueue a state twice, because it marks states only on dequeue."""

from collections.abc import Callable, Iterable, Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.helper_parameters import missing_parameters
from graders.repair.edits.mark_rewriting import Rewrite, seeding_loops
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.entries import (
    Entry,
    Substitution,
    entry_of,
    is_per_neighbor,
    marks_the_dequeued,
)
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    Effect,
    ForEach,
    Group,
    If,
    Jump,
    Layout,
    Name,
    Node,
    Return,
    integer,
    is_an_increment,
)
from graders.syntax.operations import Operation
from graders.syntax.queues import callback_of
from graders.syntax.scopes import Variable
from graders.syntax.search import Guard, Mark, Order, Push, Search, conditions_of, is_tested
from graders.syntax.writing import MIRRORED, OPPOSITES, Expression, Snippet


@family(when=lambda kata: kata.answer.has_equal_steps)
def late_marks(editor: Editor) -> Iterator[Edit]:
    """Move a mark from the dequeue to each enqueue and to the start, along with its check."""
    for search in editor.code.queue_searches:
        if search.order is Order.HEAP or any(push.is_per_level for push in search.pushes):
            continue
        marks = [_as_the_loop_sees(editor.code, search, mark) for mark in search.marks]
        for mark in marks or _bit_masks(editor.code, search):
            if marks_the_dequeued(editor.code, search, mark):
                mover = _Mover(editor, search, mark)
                is_done = _marks_every_push(editor.code, search, mark)
                yield from mover.removals() if is_done else mover.edits()


def _as_the_loop_sees(code: Code, search: Search, mark: Mark) -> Mark:
    """Return the call of a helper such as `visit(cell)` in place of the mark inside that helper."""
    helper = mark.operation.node.function
    if not helper or _uses_the_queue(code, search, helper):
        return mark
    match [call for call in code.calls_to(helper) if call in search.body]:
        case [call] if call.arguments and (is_tested(call) or isinstance(call.parent, Effect)):
            added = mark.operation._replace(action=Action.ADD, node=call, arguments=call.arguments)
            return Mark(added, call.arguments)
    return mark


def _bit_masks(code: Code, search: Search) -> Iterator[Mark]:
    """Yield each `seen |= 1 << state`, which is a mark though it changes no container."""
    for node in search.body:
        match node:
            case Assign([Binding(mask, Binary(_, "<<", key))], "|=") if node.is_statement:
                if variable := code.scopes.variable(mask):
                    yield Mark(Operation(Action.ADD, node, mask, variable, [key]), [key])


def _uses_the_queue(code: Code, search: Search, node: Node) -> bool:
    steps = {search.pop, *(push.node for push in search.pushes)}
    return not steps.isdisjoint(code.scopes.reach(node))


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
        skips = (guard for guard in self._earlier if _only_skips(search, guard))
        self._skips = [] if self._is_misplaced else list(skips)
        self._checks = [guard for guard in self._skips if self._reads_visited(guard.test)]
        self._first_visits = [] if self._is_misplaced else self._find_first_visits()

    def edits(self) -> Iterator[Edit]:
        """Yield the likeliest move first. The tests decide whether another one is needed."""
        for cost, moved in zip((1.0, 1.2), self._choices()):
            if self._is_the_start_marked():
                yield self._edit(cost + 0.6, moved)
            else:
                extra, other = (0.6, 0) if self._is_the_start_distinct() else (0, 0.6)
                yield self._edit(cost + extra, moved, self._first_mark)
                yield self._edit(cost + other, moved)
            if self._may_the_start_be_blocked():
                yield self._edit(cost + 0.3, moved, self._first_check_and_mark)
            elif self._checks and self._are_starts_pushed_in_loops():
                yield self._edit(cost + 0.3, moved, checks_seeds=True)

    def removals(self) -> Iterator[Edit]:
        """Yield the removal of each check after the dequeue, if states are marked on enqueue."""
        editor = self._editor
        for test, _ in self._checks:
            rewrite = Rewrite(editor, self._search)
            rewrite.remove_conditions([test])
            title = f"{editor.quote(test)} skips states that were marked when they were enqueued"
            yield editor.edit(EditKind.EXTRA_CHECK, 1.1, test, title, *rewrite.finish())

    def _choices(self) -> list[list[Guard]]:
        """Return which skips may move: only the visited checks, or all of them."""
        if self._skips == self._checks:
            return [self._checks]
        # A mark in a table relies on the bounds check before it.
        is_a_table = self._operation.action is Action.STORE
        needs_bounds = is_a_table and any(map(self._is_a_bound, self._skips))
        return [self._skips, self._checks] if needs_bounds else [self._checks, self._skips]

    def _find_first_visits(self) -> list[If]:
        """Return each `if` that does something only for an unvisited state, and expands nothing.

        That would never happen again once states are marked earlier, so it moves with the mark.
        """
        around = self._statement.enclosing(If)
        top = around if around and around.body is self._statement.parent else self._statement
        return [
            branch
            for branch in [*self._editor.preceding(top), top]
            if isinstance(branch, If) and branch is not self._statement and not branch.otherwise
            if self._reads_visited(branch.test) and not branch.find(Jump, Return)
            if not _uses_the_queue(self._code, self._search, branch)
        ]

    def _edit(
        self,
        cost: float,
        moved: list[Guard],
        first: Callable[[Entry], str] | None = None,
        *,
        checks_seeds: bool = False,
    ) -> Edit:
        rewrite, search = Rewrite(self._editor, self._search), self._search
        for branch in self._first_visits:
            rewrite.remove(branch)
        tests = (guard.test for guard in moved)
        rewrite.remove_conditions([own for own in tests if own.statement not in self._first_visits])
        if not isinstance(self._statement, If):
            rewrite.remove(self._statement)
        rewrite.mark_pushes(lambda push, entry: self._marking(push, entry, moved))
        if first:
            rewrite.mark_seeds(first, (self._visited.writes or [search.loop])[0])
        if checks_seeds:
            rewrite.mark_pushes(lambda _, entry: self._first_marking(entry, moved), search.seeds)
        problem = "a state on dequeue, not on enqueue"
        if self._is_misplaced:
            problem = "the current state, not the neighbor that is enqueued"
        title = f"{self._editor.quote(self._operation.node)} marks {problem}"
        splices = rewrite.finish()
        splices += list(missing_parameters(self._editor, search, splices))
        return self._editor.edit(EditKind.LATE_MARK, cost, self._statement, title, *splices)

    def _reads_visited(self, node: Node) -> bool:
        """Return whether code reads the visited set: itself, in a helper, or through a variable."""
        scopes = self._code.scopes
        binders = [binder for used in scopes.variables_in(node) for binder in used.binders]
        nearby = (binder for binder in binders if binder.loops and binder.loops == node.loops)
        sources = [node, *(binder for binder in nearby if not isinstance(binder, ForEach))]
        reached = (inner for source in sources for inner in scopes.reach(source))
        sizes = [size.node for size in self._code.uses_of(self._visited, Action.SIZE)]
        uses = (use for use in reached if self._is_visited(scopes.variable(use)))
        return any(not any(size.contains(use) for size in sizes) for use in uses)

    def _is_visited(self, variable: Variable | None) -> bool:
        """Return whether this is the visited set, or a helper's parameter of the same name."""
        is_passed = variable and variable.is_parameter and variable.name == self._visited.name
        return variable is self._visited or bool(is_passed)

    def _is_a_bound(self, guard: Guard) -> bool:
        operators = {own for test in guard.test.find(Compare) for own in test.operators}
        return guard not in self._checks and not operators.isdisjoint(MIRRORED)

    def _values_required_by(self, pushes: Iterable[Push]) -> set[str]:
        """Return the `2` of each `grid[r][c] == 2` that must hold for one of these pushes."""
        code = self._code
        return {
            code.of(test.operands[1])
            for push in pushes
            for test, holds in conditions_of(push.node, code.root)
            if isinstance(test, Compare) and test.operators == ["==" if holds else "!="]
            if isinstance(left := test.operands[0], Name) or self._is_visited(code.holder_of(left))
        }

    def _is_the_start_marked(self) -> bool:
        """Return whether the start is marked before the loop already."""
        code, search = self._code, self._search
        starts = [Entry(code, search, entry_of(code, seed)) for seed in search.seeds]
        listed = (item for value in self._visited.values for item in value.find(Group))
        first_items = {code.of(item) for group in listed for item in group.items}
        for start in starts:
            is_listed = start.snippet(self._operation.key).text in first_items
            is_marked = self._first_mark(start) in code.text[: search.loop.start]
            if is_marked or (is_listed and self._operation.action is Action.ADD):
                return True
        marks = (mark.operation for mark in search.first_marks)
        keys = (mark.key for mark in marks if mark.variable is self._visited)
        return any(code.are_same(key, start.node) for key in keys for start in starts)

    def _is_the_start_distinct(self) -> bool:
        """Return whether the starts' own values serve as marks, as a rotten orange's does."""
        starts, neighbors = map(self._values_required_by, (self._search.seeds, self._search.pushes))
        at_first = Substitution(self._code, self._search, self._level_counters(is_the_start=True))
        is_the_mark = at_first.snippet(self._operation.arguments[-1]).text in starts
        return starts.isdisjoint(neighbors) and (is_the_mark or bool(starts and neighbors))

    def _are_starts_pushed_in_loops(self) -> bool:
        search = self._search
        return bool(search.seeds) and all(
            seeding_loops(search, seed) and isinstance(seed.node, Call) and not seed.is_bulk
            for seed in search.seeds
        )

    def _may_the_start_be_blocked(self) -> bool:
        """Return whether the check also rejects a forbidden start, such as a dead end."""
        is_filled = any(map(self._code.scopes.variables_in, self._visited.values))
        is_given = is_filled or self._visited.is_parameter or self._search.first_marks
        can_refuse = isinstance(self._editor.kata.answer.no_path, int)
        is_single = [seeding_loops(self._search, seed) for seed in self._search.seeds] == [[]]
        return bool(is_given and can_refuse and is_single and self._checks)

    def _marking(
        self, push: Push, entry: Entry, moved: list[Guard]
    ) -> tuple[list[Snippet], list[str]]:
        entry = entry.replacing(self._level_counters(is_the_start=False))
        own = [guard.test for guard in conditions_of(push.node, self._search.loop)]
        own = [test for test in own if self._is_misplaced or test not in dict(self._earlier)]
        lists = [loop.items for loop in push.node.loops[:1] if isinstance(loop, ForEach)]
        lists += push.parts if push.is_bulk else []
        is_checked = any(map(self._reads_visited, own + lists))
        needed = (guard for guard in moved if not (is_checked and guard in self._checks))
        is_marked_by_the_check = isinstance(self._statement, If) and not is_checked
        marks = [] if is_marked_by_the_check else [self._mark(entry)]
        return [self._strict(entry, guard) or _condition(entry, guard) for guard in needed], marks

    def _strict(self, entry: Entry, guard: Guard) -> Snippet | None:
        """Turn `dist[cell] >= d` into `dist[cell] > d`, or a tie would enqueue the cell again."""
        match guard.test:
            case Compare([left, right], [operator]) if operator in MIRRORED:
                stored = self._operation.arguments[-1]
                operator = operator if guard.holds else OPPOSITES[operator]
                is_compared = any(self._code.are_same(stored, side) for side in (left, right))
                if is_compared and guard in self._checks:
                    return entry.binary(left, operator.rstrip("="), right)
        return None

    def _mark(self, entry: Entry) -> str:
        if isinstance(self._statement, If):
            return entry.statement(self._operation.node)
        moving = [own for branch in self._first_visits for own in branch.body.statements]
        moving += [] if self._statement in moving else [self._statement]
        return "\n".join(entry.snippet(statement).text for statement in moving)

    def _level_counters(self, *, is_the_start: bool) -> dict[Node, Expression]:
        """Return what each count of levels would be at the dequeue of a start or of a neighbor."""
        search, write = self._search, self._code.write
        new: dict[Node, Expression] = {}
        if self._is_misplaced or not (level := search.level_loop):
            return new
        for step in filter(is_an_increment, search.loop.find(Assign)):
            counter = self._code.scopes.variable(step.target)
            if not (counter and counter.values) or level.contains(step):
                continue
            if not is_the_start:
                new[counter.writes[0]] = write.binary(counter, "+", "1")
            elif (initial := integer(counter.values[0])) is not None:
                is_counted_first = step.is_statement and step.start < level.start
                new[counter.writes[0]] = str(initial + 1 if is_counted_first else initial)
        return new

    def _first_mark(self, entry: Entry) -> str:
        """Return the mark for a start state. In Python, it fails if a pool lacks that state."""
        entry = entry.replacing(self._level_counters(is_the_start=True))
        pool, key = self._operation.container, self._operation.key
        if self._operation.action is not Action.REMOVE or self._code.dialect.has_braces:
            return self._mark(entry)
        if self._code.types.is_a(pool, "set", "dict"):
            return str(entry.idiom("discard", pool, key))
        return entry.if_(entry.binary(key, "in", pool), self._mark(entry))

    def _first_marking(self, entry: Entry, moved: list[Guard]) -> tuple[list[Snippet], list[str]]:
        """Return the tests and the mark for a start that was only checked after its dequeue."""
        tests = [_condition(entry, guard) for guard in moved if not self._is_a_bound(guard)]
        return tests, [] if isinstance(self._statement, If) else [self._first_mark(entry)]

    def _first_check_and_mark(self, entry: Entry) -> str:
        blocked = [_condition(entry, Guard(test, not holds)) for test, holds in self._checks]
        refusal = entry.returning(entry.constant(self._editor.kata.answer.no_path))
        return f"{entry.if_(entry.joined('or', blocked), refusal)}\n{self._first_mark(entry)}"


def _only_skips(search: Search, guard: Guard) -> bool:
    """Return whether a condition only skips the dequeued state, and so can guard a push instead."""
    branch = guard.test.statement
    if not isinstance(branch, If):
        return False
    taken, skipped = (
        (branch.body, branch.otherwise) if guard.holds else (branch.otherwise, branch.body)
    )
    if taken and taken.layout is Layout.CHAINED:
        return False
    match skipped and skipped.statements:
        case None | [Jump("continue")]:
            return True
        case [Return(None)]:
            return branch.function is callback_of(search.pop)
    return False


def _condition(entry: Entry, guard: Guard) -> Snippet:
    condition = entry.snippet(guard.test) if guard.holds else entry.negated(guard.test)
    look_up = getattr(guard.test.parent, "initializer", None)  # Go's `if _, ok := seen[w]; ok`
    return Snippet(f"{entry.snippet(look_up)}; {condition}") if look_up else condition
