from graphlib import CycleError, TopologicalSorter


def canFinish(numCourses, prerequisites):
    sorter, added = TopologicalSorter(), set()
    for course, needed in prerequisites:
        key = str(course) + str(needed)
        if key not in added:
            added.add(key)
            sorter.add(course, needed)
    try:
        sorter.prepare()
    except CycleError:
        return False
    return True
