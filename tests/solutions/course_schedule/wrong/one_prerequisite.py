def canFinish(numCourses, prerequisites):
    needs = {}
    for course, before in prerequisites:
        needs[course] = before
    for course in range(numCourses):
        steps = 0
        while course in needs:
            course = needs[course]
            steps += 1
            if steps > numCourses:
                return False
    return True
