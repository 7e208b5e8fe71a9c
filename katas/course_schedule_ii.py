# Course Schedule II (LC 210). Target time: 18 minutes.
# Grade it with `kata grade course_schedule_ii`. Stuck? `kata hint course_schedule_ii`.


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    """There are numCourses courses, numbered from 0. Each item [a, b] of
    prerequisites says that you must finish course b before you start course a.
    You take one course at a time.

    Return all the courses, in an order in which you can take them. If several
    orders work, return any of them. If none does, return an empty list.

    Constraints:
      - There are 1 to 2,000 courses, and any number of prerequisites, even
        none.
      - No pair is listed twice, and no course is its own prerequisite.

    Examples:
      findOrder(4, [[0, 2], [3, 2], [1, 0], [1, 3]])
      -> [2, 0, 3, 1]
      [2, 3, 0, 1] is also correct.

      findOrder(3, [[0, 2]])
      -> [1, 2, 0]
      Course 1 is in no pair, so it can go anywhere.

      findOrder(3, [[1, 2], [2, 1]])
      -> []
      Courses 1 and 2 require each other.
    """
    raise NotImplementedError
