"""Edits to how a search ends: its goal test, its last level, and the check after its loop."""

from collections.abc import Iterator
from itertools import product

from graders.catalog.base.answers import TimeToReachAll
from graders.catalog.base.signature import LONG
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.problem import WHOLE_TEST
from graders.syntax.dialect import Action
from graders.syntax.entries import is_per_neighbor
from graders.syntax.nodes import Assign, Binary, Binding, Literal, Loop, Node, Return, While
from graders.syntax.scopes import Variable
from graders.syntax.search import Order, Search
from graders.syntax.writing import Expression, Snippet

_UNREACHED_CELL = "1"  # a fresh orange


@family(when=lambda kata: isinstance(kata.answer, TimeToReachAll))
def extra_level(editor: Editor) -> Iterator[Edit]:
    """Stop counting when the work is done. The last level of a search reaches nothing new."""
    problem, write = editor.problem, editor.write
    for loop in editor.code.all(While):
        if not loop.test or loop.loops:
            continue
        counts, body = problem.remaining_counts(), loop.body.statements
        for step in (node for node in (*body, loop.update) if node and _counts_up(node)):
            counter = editor.quote(step.children[0].children[0])
            title = f"{counter} also counts the last level, which reaches no new cell"
            for count in counts:
                splice = problem.extended(loop.test, problem.has_any(count))
                yield editor.edit(EditKind.LOOP_END, 1.0, loop.test, title, splice)
            if step is loop.update:
                continue
            # At the end of a level, the loop's own test tells whether that level reached anything.
            splices = [editor.guarded([step], loop.test)]
            if step is not body[-1]:
                removal, text = editor.cut(step)
                splices = [removal, editor.after(body[-1], write.if_(loop.test, text))]
            yield editor.edit(EditKind.LOOP_END, 2.6 if counts else 1.3, step, title, *splices)


def _counts_up(node: Node) -> bool:
    match node:
        case Assign(_, "++" | "+=") | Assign([Binding(_, Binary(_, "+", Literal(1)))], "=", False):
            return True
    return False


@family()
def earlier_stop(editor: Editor) -> Iterator[Edit]:
    """Stop the search after the level that sets a flag, finds a result, or reaches the goal."""
    for search in editor.code.searches:
        test = search.loop.test if isinstance(search.loop, While) else None
        for variable, unreached in _goal_is_unreached(editor, search):
            if test and unreached.operator != WHOLE_TEST:
                title = f"the search goes on after `{variable.name}` shows that it reached the goal"
                splice = editor.problem.extended(test, unreached)
                yield editor.edit(EditKind.MISSING_CHECK, 2.8, test, title, splice)


@family()
def final_check(editor: Editor) -> Iterator[Edit]:
    """After the loop, give the no-path answer if the goal, or some cell, was never reached."""
    problem, write = editor.problem, editor.write
    give_up = write.returning(problem.no_path)
    for search in editor.code.searches[:1]:
        later = editor.following(search.loop) if search.loop in problem.statements else []
        if not later or (isinstance(later[0], Return) and isinstance(later[0].value, Literal)):
            continue
        tests = [test for _, test in _goal_is_unreached(editor, search)]
        tests += map(problem.has_any, problem.remaining_counts())
        checks = [(2.0, write.if_(test, give_up)) for test in tests]
        title = "after the search, nothing checks whether the goal was reached"
        if problem.reaches_every_cell and problem.grid:
            title = "after the search, nothing checks whether a fresh orange is left"
            row, cell = editor.fresh_name("row", "line"), editor.fresh_name("cell", "value")
            check = write.if_(write.equal(cell, _UNREACHED_CELL), give_up)
            check = write.block("for each", [cell, row], check)
            cost = 3.0 if tests else 2.2  # a count that the code already keeps is the better test
            checks.append((cost, write.block("for each", [row, problem.grid], check)))
        for cost, check in checks:
            splice = editor.before(later[0], check)
            yield editor.edit(EditKind.MISSING_CHECK, cost, later[0], title, splice)


def _goal_is_unreached(editor: Editor, search: Search) -> Iterator[tuple[Variable, Snippet]]:
    """Yield the tests that may say so, each with the variable that it reads."""
    types, problem = editor.code.types, editor.problem
    for variable in problem.changed_by(search) if problem.ends else ():
        if types.is_a(variable, "bool", "list"):
            yield variable, editor.write.negated(problem.has_any(variable))
        elif types.is_a(variable, "set", "dict"):
            marks = [mark.operation for mark in search.marks if mark.operation.variable is variable]
            is_a_pool = any(mark.action is Action.REMOVE for mark in marks)
            yield variable, problem.membership(variable, problem.ends[-1], holds=is_a_pool)


