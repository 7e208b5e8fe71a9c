def canFinish(numCourses, prerequisites):
    parent = list(range(numCourses))

    def find(course):
        while parent[course] != course:
            course = parent[course]
        return course

    for course, before in prerequisites:
        one, other = find(course), find(before)
        if one == other:
            return False
        parent[one] = other
    return True
