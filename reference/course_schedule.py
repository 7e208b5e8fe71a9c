"""Kahn's algorithm: O(V + E) time for V courses and E prerequisites.

Invariant: in_degree[course] counts its unfinished prerequisites. On a cycle, it never reaches 0.
"""

from collections import deque


def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    in_degree = [0] * numCourses
    for course, prerequisite in prerequisites:
        unlocks[prerequisite].append(course)
        in_degree[course] += 1

    queue = deque(course for course in range(numCourses) if in_degree[course] == 0)
    finished = 0
    while queue:
        course = queue.popleft()
        finished += 1
        for following in unlocks[course]:
            in_degree[following] -= 1
            if in_degree[following] == 0:
                queue.append(following)
    return finished == numCourses
