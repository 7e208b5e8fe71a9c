"""Edits that move, add or widen a visited mark."""

import pytest

from graders.repair.kinds import EditKind
from tests.repair.rig import edit_giving, fixes

LADDER = """
    def ladderLength(beginWord, endWord, wordList):
        seen = set()
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            {after_the_pop}
            for other in neighbors(word):
                {push}
        return 0
"""
PUSH = "queue.append((other, length + 1))"


def ladder(after_the_pop="pass", push=PUSH):
    return LADDER.format(
        after_the_pop=after_the_pop.replace("\n", "\n" + " " * 12),
        push=push.replace("\n", "\n" + " " * 16),
    )


def test_a_late_mark_moves_to_the_push_and_to_the_start_and_its_skip_goes():
    late = ladder("if word in seen:\n    continue\nseen.add(word)")
    edit, text = fixes("py", late)[0]
    assert (edit.kind, edit.lines[0]) == (EditKind.LATE_MARK, 8)
    assert text.split("\n")[3:10] == [
        "    seen.add(beginWord)",
        "    while queue:",
        "        word, length = queue.popleft()",
        "        for other in neighbors(word):",
        "            if other not in seen:",
        "                seen.add(other)",
        "                queue.append((other, length + 1))",
    ]


LATE_MARKS = {
    "bounds move with the check": (
        "py",
        """
        def shortestPathBinaryMatrix(grid):
            n, q = len(grid), deque([(0, 0, 1)])
            while q:
                r, c, d = q.popleft()
                if r == n or grid[r][c]:
                    continue
                grid[r][c] = 1
                q.append((r + 1, c, d + 1))
        """,
        "if r + 1 != n and not grid[r + 1][c]: grid[r + 1][c] = 1",
    ),
    "a dead start is still refused": (
        "py",
        """
        def openLock(deadends, target):
            dead, q = set(deadends), deque(["0000"])
            while q:
                code = q.popleft()
                if code not in dead:
                    dead.add(code)
                    q.extend(turns(code))
        """,
        """if "0000" in dead: return -1
        dead.add("0000") while q: code = q.popleft() for neighbor in turns(code):""",
    ),
    "every source is marked": (
        "py",
        """
        def updateMatrix(mat):
            dist, q = {}, deque((r, c, 0) for r, c in zeros(mat))
            while q:
                r, c, d = q.popleft()
                dist[r, c] = d
                q.extend((x, y, d + 1) for x, y in around(r, c) if (x, y) not in dist)
        """,
        "for r, c, d in q: dist[r, c] = d while q:",
    ),
    "the parent is stored for the neighbor": (
        "py",
        """
        def oneLadder(beginWord, endWord, wordList):
            parents, q = {}, deque([(beginWord, None)])
            while q:
                word, parent = q.popleft()
                parents[word] = parent
                while word == endWord:
                    word = parents[word]
                for other in neighbors(word):
                    if other not in parents:
                        q.append((other, word))
        """,
        "parents[other] = word q.append",
    ),
    "fields of a dictionary": (
        "py",
        """
        def f(start, seen):
            q = [{"word": start, "steps": 0}]
            for top in q:
                seen.add(top["word"])
                for other in around(top["word"]):
                    if other not in seen:
                        q.append({"word": other, "steps": top["steps"] + 1})
        """,
        "seen.add(other) q.append",
    ),
    "fields of a class": (
        "java",
        """
        class Cell { int row, col, steps; }
        class Solution { int f(boolean[][] seen) {
            Queue<Cell> q = new LinkedList<>();
            q.add(new Cell(0, 0, 1));
            while (!q.isEmpty()) {
                Cell at = q.poll();
                if (seen[at.row][at.col]) continue;
                seen[at.row][at.col] = true;
                for (int x : xs) q.add(new Cell(x, at.col, at.steps + 1));
            }
        } }
        """,
        "if (!seen[x][at.col]) { seen[x][at.col] = true;",
    ),
    "a test that also marks": (
        "cpp",
        """
        int f(string start) {
            unordered_set<string> seen;
            queue<pair<string, int>> q;
            q.emplace(start, 0);
            while (!q.empty()) {
                auto top = q.front();
                q.pop();
                if (!seen.insert(top.first).second) continue;
                for (auto& next : around(top.first)) q.emplace(next, top.second + 1);
            }
        }
        """,
        "if (seen.insert(next).second) { q.emplace(next",
    ),
    "a key variable goes with the mark": (
        "js",
        """
        function f() {
            const seen = new Set(), q = [[0, 0]];
            while (q.length) {
                const [r, c] = q.shift();
                const key = `${r},${c}`;
                if (seen.has(key)) continue;
                seen.add(key);
                for (const [x, y] of around(r, c)) q.push([x, y]);
            }
        }
        """,
        "seen.add(`0,0`); while (q.length) { const [r, c] = q.shift(); for",
    ),
    "a look-up with two results": (
        "go",
        """
        func f(start string) {
            dist := map[string]int{}
            q := []item{{word: start, steps: 0}}
            for len(q) > 0 {
                at := q[0]
                q = q[1:]
                if _, ok := dist[at.word]; ok {
                    continue
                }
                dist[at.word] = at.steps
                for _, w := range around(at.word) {
                    q = append(q, item{word: w, steps: at.steps + 1})
                }
            }
        }
        """,
        "if _, ok := dist[w]; !ok { dist[w] = at.steps + 1",
    ),
}


