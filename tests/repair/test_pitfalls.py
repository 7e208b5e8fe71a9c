"""The edits for containers, references and each language's own pitfalls."""

# ruff: noqa: E501 - the table is easier to read with one case on each line

import pytest

from graders.repair.edits import (
    conditions,
    conversions,
    copies,
    identity,
    iteration,
    leaks,
    libraries,
    lookups,
    marks,
    moves,
    omissions,
    overflow,
    paths,
    sharing,
    terms,
    texts,
    zeros,
)
from tests.repair.rig import edit_giving, fixes

JAVA_SET = "Set<int[]> s = new HashSet<>();"

# The family, the language, the buggy code, and some text that the fixed code has.
CASES = [
    (copies.aliases, "py", "def f():\n a = [1]\n b = a\n b[0] = 2", "b = a[:]"),
    (copies.aliases, "java", "void f(int[] a) { int[] b = a; b[0] = 2; }", "b = a.clone()"),
    (copies.aliases, "go", "func f(a []int) { b := a[:]; b[0] = 2 }", "b := slices.Clone(a)"),
    (copies.aliases, "js", "function f() { const a = [[1]], b = [...a]; b[0][0] = 2 }", "a.map((row) => [...row])"),
    (copies.stored_references, "py", "def f():\n p = []\n p.append(1)\n yield p", "yield p[:]"),
    (copies.stored_references, "js", "function f(q) { const p = []; p.push(1); q.push({p}) }", "{p: [...p]}"),
    (copies.changed_arguments, "py", "def g(p):\n p.append(1)\ndef f():\n p = []\n g(p)", "g(p[:])"),
    (copies.changed_while_iterated, "java", "void f(Set<String> s) { for (String w : s) s.remove(w); }", ": new ArrayList<>(s))"),
    (copies.changes_to_a_shared_path, "py", "def f(q, p):\n for w in q:\n  p.append(w)\n  q.append((w, p))", "(w, p + [w])"),
    (copies.changes_to_a_shared_path, "cpp", "void f(vector<int> p) { for (int w : a) {\n p.push_back(w);\n q.push(p);\n} }", "auto newP = p; newP.push_back(w); q.push(newP);"),
    (copies.changes_to_a_shared_path, "js", "function f(p) { return p.reverse() }", "[...p].reverse()"),
    (copies.shared_slices, "go", "func f(p []int) { g(append(p, 1)) }", "append(slices.Clone(p), 1)"),
    (copies.references, "cpp", "void f(set<int> seen) { seen.insert(1); }", "set<int>& seen"),
    (copies.references, "cpp", "void f(queue<int>& q) { int &x = q.front(); q.pop(); }", "int x = q.front()"),
    (copies.references, "cpp", "void f(queue<P>& q) { auto& [r, c] = q.front(); q.pop(); }", "auto [r, c]"),
    (copies.missing_pointers, "go", "func g(a []int) { a = append(a, 1); g(a) }\nfunc f(b []int) { g(b) }", "g(a *[]int) { *a = append(*a, 1); g(a) } func f(b []int) { g(&b) }"),
    (sharing.repeated_rows, "py", "def f(n):\n return [[[0] * n] * n] * n", "[[[0] * n for _ in range(n)] for _ in range(n)]"),
    (sharing.repeated_rows, "ts", "function f(n) { return Array(n).fill([]) }", "fill(0).map(() => [])"),
    (sharing.repeated_rows, "java", "void f(List[] a) { Arrays.fill(a, new ArrayList<>()); }", "setAll(a, i -> new ArrayList<>())"),
    (sharing.mutable_defaults, "py", "def f(seen=set()):\n pass", "if seen is None: seen = set()"),
    (sharing.leftover_state, "java", "static Set<String> s = new HashSet<>();\nint ladderLength() { s.add(w); }", "s = new HashSet<>(); s.add(w);"),
    (sharing.leftover_state, "js", "const s = new Set();\nfunction ladderLength() { s.add(1); }", "s.clear(); s.add(1);"),
    (sharing.lasting_locals, "cpp", "void f() { static set<int> s; }", "{ set<int> s; }"),
    (sharing.lasting_locals, "js", "function f() { const s = f.s ??= new Set() }", "s = new Set()"),
    (sharing.redeclarations, "go", "func f(q []int) { for { x, q := q[0], q[1:] } }", "x := q[0] q = q[1:]"),
    (sharing.redeclarations, "java", "int n;\nvoid f() { int n = 3; }", "{ n = 3; }"),
    (sharing.redeclarations, "js", "function f(a) { let q = []; while (a) { const q = a; } }", "{ q = a }"),
    (lookups.missing_defaults, "java", "void f(Map<String, List<String>> m) { for (String w : m.get(k)) g(w); }", "getOrDefault(k, new ArrayList<>())"),
    (lookups.missing_defaults, "js", "function f(k) { const m = new Map(); for (const w of m.get(k)) g(w) }", "of m.get(k) ?? []"),
    (lookups.missing_defaults, "cpp", "void f(map<int, int>& m) { if (d < m[k]) g(); }", "!m.count(k) || d < m[k]"),
    (lookups.missing_counters, "py", "def f(k):\n m = {}\n m[k] += 1", "m[k] = m.get(k, 0) + 1"),
    (lookups.missing_items, "py", "def f(k):\n s = set()\n s.remove(k)", "s.discard(k)"),
    (lookups.lost_bucket_items, "py", "def f(k, w):\n m = {}\n m[k] = [w]", "m.setdefault(k, []).append(w)"),
    (lookups.lost_bucket_items, "go", "func f(m map[int][]int) { m[k] = []int{w} }", "m[k] = append(m[k], w)"),
    (lookups.lost_bucket_items, "java", "void f(Map<K, List<V>> m) { m.getOrDefault(k, a).add(w); }", "m.computeIfAbsent(k,"),
    (lookups.values_tested_for_keys, "cpp", "void f(map<int, int>& m) { if (!m[k]) g(); }", "!m.count(k)"),
    (lookups.values_tested_for_keys, "js", "function f() { const m = new Map(); g(m.get(k) || 9) }", "m.get(k) ?? 9"),
    (lookups.values_tested_for_keys, "go", "func f(m map[int]int) { if m[k] == 0 { g() } }", "if _, ok := m[k]; !ok {"),
    (lookups.keys_never_added, "py", "def buildGraph(words):\n g = {}\n return g", "for word in words: g[word] = set()"),
    (lookups.unlisted_starts, "py", "def ladderLength(a, b, words):\n for w in words:\n  g(w)", "in [a, *words]:"),
    (lookups.dictionaries_for_sets, "py", "def f():\n s = {}\n s.add(1)", "s = set()"),
    (lookups.popped_keys, "py", "def f(m, k):\n return m.pop(k, [])", "m.get(k, [])"),
    (libraries.nil_maps, "go", "func f() {\n var m map[int]int\n m[0] = 1\n}", "var m = map[int]int{}"),
    (iteration.split_values, "js", "function ladderLength(a) { return new Set(a) }", "new Set([a])"),
    (iteration.split_values, "py", "def ladderLength(a):\n p = []\n p += a", "p += [a]"),
    (iteration.unpacked_entries, "py", "def f(a):\n q = deque([a, 0])\n q.append((a, 1))", "deque([(a, 0)])"),
    (iteration.unpacked_entries, "js", "function f(q) { q.push(r, c) }", "q.push([r, c])"),
    (iteration.used_iterators, "py", "def f(a):\n b = (x for x in a)", "b = [x for x in a]"),
    (iteration.for_in_loops, "ts", "function f(a: string[]) { for (const w in a) g(w) }", "w of a"),
    (iteration.range_indices, "go", "func f(a []int) { for x := range a { g(x) } }", "_, x := range"),
    (iteration.lost_results, "py", "def f(p):\n return p.reverse()", "p[::-1]"),
    (iteration.lost_results, "js", "function f() { const p = []; p.concat(1) }", "let p = []; p = p.concat(1)"),
    (iteration.string_writes, "py", "def ladderLength(a):\n a[i] = c", "a = a[:i] + c + a[i + 1:]"),
    (identity.is_for_equals, "py", "def f(a, b):\n return a is not b", "a != b"),
    (identity.compared_references, "java", "void f(String a, String b) { g(a != b); }", "!a.equals(b)"),
    (identity.compared_references, "java", "void f(List<Integer> a) { g(a.get(0) == a.get(1)); }", "a.get(0).equals(a.get(1))"),
    (identity.arrays_as_keys, "java", f"void f(int[] a) {{ {JAVA_SET} s.add(a); }}", "Set<String> s = new HashSet<>(); s.add(Arrays.toString(a));"),
    (identity.arrays_as_keys, "js", "function f() { const s = new Set([[0, 0]]); s.has([1, 2]) }", "[String([0, 0])]); s.has(String([1, 2]))"),
    (identity.wrong_container_idioms, "js", "function f() { return new Set().length }", ".size"),
    (identity.wrong_container_idioms, "js", "function f(a) { a.sort() }", "(a, b) => a - b"),
    (overflow.overflowing_infinities, "cpp", "int f() { return INT_MAX + 1; }", "INT_MAX / 2 + 1"),
    (overflow.narrow_answers, "java", "long countLadders() { Map<Integer, Integer> m = g(); m.put(0, 1); return m.get(0); }", "Map<Integer, Long> m = g(); m.put(0, 1L);"),
    (overflow.narrow_answers, "ts", "function countLadders() { const m = new Map<string, number>(); m.set(a, 1); return m.get(a) }", "<string, bigint>(); m.set(a, 1n)"),
    (libraries.lengths_for_capacities, "go", "func f(n int) { q := make([]int, n); q = append(q, 0) }", "make([]int, 0, n)"),
    (libraries.nil_inner_maps, "go", "func f() {\n g := map[int]map[int]bool{}\n g[1][2] = true\n}", "if g[1] == nil { g[1] = map[int]bool{} } g[1][2]"),
    (libraries.bypassed_heaps, "go", "func f() { for { x := heap.Pop(&h); h.Push(x) } }", "heap.Push(&h, x)"),
    (libraries.returns_in_callbacks, "js", "function f(a) { a.forEach((x, i) => { if (x) return;\n if (i) return i; }); }", "for (const [i, x] of a.entries()) { if (x) continue; if (i) return i; } }"),
    (libraries.unpadded_codes, "py", "def openLock(dead, target):\n code = 0\n return str(code) in dead", "str(code).zfill(4)"),
    (zeros.zeros_taken_for_null, "py", "def f(n):\n d = [None] * n\n if not d[0]:\n  d[0] = 1", "if d[0] is None:"),
    (leaks.second_changes, "cpp", "void f(string s) { for (;;) {\n s[0] = s[0] + 1;\n g(s);\n s[0] = s[0] - 1;\n} }", "g(s); s[0] = original - 1;"),
    (terms.overwritten_minimum, "java", "void f(int[] d) { for (;;) d[i] = d[i - 1] + 1; for (;;) d[i] = d[i + 1] + 1; }", "Math.min(d[i], d[i + 1] + 1)"),
    (paths.empty_first_path, "py", "def findLadders(begin, end, words):\n q = [(begin, [])]", "(begin, [begin])"),
    (omissions.missing_first_item, "py", "def f(g, k, x):\n if k in g:\n  g[k].append(x)\n else:\n  g[k] = []", "if k not in g: g[k] = [] g[k].append(x)"),
    (omissions.missing_enqueue, "py", "def f(a):\n q = deque([(a, 0)])\n seen = {a}\n while q:\n  u, d = q.popleft()\n  for v in g(u):\n   if v not in seen:\n    seen.add(v)", "seen.add(v) q.append((v, d + 1))"),
    (omissions.missing_level_change, "py", "def f(a):\n level = [a]\n while level:\n  later = []\n  for u in level:\n   later.append(g(u))", "later.append(g(u)) level = later"),
    (conditions.truthy_queues, "py", "def f():\n q = Queue()\n while q:\n  q.get()", "while not q.empty():"),
    (marks.marks_over_data, "py", "def f(a):\n q = deque([0])\n while q:\n  i = q.popleft()\n  j = a[i + 1]\n  if a[j] != 0:\n   a[j] = 0\n   q.append(j)", "if j not in seen: seen.add(j)"),
    (omissions.missing_lock_test, "py", "def shortestPathAllKeys(grid):\n q = deque([(0, 0)])\n while q:\n  p, keys = q.popleft()\n  for n, c in g(p):\n   k = keys\n   if c.islower():\n    k |= 1 << ord(c) - ord('a')\n   q.append((n, k))", "if c.isupper() and (k & (1 << ord(c) - ord('A'))) == 0: continue"),
    (moves.one_way_steps, "py", "def minJumps(a):\n q = deque([0])\n while q:\n  i = q.popleft()\n  for j in [i + 1] + same[a[i]]:\n   q.append(j)", "[i + 1, i - 1]"),
    (moves.one_way_steps, "js", "function minJumps(a) {\n const q = [0];\n while (q.length) {\n  const i = q.shift();\n  if (i + 1 < a.length && a[i]) {\n   q.push(i + 1);\n  }\n }\n}", "if (i - 1 >= 0 && a[i]) { q.push(i - 1); }"),
    (zeros.zeros_taken_for_null, "js", "function f(k) { const m = new Map(); const old = m.get(k); if (!old) m.set(k, 0) }", "if (old === undefined)"),
    (zeros.zeros_taken_for_null, "py", "def f(k):\n m = {}\n old = m.get(k)\n if not old:\n  m[k] = 0", "if old is None:"),
    (zeros.zeros_taken_for_null, "js", "function f(node, d) { const view = []; if (!view[d]) view[d] = node.val }", "if (view[d] === undefined)"),
    (zeros.zero_defaults, "py", "def f(k, n):\n m = defaultdict(int)\n if n > m[k]:\n  m[k] = n", "defaultdict(lambda: -1)"),
    (texts.added_separators, "java", "String f(int r, int c) { return String.valueOf(r + ':' + c); }", 'r + ":" + c'),
    (conversions.missing_conversion, "java", "int f(String s) { return s.indexOf(0); }", "s.indexOf('0')"),
    (conversions.missing_conversion, "py", "def findLadders(a, b, words):\n return map(list, g(a))", "return list(map(list, g(a)))"),
    (libraries.erased_tails, "cpp", "void f(string s, int i) { s.erase(i); }", "s.erase(i, 1)"),
    (libraries.unchecked_iterators, "cpp", "bool f(vector<int> a) { auto it = find(a.begin(), a.end(), 1); return *it == 1; }", "it != a.end() && *it == 1"),
    (conditions.filters, "py", "def f(a):\n return [x for x in a if x > 1]", "[x for x in a]"),
    (iteration.loop_order, "go", "func f() {\n for i := range d {\n  for j := range d {\n   for k := range d { g(i, j, k) }\n  }\n }\n}", "for k := range d { for i := range d { for j := range d {"),
]  # fmt: skip

