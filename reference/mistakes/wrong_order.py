"""A topological order that is backward, or is a pre-order.

Post-order lists a node after every node that its edges lead to. If edges
lead from a prerequisite to its course, that is the order backward. Adding
a node before its recursive calls is wrong in either direction.

Fix: Add a node when its calls have returned. Then reverse the list, or
let each edge lead from a course to its prerequisite.

Why it matters: Course Schedule accepts either direction, because a cycle
is a cycle both ways. The follow-up that asks for the order does not.

Kata: course_schedule_ii
Verdict: wrong
"""


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    for course, before in prerequisites:
        unlocks[before].append(course)
    is_finished: dict[int, bool] = {}
    order = []

    def visit(course: int) -> bool:
        if course in is_finished:
            return is_finished[course]
        is_finished[course] = False
        if not all(visit(later) for later in unlocks[course]):
            return False
        is_finished[course] = True
        order.append(course)
        return True

    if not all(visit(course) for course in range(numCourses)):
        return []
    return order


# The fix:
# @@
# -     return order
# +     return order[::-1]
