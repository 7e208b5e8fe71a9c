"""The edits to conditions and statements: each bug gets its fix, in each language."""

import re
from textwrap import dedent

import pytest

from graders.catalog import find_kata
from graders.diffs import spliced
from graders.repair.edits import propose_edits
from graders.repair.edits.conditions import comparisons, connectives
from graders.repair.edits.placement import moves
from graders.repair.kinds import EditKind as Kind
from tests.repair.rig import edit_giving, editor_for, fixes

ORANGES = {
    "py": """
        def orangesRotting(grid):
            rows, cols = len(grid), len(grid[0])
            queue, fresh, minutes = deque(), 0, 0
            for r in range(rows):
                for c in range(cols):
                    if grid[r][c] == 2:
                        queue.append((r, c))
                    fresh += grid[r][c] == 1
            while queue and fresh > 0:
                for _ in range(len(queue)):
                    r, c = queue.popleft()
                    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                        if 0 <= a < rows and 0 <= b < cols and grid[a][b] == 1:
                            grid[a][b] = 2
                            fresh -= 1
                            queue.append((a, b))
                minutes += 1
            if fresh > 0:
                return -1
            return minutes
        """,
    "java": """
        int orangesRotting(int[][] grid) {
            int rows = grid.length, cols = grid[0].length, minutes = 0;
            Queue<int[]> queue = rotten(grid);
            while (!queue.isEmpty()) {
                for (int size = queue.size(); size > 0; size--) {
                    int[] at = queue.poll();
                    for (int[] move : MOVES) {
                        int a = at[0] + move[0], b = at[1] + move[1];
                        if (a < 0 || a >= rows || b < 0 || b >= cols || grid[a][b] != 1) continue;
                        grid[a][b] = 2;
                        queue.add(new int[] {a, b});
                    }
                }
                if (!queue.isEmpty()) {
                    minutes++;
                }
            }
            for (var row : grid) {
                for (var cell : row) {
                    if (cell == 1) {
                        return -1;
                    }
                }
            }
            return minutes;
        }
        """,
}
GRID = {
    "cpp": """
        int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
            int n = grid.size();
            if (grid[0][0] == 1) {
                return -1;
            }
            queue<array<int, 3>> q;
            q.push({0, 0, 1});
            while (!q.empty()) {
                auto [r, c, d] = q.front();
                q.pop();
                if (r == n - 1 && c == n - 1) {
                    return d;
                }
                for (auto [dr, dc] : MOVES) {
                    int x = r + dr, y = c + dc;
                    if (x < 0 || x >= n || y < 0 || y >= n || grid[x][y] == 1) continue;
                    grid[x][y] = 1;
                    q.push({x, y, d + 1});
                }
            }
            return -1;
        }
        """,
    "ts": """
        function shortestPath(grid: number[][], k: number): number {
          const m = grid.length, n = grid[0].length;
          if (m === 1 && n === 1) {
            return 0;
          }
          const queue = [[0, 0, k, 0]], seen = new Set<string>();
          while (queue.length) {
            let [r, c, left, d] = queue.shift()!;
            for (const [x, y] of around(r, c)) {
              if (x < 0 || x >= m || y < 0 || y >= n) {
                continue;
              }
              const nextLeft = left - grid[x][y];
              if (x === m - 1 && y === n - 1) return d + 1;
              if (isNew(seen, x, y, nextLeft) && nextLeft >= 0) queue.push([x, y, nextLeft, d + 1]);
            }
          }
          return -1;
        }
        """,
}
LADDER = {
    "go": """
        package main
        func ladderLength(beginWord string, endWord string, wordList []string) int {
            words := map[string]struct{}{}
            for _, word := range wordList {
                words[word] = struct{}{}
            }
            if _, ok := words[endWord]; !ok {
                return 0
            }
            level, steps := []string{beginWord}, 1
            for len(level) > 0 {
                steps += 1
                next := []string{}
                for _, word := range level {
                    letters := []byte(word)
                    for i := range letters {
                        original := letters[i]
                        for c := byte('a'); c <= 'z'; c++ {
                            letters[i] = c
                            near := string(letters)
                            if near == endWord {
                                return steps
                            }
                            if _, ok := words[near]; !ok {
                                continue
                            }
                            delete(words, near)
                            next = append(next, near)
                        }
                        letters[i] = original
                    }
                }
                level = next
            }
            return 0
        }
        """,
    "py": """
        def cheapestLadder(beginWord, endWord, wordList, cost):
            words = set(wordList)
            heap, best = [(0, beginWord)], {beginWord: 0}
            while heap:
                paid, word = heappop(heap)
                if word == endWord:
                    return paid
                for near, price in neighbors(word, cost):
                    total = paid + price
                    if (near not in best or total < best[near]) and near in words:
                        best[near] = total
                        heappush(heap, (total, near))
            return -1
        """,
}
LOCK = """
    function openLock(deadends, target) {
      if (target === "0000") {
        return 0;
      }
      const seen = new Set(deadends);
      if (seen.has("0000")) {
        return -1;
      }
      seen.add("0000");
      const queue = [["0000", 0]];
      while (queue.length) {
        const [code, turns] = queue.shift();
        for (const next of turned(code)) {
          if (seen.has(next)) continue;
          if (next === target) return turns + 1;
          seen.add(next);
          queue.push([next, turns + 1]);
        }
      }
      return -1;
    }
    """
