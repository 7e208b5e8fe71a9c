class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = {course: [] for course in range(numCourses)}
        for course, before in prerequisites:
            needs[course].append(before)
        path, done = set(), set()

        def dfs(course):
            if course in path:
                return False
            if course in done:
                return True
            path.add(course)
            for before in needs[course]:
                if not dfs(before):
                    return False
            done.add(course)
            return True

        return all(dfs(course) for course in range(numCourses))
