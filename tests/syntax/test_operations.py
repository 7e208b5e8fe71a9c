"""Operations on containers are recognized, however a language spells them."""

import pytest

from graders.syntax.dialect import Action, End
from tests.repair.rig import parse

FRONT, BACK, BEST = End.FRONT, End.BACK, End.BEST
WRAPPERS = {
    "py": "def f(x, xs):\n    {0}\n    {1}\n",
    "js": "function f(x, xs) {{ {0}; {1}; }}",
    "java": "void f(int x, List<Integer> xs) {{ {0}; {1}; }}",
    "cpp": "void f(int x, vector<int> xs) {{ {0}; {1}; }}",
    "go": "func f(x int, xs []int) {{\n{0}\n{1}\n}}\n",
}


def changes(extension, declaration, statement):
    code = parse(extension, WRAPPERS[extension].format(declaration, statement))
    return [operation for operation in code.operations if operation.is_a_change]


@pytest.mark.parametrize(
    ("extension", "declaration", "statement", "action", "end"),
    [
        ("py", "q = []", "q.pop()", Action.POP, BACK),
        ("py", "q = []", "q.pop(0)", Action.POP, FRONT),
        ("py", "q = []", "q.pop(-1)", Action.POP, BACK),
        ("py", "q = []", "del q[0]", Action.POP, FRONT),
        ("py", "q = []", "q = q[1:]", Action.POP, FRONT),
        ("py", "q = []", "q.insert(0, x)", Action.ADD, FRONT),
        ("py", "q = []", "q = q + [x]", Action.ADD_ALL, BACK),
        ("py", "q = []", "heapq.heappush(q, x)", Action.ADD, BEST),
        ("py", "q = Queue()", "q.put(x)", Action.ADD, BACK),
        ("py", "q = Queue()", "q.get()", Action.POP, FRONT),
        ("py", "q = PriorityQueue()", "q.get()", Action.POP, BEST),
        ("js", "const q = []", "q.shift()", Action.POP, FRONT),
        ("js", "const q = []", "q.push(...xs)", Action.ADD_ALL, BACK),
        ("js", "let q = []", "q = q.concat(xs)", Action.ADD_ALL, BACK),
        ("java", "Deque<Integer> q = new ArrayDeque<>()", "q.push(x)", Action.ADD, FRONT),
        ("java", "Stack<Integer> q = new Stack<>()", "q.push(x)", Action.ADD, BACK),
        ("java", "List<Integer> q = xs", "q.remove(0)", Action.POP, FRONT),
        ("java", "List<Integer> q = xs", "q.remove(q.size() - 1)", Action.POP, BACK),
        ("java", "List<Integer> q = xs", "q.add(0, x)", Action.ADD, FRONT),
        ("cpp", "queue<int> q", "q.pop()", Action.POP, FRONT),
        ("cpp", "priority_queue<int> q", "q.pop()", Action.POP, BEST),
        ("cpp", "vector<int> q", "q.erase(q.begin())", Action.POP, FRONT),
        ("cpp", "vector<int> q", "q.insert(q.end(), xs.begin(), xs.end())", Action.ADD_ALL, BACK),
        ("go", "q := xs", "q = q[:len(q)-1]", Action.POP, BACK),
        ("go", "q := xs", "q = append(q, xs...)", Action.ADD_ALL, BACK),
        ("go", "q := list.New()", "q.Remove(q.Front())", Action.POP, FRONT),
    ],
)
def test_the_action_and_its_end(extension, declaration, statement, action, end):
    [operation] = changes(extension, declaration, statement)
    assert (operation.action, operation.end, operation.variable.name) == (action, end, "q")


@pytest.mark.parametrize(
    ("extension", "declaration", "statement"),
    [
        ("py", "q = []", "q.remove(0)"),
        ("py", "q = {}", "q.pop(0)"),
        ("py", "q = {}", "del q[0]"),
        ("java", "Set<Integer> q = new HashSet<>()", "q.remove(0)"),
    ],
)
def test_zero_is_not_the_front_if_it_is_an_item_or_a_key(extension, declaration, statement):
    [operation] = changes(extension, declaration, statement)
    assert operation.action is Action.REMOVE


@pytest.mark.parametrize(
    ("extension", "declaration", "statement"),
    [
        ("py", "q = {}", "q[x].append(x)"),
        ("py", "q = {}", "q.setdefault(x, []).append(x)"),
        ("js", "const q = new Map()", "q.get(x).push(x)"),
    ],
)
def test_a_nested_container_belongs_to_its_variable(extension, declaration, statement):
    operation = changes(extension, declaration, statement)[0]
    assert (operation.action, operation.variable.name) == (Action.ADD, "q")


def test_a_method_of_the_learners_own_is_not_an_operation():
    code = parse("py", "class A:\n    def add(self, x): pass\n    def f(self): self.add(1)\n")
    assert code.operations == []
