def canFinish(numCourses, prerequisites):
    waiting = [0] * numCourses
    for course, _ in prerequisites:
        waiting[course] += 1
    queue = [course for course in range(numCourses) if not waiting[course]]
    while queue:
        taken = queue.pop(0)
        for course, before in prerequisites:
            if before == taken:
                waiting[course] -= 1
                if waiting[course] == 0:
                    queue.append(course)
    return not any(waiting)
