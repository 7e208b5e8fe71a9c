"""LC 207: Course Schedule."""

from collections.abc import Iterable
from functools import partial

from graders.catalog.base.cases import Case, fixed_case
from graders.catalog.base.courses import (
    PAIRS_TEXT,
    Prerequisites,
    cycle_text,
    large_schedules,
    small_schedules,
)
from graders.catalog.base.edge_cases import edge_scalings
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import BOOL, INT, MATRIX, Signature
from graders.catalog.base.traversals import GraphProperty, topological_order
from graders.graphs.graph import Graph
from graders.graphs.traversal import find_cycle
from graders.text import path_text

_INPUTS = Prerequisites(5_000, allows_self_loops=True)


def _explain(graph: Graph) -> str:
    if cycle := find_cycle(graph):
        return cycle_text(cycle)
    return f"There is no cycle. One valid order is {path_text(topological_order(graph))}."


def _cases() -> Iterable[Case]:
    yield from small_schedules(_INPUTS)
    yield fixed_case(
        "a course that requires itself",
        (1, [[0, 0]]),
        (2, [[1, 1]]),
        (3, [[1, 0], [2, 1], [2, 2]]),
        (3, [[0, 0], [1, 0], [2, 1]]),
    )
    yield from large_schedules(_INPUTS)


_STATEMENT = f"""{PAIRS_TEXT}

    Return whether it is possible to finish all the courses."""

KATA = Kata(
    "course_schedule",
    "Course Schedule",
    Family.TOPOLOGICAL,
    order=400,
    leetcode=207,
    companies=45,
    lists=frozenset(StudyList),
    target_minutes=15,
    summary=Summary(
        returns="Whether every course can be finished",
        passes="Kahn's algorithm; DFS with three states",
        fails="Exploring finished courses again",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 2,000 courses, and 0 to 5,000 prerequisites.",
            "No pair is listed twice. A course may be its own prerequisite.",
        ),
        examples=(
            Example((4, [[0, 2], [3, 2], [1, 0], [1, 3]]), "Take 2, then 0 and 3, and then 1."),
            Example(
                (4, [[1, 0], [2, 1], [3, 2], [1, 3]]),
                "After course 0, each of the other three is waiting for another.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Draw an arrow from each prerequisite to the course that needs it. What does the "
            "drawing contain when the courses cannot be finished?": None,
            "A course with no unfinished prerequisites can be taken now. Which counts change when "
            "you take it?": None,
        },
        outline={
            "For each course, count its prerequisites and list the courses that require it.": None,
            "Enqueue every course whose count is 0.": None,
            "Dequeue a course, and decrease the count of each course that requires it.": None,
            "Enqueue a course when its count reaches 0.": None,
            "Return whether every course was dequeued.": None,
        },
    ),
    signature=Signature("canFinish", {"numCourses": INT, "prerequisites": MATRIX}, BOOL),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=GraphProperty(BOOL, lambda graph: not find_cycle(graph), _explain),
    cases=_cases,
    scaling_inputs=partial(edge_scalings, _INPUTS),
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
