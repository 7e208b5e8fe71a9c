"""Each bug in an expression gets an edit that fixes it, in every language that can have it."""

import pytest

from graders.catalog import find_kata
from graders.repair.edits import all_families
from tests.repair.rig import edit_giving, fixes, parses

MODULES = [
    "constants",
    "conversions",
    "names",
    "offsets",
    "operators",
    "paths",
    "positions",
    "rankings",
    "terms",
    "texts",
    "variables",
]
FAMILIES = [
    family for family in all_families() if family.propose.__module__.rpartition(".")[2] in MODULES
]

# A function with these parameters goes around each row's statements.
WRAPPERS = {
    "py": "def {name}({py}):\n    {body}\n",
    "js": "function {name}({py}) {{\n{body}\n}}\n",
    "java": "int {name}({java}) {{\n{body}\n}}\n",
    "cpp": "int {name}({cpp}) {{\n{body}\n}}\n",
    "go": "func {name}({go}) int {{\n{body}\n}}\n",
}
WORDS = {
    "py": "begin, end, words",
    "java": "String begin, String end, List<String> words",
    "cpp": "string begin, string end, vector<string>& words",
    "go": "begin, end string, words []string",
}
GRID = {"py": "g", "java": "int[][] g", "cpp": "vector<vector<int>>& g", "go": "g [][]int"}
PARAMETERS = {
    "rotting_oranges": GRID,
    "nearest_zero": GRID,
    "snakes_and_ladders": GRID,
    "sliding_puzzle": GRID,
    "all_keys": {"py": "g", "java": "String[] g", "cpp": "vector<string>& g", "go": "g []string"},
    "open_lock": {
        "py": "dead, s",
        "java": "String[] dead, String s",
        "cpp": "int dead, string s",
        "go": "dead []string, s string",
    },
    "knight_moves": {"py": "x, y", "java": "int x, int y", "cpp": "int x, int y", "go": "x, y int"},
}

