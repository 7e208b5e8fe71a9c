"""Python solutions that take or return nodes, change an argument, or recurse deeply."""

import pytest

from graders.catalog import find_kata
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import (
    INT,
    LINKED_LIST,
    MATRIX,
    NOTHING,
    TREE,
    Signature,
    list_of,
    optional,
)
from graders.catalog.base.values import Exact
from graders.grading.run_inputs import InputOrigin, RunInput, debug_inputs, try_inputs
from graders.languages.python import inference
from graders.languages.python.language import LANGUAGE
from graders.languages.python.source import parse_source
from graders.languages.registry import prepare
from graders.record import Verdict
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import (
    CountDetail,
    CountSteps,
    FindChangedArgument,
    FindEndlessLoop,
    Limits,
    MeasureWork,
    RecordEvents,
)
from tests.kit import grade_text, ids, save
from tests.small_katas import CLONE, FILL, SAME_TREE, identity_kata, small_kata

CLONE_BY_BFS = """\
def cloneGraph(node: Optional['Node']) -> Optional['Node']:
    if not node:
        return None
    copies, queue = {node: Node(node.val)}, deque([node])
    while queue:
        current = queue.popleft()
        for other in reversed(current.neighbors):
            if other not in copies:
                copies[other] = Node(other.val)
                queue.append(other)
            copies[current].neighbors.append(copies[other])
    return copies[node]
"""
OWN_NODE = """\
class Node:
    def __init__(self, val=0, neighbors=None):
        self.val, self.neighbors = val, neighbors or []
"""
LISTS = identity_kata(list_of(optional(LINKED_LIST)), [[1, 2], [], [3]])
DOUBLE = small_kata(
    Signature("double", {"root": TREE}, NOTHING, changes="root"),
    Exact(TREE, lambda root: [2 * root[0], *root[1:]]),
    ([1, None, 2],),
)
CHAIN = small_kata(Signature("size", {"graph": MATRIX}, INT), Exact(INT, len), ([[]],))


@pytest.fixture
def reference(tmp_path, monkeypatch):
    """Give a small kata the reference solution that the search for a fix needs."""
    monkeypatch.setattr(Kata, "reference", tmp_path / "reference.py")
    return lambda text: save(tmp_path, text, "reference.py")


def inputs_of(kata):
    cases = kata.all_cases()[1:]
    tests = (test for case in cases for test in kata.solved_inputs(case, 0))
    return [RunInput(InputOrigin.OWN, test.args) for test in tests]


def call_once(folder, kata, text, args, limits):
    with prepare(save(folder, text), kata).sandbox(MachineSpeed()) as sandbox:
        return sandbox.run([args], limits)[0]