PATHS = """
    void walk(String word, List<String> path, Map<String, List<String>> parents) {
        path.add(word);
        if (word.equals(first)) {
            found.add(new ArrayList<>(path));
            path.remove(path.size() - 1);
            return;
        }
        for (String parent : parents.get(word)) walk(parent, path, parents);
        path.remove(path.size() - 1);
    }
    """
GRAPH = """
    def buildGraph(words):
        graph = {word: set() for word in words}
        for one in words:
            for other in earlier_neighbors(one):
                graph[one].add(other)
                graph[other].add(one)
        return graph
    """

FRESH_SCAN = "for (var row : grid) { for (var cell : row) { if (cell == 1) { return -1; } } }"
EARLY_GOAL = """total = paid + price
                    if near == endWord: return total"""

# A correct solution, a bug as pairs of (right text, wrong text), and the kind of its fix.
BUGS = [
    ("py", ORANGES["py"], [(" and fresh > 0:", ":")], Kind.LOOP_END),
    ("py", ORANGES["py"], [("0 <= a < rows and 0 <= b", "a < rows and b")], Kind.BOUND),
    ("py", ORANGES["py"], [("b < cols", "b <= cols")], Kind.BOUND),
    ("py", ORANGES["py"], [("] == 1:", "] != 2:")], Kind.CONDITION),
    ("py", ORANGES["py"], [("if fresh > 0: return -1", "")], Kind.MISSING_CHECK),
    ("py", ORANGES["py"], [("fresh -= 1", "")], Kind.MISSING),
    ("py", ORANGES["py"], [("return minutes", "")], Kind.MISSING_RETURN),
    (
        "java",
        ORANGES["java"],
        [("if (!queue.isEmpty()) { minutes++; }", "minutes++;")],
        Kind.LOOP_END,
    ),
    ("java", ORANGES["java"], [(FRESH_SCAN, "")], Kind.MISSING_CHECK),
    ("java", ORANGES["java"], [(" || b >= cols", "")], Kind.BOUND),
    ("java", ORANGES["java"], [("continue", "break")], Kind.FLOW),
    ("cpp", GRID["cpp"], [("if (grid[0][0] == 1) { return -1; }", "")], Kind.BLOCKED_START),
    ("cpp", GRID["cpp"], [("if (r == n - 1 && c == n - 1) { return d; }", "")], Kind.SPECIAL_CASE),
    ("cpp", GRID["cpp"], [(" || grid[x][y] == 1", "")], Kind.MISSING_CHECK),
    (
        "cpp",
        GRID["cpp"],
        [(" || grid[x][y] == 1", ""), ("(x < 0", "(grid[x][y] == 1 || x < 0")],
        Kind.BOUND,
    ),
    ("cpp", GRID["cpp"], [("q.pop();", "")], Kind.MISSING),
    ("cpp", GRID["cpp"], [("1 && c", "1 || c")], Kind.CONDITION),
    ("ts", GRID["ts"], [("if (m === 1 && n === 1) { return 0; }", "")], Kind.SPECIAL_CASE),
    ("ts", GRID["ts"], [("if (x < 0 || x >= m || y < 0 || y >= n) { continue; }", "")], Kind.BOUND),
    ("ts", GRID["ts"], [("nextLeft >= 0", "nextLeft > 0")], Kind.COMPARISON),
    ("ts", GRID["ts"], [("const nextLeft = left -", "left -="), ("nextLeft", "left")], Kind.LEAK),
    ("go", LADDER["go"], [("if _, ok := words[endWord]; !ok { return 0 }", "")], Kind.SPECIAL_CASE),
    (
        "go",
        LADDER["go"],
        [("original := letters[i]", ""), ("letters[i] = original", "")],
        Kind.UNRESTORED,
    ),
    ("go", LADDER["go"], [("c <= 'z'", "c < 'z'")], Kind.COMPARISON),
    ("go", LADDER["go"], [("level = next", "")], Kind.MISSING),
    ("go", LADDER["go"], [("steps += 1", "")], Kind.MISSING),
    (
        "py",
        LADDER["py"],
        [("(near not in best or total < best[near])", "near not in best")],
        Kind.EXTRA_CHECK,
    ),
    (
        "py",
        LADDER["py"],
        [("total = paid + price", EARLY_GOAL), ("if word == endWord: return paid", "")],
        Kind.MOVED,
    ),
    ("js", LOCK, [('if (target === "0000") { return 0; }', "")], Kind.SPECIAL_CASE),
    ("js", LOCK, [('if (seen.has("0000")) { return -1; }', "")], Kind.BLOCKED_START),
    ("js", LOCK, [("continue", "return -1")], Kind.FLOW),
    ("js", LOCK, [("seen.has(next)", "!seen.has(next)")], Kind.CONDITION),
    ("java", PATHS, [("path.remove(path.size() - 1); return;", "return;")], Kind.MISSING),
    ("py", GRAPH, [("graph[other].add(one)", "")], Kind.DIRECTION),
]


