"""Edits that add a missing base case before the search."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graders.catalog.base.answers import SearchAnswer
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import Assign, Function, If, Literal, Loop, Node, Other, Return
from graders.syntax.scopes import Variable
from graders.syntax.types import are_alike, item_of
from graders.syntax.writing import Expression, Snippet

_LATER = 0.2  # added to the cost of a base case that is not as early as it can be


class BaseCase(NamedTuple):
    test: Snippet
    answer: Expression
    needs: Sequence[Expression]  # what must have its value before the test runs
    cost: float
    title: str
    kind: EditKind = EditKind.SPECIAL_CASE


@family(when=lambda kata: not kata.inputs.has_numbered_nodes)
def base_cases(editor: Editor) -> Iterator[Edit]:
    """Return at once in a special case, as early in the function as its test can run."""
    write = editor.write
    for cases in (_listed_ends, _start_is_goal, _grid_cases) if editor.problem.statements else ():
        for test, answer, needs, cost, title, kind in cases(editor):
            if place := _earliest_place(editor, needs):
                has_a_path = answer != editor.problem.no_path
                place = place if has_a_path else _next_rejection(editor, place) or place
                guard = write.if_(test, write.returning(answer))
                edit = editor.add_before(kind, cost, place, title, guard)
                if isinstance(place, If) and editor.problem.is_a_skip(place.test):
                    # A check for "no path" is already here. It is the one to extend, or to follow.
                    yield edit._replace(lines=(editor.code.line_of(place),))
                    if has_a_path:
                        yield editor.add_after(kind, cost + 0.1, place, title, guard)
                else:
                    yield edit
                # A start that is the goal may also be blocked, and then that check must come first.
                if has_a_path and (check := _last_early_return(editor, place)):
                    yield editor.add_after(kind, cost + _LATER, check, title, guard)


def _next_rejection(editor: Editor, place: Node) -> Node | None:
    """Return the check for "no path" that comes next, if only new variables are set before it."""
    for statement in (place, *editor.following(place)):
        if isinstance(statement, If) and editor.problem.is_a_skip(statement.test):
            return statement
        firsts = (own.writes[0] for own in editor.code.scopes.variables_in(statement) if own.writes)
        if not (isinstance(statement, Assign) and any(map(statement.contains, firsts))):
            break
    return None


def _last_early_return(editor: Editor, place: Node) -> Node | None:
    """Return the last `if` that returns, from this statement up to the first search."""
    loops = [search.loop for search in editor.code.searches if search.loop.start >= place.start]
    checks = [
        statement
        for statement in editor.problem.statements
        if loops and place.start <= statement.start < loops[0].start
        if isinstance(statement, If) and statement.find(Return) and not statement.find(Loop)
    ]
    return checks[-1] if checks else None


def _listed_ends(editor: Editor) -> Iterator[BaseCase]:
    """Yield the cases in which the goal is not in a given list, or the start or the goal is."""
    problem = editor.problem
    containers = list(_given_lists(editor)) if problem.ends else []
    for container in containers:
        name, goal, no_path = f"`{container.name}`", problem.ends[-1], problem.no_path
        # A lookup in a set is faster, so a reviewer would use one that the code has built.
        extra = (0.7 if containers[1:] else 0.2) if container.is_parameter else 0.0
        if editor.kata.answer.no_path is None:  # a known word is its own suggestion
            cases: list[tuple[Expression, Expression, float]] = [(goal, goal, 1.8)]
        else:
            absent = problem.membership(container, goal, holds=False)
            title = f"your code does not first check that `{goal.name}` is in {name}"
            yield BaseCase(absent, no_path, [container], 2.0 + extra, title)
            starts = _starts(editor) if editor.kata.inputs.lists_blocked_states else []
            cases = [*((start, no_path, 2.1) for start in starts), (goal, no_path, 2.9)]
        for end, answer, cost in cases:
            present = problem.membership(container, end, holds=True)
            text = editor.write.snippet(end)
            title = f"the case where `{text}` itself is in {name} is not handled"
            kind = EditKind.SPECIAL_CASE if end is goal else EditKind.BLOCKED_START
            yield BaseCase(present, answer, [container, end], cost + extra, title, kind)


def _start_is_goal(editor: Editor) -> Iterator[BaseCase]:
    code, write, answers, problem = editor.code, editor.write, editor.kata.answer, editor.problem
    if not isinstance(answers, SearchAnswer) or answers.no_path is None:
        return
    title = "the case where the start is already the goal is not handled"
    for start in _starts(editor):
        answer = problem.answer(answers.unwrap(answers.from_path([write.snippet(start)])))
        for goal in problem.goals():
            if not are_alike(*(code.types.of(end) for end in (start, goal))):
                continue
            sides = (goal, start) if isinstance(start, Literal) else (start, goal)
            yield BaseCase(write.equal(*sides), answer, sides, 2.0, title)
    for seed in (seed for search in code.searches[:1] for seed in search.seeds[:1]):
        origin = [part for part in seed.parts[:2] if isinstance(part, Literal)]
        if len(origin) == len(problem.ends) == 2:  # the parameters are the goal's coordinates
            test = write.joined("and", list(map(write.equal, problem.ends, origin)))
            yield BaseCase(test, "0", [], 2.0, title)


def _grid_cases(editor: Editor) -> Iterator[BaseCase]:
    """Yield the cases of nothing to do, a blocked corner, and a single cell."""
    problem = editor.problem
    write, grid, answers = editor.write, problem.grid, editor.kata.answer
    for count in problem.remaining_counts():
        is_a_number = editor.code.types.is_a(count, "int")
        test = write.equal(count, "0") if is_a_number else write.negated(problem.has_any(count))
        title = f"the case with nothing to do, where `{test}` holds at once, is not handled"
        yield BaseCase(test, "0", [count], 1.8, title, EditKind.BASE_CASE)
    if not (grid and problem.starts_in_a_corner and isinstance(answers, SearchAnswer)):
        return
    place = problem.statements[-1]
    sizes = problem.sizes(place)
    needs = [variable for variable in problem.live(place) if Snippet(variable.name) in sizes]
    corners = ("start", ["0", "0"], 2.0), ("goal", problem.last_cell(place), 2.8)
    for wall in map(problem.cell_value, problem.walls):
        for end, indices, cost in corners:
            cell = problem.cell(grid, *indices)
            # If a later `if` tests this cell, then moving that `if` is the better fix.
            tests = (node.test for node in problem.statements if isinstance(node, If))
            extra = 1.0 if any(cell.text in editor.code.of(test) for test in tests) else 0.0
            title = f"your code does not first check whether the {end} cell is blocked"
            kind = EditKind.BLOCKED_START if end == "start" else EditKind.SPECIAL_CASE
            is_blocked = write.equal(cell, wall)
            yield BaseCase(is_blocked, problem.no_path, needs, cost + extra, title, kind)
    test = write.joined("and", [write.equal(size, "1") for size in dict.fromkeys(sizes)])
    shape = "a 1 by 1 grid" if sizes[1:] else "an array of one item"
    title = f"{shape}, where the start is already the goal, is not handled"
    yield BaseCase(test, problem.answer(answers.from_path([0])), needs, 2.1, title)


def _starts(editor: Editor) -> list[Node | Variable]:
    """Return what may be the start: the first of two parameters, or else what is enqueued first."""
    code = editor.code
    seeds = [seed for search in code.searches[:1] for seed in search.seeds if not seed.node.loops]
    states = [part for seed in seeds for part in seed.parts if not code.types.is_a(part, "int")]
    return [*editor.problem.ends[:-1]] or [_as_given(code, state) for state in states[:1]]


def _as_given(code: Code, node: Node) -> Node:
    """Return the argument, if the node is a parameter of a helper that is called only once."""
    variable, helper = code.scopes.variable(node), node.function
    match code.calls_to(helper) if helper else []:
        case [call] if helper and variable:
            for parameter, argument in zip(helper.parameters, call.arguments):
                if code.scopes.variable(parameter.target) is variable:
                    return argument
    return node


def _given_lists(editor: Editor) -> Iterator[Variable]:
    """Yield the lists of words that are given, and the sets and maps that are made from input."""
    code, problem = editor.code, editor.problem
    given = set(problem.parameters) - set(problem.ends)
    for variable in problem.live(problem.statements[-1]):
        if kind := problem.parameters.get(variable):
            if kind.name == "word service" or item_of(kind).name == "str":
                yield variable
        elif code.types.is_a(variable, "set", "dict"):
            uses = (use for use in variable.writes + variable.reads if use not in code.search_nodes)
            places = ((use.statement, *use.loops)[-1] for use in uses)
            sources = {source for place in places for source in code.scopes.variables_in(place)}
            if sources & given or editor.kata.signature.methods:
                yield variable


def _earliest_place(editor: Editor, needs: Sequence[Expression]) -> Node | None:
    """Return the first statement of the function before which these values are complete.

    That is after their declarations and the loops that fill them, but before a single change such
    as `seen.add(start)`. An early place also keeps another early return from hiding the new one.
    """
    code, problem = editor.code, editor.problem
    variables = {need for need in needs if isinstance(need, Variable)}
    variables.update(*(code.scopes.variables_in(need) for need in needs if isinstance(need, Node)))
    fills = [own.node for own in code.operations if own.variable in variables and own.is_a_change]
    writes = [name for own in variables for name in own.writes if name not in own.reads]
    fills += [name for own in variables for name in own.writes]
    place = 0
    for position, statement in enumerate(problem.statements[:-1]):
        if isinstance(statement, Function):
            continue
        if any(statement.contains(search.loop) for search in code.searches):
            break
        changes = fills if isinstance(statement, Loop) else writes
        is_a_docstring = isinstance(statement, Other) and statement.kind == "Docstring"
        if is_a_docstring or any(map(statement.contains, changes)):
            place = position + 1
    statement = problem.statements[place]
    return statement if variables <= set(problem.live(statement)) else None
