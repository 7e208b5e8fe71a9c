"""Edits to how a search ends: its goal test, its last level, and the check after its loop."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Compare,
    If,
    Index,
    Literal,
    Logical,
    Loop,
    Node,
    Return,
    While,
    integer,
    root_of,
)
from graders.syntax.scopes import Variable
from graders.syntax.search import Order, Search
from graders.syntax.writing import Expression, Snippet


def remaining_counts(editor: Editor) -> list[Variable]:
    """Return the counts and sets that a search takes from, such as the fresh oranges."""
    code, found = editor.code, []
    for search in code.searches[:1]:
        body = set(search.body)
        found += [
            op.variable for op in code.operations if op.action is Action.REMOVE and op.node in body
        ]
        steps = (node for node in search.body if isinstance(node, Assign))
        lowered = (step.bindings[0].target for step in steps if step.operator in ("--", "-="))
        found += map(code.scopes.variable, lowered)
        found = [
            own
            for own in found
            if own and own.writes and own.writes[0] not in body and own not in search.queues
        ]
    return list(dict.fromkeys(filter(None, found)))


def goals_of(editor: Editor, problem: Problem) -> list[Expression]:
    """Return what may be the goal: the last parameter, and what a search compares states with."""
    code = editor.code
    goals: list[Expression] = list(problem.ends[-1:])
    for search in code.searches[:1] if not goals else ():
        for test in (choice.test for choice in _goal_tests(search, problem)):
            for side in test.children if not isinstance(test, Logical) else ():
                variables = code.scopes.variables_in(side)
                if not any(name in search.body for own in variables for name in own.writes):
                    goals.append(side)
    return goals


@family()
def extra_level(editor: Editor) -> Iterator[Edit]:
    """Stop counting when the work is done. The last level of a search reaches nothing new."""
    code, problem = editor.code, Problem(editor)
    for loop in code.all(While):
        if (
            not loop.test
            or loop.loops
            or (problem.function and loop.function is not problem.function)
        ):
            continue
        steps = [node for node in [*loop.body.statements, loop.update] if node and _is_a_step(node)]
        for step in steps:
            counter = editor.quote(step.children[0].children[0])
            title = f"{counter} also counts the last level, which reaches nothing new"
            for count in remaining_counts(editor):
                splice = problem.extended(loop.test, problem.has_any(count))
                yield editor.edit(EditKind.LOOP_END, 1.0, loop.test, title, splice)
            if step is loop.update:
                continue
            # At the end of a level, the loop's own test tells whether that level reached anything.
            last, splices = loop.body.statements[-1], [editor.guarded([step], loop.test)]
            if step is not last:
                removal, text = editor.cut(step)
                splices = [removal, editor.after(last, editor.write.if_(loop.test, text))]
            yield editor.edit(EditKind.LOOP_END, 1.3, step, title, *splices)


@family()
def earlier_stop(editor: Editor) -> Iterator[Edit]:
    """Stop the search after the level that sets a flag, finds a result, or reaches the goal."""
    code, problem, write = editor.code, Problem(editor), editor.write
    for search in code.searches:
        if not (isinstance(loop := search.loop, While) and loop.test):
            continue
        for variable in _changed_by(editor, problem, search):
            tests: list[Snippet | None] = []
            if code.types.is_a(variable, "bool", "list"):
                tests.append(write.negated(problem.has_any(variable)))
            elif code.types.is_a(variable, "set", "dict") and problem.ends:
                tests.append(problem.membership(variable, problem.ends[-1], holds=False))
            title = f"the search goes on after `{variable.name}` shows that the goal was reached"
            for test in (test for test in tests if test and test.operator != ";"):
                splice = problem.extended(loop.test, test)
                yield editor.edit(EditKind.MISSING_CHECK, 2.8, loop.test, title, splice)


@family()
def goal_test(editor: Editor) -> Iterator[Edit]:
    """Return when the goal is dequeued: if nothing tests for it, or a heap tests it too early."""
    code, problem, write = editor.code, Problem(editor), editor.write
    for search in code.searches[:1]:
        tests = _goal_tests(search, problem)
        if (
            not search.popped
            or search.order is Order.RECURSION
            or search.loop.function is not problem.function
        ):
            continue
        if tests and (search.order is not Order.HEAP or tests[0].loops[:1] == [search.loop]):
            continue
        place = _after_the_pop(editor, search)
        splices, final = [editor.removal(test) for test in tests], problem.statements[-1]
        kind, title = EditKind.SPECIAL_CASE, "the search never stops at the goal"
        if tests:
            kind, title = (
                EditKind.MOVED,
                "the goal is accepted on enqueue, before its cost is known to be the lowest",
            )
        elif (
            isinstance(final, Return)
            and final.value
            and code.of(final.value) != problem.no_path.text
        ):
            splices.append(editor.swap(final.value, problem.no_path))
        for test, state in _is_the_goal(editor, problem, search, place) if place else ():
            for answer in _distances(editor, problem, search, state):
                assert place
                guard = write.if_(test, write.returning(answer))
                edit = editor.add_before(kind, 2.2, place, title, guard)
                whole = editor.edit(
                    kind, 2.2, tests[0] if tests else place, title, *edit.splices, *splices
                )
                yield (
                    whole
                    if tests
                    else whole._replace(lines=tuple(dict.fromkeys(edit.lines + whole.lines[1:])))
                )


@family()
def final_check(editor: Editor) -> Iterator[Edit]:
    """After the loop, give the no-path answer if the goal, or some cell, was never reached."""
    code, problem, write = editor.code, Problem(editor), editor.write
    give_up = write.returning(problem.no_path)
    for search in code.searches[:1] if editor.kata.answer.no_path is not None else ():
        later = editor.following(search.loop) if search.loop in problem.statements else []
        if not later or (isinstance(later[0], Return) and isinstance(later[0].value, Literal)):
            continue
        checks = []
        for count in remaining_counts(editor) if problem.grid else ():
            title = f"your code returns a result even if some of `{count.name}` are never reached"
            checks.append((1.8, title, write.if_(problem.has_any(count), give_up)))
        for value in _open_values(editor, problem, search):
            assert problem.grid
            row, cell = editor.fresh_name("row", "line"), editor.fresh_name("cell", "value")
            inner = write.block(
                "for each", [cell, row], write.if_(write.equal(cell, value), give_up)
            )
            title = f"after the search, nothing checks whether any cell is still {code.of(value)}"
            checks.append((2.0, title, write.block("for each", [row, problem.grid], inner)))
        for reached in _changed_by(editor, problem, search) if problem.ends else ():
            title = f"a result is returned even if `{problem.ends[-1].name}` was never reached"
            if code.types.is_a(reached, "set", "dict"):
                holds = reached in remaining_counts(editor)
                test = problem.membership(reached, problem.ends[-1], holds=holds)
                checks += [(2.2, title, write.if_(test, give_up))] if test else []
            elif code.types.is_a(reached, "bool"):
                checks.append((2.2, title, write.if_(write.negated(reached), give_up)))
        for cost, title, check in checks:
            yield editor.edit(
                EditKind.MISSING_CHECK, cost, later[0], title, editor.before(later[0], check)
            )


def _is_a_step(node: Node) -> bool:
    """Return whether this is `count += 1`, in any spelling."""
    if not isinstance(node, Assign) or node.declares:
        return False
    value = node.bindings[0].value
    is_a_sum = getattr(value, "operator", "") == "+" and integer(getattr(value, "right", None)) == 1
    return node.operator == "++" or (node.operator == "+=" and integer(value) == 1) or is_a_sum


def _goal_tests(search: Search, problem: Problem) -> list[If]:
    """Return the `if`s in a search that return a result."""
    choices = (node for node in search.body if isinstance(node, If) and search.loop.contains(node))
    return [
        choice
        for choice in choices
        if any(isinstance(node, Return) for node in choice.body.statements)
        if not problem.is_a_skip(choice.test)
    ]


def _changed_by(editor: Editor, problem: Problem, search: Search) -> list[Variable]:
    """Return the variables from before a search that it changes, apart from its queues."""
    body = set(search.body)
    filled = {op.variable for op in editor.code.operations if op.is_a_change and op.node in body}
    return [
        variable
        for variable in problem.live(search.loop)
        if variable not in search.queues and variable.writes[0] not in body
        if variable in filled or not body.isdisjoint(variable.writes)
    ]


def _after_the_pop(editor: Editor, search: Search) -> Node | None:
    """Return the first statement that can use all the parts of the dequeued entry."""
    last = max((search.pop, *search.popped), key=lambda node: node.start)
    owner = last.statement
    later = owner.body.statements if isinstance(owner, Loop) else editor.following(owner)
    pops = [op.node for op in editor.code.operations if op.action is Action.POP]
    return next(
        (node for node in later if isinstance(node, Loop) or not any(map(node.contains, pops))),
        None,
    )


def _is_the_goal(
    editor: Editor, problem: Problem, search: Search, place: Node
) -> Iterator[tuple[Snippet, list[Node]]]:
    """Yield the tests that may say that the dequeued state is the goal, each with that state."""
    types, write = editor.code.types, editor.write
    numbers = [part for part in search.popped if types.may_be(part, "int")]
    is_a_square = len(problem.ends) == 2 and types.is_a(problem.ends[0], "int")
    corner: list[Expression] = list(problem.ends if is_a_square else problem.last_cell(place))
    if corner and len(numbers) >= len(corner):
        yield write.joined("and", list(map(write.equal, numbers, corner))), numbers[: len(corner)]
    for goal in problem.ends[-1:]:
        for part in search.popped:
            if types.may_be(part, types.of(goal).name, "str"):
                yield write.equal(part, goal), [part]


def _distances(
    editor: Editor, problem: Problem, search: Search, state: list[Node]
) -> Iterator[Expression]:
    """Yield the expressions that may be the distance of the dequeued state."""
    types = editor.code.types
    yield from (
        part for part in search.popped if part not in state and types.may_be(part, "int", "list")
    )
    for variable in _changed_by(editor, problem, search):
        if types.is_a(variable, "int"):
            yield from (variable, editor.write.binary(variable, "+", "1"))
        elif (types.is_a(variable, "dict") and len(state) == 1) or types.is_a(
            variable, "list", "array"
        ):
            yield problem.cell(variable, *state)


def _open_values(editor: Editor, problem: Problem, search: Search) -> list[Node]:
    """Return the values that the search compares cells of the grid with."""
    values = {
        editor.code.of(test.operands[1]): test.operands[1]
        for test in search.body
        if isinstance(test, Compare) and isinstance(test.operands[0], Index)
        if problem.grid and editor.code.of(root_of(test.operands[0])) == problem.grid.name
        if problem.dimensions == 2 and not search.loop.find(Return)
    }
    return list(values.values())
