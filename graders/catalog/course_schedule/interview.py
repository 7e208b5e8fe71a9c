"""The mock interview and the editorial for course_schedule."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "course_schedule",
    "A university has courses, and some of them require others. Can a student finish them all?",
    answers={
        edge_lists.PAIR_ORDER: "The pair [a, b] means that b comes before a. Numbers start at 0.",
        ask.RETURNS: "Only true or false. I do not need the order.",
        edge_lists.CYCLES: "That can happen. Then you cannot finish.",
        edge_lists.REPEATED_EDGES: "No pair repeats, but a course can require itself.",
        edge_lists.ISOLATED: "Yes. A course may be in no pair, and the list may be empty.",
        ask.SIZE: "Up to 2,000 courses and 5,000 pairs.",
    },
    editorial=Editorial(
        "The courses can be finished if and only if the prerequisites have no cycle. Use "
        "Kahn's algorithm: keep taking a course whose in-degree is 0.",
        "A course on a cycle always waits for another, so it is never taken. With no cycle, some "
        "remaining course is always ready.",
        "Reaching a course twice is not a cycle: two courses may share a prerequisite. A DFS must "
        "tell the current path from finished courses, and never explore a finished one again.",
        "O(V + E) time: each course is enqueued at most once, and each pair is followed once.",
        [
            "DFS with three states: unvisited, on the current path, and finished. An edge to a "
            "course on the current path closes a cycle.",
            "Union-find does not work, because it ignores the direction of the edges.",
        ],
    ),
    complexity=edge_lists.LINEAR_IN_COURSES,
    sizes={"numCourses": "V", "courses": "V", "prerequisites": "E", "P": "E"},
    follow_ups={"course_schedule_ii": "Now return an order in which to take the courses."},
)
