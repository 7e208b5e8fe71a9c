"""Taking a second visit for a cycle.

Two paths can lead to one node without any cycle. In a directed graph, only
an edge to a node on the current path closes one. In an undirected graph,
the edge back to the parent closes none.

Fix: Take a node off the path when its call returns, and mark it as
finished. In an undirected graph, pass the parent along, and skip it.

Why it matters: This is why cycle detection needs three states, and
interviewers ask why one visited set is not enough.

Kata: course_schedule
Verdict: wrong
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
        finished.add(course)
        return True

    return all(can_take(course) for course in range(numCourses))


# The fix:
# @@
# +         on_path.remove(course)
#           finished.add(course)
