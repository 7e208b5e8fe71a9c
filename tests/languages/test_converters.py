"""The converters to the neutral model accept any file, and keep every node inside its parent."""

import pytest

from graders.repair.edits import propose_edits
from tests.repair.rig import editor_for, parse

UNUSUAL = {
    "java": """
        record Cell(int r, int c) {}
        class Solution<T extends Comparable<T>> {
            enum Kind { A, B; int f() { return 1; } }
            static { int[] a[] = {{1}, {}}; }
            int f(int... rest) throws Exception {
                outer: do { switch (k) { case 1: break outer; default: continue; } } while (true);
                int x = switch (k) { case 1, 2 -> { yield 3; } default -> 4; };
                try (var in = open()) { run(() -> {}, (a, b) -> a, Integer::sum); } finally { ; }
                for (;;) if (o instanceof Cell(int r, int c)) ; else ;
                return new Object() { int g() { return 0x1F + 1_000 + 'é'; } }.g();
            }
        }
        """,
    "cpp": """
        #define FOR(i, n) for (int i = 0; i < (n); ++i)
        #ifdef LOCAL
        int debug = 1;
        #endif
        template <class T> struct Node { T x; Node(T x) : x(x) {} ~Node() = default;
            bool operator<(const Node&) const; int bits : 3; };
        int f(int (*g)(int), int a[], int = 0, ...) {
            FOR(i, 3) { tie(a, b) = p; }
            if (auto it = m.find(k); it != m.end()) goto end; else if (int x = g(1)) {}
            while (int y = g(2)) switch (y) { case 1: { break; } default: ; }
            auto h = [&](auto&& self, int n) -> int { return n ? self(self, n - 1) : a ?: 1; };
            for (auto&& [k, v] : m) delete[] new int[k]{};
            end: return sizeof(int), static_cast<int>(1e9), R"(raw)"[0];
        }
        """,
    "ts": """
        export default abstract class A<T> { #x?: T; static y = 1; abstract f(): void;
            constructor(private z: number) {} get w() { return this.#x! } }
        enum E { A }
        function* g({ a = 1, b: [, c, ...d] }, e = 2, ...f: number[]) {
            label: for await (const x of y) { switch (x) { case 1: continue label } }
            for (var k in o) delete o?.[k], yield* g(<any>k, `${k}${`${1n}`}`, /a/g)
            do ; while (async x => x satisfies T)
        }
        """,
    "go": """
        type Queue[T any] struct { items []T; *Base }
        const ( a = iota; b )
        var ( x, y int; z = map[[2]int]struct{}{{0, 0}: {}} )
        func (Queue[T]) f(int, ...string) (n int, err error) {
            defer func() { recover() }()
            switch v := any(x).(type) { case int: fallthrough; default: }
            select { case <-c: case c <- 1: }
            for range 3 { goto end }
            for ; ; { if ; true { x, y = f() } }
            end: return
        }
        """,
    "py": """
        @cache
        async def f(a, /, *rest, b=1, **named):
            global c
            x: int
            *y, (z, w) = v = rest[1:, ::2], {**named, "é": f"{a!r:>{b}} é {a=}"}, b"", ...
            match a:
                case [1, *_] | {"k": C(d=e)} if e: pass
            try:
                async with g() as h: del h[0], h.x
            except (A, B) as error: raise
            else: yield from (await i async for i in g(lambda *j: j))
        """,
}
DEEP = {
    "py": "def f(a):\n    return " + " + ".join(["a"] * 400),
    "java": "int f(int a) { " + "if (a == 1) a++; else " * 400 + "a--; }",
    "js": "function f(a) { return " + "g([" * 200 + "a" + "])" * 200 + " }",
}


def assert_nested(code):
    for node in code.nodes[1:]:
        assert node.parent.start <= node.start <= node.end <= node.parent.end, code.of(node)


@pytest.mark.parametrize("language", UNUSUAL)
def test_unusual_syntax_is_converted(language, monkeypatch):
    monkeypatch.setenv("KATA_DEBUG", "1")
    editor = editor_for(language, UNUSUAL[language])
    assert_nested(editor.code)
    assert all(edit.title for edit in propose_edits(editor))


@pytest.mark.parametrize("language", ["java", "cpp", "ts", "go"])
def test_syntax_errors_are_converted(language):
    words = UNUSUAL[language].split(" ")
    for missing in (position for position, word in enumerate(words) if word):
        assert_nested(parse(language, " ".join(words[:missing] + words[missing + 1 :])))


@pytest.mark.parametrize("language", DEEP)
def test_deep_nesting_does_not_overflow_the_stack(language):
    code = parse(language, DEEP[language])
    assert_nested(code)
    assert code.searches == []
