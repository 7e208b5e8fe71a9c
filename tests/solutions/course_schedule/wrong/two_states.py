def canFinish(numCourses, prerequisites):
    needs = [[] for _ in range(numCourses)]
    for course, before in prerequisites:
        needs[course].append(before)
    seen = set()

    def dfs(course):
        if course in seen:
            return True
        seen.add(course)
        for before in needs[course]:
            if not dfs(before):
                return False
        return True

    return all(dfs(course) for course in range(numCourses))