@family(when=lambda kata: not kata.answer.needs_all_paths)
def goal_test(editor: Editor) -> Iterator[Edit]:
    """Return when the goal is dequeued: if nothing tests for it, or a heap tests it too early."""
    code, problem, write = editor.code, editor.problem, editor.write
    for search in code.searches[:1]:
        early, place = problem.goal_tests(search), _after_the_pop(editor, search)
        if not place or place.function is not problem.function:
            continue
        if early and (search.order is not Order.HEAP or early[0].loops == place.loops):
            continue
        others, final = [editor.removal(test) for test in early], problem.statements[-1]
        result = final.value if isinstance(final, Return) else None
        if result and code.of(result) != problem.no_path.text:
            others.append(editor.swap(result, problem.no_path))
        for test, distance in _goal_returns(editor, search, place):
            guard = write.if_(test, write.returning(distance))
            title = "the search never stops at the goal"
            edit = editor.add_before(EditKind.SPECIAL_CASE, 2.2, place, title, guard)
            splices = (*edit.splices, *others)
            if early:
                title = "the goal is accepted on enqueue, when a cheaper path may still be found"
                edit = editor.edit(EditKind.MOVED, 1.6, early[0], title, *splices)
            yield edit._replace(splices=splices)


@family(when=lambda kata: kata.answer.needs_all_paths and kata.signature.returns == LONG)
def unfinished_counts(editor: Editor) -> Iterator[Edit]:
    """Return the goal's count after its level is complete, or else when the goal is dequeued."""
    code, problem, write = editor.code, editor.problem, editor.write
    for search, goal in product(code.queue_searches, problem.ends[-1:]):
        early = [test for test in problem.goal_tests(search) if is_per_neighbor(search, test)]
        if not early or early[0].otherwise:
            continue
        level, after_the_pop = search.level_loop, _after_the_pop(editor, search)
        title = "the count is returned when the goal is first reached, before all paths add to it"
        stores = code.operations_in(level or search.loop, Action.STORE)
        changed = {store.variable for store in stores}
        for counts in problem.live(level or search.loop):
            if counts not in changed or not code.types.is_a(counts, "dict"):
                continue
            result = write.returning(problem.cell(counts, goal))
            if level:
                is_reached = problem.membership(counts, goal, holds=True)
                added = editor.after(level, write.if_(is_reached, result))
            elif after_the_pop and search.popped:
                is_dequeued = write.equal(search.popped[0], goal)
                added = editor.before(after_the_pop, write.if_(is_dequeued, result))
            else:
                continue
            removal = editor.removal(early[0])
            yield editor.edit(EditKind.UNFINISHED_LEVEL, 1.6, early[0], title, removal, added)


def _after_the_pop(editor: Editor, search: Search) -> Node | None:
    """Return the first statement that can use all the parts of the dequeued entry."""
    owner = max((search.pop, *search.popped), key=lambda node: node.start).statement
    if search.order is Order.RECURSION or not owner.is_statement:
        return None
    later = owner.body.statements if isinstance(owner, Loop) else editor.following(owner)
    pops = {own.node.statement for own in editor.code.all_operations(Action.POP)}
    return next((statement for statement in later if statement not in pops), None)


def _goal_returns(
    editor: Editor, search: Search, place: Node
) -> Iterator[tuple[Snippet, Expression]]:
    """Yield each likely test that the dequeued state is the goal, with each likely distance."""
    problem = editor.problem
    types, write, popped = editor.code.types, editor.write, search.popped
    numbers = [part for part in popped if types.may_be(part, "int")]
    pairings: list[list[tuple[Node, Expression]]] = []
    if problem.starts_in_a_corner:
        pairings.append(list(zip(numbers, problem.last_cell(place))))
    elif problem.ends:
        goal = problem.ends[-1]
        pairings += [[(part, goal)] for part in popped if types.may_be(part, types.of(goal).name)]
        pairings += [list(zip(numbers, problem.ends))] if types.is_a(goal, "int") else []
    for pairs in filter(None, pairings):
        state = [part for part, _ in pairs]
        distances: list[Expression] = [part for part in numbers if part not in state]
        for variable in problem.changed_by(search):
            if types.is_a(variable, "int"):
                distances += [variable, write.binary(variable, "+", "1")]
            elif types.is_a(variable, "list", "array") or (
                types.is_a(variable, "dict") and not state[1:]
            ):
                distances.append(problem.cell(variable, *state))
        test = write.joined("and", [write.equal(*pair) for pair in pairs])
        yield from ((test, distance) for distance in distances)
