# Course Schedule (LC 207). Target time: 15 minutes.
# Grade it with `kata grade course_schedule`. Stuck? `kata hint course_schedule`.


def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    """There are numCourses courses, numbered from 0. Each item [a, b] of
    prerequisites says that you must finish course b before you start course a.
    You take one course at a time.

    Return whether it is possible to finish all the courses.

    Constraints:
      - There are 1 to 2,000 courses, and 0 to 5,000 prerequisites.
      - No pair is listed twice. A course may be its own prerequisite.

    Examples:
      canFinish(4, [[0, 2], [3, 2], [1, 0], [1, 3]])
      -> True
      Take 2, then 0 and 3, and then 1.

      canFinish(4, [[1, 0], [2, 1], [3, 2], [1, 3]])
      -> False
      After course 0, each of the other three is waiting for another.
    """
    raise NotImplementedError