# For each kata: the language, the statements with a bug, and code that the fix must contain.
BUGS = {
    "word_ladder": [
        ("py", "steps = 0\nsteps += 1", "steps = 1"),
        ("py", "for i in range(len(begin) - 1): pass", "range(len(begin)):"),
        ("py", "for c in range(ord('a'), ord('z')): pass", "ord('z') + 1"),
        ("py", "i = 0\na = begin[i:]\nb = end[i:]", "begin[i + 1:] b = end[i + 1:]"),
        ("java", "int i = 0; String w = begin.substring(i);", "substring(i + 1)"),
        ("go", "for _, w := range words { return len(w) }\nreturn -1", "} return 0"),
        ("cpp", "int n = 1; while (n) { return n; } return n;", "} return 0;"),
        ("py", "for w in words: return 1\nreturn len(end) if end else 0", "return 1 return 0"),
        ("py", "best = float('inf')\nreturn best", "if best >= float('inf'): return 0"),
        ("js", "const abc = 'abcdefghijklmnopqrstuvwxy';", "xyz'"),
        ("java", "for (char c = 'a'; c <= 'y'; c++) {}", "c <= 'z'"),
        ("py", "a = begin[:1] + '*'\nb = end[:1] + '_'", "end[:1] + '*'"),
        ("py", "for i in range(3): w = begin.replace(begin[i], 'a')", "[:i] + 'a' + begin[i + 1:]"),
        (
            "java",
            "int i = 0; var w = begin.replace(begin.charAt(i), 'a');",
            "substring(0, i) + 'a'",
        ),
        ("py", "i = 0\nw = begin[:i] + 'a' + begin[i + 1]", "begin[i + 1:]"),
        ("cpp", "for (auto w : words) { seen.insert(begin); }", "seen.insert(w)"),
        ("py", "parent = {}\nfor w in words: parent[begin] = w", "parent[w] = begin"),
        ("py", "a, b = [begin], [end]\nx, y = {begin}, {end}\na, b = b, a", "b, a x, y = y, x"),
        ("py", "queue = [(1, begin)]", "(begin, 1)"),
        ("js", "let d = 0; queue.push([begin, d++]);", "[begin, d + 1]"),
        ("java", "char[] a = begin.toCharArray(); var w = a.toString();", "new String(a)"),
        ("java", "int j = 0; var w = begin + ('a' + j);", "(char) ('a' + j)"),
        ("js", "const w = begin.split('').join();", '.join("")'),
        ("py", "a = list(begin)\nif a in words: pass", '"".join(a) in'),
        ("py", "a = list(begin)\na[0] = 'x'", 'a = "".join(a)'),
        ("py", "seen = set()\nseen.append(begin)", "seen.add(begin)"),
        ("py", "visited = set()\nvisted.add(begin)", "visited.add"),
        ("js", "const visited = new Set(); visted.add(begin);", "visited.add"),
        ("py", "queue = deque()\nqueue.popLeft()", "popleft()"),
        ("py", "for i in xrange(3): pass", "in range(3)"),
        ("py", "count = 0\ndef bump():\n    count += 1", "nonlocal count"),
        ("py", "for w in words:\n    for w in end: print(w)", "for j in end: print(j)"),
    ],
    "count_ladders": [
        ("py", "ways = {begin: 1}\nfor w in words: ways[w] += 1", "ways[w] += ways[begin]"),
        (
            "go",
            "n := map[string]int{}\nfor _, w := range words { n[w] = n[end] }",
            "n[w] += n[end]",
        ),
    ],
    "one_ladder": [
        ("py", "path = [end]\nreturn path", "return path[::-1]"),
        ("js", "const path = [end]; return path;", "[...path].reverse()"),
        ("java", "List<String> path = f(); return path;", "Collections.reverse(path); return"),
        ("cpp", "vector<string> p; all.push_back(p);", "ladder.end()); all.push_back(ladder)"),
        ("py", "p = []\nwhile end != begin:\n    p.append(end)", "p.append(end) p.append(begin)"),
    ],
    "all_ladders": [
        ("js", "function to(w) { if (w === begin) return []; }\nto(end);", "return [[w]]"),
    ],
    "rotting_oranges": [
        ("py", "m, n = len(g), len(g[0])\nfor c in range(m): g[0][c] = 2", "c in range(n)"),
        ("java", "int c = 0; if (c < g.length) g[0][c] = 2;", "c < g[0].length"),
        ("go", "m, n := len(g), len(g[0])\nf(m, 2*m + 1, n)", "2*n + 1"),
        ("py", "r, c = 0, 0\nnr, nc = r + 1, c + 1\nif g[r][c]: f(r, c)", "if g[nr][nc]"),
        ("py", "m, n, r, c = 1, 2, 3, 4\nif r == m and c == n: pass", "m - 1 and c == n - 1"),
        ("cpp", "pair<int, int> p; f(p.first, p.second); g(p.first);", "g(p.second)"),
        ("js", "let r = 0, c = 0; g[c][r] = 2;", "g[r][c]"),
        ("js", "const d = [1, 1, 1, 0, 0, -1, -1, -1]; while (k < 4) {}", "k < 8"),
        ("py", "g[0][0] == 2", "g[0][0] = 2"),
        ("py", "if g[0][0] == '1': pass", "== 1"),
        ("cpp", "int t = -1; t++; return t;", "max(t, 0)"),
        ("js", "const key = (r, c) => `${r}${c}`;", "${r},${c}"),
        ("java", 'int r = 0, c = 0; seen.add("" + r + c);', 'r + "," + c'),
        ("py", "if a and b or c: pass", "a and (b or c)"),
    ],
    "nearest_zero": [("py", "far = max(len(g), 3)", 'far = float("inf")')],
    "sliding_puzzle": [
        ("py", "goal = (0, 1, 2, 3, 4, 5)", "(1, 2, 3, 4, 5, 0)"),
        ("js", "const start = g.join('');", "g.flat().join('')"),
        ("cpp", "string s; s += g[0][0];", "char(g[0][0] + '0')"),
    ],
    "snakes_and_ladders": [
        ("cpp", "int to = g[0][0]; if (to > square) {}", "to != -1"),
        ("py", "n = len(g)\nrow = 7 / n", "7 // n"),
        ("js", "const row = 7 / g.length;", "Math.floor(7 / g.length)"),
        ("go", "n, s := len(g), 7\nr, c := s/n, s%n", "(s - 1)/n, (s - 1)%n"),
        ("java", "int n = g.length, r = 7 / n; return g[r][0];", "g[n - 1 - r][0]"),
        ("py", "n, r = len(g), 0\nif r % 2: f(n)", "(n - 1 - r) % 2"),
    ],
    "open_lock": [
        ("cpp", "int d = (s[0] - '0' - 1) % 10;", "(s[0] - '0' - 1 + 10) % 10"),
        ("py", "d = int(s[0]) + 1 % 10", "(int(s[0]) + 1) % 10"),
        ("py", "d = abs(int(s[0]) - 1)", "d = (int(s[0]) - 1) % 10"),
        ("java", "char c = s.charAt(0); c = (char) (c - 1);", "(c - '0' - 1 + 10) % 10 + '0'"),
        ("js", "const d = (s[0] + 1) % 10;", "Number(s[0]) + 1"),
        ("js", "const d = Number(s[0] + 1) % 10;", "(Number(s[0]) + 1) % 10"),
        ("java", "int d = s.charAt(0);", "s.charAt(0) - '0'"),
        ("py", "d = 3\nt = s[:1] + d", "s[:1] + str(d)"),
    ],
    "all_keys": [
        ("py", "k = 2\nfull = 1 << k - 1", "(1 << k) - 1"),
        ("go", "k := 2\nfull := 1 << (k - 1)", "(1 << k) - 1"),
        ("java", "int k = 2, full = 1 << k;", "(1 << k) - 1"),
        ("js", "if (mask & bit === 0) {}", "(mask & bit) === 0"),
        ("cpp", "if ((mask & (1 << k)) == 1) {}", "(mask & (1 << k)) != 0"),
        ("java", "int m = 0; for (;;) m += 1 << k;", "m |= 1 << k"),
        ("py", "c = g[0][0]\nif c not in keys: pass", "c.lower() not in"),
        ("cpp", "char c = g[0][0]; int bit = c - 'a';", "c - 'A'"),
    ],
    "knight_moves": [
        ("go", "for { if a >= 0 && b >= 0 {} }", "a >= -2 && b >= -2"),
        ("cpp", "while (1) if (a > x || b > y) continue;", "a > x + 2 || b > y + 2"),
        ("py", "x = abs(x)\nreturn f(x, y)", "y = abs(y)"),
        ("java", "int shift = 300; return a == x && b == y;", "x + shift && b == y + shift"),
    ],
}
ROWS = [(kata, *row) for kata, rows in BUGS.items() for row in rows]


