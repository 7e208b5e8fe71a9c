"""Every type of a signature reaches a solution in every language, and comes back unchanged."""

import re
from pathlib import Path

import pytest

from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    GRAPH_NODE,
    INT,
    LETTER,
    LETTER_GRID,
    LINKED_LIST,
    LONG,
    MATRIX,
    NOTHING,
    STR,
    TREE,
    Signature,
    dict_of,
    list_of,
    optional,
    set_of,
)
from graders.errors import KataError
from graders.languages.registry import language
from graders.linked import InvalidStructure
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import Limits
from tests.languages.braces.rig import (
    IDS,
    each_language,
    kata_with,
    stub_code,
    submission_for,
)

TEXTS = ["", " a  b ", "one\ntwo\r\n", "\\", "\\0a", '"\x00\x1e\t', "é語😀", "x" * 70_000]
TREES = [[], [0], [1, None, 2, 3], [1, 2, 3, None, None, -4, 5, None, 6]]
VALUES = {
    BOOL: [True, False],
    INT: [-(2**31), 2**31 - 1],
    LONG: [-(2**63), 2**63 - 1, 5],
    FLOAT: [0.1, -2.0, 1e300, float("-inf")],
    STR: TEXTS,
    LETTER: ["a", " ", "\\", "'", "\n"],
    LETTER_GRID: [[], [[]], [["1", "0"], [" ", "\\"]]],
    MATRIX: [[], [[], [1, -2]]],
    list_of(BOOL): [[True, False]],
    list_of(LONG): [[2**62]],
    list_of(list_of(FLOAT)): [[[1.0, 0.5]]],
    list_of(list_of(STR)): [[TEXTS, []]],
    list_of(optional(INT)): [[1, None, 0]],
    list_of(optional(STR)): [["", None, "\\"]],
    set_of(INT): [set(), {3, -1}],
    set_of(LETTER): [{"a", "b"}],
    dict_of(INT, list_of(INT)): [{}, {-1: [], 2: [3]}],
    dict_of(STR, set_of(STR)): [{"": {"1"}, "2": set()}],
    dict_of(LETTER, list_of(LETTER)): [{"a": ["b", "c"]}],
    list_of(dict_of(STR, BOOL)): [[{"a": True, "b": False}]],
    TREE: TREES,
    list_of(TREE): [TREES],
    LINKED_LIST: [[], [1, 1, 2], list(range(50_000))],
    list_of(LINKED_LIST): [[[1, 2], [], [3]]],
}
THROW = re.compile(r"throw .*|panic\(.*")


def answers(id, signature, code, inputs):
    with submission_for(id, signature, code).sandbox(MachineSpeed()) as sandbox:
        assert sandbox.load().failures == {}
        outcomes = sandbox.run(inputs, Limits(20.0))
    assert all(outcome.returned for outcome in outcomes), outcomes[-1]
    return [outcome.value for outcome in outcomes]


@each_language
def test_each_type_comes_back_unchanged(id):
    """One class has a method for each type, so that the language compiles only once."""
    methods = [Signature(f"echo{n}x", {"value": kind}, kind) for n, kind in enumerate(VALUES)]
    signature = Signature("Echo", {}, NOTHING, methods)
    construct = "return &Echo{}" if id == "go" else ""
    code = THROW.sub("return value;", THROW.sub(construct, stub_code(id, signature), count=1))
    if id == "java":  # a flat list of nodes is an array as a parameter, and a List as a result
        code = re.sub(r"(List<\w+Node> .*\s+return) value", r"\1 Arrays.asList(value)", code)
    calls = [
        (method.name, value) for method in methods for value in VALUES[method.parameters["value"]]
    ]
    [answer] = answers(id, signature, code, [(("Echo",), *calls)])
    for (_, value), returned in zip(calls, answer, strict=True):
        assert (type(returned), returned) == (type(value), value)


@each_language
def test_the_answer_of_an_in_place_function_is_its_argument(id):
    signature = Signature("fill", {"n": INT, "row": list_of(INT)}, NOTHING, (), ["paint"], "row")
    code = THROW.sub("row[0] = n;", stub_code(id, signature)).replace("fill", "paint")
    assert answers(id, signature, code, [(7, [1, 2])]) == [[7, 2]]


@each_language
def test_a_graph_that_is_returned_itself_is_no_copy(id):
    signature = Signature("same", {"node": GRAPH_NODE}, GRAPH_NODE)
    code = THROW.sub("return node;", stub_code(id, signature))
    empty, shared = answers(id, signature, code, [([],), ([[2], [1]],)])
    assert (empty, shared.data) == ([], [[2], [1]])
    assert "the original node 1" in shared.problem


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("head.next = head; return head;", "links back to itself"),
        ("return new ListNode(1, 2);", "links to a number"),
        ("return [1];", "returned a list"),
    ],
)
def test_nodes_with_no_plain_form_are_described(body, problem):
    signature = Signature("relink", {"head": LINKED_LIST}, LINKED_LIST)
    [answer] = answers("javascript", signature, f"function relink(head) {{ {body} }}", [([1],)])
    assert isinstance(answer, InvalidStructure) and problem in answer.problem


@each_language
def test_a_dfs_may_go_90_000_calls_deep(id):
    [path] = Path(__file__).parent.glob(f"graph_katas/{id}__*")
    signature = Signature("numIslands", {"grid": LETTER_GRID}, INT)
    assert answers(id, signature, path.read_text("utf-8"), [([["1"] * 300] * 300,)]) == [1]


@pytest.mark.parametrize(
    ("id", "kind", "value"),
    [("java", INT, 2**31), ("go", LONG, 2**63), ("cpp", LETTER, "é"), ("java", LETTER, "😀")],
)
def test_a_value_that_a_type_cannot_hold_is_not_blamed_on_the_solution(id, kind, value):
    with pytest.raises(KataError, match="does not fit"):
        language(id).argument_lines(list_of(kind), [value], None)


def test_only_some_languages_have_sets_of_lists():
    kata = kata_with(Signature("pairs", {}, list_of(set_of(list_of(INT)))))
    assert {id for id in IDS if language(id).supports(kata)} == {"java", "cpp"}
    with pytest.raises(KataError, match="which Go cannot do"):
        language("go").prepare(Path("a.go"), b"func pairs() {}", kata)
