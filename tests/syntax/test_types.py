"""The types that the model works out, in every language."""

import pytest

from tests.repair.rig import parse

PYTHON = """
def ladderLength(begin, end, words):
    def near(word):
        for at, old in enumerate(word):
            yield word[:at] + "*" + word[at + 1:]
    words = set(words)
    queue, depth, groups = deque(), {}, defaultdict(list)
    queue.append((begin, 1))
    while queue:
        current, steps = queue.popleft()
        for other in near(current):
            depth[other] = steps + 1
            queue.append((other, depth[other]))
"""
JAVA = """
class Solution {
    static class Cell { int row; String keys; }
    int walk(String[] grid, Queue<Cell> queue, Map<String, List<Integer>> groups) {
        var cell = queue.poll();
        var keys = cell.keys;
        var letter = grid[0].charAt(0);
        var bit = letter - 'a';
        var star = "*";
        Queue<int[]> heap = new PriorityQueue<>();
        for (var entry : groups.entrySet()) { var group = entry.getValue(); }
    }
}
"""
CPP = """
struct State { string word; int cost; };
int walk(queue<pair<string, int>>& line, vector<State>& states, tuple<int, char> both) {
    auto [word, steps] = line.front();
    auto second = line.front().second;
    auto [name, price] = states[0];
    auto letter = get<1>(both);
    auto at = word.find('0');
    priority_queue<int, vector<int>, greater<int>> heap;
}
"""
SCRIPT = """
function openLock(deadends: string[], target: string): number {
    const queue = [[target, 0]];
    const [code, turns] = queue.shift()!;
    const states = [{ text: code, count: 0 }];
    const { text, count } = states[0];
    const seen = new Uint8Array(10);
    const pairs: [string, number][] = [];
    const letters = [...code];
    const at = code.indexOf("0");
}
"""
GO = """
type entry struct { word string; steps int }
func walk(queue []entry, dist map[[2]int]int, word string) {
    first := queue[0]
    steps := first.steps
    known, ok := dist[[2]int{0, 0}]
    for at, letter := range word { digit := letter - '0' }
}
"""
EXPECTED = {
    ("py", PYTHON): "words:set[str] queue:deque[tuple[str,int]] current:str steps:int word:str"
    " at:int old:letter other:str depth:dict[str,int]",
    ("java", JAVA): "grid:array[str] cell:Cell keys:str letter:letter bit:int star:str"
    " heap:heap[array[int]] group:list[int]",
    ("cpp", CPP): "steps:int second:int name:str price:int letter:letter at:int heap:heap[int]",
    ("ts", SCRIPT): "code:str turns:int text:str count:int seen:list[int] at:int"
    " pairs:list[tuple[str,int]] letters:list[letter]",
    ("go", GO): "dist:dict[array[int],int] first:entry steps:int known:int ok:bool at:int"
    " digit:letter",
}


def written(kind):
    return f"{kind.name}[{','.join(map(written, kind.parts))}]" if kind.parts else kind.name


def types_in(code):
    return {variable.name: written(code.types.of(variable)) for variable in code.scopes}


@pytest.mark.parametrize(("extension", "snippet"), EXPECTED, ids=[key[0] for key in EXPECTED])
def test_variables_get_their_types(extension, snippet):
    expected = dict(pair.split(":") for pair in EXPECTED[extension, snippet].split())
    found = types_in(parse(extension, snippet))
    assert {name: found[name] for name in expected} == expected


def test_a_run_supplies_what_the_text_does_not_say():
    observed = {"items": {"set"}, "items[]": {"word", "char"}}
    code = parse("py", "def walk(items):\n    for item in items: pass", observed)
    assert types_in(code) == {"items": "set[str]", "item": "str"}


def test_a_value_that_contains_itself_has_a_finite_type():
    code = parse("py", "def walk(x):\n    x = [x]\n    return walk(x)")
    assert types_in(code)["x"].startswith("list[list[")
