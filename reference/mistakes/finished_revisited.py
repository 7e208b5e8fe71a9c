"""Searching a finished node again.

A set for the current path finds every cycle, but it forgets a node as soon
as its call returns. The DFS then searches that node again for each path to
it, and the number of paths can double with every few nodes.

Fix: Mark a node as finished when its call returns, and return at once for
a finished node. Each edge is then followed once, in O(V + E) time in all.

Why it matters: Every answer is right, so small tests do not show it. It is
the usual cause of a timeout on Course Schedule.

Kata: course_schedule
Verdict: too_slow
"""


def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    needs: list[list[int]] = [[] for _ in range(numCourses)]
    for course, before in prerequisites:
        needs[course].append(before)
    on_path: set[int] = set()
    finished: set[int] = set()

    def can_take(course: int) -> bool:
        if course in on_path:
            return False
        if course in finished:
            return True
        on_path.add(course)
        for before in needs[course]:
            if not can_take(before):
                return False
        on_path.remove(course)
        return True

    return all(can_take(course) for course in range(numCourses))


# The fix:
# @@
#           on_path.remove(course)
# +         finished.add(course)
