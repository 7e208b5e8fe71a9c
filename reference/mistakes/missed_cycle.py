"""Not noticing a cycle.

Kahn's algorithm does not fail on a cycle. It just ends early, because the
nodes on the cycle never reach an in-degree of 0. A DFS loses a cycle if it
ignores the result of a call, or tests "visited" before "on the path".

Fix: Compare the number of nodes output with the number of nodes. In a DFS,
test for the current path first, and pass a cycle up through every call.

Why it matters: "What if there is a cycle?" is the first follow-up to any
topological sort.

Kata: course_schedule_ii
Verdict: wrong
"""


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    in_degree = [0] * numCourses
    for course, before in prerequisites:
        unlocks[before].append(course)
        in_degree[course] += 1
    ready = [c for c in range(numCourses) if in_degree[c] == 0]
    order = []
    while ready:
        course = ready.pop()
        order.append(course)
        for later in unlocks[course]:
            in_degree[later] -= 1
            if in_degree[later] == 0:
                ready.append(later)
    return order


# The fix:
# @@
# -     return order
# +     return order if len(order) == numCourses else []