def program(kata, extension, body):
    indented = body.replace("\n", "\n    ")
    parameters = PARAMETERS.get(kata, WORDS)
    return WRAPPERS[extension].format(
        name=find_kata(kata).signature.name, body=indented, **parameters
    )


@pytest.mark.parametrize(("kata", "extension", "body", "expected"), ROWS)
def test_a_bug_gets_its_fix(kata, extension, body, expected):
    text = program(kata, extension, body)
    assert edit_giving(extension, text, expected, *FAMILIES, kata=find_kata(kata))
    for edit, fixed in fixes(extension, text, *FAMILIES, kata=find_kata(kata)):
        assert parses(extension, fixed), edit.title


@pytest.mark.parametrize(
    ("snippet", "expected"),
    [
        ("class A:\n  def f(self): pass\n  def g(self): f()", "self.f()"),
        ("class A:\n  def f(word): pass", "f(self, word)"),
        ("class A:\n  def f(self): self.seen = 1\n  def g(self): return seen", "return self.seen"),
    ],
)
def test_a_missing_self_is_added(snippet, expected):
    assert edit_giving("py", snippet, expected, *FAMILIES).kind.name == "SELF"


@pytest.mark.parametrize(
    "ranking", ["max(a, key=lambda w: (count[w], w))", "min(a, key=lambda w: -count[w])"]
)
def test_suggestions_are_ranked_by_frequency_and_then_by_spelling(ranking):
    expected, kata = "min(a, key=lambda w: (-count[w], w))", find_kata("did_you_mean")
    assert edit_giving("py", f"def f(a): return {ranking}", expected, *FAMILIES, kata=kata)


@pytest.mark.parametrize(
    ("extension", "body", "nonsense"),
    [
        ("py", "r, c = 0, 1\nif r < 0 or c < 0: f(r, c)", "r < 0 or r < 0"),
        ("py", "r, c = 0, 1\nf(g[r][c], r, c)", "g[r][r]"),
        ("py", "odd = len(g) % 2", "% 1"),
        ("py", "if g[0][0] == 0: return -1", "== -1"),
        ("java", 'int r = 0; String s = ""; f(r, s); g(r);', "g(s)"),
    ],
)
def test_no_edit_makes_nonsense_or_a_compile_error(extension, body, nonsense):
    assert not edit_giving(
        extension, program("rotting_oranges", extension, body), nonsense, *FAMILIES
    )


def test_a_title_names_the_bug_in_the_learners_terms():
    text = program(
        "rotting_oranges", "py", "m, n = len(g), len(g[0])\nfor c in range(m): g[0][c] = 2"
    )
    edit = edit_giving("py", text, "range(n)", *FAMILIES)
    assert edit.title == "`c` is a column, but its limit `m` is the number of rows"
