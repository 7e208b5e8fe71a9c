"""Kahn's algorithm: O(V + E) time for V courses and E prerequisites.

Invariant: in_degree[course] counts its prerequisites that are not in the order yet.
"""

from collections import deque


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    in_degree = [0] * numCourses
    for course, prerequisite in prerequisites:
        unlocks[prerequisite].append(course)
        in_degree[course] += 1

    queue = deque(c for c in range(numCourses) if in_degree[c] == 0)
    order = []
    while queue:
        course = queue.popleft()
        order.append(course)
        for following in unlocks[course]:
            in_degree[following] -= 1
            if in_degree[following] == 0:
                queue.append(following)
    return order if len(order) == numCourses else []
