from collections import deque


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks: list[list[int]] = [[] for _ in range(numCourses)]
    in_degree = [0] * numCourses
    for course, prerequisite in prerequisites:
        unlocks[prerequisite].append(course)
        in_degree[course] += 1

    ready = deque(course for course in range(numCourses) if in_degree[course] == 0)
    order = []
    while ready:
        course = ready.pop()
        order.append(course)
        for following in unlocks[course]:
            in_degree[following] -= 1
            if in_degree[following] == 0:
                ready.append(following)
    return order if len(order) == numCourses else []
