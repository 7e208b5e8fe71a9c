"""Which variable a name means, and which variables code can use at a given place."""

import pytest

from graders.syntax.nodes import Name
from tests.repair.rig import parse


def named(code, name):
    return [node for node in code.all(Name) if node.id == name]


@pytest.mark.parametrize(
    ("extension", "snippet", "expected"),
    [
        ("py", "def f(a):\n    b = 1\n    c = HERE\n    d = 2", "a b"),
        ("py", "def f(a):\n    for b in HERE:\n        pass", "a"),
        ("py", "def f(a):\n    return [HERE for b in a]", "a b"),
        ("py", "def f(a):\n    return [b for b in HERE]", "a"),
        ("py", "def f():\n    def g(): return HERE\n    later = 1", "later"),
        ("java", "int field; void f(int a) { { int gone = 1; } g(HERE); }", "a field"),
        ("java", "void f() { for (int i = HERE; ; ) {} }", ""),
        ("cpp", "void f(int a) { auto g = [&]() { return HERE; }; int later = 1; }", "a"),
        ("js", "function f() { { var hoisted = 1; let gone = 2; } g(HERE); }", "hoisted"),
        ("go", "type cell struct { r, c int }\nfunc f(a int) { g(HERE) }", "a"),
    ],
)
def test_only_variables_that_have_a_value_are_visible(extension, snippet, expected):
    code = parse(extension, snippet)
    visible = code.scopes.visible(named(code, "HERE")[0])
    assert sorted(variable.name for variable in visible) == expected.split()


def test_an_inner_declaration_reads_the_outer_variable():
    code = parse("go", "func f(d int) { if true { d := d + 1; g(d) } }")
    parameter, declared, read, used = map(code.scopes.variable, named(code, "d"))
    assert (read, used) == (parameter, declared)
    assert parameter is not declared


@pytest.mark.parametrize(("declaration", "count"), [("nonlocal best", 1), ("pass", 2)])
def test_nonlocal_shares_the_outer_variable(declaration, count):
    text = f"def f():\n    best = 0\n    def g():\n        {declaration}\n        best = 1"
    assert len(list(parse("py", text).scopes)) == count