@pytest.mark.parametrize(("extension", "code", "expected"), LATE_MARKS.values(), ids=LATE_MARKS)
def test_late_marks(extension, code, expected):
    assert edit_giving(extension, code, expected).kind is EditKind.LATE_MARK


def test_a_mark_on_enqueue_is_not_moved():
    correct = ladder(push=f"if other not in seen:\n    seen.add(other)\n    {PUSH}")
    assert EditKind.LATE_MARK not in {edit.kind for edit, _ in fixes("py", correct)}


@pytest.mark.parametrize(
    ("push", "expected", "title"),
    [
        (f"if other not in seen:\n    {PUSH}", "seen.add(other) queue", "without being marked"),
        (f"seen.add(other)\n{PUSH}", "if other not in seen: seen.add", "nothing checks"),
        (PUSH, "if other not in queued: queued.add(other)", "nothing stops"),
        (
            f"if other not in seen:\n    seen.add(word)\n    {PUSH}",
            "seen.add(other) queue",
            "marks the current state",
        ),
        (
            f"if other not in seen:\n    seen.add(other)\n    {PUSH}",
            "seen.add(beginWord) while",
            "starts from a state that is not marked",
        ),
    ],
)
def test_missing_marks(push, expected, title):
    assert title in edit_giving("py", ladder(push=push), expected).title


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        ("grid[x][y] == 1", "grid[x][y] = 2;"),
        ("!seen[x][y]", "seen[x][y] = true;"),
        ("pool.contains(x)", "pool.remove(x);"),
    ],
)
def test_a_missing_mark_makes_its_check_fail(check, expected):
    code = f"""
        void f(int[][] grid, boolean[][] seen, Set<Integer> pool, Queue<int[]> q) {{
            while (!q.isEmpty()) {{
                int[] at = q.poll();
                for (int[] move : MOVES) {{
                    int x = at[0] + move[0], y = at[1] + move[1];
                    if ({check}) {{
                        q.add(new int[] {{x, y}});
                    }}
                }}
            }}
        }}
    """
    assert edit_giving("java", code, expected).kind is EditKind.MARK


COARSE_MARKS = {
    "java": (
        """
        int shortestPath(int[][] grid, int k) {
            boolean[][] seen = new boolean[9][9];
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {0, 0, k, 0});
            while (!q.isEmpty()) {
                int[] at = q.poll();
                for (int[] move : MOVES) {
                    int x = at[0] + move[0], y = at[1] + move[1];
                    if (x < 0 || seen[x][y]) continue;
                    int left = at[2] - grid[x][y];
                    seen[x][y] = true;
                    q.add(new int[] {x, y, left, at[3] + 1});
                }
            }
        }
        """,
        "if (!seen.contains(List.of(x, y, left))) { seen.add(List.of(x, y, left));",
    ),
    "go": (
        """
        func shortestPath(grid [][]int, k int) int {
            seen := map[int]bool{}
            q := [][4]int{{0, 0, k, 0}}
            for len(q) > 0 {
                at := q[0]
                q = q[1:]
                for _, move := range moves {
                    x, y := at[0]+move[0], at[1]+move[1]
                    left := at[2] - grid[x][y]
                    id := x*9 + y
                    if !seen[id] {
                        seen[id] = true
                        q = append(q, [4]int{x, y, left, at[3] + 1})
                    }
                }
            }
        }
        """,
        "grid[x][y] if !seen[[3]int{x, y, left}] { seen[[3]int{x, y, left}] = true",
    ),
}


@pytest.mark.parametrize("extension", COARSE_MARKS)
def test_the_visited_key_gains_the_rest_of_the_state_but_not_the_distance(extension):
    edit = edit_giving(extension, *COARSE_MARKS[extension])
    assert edit.kind is EditKind.COARSE_MARK
    assert "leaves out `left`" in edit.title
