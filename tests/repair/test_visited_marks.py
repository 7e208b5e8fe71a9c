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
    "a tie no longer passes the check": (
        "py",
        """
        def f(best, q):
            while q:
                at, steps = q.popleft()
                if best[at] < steps:
                    continue
                best[at] = steps
                for other in around(at):
                    q.append((other, steps + 1))
        """,
        "if best[other] > steps + 1: best[other] = steps + 1",
    ),
    "a helper that enqueues is passed the level": (
        "java",
        """
        void f(int[] dist, Queue<Integer> q) {
            for (int level = 0; !q.isEmpty(); level++) {
                for (int left = q.size(); left > 0; left--) {
                    int at = q.poll();
                    if (dist[at] == -1) dist[at] = level;
                    expand(at, dist, q);
                }
            }
        }
        void expand(int at, int[] dist, Queue<Integer> q) {
            for (int other : around(at)) {
                if (dist[other] == -1) {
                    q.add(other);
                }
            }
        }
        """,
        """expand(at, dist, q, level); } } }
        void expand(int at, int[] dist, Queue<Integer> q, int level) {
        for (int other : around(at)) { if (dist[other] == -1) { dist[other] = level + 1; q.add""",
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
    "a start in the header of the loop": (
        "go",
        """
        func f(start string, seen map[string]bool) {
            for q := []string{start}; len(q) > 0; q = q[1:] {
                word := q[0]
                seen[word] = true
                for _, w := range around(word) {
                    if !seen[w] {
                        q = append(q, w)
                    }
                }
            }
        }
        """,
        "seen[start] = true for q :=",
    ),
    "a mark in the else of its check": (
        "cpp",
        """
        int f(bitset<400>& been) {
            deque<pair<int, int>> q{{1, 0}};
            while (!q.empty()) {
                auto [at, rolls] = std::move(q.front());
                q.pop_front();
                if (been.test(at)) continue; else been.set(at);
                for (int to : around(at)) q.emplace_back(to, rolls + 1);
            }
        }
        """,
        "pop_front(); for (int to : around(at)) { if (!been.test(to)) { been.set(to);",
    ),
    "a helper that checks and marks": (
        "js",
        """
        function f(seen) {
            function isNew(at) {
                if (seen.has(at.id)) return false;
                seen.add(at.id);
                return true;
            }
            const q = [{ id: 0, steps: 0 }];
            for (const at of q) {
                if (!isNew(at)) continue;
                for (const to of around(at.id)) q.push({ id: to, steps: at.steps + 1 });
            }
        }
        """,
        "if (isNew(neighbor)) { q.push(neighbor);",
    ),
    "work for a first visit goes with the mark": (
        "py",
        """
        def f(grid, q, fresh):
            while q:
                r, c = q.popleft()
                if grid[r][c] == 1:
                    fresh -= 1
                grid[r][c] = 2
                for x, y in around(r, c):
                    if grid[x][y] == 1:
                        q.append((x, y))
        """,
        "if grid[x][y] == 1: fresh -= 1 grid[x][y] = 2",
    ),
    "the first cell of each island is marked": (
        "py",
        """
        def f(grid):
            for i, j in cells(grid):
                if grid[i][j] == "1":
                    q = deque([(i, j)])
                    while q:
                        r, c = q.popleft()
                        grid[r][c] = "0"
                        for x, y in around(r, c):
                            if grid[x][y] == "1":
                                q.append((x, y))
        """,
        'grid[i][j] = "0" while q:',
    ),
    "a caller marks the starts in its own table": (
        "cpp",
        """
        void fill(queue<int>& q, vector<bool>& seen) {
            while (!q.empty()) {
                int at = q.front();
                q.pop();
                seen[at] = true;
                for (int to : around(at)) if (!seen[to]) q.push(to);
            }
        }
        void f(int n) {
            vector<bool> west(n);
            queue<int> coast;
            for (int i = 0; i < n; i += 9) {
                coast.push(i);
            }
            fill(coast, west);
        }
        """,
        "coast.push(i); west[i] = true;",
    ),
    "starts get the check that they had after the pop": (
        "py",
        """
        def f(board):
            q = deque()
            for i, j in border(board):
                q.append((i, j))
            while q:
                r, c = q.popleft()
                if board[r][c] != "O":
                    continue
                board[r][c] = "S"
                for x, y in around(r, c):
                    q.append((x, y))
        """,
        'if board[i][j] == "O": board[i][j] = "S" q.append((i, j))',
    ),
    "a neighbor is one level further": (
        "py",
        """
        def f(rooms, q):
            level = 0
            while q:
                for _ in range(len(q)):
                    r, c = q.popleft()
                    rooms[r][c] = level
                    for x, y in around(r, c):
                        if rooms[x][y] == EMPTY:
                            q.append((x, y))
                level += 1
        """,
        "rooms[x][y] = level + 1",
    ),
    "four pushes become one loop": (
        "java",
        """
        void f(int[][] grid, Queue<int[]> q) {
            while (!q.isEmpty()) {
                int[] at = q.poll();
                int r = at[0], c = at[1];
                if (r < 0 || r >= grid.length || grid[r][c] == 0) continue;
                grid[r][c] = 0;
                q.add(new int[] {r + 1, c});
                q.add(new int[] {r - 1, c});
                q.add(new int[] {r, c + 1});
                q.add(new int[] {r, c - 1});
            }
        }
        """,
        """{r, c + 1}, {r, c - 1}}) { int nr = cell[0], nc = cell[1];
        if (nr >= 0 && nr < grid.length && grid[nr][nc] != 0) { grid[nr][nc] = 0;""",
    ),
    "a bit in a mask": (
        "py",
        """
        def f(q, used):
            while q:
                i = q.popleft()
                used |= 1 << i
                for j in around(i):
                    if not used >> j & 1:
                        q.append(j)
        """,
        "used |= 1 << j q.append(j)",
    ),
    "one call that pushes two states": (
        "js",
        """
        function f(seen, q) {
            while (q.length) {
                const at = q.shift();
                if (seen.has(at)) continue;
                seen.add(at);
                q.push(at + 1, at * 2);
            }
        }
        """,
        "q.push(at + 1); } if (!seen.has(at * 2)) { seen.add(at * 2); q.push(at * 2);",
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
