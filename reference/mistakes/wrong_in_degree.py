"""In-degrees that disagree with the edges.

In Kahn's algorithm, a node's count is the number of edges into it from
nodes that are not output yet. It goes wrong if it counts the other end of
each edge, or counts a repeated edge that a set stores only once.

Fix: Increase the count of the node that you append, every time that you
append it. Enqueue a node exactly when its count is 0.

Why it matters: The pair [a, b] means that b comes first, which is easy to
read backward. Say aloud which way your edges point before you code.

Kata: course_schedule
Verdict: wrong
"""


def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    in_degree = [0] * numCourses
    for course, before in prerequisites:
        unlocks[before].append(course)
        in_degree[before] += 1
    ready = [c for c in range(numCourses) if in_degree[c] == 0]
    order = []
    while ready:
        course = ready.pop()
        order.append(course)
        for later in unlocks[course]:
            in_degree[later] -= 1
            if in_degree[later] == 0:
                ready.append(later)
    return len(order) == numCourses


# The fix:
# @@
# -         in_degree[before] += 1
# +         in_degree[course] += 1
