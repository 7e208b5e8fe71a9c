"""Edits that add a missing base case before the search."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.catalog.base.answers import SearchAnswer
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.endings import goals_of, remaining_counts
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Function, Literal, Loop, Node, Other
from graders.syntax.scopes import Variable
from graders.syntax.writing import Expression, Snippet


class BaseCase(NamedTuple):
    test: Snippet | None
    answer: Expression
    needs: list[Expression]  # what must have its value before the test runs
    cost: float
    title: str
    kind: EditKind = EditKind.SPECIAL_CASE


@family()
def base_cases(editor: Editor) -> Iterator[Edit]:
    problem, write = Problem(editor), editor.write
    if not problem.statements:
        return
    cases = (
        *_listed_ends(editor, problem),
        *_start_is_goal(editor, problem),
        *_grid_cases(editor, problem),
    )
    for test, answer, needs, cost, title, kind in cases:
        if test and (place := _earliest_place(editor, problem, needs)):
            guard = write.if_(test, write.returning(answer))
            yield editor.add_before(kind, cost, place, title, guard)


def _listed_ends(editor: Editor, problem: Problem) -> Iterator[BaseCase]:
    """Yield the cases in which the goal is not in a given list, or an end is in it."""
    code, write = editor.code, editor.write
    given = [
        variable
        for variable, kind in problem.parameters.items()
        if kind.name in ("list", "dict", "word service") and problem.ends
    ]
    built = [
        variable
        for variable in problem.live(problem.statements[-1])
        if code.types.is_a(variable, "set", "dict") and variable not in given
        if not variable.writes[0].loops and _is_built_from(editor, problem, variable, given)
    ]
    for container in built + given:
        name, no_path = f"`{container.name}`", problem.no_path
        if code.types.is_a(container, "list", "array") and not code.types.may_be(
            problem.ends[-1], "str"
        ):
            continue
        extra = 0.0 if container in built else 0.2  # a lookup in a set is faster
        goal = problem.ends[-1]
        title = f"your code never checks that `{goal.name}` is in {name}"
        absent = problem.membership(container, goal, holds=False)
        yield BaseCase(absent, no_path, [container], 2.0 + extra, title)
        for end in (*_starts(editor, problem)[:1], goal):
            present, text = problem.membership(container, end, holds=True), write.snippet(end)
            title = f"the case where `{text}` itself is in {name} is not handled"
            is_a_lookup = editor.kata.answer.no_path is None  # a known word is its own suggestion
            cost = (2.9 if end is goal and not is_a_lookup else 2.1) + extra
            yield BaseCase(present, end if is_a_lookup else no_path, [container, end], cost, title)


def _start_is_goal(editor: Editor, problem: Problem) -> Iterator[BaseCase]:
    code, write, answer_type = editor.code, editor.write, editor.kata.answer
    if not isinstance(answer_type, SearchAnswer) or answer_type.no_path is None:
        return
    title = "the case where the start is already the goal is not handled"
    goals = goals_of(editor, problem)
    for start in _starts(editor, problem):
        answer = problem.answer(answer_type.from_path([write.snippet(start)]))
        for goal in goals:
            sides = (goal, start) if isinstance(start, Literal) else (start, goal)
            if write.snippet(start) != write.snippet(goal):
                yield BaseCase(write.equal(*sides), answer, [start, goal], 2.0, title)
    seed = code.searches[0].seeds[0].parts if code.searches and code.searches[0].seeds else []
    if problem.ends[1:] and seed[1:] and all(isinstance(part, Literal) for part in seed[:2]):
        test = write.joined("and", list(map(write.equal, problem.ends, seed)))  # coordinates
        yield BaseCase(test, "0", [], 2.0, title)


def _grid_cases(editor: Editor, problem: Problem) -> Iterator[BaseCase]:
    """Yield the cases of a blocked corner, a single cell, and nothing to do."""
    write, grid, answer_type = editor.write, problem.grid, editor.kata.answer
    if not (grid and isinstance(answer_type, SearchAnswer) and answer_type.no_path is not None):
        return
    place, no_path = problem.statements[-1], problem.no_path
    sizes = [problem.size(grid, axis, place) for axis in range(problem.dimensions)]
    named: list[Expression] = [own for own in problem.live(place) if Snippet(own.name) in sizes]
    for wall in problem.walls:
        first, last = problem.cell(grid, "0", "0"), problem.cell(grid, *problem.last_cell(place))
        title = f"your code does not first check whether the start, `{first}`, is blocked"
        yield BaseCase(write.equal(first, wall), no_path, named, 2.0, title)
        title = "your code does not first check whether the last cell, the goal, is blocked"
        yield BaseCase(write.equal(last, wall), no_path, named, 2.8, title)
    single = write.joined("and", [write.equal(size, "1") for size in dict.fromkeys(sizes)])
    shape = "a 1 by 1 grid" if sizes[1:] else "an array of one item"
    title = f"{shape}, where the start is already the goal, is not handled"
    yield BaseCase(single, problem.answer(answer_type.from_path([0])), named, 2.1, title)
    for count in remaining_counts(editor):
        title = (
            f"the case where there is nothing to do, with no `{count.name}` at all, is not handled"
        )
        is_done = (
            write.equal(count, "0")
            if editor.code.types.is_a(count, "int")
            else write.idiom("is empty", count)
        )
        yield BaseCase(is_done, "0", [count], 1.8, title, EditKind.BASE_CASE)


def _starts(editor: Editor, problem: Problem) -> list[Expression]:
    """Return what may be the start: the first of two parameters, or else what is enqueued first."""
    if problem.ends[1:]:
        return [problem.ends[0]]
    code = editor.code
    seeds = [seed for search in code.searches[:1] for seed in search.seeds if not seed.node.loops]
    states = [part for seed in seeds for part in seed.parts if not code.types.is_a(part, "int")]
    return [code.scopes.variable(state) or state for state in states[:1]]


def _is_built_from(
    editor: Editor, problem: Problem, variable: Variable, given: list[Variable]
) -> bool:
    """Return whether a container is filled from one of the given ones, before the search."""
    fills = [op.node for op in editor.code.operations if op.variable is variable and op.is_a_change]
    places = [(node.statement, *node.loops)[-1] for node in (*variable.writes, *fills)]
    sources = (source for place in places for source in editor.code.scopes.variables_in(place))
    return not set(given).isdisjoint(sources)


def _earliest_place(editor: Editor, problem: Problem, needs: list[Expression]) -> Node | None:
    """Return the first statement of the function before which these values are complete.

    That is after their declarations and the loops that fill them, but before a single change such
    as `seen.add(start)`. The place is never after an early return, which could hide the new case.
    """
    code = editor.code
    variables = [need for need in needs if isinstance(need, Variable)]
    variables += [
        own for need in needs if isinstance(need, Node) for own in code.scopes.variables_in(need)
    ]
    fills = [op.node for op in code.operations if op.variable in variables and op.is_a_change]
    writes = [name for variable in variables for name in variable.writes]
    place = 0
    for position, statement in enumerate(problem.statements):
        if any(statement.contains(search.loop) for search in code.searches) and not isinstance(
            statement, Function
        ):
            break
        changes = writes + fills if isinstance(statement, Loop) else writes
        is_a_docstring = isinstance(statement, Other) and statement.kind == "Docstring"
        if is_a_docstring or any(map(statement.contains, changes)):
            place = position + 1
    if place == len(problem.statements):
        return None
    statement = problem.statements[place]
    return statement if set(variables) <= set(problem.live(statement)) else None
