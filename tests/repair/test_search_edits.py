"""Edits to a search's order, its levels, its moves and its speed."""

import pytest

from graders.repair.kinds import EditKind
from tests.repair.rig import edit_giving

CASES = {
    "a stack in C++": (
        EditKind.STACK,
        "cpp",
        """
        void f() {
            stack<int> s;
            while (!s.empty()) { int a = s.top(); s.pop(); s.push(a + 1); }
        }
        """,
        "queue<int> s; while (!s.empty()) { int a = s.front(); s.pop();",
    ),
    "a stack in Java": (
        EditKind.STACK,
        "java",
        """
        void f() {
            Stack<Integer> s = new Stack<>();
            while (!s.isEmpty()) { int a = s.pop(); s.push(a + 1); }
        }
        """,
        "Queue<Integer> s = new ArrayDeque<>(); while (!s.isEmpty()) { int a = s.poll(); s.add(",
    ),
    "a stack in Go": (
        EditKind.STACK,
        "go",
        """
        func f(q []int) {
            for len(q) > 0 {
                a := q[len(q)-1]
                q = q[:len(q)-1]
                q = append(q, a+1)
            }
        }
        """,
        "a := q[0] q = q[1:]",
    ),
    "a plain queue for weighted edges": (
        EditKind.HEAP,
        "py",
        """
        def cheapestLadder(beginWord, endWord, wordList, cost):
            q = deque([(beginWord, 0)])
            while q:
                word, paid = q.popleft()
                q.append((step(word), paid + 2))
        """,
        """q = [(0, beginWord)] while q: paid, word = heapq.heappop(q)
        heapq.heappush(q, (paid + 2, step(word)))""",
    ),
    "a max-heap in C++": (
        EditKind.HEAP,
        "cpp",
        "void f() { priority_queue<pair<int, int>> q; }",
        "priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;",
    ),
    "a max-heap in Go": (
        EditKind.HEAP,
        "go",
        "func (h Heap) Less(i, j int) bool { return h[i].cost > h[j].cost }\n",
        "h[j].cost > h[i].cost",
    ),
    "the wrong priority": (
        EditKind.HEAP,
        "java",
        "void f() { var q = new PriorityQueue<int[]>((a, b) -> a[0] - b[0]); }",
        "a[1] - b[1]",
    ),
    "a mark on push in Dijkstra's algorithm": (
        EditKind.EARLY_MARK,
        "py",
        """
        def cheapestLadder(beginWord, endWord, wordList, cost):
            heap, seen = [(0, beginWord)], {beginWord}
            while heap:
                paid, word = heappop(heap)
                if word == endWord:
                    return paid
                for other, price in steps(word):
                    if other not in seen:
                        seen.add(other)
                        heappush(heap, (paid + price, other))
        """,
        "set() while heap: paid, word = heappop(heap) if word in seen: continue seen.add(word)",
    ),
    "the larger side": (
        EditKind.LARGER_SIDE,
        "js",
        "function f(a, b) { while (a.size) { if (a.size < b.size) [a, b] = [b, a]; } }",
        "a.size > b.size",
    ),
    "a count for each state": (
        EditKind.LAYER_LOOP,
        "js",
        """
        function f(q) {
            let steps = 0;
            while (q.length) {
                const at = q.shift();
                steps++;
                q.push(at + 1);
            }
        }
        """,
        "for (let size = q.length; size > 0; size--) { const at = q.shift(); q.push(at + 1); }",
    ),
    "two sides that take turns by state": (
        EditKind.HALF_LAYER,
        "py",
        """
        def f(front, back):
            while front and back:
                a = front.popleft()
                front.append(a + 1)
                b = back.popleft()
                back.append(b - 1)
        """,
        "for _ in range(len(front)): a = front.popleft() front.append(a + 1) for _ in range(",
    ),
    "a size that changes": (
        EditKind.LAYER_SIZE,
        "cpp",
        """
        void f(queue<int> q) {
            while (!q.empty()) {
                for (int i = 0; i < q.size(); i++) { q.push(q.front()); q.pop(); }
            }
        }
        """,
        "auto levelSize = q.size(); for (int i = 0; i < levelSize; i++)",
    ),
    "a word removed before its level ends": (
        EditKind.ONE_PARENT,
        "java",
        """
        void findLadders(Set<String> pool, Queue<String> q) {
            while (!q.isEmpty()) {
                for (int i = q.size(); i > 0; i--) {
                    String word = q.poll();
                    for (String next : around(word)) {
                        if (!pool.contains(next)) continue;
                        pool.remove(next);
                        q.add(next);
                    }
                }
            }
        }
        """,
        "if (!reached.contains(next)) { reached.add(next); q.add(next); } } } pool.removeAll(",
    ),
    "a count from the first parent only": (
        EditKind.ONE_PARENT,
        "py",
        """
        def countLadders(beginWord, endWord, wordList):
            depth, ways, q = {beginWord: 0}, {beginWord: 1}, deque([beginWord])
            while q:
                word = q.popleft()
                for other in around(word):
                    if other not in depth:
                        depth[other] = depth[word] + 1
                        ways[other] = ways[word]
                        q.append(other)
        """,
        "elif depth[other] == depth[word] + 1: ways[other] += ways[word]",
    ),
    "parallel arrays with a repeated move": (
        EditKind.MISSING_MOVE,
        "cpp",
        "void f() { int dr[] = {0, 0, 1, 1}, dc[] = {1, -1, 0, 0}; }",
        "dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0}",
    ),
    "four moves for eight, and the loop over them": (
        EditKind.MISSING_MOVE,
        "java",
        "int[][] m = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; void f() { for (d = 0; d < 4; d++); }",
        "{1, -1}, {1, 1}}; void f() { for (d = 0; d < 8;",
    ),
    "a diagonal": (
        EditKind.EXTRA_MOVE,
        "py",
        "MOVES = [(1, 1), (0, 1), (1, 0), (0, -1), (-1, 0)]",
        "[(0, 1), (1, 0), (0, -1), (-1, 0)]",
    ),
    "one direction": (
        EditKind.MISSING_MOVE,
        "py",
        "def f(i):\n    for j in [i + 1]:\n        pass",
        "[i + 1, i - 1]",
    ),
    "a flag for each level": (
        EditKind.LAYER_LOOP,
        "py",
        """
        def f(q, minutes):
            while q:
                at = q.popleft()
                spread = False
                q.append(at + 1)
                if spread:
                    minutes += 1
        """,
        "spread = False for _ in range(len(q)): at = q.popleft() q.append(at + 1) if spread:",
    ),
    "a mistyped neighbor": (
        EditKind.MISSING_MOVE,
        "js",
        "const next = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 3]];",
        "[1, 3, 5], [2, 4]]",
    ),
    "a list in Python": (
        EditKind.LIST_SCAN,
        "py",
        "def f(x):\n    seen = [x]\n    while x not in seen:\n        seen.append(x)",
        "seen = {x} while x not in seen: seen.add(x)",
    ),
    "a list in Java": (
        EditKind.LIST_SCAN,
        "java",
        """
        int ladderLength(String beginWord, String endWord, List<String> wordList) {
            while (wordList.contains(endWord)) wordList.remove(endWord);
        }
        """,
        "var wordSet = new HashSet<>(wordList); while (wordSet.contains(endWord)) wordSet.remove(",
    ),
    "a copy in a loop": (
        EditKind.REPEATED_WORK,
        "py",
        "def ladderLength(a, b, wordList):\n    while a in set(wordList):\n        a += b",
        "words = set(wordList) while a in words:",
    ),
    "a bus route that is scanned from each stop": (
        EditKind.UNCLEARED,
        "py",
        """
        def numBusesToDestination(routes, source, target):
            q = deque([source])
            while q:
                at = q.popleft()
                for bus in buses(at):
                    for stop in routes[bus]:
                        q.append(stop)
        """,
        "if bus in scanned: continue scanned.add(bus) for stop",
    ),
    "shift": (
        EditKind.SHIFT,
        "ts",
        "function f() {\n  const q = [0];\n  while (q.length > 0) q.push(q.shift()!);\n}",
        "let head = 0; while (q.length - head > 0) q.push(q[head++]!);",
    ),
}


@pytest.mark.parametrize(("kind", "extension", "code", "expected"), CASES.values(), ids=CASES)
def test_the_fix_is_proposed(kind, extension, code, expected):
    assert edit_giving(extension, code, expected).kind is kind
