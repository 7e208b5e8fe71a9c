class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, before in prerequisites:
            needs[course].append(before)
        state, order = [0] * numCourses, []

        def dfs(course):
            if state[course] == 1:
                return False
            is_new = state[course] == 0
            state[course] = 1
            for before in needs[course]:
                if not dfs(before):
                    return False
            state[course] = 2
            if is_new:
                order.append(course)
            return True

        for course in range(numCourses):
            if not dfs(course):
                return []
        return order
