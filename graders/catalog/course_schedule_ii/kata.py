"""LC 210: Course Schedule II."""

from collections.abc import Iterable
from functools import partial
from random import Random

from graders.catalog.base.cases import Case, SolvedInput
from graders.catalog.base.courses import (
    PAIRS_TEXT,
    Prerequisites,
    cycle_text,
    large_schedules,
    small_schedules,
)
from graders.catalog.base.edge_cases import QUADRATIC_LIMIT, edge_scalings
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
from graders.catalog.base.signature import INT, MATRIX, Signature, list_of
from graders.catalog.base.traversals import ValidOrder
from graders.graphs.graph import State
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args

_INPUTS = Prerequisites(2_000 * 1_999, allows_self_loops=False)
# LeetCode allows 4 million pairs, but sending them to a solution would take far longer than
# solving them. So the tests have every pair only among fewer courses.
_DENSE_COURSES = 150


class _CourseOrder(ValidOrder):
    kind = list_of(INT)
    noun = "course"

    def broken_edge_text(self, test: SolvedInput, before: State, after: State) -> str:
        return (
            f"The order breaks the prerequisite [{after}, {before}]: course {before} must come "
            f"before course {after}."
        )

    def cycle_text(self, cycle: list[State]) -> str:
        return cycle_text(cycle)


def _dense(rng: Random) -> list[Args]:
    one_way = shapes.shuffled(rng, _DENSE_COURSES, shapes.complete(_DENSE_COURSES))
    both_ways = shapes.complete(60) + shapes.flipped(shapes.complete(60))
    return [_INPUTS.from_pairs(_DENSE_COURSES, one_way), _INPUTS.from_pairs(60, both_ways)]


def _cases() -> Iterable[Case]:
    yield from small_schedules(_INPUTS)
    yield from large_schedules(_INPUTS)
    yield Case("a prerequisite between every two courses", _dense, QUADRATIC_LIMIT)


_STATEMENT = f"""{PAIRS_TEXT}

    Return all the courses, in an order in which you can take them. If several orders work, return
    any of them. If none does, return an empty list."""

KATA = Kata(
    "course_schedule_ii",
    "Course Schedule II",
    Family.TOPOLOGICAL,
    order=410,
    leetcode=210,
    companies=36,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=18,
    summary=Summary(
        returns="Any valid order of the courses, or `[]`",
        passes="Kahn's algorithm; post-order DFS",
        fails="BFS that ignores in-degrees; exploring finished courses again",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 2,000 courses, and any number of prerequisites, even none.",
            "No pair is listed twice, and no course is its own prerequisite.",
        ),
        examples=(
            Example((4, [[0, 2], [3, 2], [1, 0], [1, 3]]), "[2, 3, 0, 1] is also correct."),
            Example((3, [[0, 2]]), "Course 1 is in no pair, so it can go anywhere."),
            Example((3, [[1, 2], [2, 1]]), "Courses 1 and 2 require each other."),
        ),
    ),
    hints=HintList(
        nudges={
            "Which courses can come first? Once you take one, which can come next?": None,
            "A course is ready when its last prerequisite is finished, not its first. What do you "
            "need to count for each course?": None,
        },
        outline={
            "For each course, count its prerequisites and list the courses that require it.": None,
            "Enqueue every course whose count is 0.": None,
            "Dequeue a course, append it to the order, and decrease the count of each course that "
            "requires it.": None,
            "Enqueue a course when its count reaches 0.": None,
            "Return the order if it has every course, and otherwise an empty list.": None,
        },
    ),
    signature=Signature("findOrder", {"numCourses": INT, "prerequisites": MATRIX}, list_of(INT)),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=_CourseOrder(),
    cases=_cases,
    scaling_inputs=partial(edge_scalings, _INPUTS),
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