def planted(solution, bug):
    """Return the solution with a bug. A space in the right text matches any white space."""
    for right, wrong in bug:
        pattern = r"\s+".join(map(re.escape, right.split(" ")))
        assert re.search(pattern, solution)
        solution = re.sub(pattern, wrong, solution)
    return re.sub(r"\n +(?=\n)", "", solution)


@pytest.mark.parametrize(("extension", "solution", "bug", "kind"), BUGS, ids=range(len(BUGS)))
def test_one_edit_restores_the_solution(extension, solution, bug, kind):
    edit = edit_giving(extension, planted(solution, bug), solution)
    assert edit
    assert edit.kind is kind


@pytest.mark.parametrize(
    ("bug", "line", "title"),
    [
        (
            (" and fresh > 0:", ":"),
            9,
            "`minutes` also counts the last level, which reaches no new cell",
        ),
        (("0 <= b", "b"), 13, "`b` is not checked against 0"),
        (("b < cols", "b <= cols"), 13, "`0 <= b <= cols` should be false when `b` equals `cols`"),
    ],
)
def test_an_edit_names_the_bug_at_its_line(bug, line, title):
    edit = edit_giving("py", planted(ORANGES["py"], [bug]), ORANGES["py"])
    assert (edit.lines[0], edit.title) == (line, title)


def test_no_edit_reverses_or_drops_a_bounds_test():
    texts = [text for _, text in fixes("cpp", GRID["cpp"], comparisons, connectives)]
    assert texts
    assert all(re.search(r"x >=? n", text) for text in texts)


def test_a_conditional_change_gets_a_variable_of_its_own():
    snippet = """
        function shortestPathAllKeys(grid) {
          const queue = [start(grid)];
          while (queue.length) {
            let { r, c, keys } = queue.shift();
            for (const [x, y] of around(r, c)) {
              if (isKey(grid[x][y])) keys |= bit(grid[x][y]);
              queue.push({ r: x, c: y, keys });
            }
          }
        }
        """
    fixed = """
        let nextKeys = keys;
        if (isKey(grid[x][y])) nextKeys |= bit(grid[x][y]);
        queue.push({ r: x, c: y, keys: nextKeys });
        """
    assert edit_giving("js", snippet, fixed).kind is Kind.LEAK


def test_a_tie_goes_to_the_earlier_word():
    snippet = """
        String pick(List<String> words, Map<String, Integer> counts) {
            String best = null;
            int top = -1;
            for (String word : words) {
                int count = counts.get(word);
                if (count > top) { best = word; top = count; }
            }
            return best;
        }
        """
    fixed = "if (count > top || (count == top && word.compareTo(best) < 0))"
    assert edit_giving("java", snippet, fixed, kata=find_kata("did_you_mean"))


@pytest.mark.parametrize(
    ("extension", "snippet", "fixed"),
    [
        ("py", "def f(a, b):\n    a = b\n    b = a\n", "a, b = b, a"),
        ("cpp", "void f(int a, int b) { a = b; b = a; }", "auto saved = a; a = b; b = saved;"),
    ],
)
def test_a_swap_keeps_both_values(extension, snippet, fixed):
    assert edit_giving(extension, snippet, fixed).kind is Kind.SWAP


@pytest.mark.parametrize(
    ("extension", "solution", "bug", "kind", "title"),
    [
        (
            "py",
            ORANGES["py"],
            ("minutes += 1", "    minutes += 1"),
            Kind.INDENT,
            "as it is indented, `minutes += 1` runs on every iteration of"
            " `for _ in range(len(queue))`",
        ),
        (
            "go",
            LADDER["go"],
            ("} level = next", "    level = next\n                }"),
            Kind.MOVED,
            "`level = next` runs on every iteration of `for _, word := range level`",
        ),
    ],
    ids=["py", "go"],
)
def test_a_statement_leaves_its_block(extension, solution, bug, kind, title):
    edits = {text: edit for edit, text in fixes(extension, planted(solution, [bug]), moves)[::-1]}
    edit = edits[dedent(solution).lstrip("\n")]
    assert (edit.kind, edit.title) == (kind, title)


def test_no_edit_leaves_a_variable_of_go_unused():
    editor = editor_for("go", LADDER["go"])
    texts = [spliced(editor.code.text, edit.splices) for edit in propose_edits(editor)]
    assert any("delete(words" not in text for text in texts)
    assert all(text.count("original") != 1 for text in texts)
