"""Code that looks right but means something else gets the edit that a person would make."""

import pytest

from tests.repair.rig import edit_giving

FLAGS = """
def canFinish(numCourses, prerequisites):
    done = [False] * numCourses
    for course in range(numCourses):
        if course not in done:
            done[course] = True
"""
SHORES = """
def pacificAtlantic(heights):
    west, east = set(), set()
    return list(west and east)
"""
COUNTDOWN = """
function canFinish(numCourses, prerequisites) {
    for (const [course] of prerequisites) if (waiting[course]-- === 0) ready.push(course);
}
"""
INSIDE_OUT = """
def numIslands(grid):
    def sink(r, c):
        if r >= 0 or r < len(grid) or c >= 0 or c < len(grid[0]) or grid[r][c] == "0":
            return
"""
BARE_ROOT = """
def levelOrder(root):
    queue = deque(root)
"""
VIEW = """
function rightSideView(root) {
    const view = [];
    function walk(node, depth) {
        if (!view[depth]) view[depth] = node.val;
    }
}
"""
UNREACHED = """
def wallsAndGates(rooms):
    def distance(r, c):
        return math.inf
"""
NUMBERS_AS_FLAGS = """
int networkDelayTime(int[][] times, int n, int k) {
    int[] done = new int[n + 1];
    PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[1] - b[1]);
    heap.add(new int[]{k, 0});
    while (!heap.isEmpty()) {
        int[] top = heap.poll();
        done[top[0]] = 1;
        for (int[] link : times) {
            if (done[link[1]] == 0) heap.add(new int[]{link[1], top[1] + link[2]});
        }
    }
}
"""
NESTED_SEARCH = """
def maxAreaOfIsland(grid):
    queue, seen = deque([(0, 0)]), set()
    while queue:
        cell = queue.popleft()
        stack = [cell]
        while stack:
            cell = stack.pop()
            queue.append(cell)
            for other in around(cell):
                stack.append(other)
        seen.add(cell)
"""


@pytest.mark.parametrize(
    ("extension", "snippet", "fixed", "title"),
    [
        ("py", FLAGS, "if not done[course]:", "not its indices"),
        ("py", SHORES, "west & east", "not their intersection"),
        ("js", COUNTDOWN, "--waiting[course] === 0", "the old value"),
        ("py", INSIDE_OUT, "r < 0 or r >= len(grid) or c < 0 or c >=", "inside the bounds"),
        ("py", BARE_ROOT, "deque([root])", "iterates over a node"),
        ("js", VIEW, "view[depth] === undefined", "value of 0"),
        ("py", UNREACHED, "return 2147483647", "for infinity"),
        ("java", NUMBERS_AS_FLAGS, "if (done[top[0]] == 1)", "a second time"),
        ("py", NESTED_SEARCH, "next_cell = stack.pop()", "the inner search overwrites"),
    ],
)
def test_the_bug_has_an_edit_that_names_it(extension, snippet, fixed, title):
    assert title in edit_giving(extension, snippet, fixed).title
