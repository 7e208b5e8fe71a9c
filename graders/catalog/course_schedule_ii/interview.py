"""The mock interview and the editorial for course_schedule_ii."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "course_schedule_ii",
    "A university has courses, and some of them require others. Plan a student's schedule.",
    answers={
        edge_lists.PAIR_ORDER: "The pair [a, b] means that b comes before a. Numbers start at 0.",
        ask.RETURNS: "A list of all the courses, one at a time. Any valid order will do.",
        edge_lists.CYCLES: "Return an empty list.",
        edge_lists.REPEATED_EDGES: "No pair repeats, and no course requires itself.",
        edge_lists.ISOLATED: "Yes, and such a course must still be in the order.",
        ask.SIZE: "Up to 2,000 courses, with any number of pairs.",
    },
    editorial=Editorial(
        "This is a topological sort. Use Kahn's algorithm: keep taking a course whose in-degree "
        "is 0, and append it to the order.",
        "A course is enqueued only after all of its prerequisites are in the order. A course on a "
        "cycle is never enqueued, so if a course is missing at the end, no order is valid.",
        "Enqueue a course when its last prerequisite is finished, not when it is first reached.",
        "O(V + E) time: each course is enqueued at most once, and each pair is followed once.",
        [
            "DFS from each course to its prerequisites, appending a course after all of them. It "
            "needs three states to detect a cycle.",
            "With a heap for the queue, you get the smallest valid order, in O(V log V + E) time.",
        ],
    ),
    complexity=edge_lists.LINEAR_IN_COURSES,
    sizes={"numCourses": "V", "courses": "V", "prerequisites": "E", "P": "E"},
    follow_ups={
        "alien_dictionary": "Now you order letters, and must work out the rules from sorted words."
    },
)