@pytest.mark.parametrize(
    ("kata", "text"),
    [
        (CLONE, CLONE_BY_BFS),
        (CLONE, "cloneGraph = lambda node: copy.deepcopy(node)"),
        (CLONE, "cloneGraph = lambda node: pickle.loads(pickle.dumps(node))\nimport pickle"),
        (CLONE, f"class Node(Node):\n    pass\n{CLONE_BY_BFS}"),
        (CLONE, OWN_NODE + CLONE_BY_BFS.replace("not node:", "not isinstance(node, Node):")),
        (CLONE, f"{OWN_NODE}    def __eq__(self, other): return True\n{CLONE_BY_BFS}"),
        (SAME_TREE, "Node = namedtuple('Node', 'a b')\ndef same(root): return Node(root, 1).a"),
        (SAME_TREE, "def same(root):\n    if root: root.seen = True\n    return root"),
        (LISTS, "ListNode.__lt__ = lambda *_: False\ndef same(x): x[0] < x[2]; return tuple(x)"),
        (DOUBLE, "def double(root): root.val *= 2"),
        (FILL, "def fill_all(grid):\n    for row in grid: row[:] = 'X' * len(row)\n    return 5"),
        (FILL, "def solve(a, b): 0\ndef fillAll(g): g[:] = [['X'] * len(row) for row in g]"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_correct_code_passes_in_the_sandbox_and_the_debugger(tmp_path, kata, text):
    for run_inputs in (try_inputs, debug_inputs):
        result = run_inputs(save(tmp_path, text), kata, inputs_of(kata))
        assert result.is_right, (result.load_error, [run.call.problem for run in result.runs])


@pytest.mark.parametrize(
    ("kata", "body", "problem", "actual"),
    [
        (CLONE, "return copy.copy(x)", "the original node 2", [[2, 3], [1, 3], [1, 2]]),
        (SAME_TREE, "return [1, None, 2, 3]", "not a `TreeNode`", "<an object of type list>"),
        (SAME_TREE, "x.left = x; return x", "has a cycle", "<a tree with a cycle>"),
        (SAME_TREE, "return x.right", "", [2, 3]),
        (FILL, "x[0][1] = 'X'", "Cell (1, 0) should be 'X'", [["X", "X"], ["O", "X"]]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_wrong_structure_is_described(tmp_path, kata, body, problem, actual):
    path = save(tmp_path, f"def {kata.signature.name}(x): {body}")
    [run] = try_inputs(path, kata, inputs_of(kata)[:1]).runs
    assert (run.is_right, run.call.actual) == (False, actual)
    assert problem in run.call.problem


@pytest.mark.parametrize(
    ("body", "title", "line"),
    [
        ("return [['X'] * len(row) for row in grid]", "returns a new value", 2),
        ("grid = [['X'] * len(row) for row in grid]", "assigning to `grid` rebinds", 2),
        ("grid[0][0] = '#'\n    grid = [['X'] * len(r) for r in grid]", "`grid` rebinds", 3),
        ("for row in grid:\n        row = ['X'] * len(row)", "`row` rebinds", 3),
    ],
)
def test_an_answer_that_is_not_in_place_is_named_and_fixed(tmp_path, reference, body, title, line):
    reference("def solve(board): board[:] = [['X'] * len(row) for row in board]")
    result = grade_text(tmp_path, f"def solve(grid):\n    {body}\n", kata=FILL)
    assert ids(result) == ["not-in-place"]
    assert title in result.findings[0].title
    assert result.findings[0].line == line
    assert "makes every test pass" in result.findings[0].message


@pytest.mark.parametrize("body", ["return [['X'] * len(r) for r in g]", "g = [r[:] for r in g]"])
def test_an_answer_that_is_not_in_place_is_named_without_a_fix(tmp_path, body):
    result = grade_text(tmp_path, f"def solve(g):\n    {body}\n", kata=FILL, repair=False)
    assert [(own.id, own.line) for own in result.findings] == [("not-in-place", 2)]


def test_every_observer_copes_with_nodes(tmp_path):
    submission = prepare(save(tmp_path, CLONE_BY_BFS), CLONE)
    requests = {
        "log": RecordEvents(frozenset(), 1_000),
        "work": MeasureWork(1_000),
        "steps": CountSteps(1_000, CountDetail.TYPES),
        "loop": FindEndlessLoop({5: (11, frozenset())}, 1_000),
        "change": FindChangedArgument(1_000),
    }
    with submission.sandbox(MachineSpeed()) as sandbox:
        outcomes = {
            name: sandbox.run([([[2], [1]],)], Limits(5), observe=request)[0]
            for name, request in requests.items()
        }
    assert all(outcome.value == [[2], [1]] for outcome in outcomes.values())
    assert outcomes["loop"].observed is outcomes["change"].observed is None
    queued = [event.fields for event in outcomes["log"].observed.events if event.name == "queue"]
    assert (("0", 2),) in queued


def test_a_changed_tree_gets_a_note_and_a_wrong_one_gets_a_fix(tmp_path, reference):
    reference("def top(root): return root.val")
    kata = small_kata(Signature("top", {"root": TREE}, INT), Exact(INT, min), ([1, 2],), ([3],))
    changing = "def top(root):\n    root.left = None\n    return root.val\n"
    [note] = grade_text(tmp_path, changing, kata=kata).findings
    assert (note.id, note.line) == ("input-changed", 2)
    result = grade_text(tmp_path, "def top(root):\n    return root.val + 1\n", kata=kata)
    assert result.verdict is Verdict.WRONG
    assert "makes every test pass" in result.findings[0].message


@pytest.mark.parametrize("kata", [CLONE, SAME_TREE, LISTS, DOUBLE], ids=lambda kata: kata.name)
def test_the_stub_and_a_pasted_call_run_in_plain_python(tmp_path, kata):
    submission = prepare(save(tmp_path, LANGUAGE.stub(kata)), kata)
    assert submission.is_stub
    call = submission.call_text(kata.first_example)
    with pytest.raises(NotImplementedError):
        exec("\n".join([*submission.missing_imports(), submission.text, call]), {})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("class Solution:\n def solve(self, grid): return", FILL.name),
        ("def solve(board): return\ndef check(board): solve(board)", FILL.name),
        ("def fillAll(grid): return", FILL.name),
        ("def ladderLength(a, b, c): return\ndef solve(x): ladderLength(*x)", "word_ladder"),
        ("def ladderLenght(a, b, c): solve(a)\ndef solve(x): return", "word_ladder"),
        ("def rob(nums): return solve(0)\ndef solve(i): return", None),
        ("class Solution:\n def f(self, b): self.solve(b)\n def solve(self, board): 0", None),
        ("def solve(a, b): return", None),
        ("def solver(board): return", None),
    ],
)
def test_a_generic_name_does_not_claim_other_problems(tmp_path, monkeypatch, text, name):
    monkeypatch.setattr(inference, "all_katas", lambda: (FILL, find_kata("word_ladder")))
    kata = inference.infer_kata(parse_source(tmp_path / "a.py", text.encode()), None)
    assert (kata and kata.name) == name


DEEP = {
    "plain": "def dfs(n):\n        for m in graph[n]: return 1 + dfs(m)\n        return 1",
    "sum": "def dfs(n): return 1 + sum(dfs(m) for m in graph[n])",
    "map": "def dfs(n): return 1 + sum(map(dfs, graph[n]))",
    "any": "def dfs(n): return any(dfs(m) for m in graph[n]) or (not n and len(graph))",
    "cache": "@lru_cache(None)\n    def dfs(n): return 1 + sum(dfs(m) for m in graph[n])",
    "limit": "sys.setrecursionlimit(1000)\n    def dfs(n): return 1 + sum(map(dfs, graph[n]))",
    "method": "class Search:\n        @cache\n        def go(self, n):\n"
    "            return 1 + max(map(lambda m: self.go(m), graph[n]), default=0)\n"
    "    dfs = Search().go",
}


def chain(length):
    return ([[node + 1] for node in range(length - 1)] + [[]],)


@pytest.mark.sweep
@pytest.mark.parametrize("style", DEEP)
def test_a_large_test_allows_90_000_nested_calls(tmp_path, style):
    text = f"def size(graph):\n    {DEEP[style]}\n    return dfs(0)\n"
    outcome = call_once(tmp_path, CHAIN, text, chain(90_000), Limits(20, is_large=True))
    assert outcome.value == 90_000, outcome


def test_a_small_test_allows_recursion_through_its_whole_input(tmp_path):
    text = f"def size(graph):\n    {DEEP['method']}\n    return dfs(0)\n"
    assert call_once(tmp_path, CHAIN, text, chain(2_500), Limits(5)).value == 2_500


def test_runaway_recursion_on_a_tiny_input_is_stopped_early(tmp_path):
    outcome = call_once(tmp_path, CHAIN, "def size(g): return size(g)", chain(2), Limits(5))
    assert outcome.hit_recursion_limit
    assert outcome.stack[-1].repeats < 3_000


@pytest.mark.sweep
@pytest.mark.parametrize("style", DEEP)
def test_runaway_recursion_in_a_large_test_is_an_overflow(tmp_path, style):
    text = f"def size(graph):\n    {DEEP[style]}\n    return dfs(0)\n"
    assert call_once(tmp_path, CHAIN, text, ([[0]],), Limits(20, is_large=True)).has_overflowed
