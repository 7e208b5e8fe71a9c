class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = {course: [] for course in range(numCourses)}
        for course, before in prerequisites:
            needs[course].append(before)
        path = set()

        def dfs(course):
            if course in path:
                return False
            path.add(course)
            for before in needs[course]:
                if not dfs(before):
                    return False
            path.remove(course)
            return True

        return all(dfs(course) for course in range(numCourses))
