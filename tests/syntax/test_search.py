"""The model of a search: what is its queue, and what is not."""

import pytest

from tests.repair.rig import parse

# The same search in each language. It marks `seen` and pushes on one line.
QUEUES = {
    "py": """
        def search(start):
            queue, seen = collections.deque([(start, 0)]), {start}
            while queue:
                word, steps = queue.popleft()
                for near in around(word):
                    if near not in seen:
                        seen.add(near); queue.append((near, steps + 1))
        """,
    "java": """
        int search(String start) {
            Queue<Step> queue = new ArrayDeque<>();
            Set<String> seen = new HashSet<>();
            queue.add(new Step(start, 0));
            while (!queue.isEmpty()) {
                Step top = queue.poll();
                String word = top.word; int steps = top.steps;
                for (String near : around(word))
                    if (seen.add(near)) queue.add(new Step(near, steps + 1));
            }
        }
        """,
    "cpp": """
        int search(string start) {
            std::queue<pair<string, int>> queue; set<string> seen;
            for (queue.push({start, 0}); !queue.empty(); queue.pop()) {
                auto [word, steps] = queue.front();
                for (auto& near : around(word))
                    if (!seen.count(near)) { seen.insert(near); queue.emplace(near, steps + 1); }
            }
        }
        """,
    "js": """
        function search(start) {
            const queue = [[start, 0]], seen = new Set();
            for (let head = 0; head < queue.length; head++) {
                const [word, steps] = queue[head];
                for (const near of around(word))
                    if (!seen.has(near)) { seen.add(near); queue.push([near, steps + 1]); }
            }
        }
        """,
    "ts": """
        function search(start: string): void {
            const queue = [{ word: start, steps: 0 }], seen = new Set<string>();
            const visit = (near: string, steps: number) => {
                if (seen.has(near)) return;
                seen.add(near); queue.push({ word: near, steps: steps + 1 });
            };
            while (queue.length) {
                const { word, steps } = queue.shift()!;
                for (const other of around(word)) visit(other, steps);
            }
        }
        """,
    "go": """
        package katas
        func search(start string) {
            queue, seen := []step{{start, 0}}, map[string]bool{}
            for len(queue) > 0 {
                word, steps := queue[0].word, queue[0].steps
                queue = queue[1:]
                for _, near := range around(word) {
                    if _, ok := seen[near]; !ok {
                        seen[near] = true; queue = append(queue, step{near, steps + 1})
                    }
                }
            }
        }
        """,
}


def texts(code, nodes):
    return [code.of(node) for node in nodes]


def summaries(extension, snippet):
    """Return each search as (order, its queues, the number of seeds, the number of pushes)."""
    return [
        (
            search.order.value,
            " ".join(sorted(queue.name for queue in search.queues)),
            len(search.seeds),
            len(search.pushes),
        )
        for search in parse(extension, snippet).searches
    ]


@pytest.mark.parametrize("extension", QUEUES)
def test_the_parts_of_a_search_are_the_same_in_every_language(extension):
    code = parse(extension, QUEUES[extension])
    [search] = code.searches
    assert (search.order.value, [queue.name for queue in search.queues]) == ("queue", ["queue"])
    assert texts(code, search.popped)[-2:] == ["word", "steps"]
    assert [texts(code, seed.parts) for seed in search.seeds] == [["start", "0"]]
    assert [texts(code, push.parts) for push in search.pushes] == [["near", "steps + 1"]]
    assert [texts(code, mark.key) for mark in search.marks] == [["near"]]
    assert [test.variable.name for test in search.visited_tests] == ["seen"]


SHAPES = {
    "a stack": (
        "todo = [start]\nwhile todo:\n  for b in near(todo.pop()): todo.append(b)",
        [("stack", "todo", 1, 1)],
    ),
    "a heap": (
        "h = [(0, start)]\nwhile h:\n  d, a = heappop(h)\n  for b in near(a): heappush(h, (d, b))",
        [("heap", "h", 1, 1)],
    ),
    "a level that is copied": (
        "now = [start]\nwhile now:\n  new = []\n  for a in now: new += near(a)\n  now = set(new)",
        [("levels", "new now", 1, 1)],
    ),
    "a level that is never handed over": (
        "now = [start]\nwhile now:\n  new = []\n  for a in now: new.append(a + 1)",
        [("levels", "new now", 1, 1)],
    ),
    "a comprehension": (
        "now = [start]\nwhile now: now = [b for a in now for b in near(a)]",
        [("levels", "now", 1, 1)],
    ),
    "a neighbor that starts as a copy": (
        "now = [start]\nwhile now:\n  new = []\n  for a in now:\n"
        "    b = a\n    b += 1\n    new.append(b)\n  now = new",
        [("levels", "new now", 1, 1)],
    ),
    "no push": ("q = deque([start])\nwhile q: a = q.popleft()", [("queue", "q", 1, 0)]),
    "a search from each cell": (
        "for cell in start:\n  q = deque([cell])\n  while q: q.append(q.popleft() + 1)",
        [("queue", "q", 1, 1)],
    ),
    "a table of distances": (
        "dist = [0] * 9\nfor i in range(9):\n  if dist[i] < 3: dist[i + 1] = dist[i] + 1",
        [],
    ),
    "a path that is built backward": (
        "path = [start]\nwhile path[-1] in parent: path.append(parent[path[-1]])",
        [],
    ),
    "backtracking": (
        "for b in near(start):\n  path.append(b)\n  search(b)\n  path.pop()",
        [("recursion", "", 0, 1)],
    ),
    "a pool that shrinks with each call": (
        "for b in start: search(start - {b})",
        [("recursion", "", 0, 1)],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_which_container_is_the_queue(shape):
    body, expected = SHAPES[shape]
    assert summaries("py", "def search(start):\n  " + body.replace("\n", "\n  ")) == expected


def test_a_loop_over_every_cell_is_not_part_of_the_search():
    body = SHAPES["a search from each cell"][0].replace("\n", "\n  ")
    code = parse("py", f"def search(start):\n  {body}")
    assert code.of(code.searches[0].loop).startswith("while q")


def test_each_side_of_a_bidirectional_search_is_found_through_a_helper():
    snippet = """
        def step(queue):
            for near in around(queue.popleft()):
                queue.append(near)

        def search(start, goal):
            front, back = deque([start]), deque([goal])
            while front and back:
                step(front)
                step(back)
        """
    assert summaries("py", snippet) == [("queue", "back front queue", 2, 1)]


def test_a_table_of_moves_in_a_recursive_function_is_no_queue():
    snippet = """
        void spread(int r, int c) {
            int steps[5] = {0, 1, 0, -1, 0};
            for (int i = 0; i < 4; i++) spread(r + steps[i], c + steps[i + 1]);
        }
        """
    assert summaries("cpp", snippet) == [("recursion", "", 0, 1)]


def test_a_callback_and_an_array_with_two_counters_are_queues():
    by_callback = """
        function search(start) {
            let row = [start];
            while (row.length) {
                const next = [];
                row.forEach((word) => { next.push(...around(word)); });
                row = next;
            }
        }
        """
    by_counters = """
        void search(int start) {
            int[] line = new int[100];
            int head = 0, tail = 0;
            line[tail++] = start;
            while (head < tail) { int at = line[head++]; line[tail++] = at + 1; }
        }
        """
    assert summaries("js", by_callback) == [("levels", "next row", 1, 1)]
    assert summaries("java", by_counters) == [("queue", "line", 1, 1)]