# Code that only resembles the pitfall.
INNOCENT = [
    (identity.is_for_equals, "py", "def f(a):\n return a is None"),
    (identity.compared_references, "java", "boolean f(String a) { return a == null; }"),
    (identity.compared_references, "java", "void f(List<Integer> a) { g(a.get(0) == 1); }"),
    (sharing.repeated_rows, "py", "def f(n):\n return [0] * n"),
    (sharing.redeclarations, "go", "func f() { for { x := 1 }; x := 2 }"),
    (iteration.for_in_loops, "js", "function f() { const o = {}; for (const k in o) g(k) }"),
    (iteration.lost_results, "js", "function f(m) { m.set(1, 2) }"),
    (copies.shared_slices, "go", "func f(a []int) { a = append(a, 1) }"),
    (zeros.zero_defaults, "py", "def f(k):\n m = defaultdict(int)\n m[k] += 1"),
    (texts.added_separators, "java", "String f(String r, int c) { return r + ':' + c; }"),
    (libraries.erased_tails, "cpp", "void f(set<int> s, int i) { s.erase(i); }"),
    (
        iteration.loop_order,
        "py",
        "def f(d):\n for a in d:\n  for b in a:\n   for c in b:\n    g(c)",
    ),
    (
        libraries.lengths_for_capacities,
        "go",
        "func f(a []int) { b := make([]int, len(a)); copy(b, a); b = append(b, 0) }",
    ),
]


def name_of(value):
    return value.propose.__name__ if hasattr(value, "propose") else value[:4].strip()


@pytest.mark.parametrize(("family", "language", "buggy", "fixed"), CASES, ids=name_of)
def test_the_fix_is_proposed(family, language, buggy, fixed):
    assert edit_giving(language, buggy + "\n", fixed, family)


@pytest.mark.parametrize(("family", "language", "code"), INNOCENT, ids=name_of)
def test_similar_code_is_left_alone(family, language, code):
    assert fixes(language, code + "\n", family) == []
