"""The answer types for plain values, and the typed inputs of those values."""

import pytest

from graders.catalog.base.cases import KnownInput, SolvedInput
from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    INT,
    LINKED_LIST,
    MATRIX,
    STR,
    TREE,
    Type,
    list_of,
    optional,
)
from graders.catalog.base.values import (
    DeepCopy,
    Exact,
    ExactGrid,
    UnorderedItems,
    has_type,
)
from graders.catalog.typed.reading import parse_input
from graders.errors import KataError
from graders.languages.python.calls import python_call
from tests.small_katas import CLONE, FILL, SAME_TREE, identity_kata

CELLS = UnorderedItems(MATRIX, list)
GRID = ExactGrid(MATRIX, list)


def exact(kind):
    return Exact(kind, list)


@pytest.mark.parametrize(
    ("answer", "expected", "actual", "reason"),
    [
        (exact(BOOL), True, True, None),
        (exact(BOOL), True, 1, ""),
        (exact(INT), 2, 2.0, ""),
        (exact(list_of(INT)), [1], [True], ""),
        (exact(FLOAT), 2.0, 2, None),
        (exact(list_of(FLOAT)), [1 / 3], [0.333333], None),
        (exact(FLOAT), 1 / 3, 0.333, ""),
        (exact(FLOAT), 1.0, float("nan"), ""),
        (exact(optional(INT)), None, 0, ""),
        (exact(optional(TREE)), None, [], None),
        (exact(MATRIX), [[1], [2, 3]], ((1,), (2, 3)), None),
        (exact(MATRIX), [[1], [2, 3]], [[1], [3, 2]], "Item [1][0] should be 2, but is 3."),
        (exact(MATRIX), [[1], [2, 3]], [[1], [2]], "Item [1] should be [2, 3], but is [2]."),
        (exact(MATRIX), [[1]], [[1], []], "The answer should have 1 item, but has 2."),
        (GRID, [[1, 2]], [(1, 2)], None),
        (GRID, [[1, 2]], [[1, 3]], "Cell (0, 1) should be 2, but is 3."),
        (GRID, [[1, 2]], [[1]], "Row 0 should have 2 cells, but has 1."),
        (GRID, [[1, 2]], None, ""),
        (CELLS, [[0, 1], [1, 1]], {(1, 1), (0, 1)}, None),
        (CELLS, [[0, 1]], [[1, 0]], "[0, 1] is missing. [1, 0] should not be in the answer."),
        (CELLS, [[0, 1]], [[0, 1], (0, 1)], "[0, 1] appears twice instead of once."),
        (CELLS, [[0, 1, 2]], [[0, 2, 1]], "[0, 2, 1] should be [0, 1, 2], in that order."),
        (UnorderedItems(list_of(STR), list), ["a", "b"], ["b"], "'a' is missing."),
        (CELLS, [[0, 1]], [[0, 1], [2]], "[2] should not be in the answer."),
        (DeepCopy(), [[2, 3], [1], [1]], [[3, 2], [1], [1]], None),
        (DeepCopy(), [[2], [1]], [[2], []], "The neighbors of node 2 should be [1], but are []."),
    ],
)
def test_failure_reason(answer, expected, actual, reason):
    test = SolvedInput(KnownInput((), expected), lambda _: None, answer.solve)
    assert answer.failure_reason(test, actual) == reason


@pytest.mark.parametrize(
    ("kata", "text", "value"),
    [
        (SAME_TREE, "Input: value = [1,null,2,null,null]\nOutput: [1]", [1, None, 2]),
        (SAME_TREE, "null", []),
        (CLONE, "Input: adjList = [[2],[1]]", [[2], [1]]),
        (FILL, 'Input: grid = [\n  ["X","O"],\n  ["O","X"]\n]\n\nOutput: 1', [[*"XO"], [*"OX"]]),
        (FILL, "{{'X', 'O'}}", [["X", "O"]]),
        (FILL, '["XO", "OX"]', [["X", "O"], ["O", "X"]]),
        (FILL, "[[1, 0]]", [["1", "0"]]),
        (identity_kata(list_of(BOOL), []), "[true, False]", [True, False]),
        (identity_kata(list_of(FLOAT), []), "[2, -0.5, 1e-05]", [2.0, -0.5, 0.00001]),
        (identity_kata(list_of(optional(INT)), []), "[null, 1]", [None, 1]),
        (identity_kata(list_of(LINKED_LIST), []), "[[1,2],[]]", [[1, 2], []]),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_typed_input_and_the_call_that_shows_it(kata, text, value):
    assert repr(parse_input(kata, text)) == repr((value,))
    call = python_call(kata.signature, (value,), f"Solution().{kata.signature.name}")
    assert parse_input(kata, call) == (value,)


@pytest.mark.parametrize(
    ("kata", "text", "message"),
    [
        (SAME_TREE, "[1,null,null,2]", "The value 2 at index 3 has no parent"),
        (SAME_TREE, "[null,1]", "The value 1 at index 1 has no parent"),
        (SAME_TREE, "5", "value must be a list"),
        (CLONE, "[[0]]", "the nodes are numbered from 1 to 1"),
        (FILL, '[["XO"]]', "must be one character"),
        (identity_kata(BOOL, True), "1", "must be true or false"),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_bad_typed_input(kata, text, message):
    with pytest.raises(KataError, match=message):
        parse_input(kata, text)


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        (MATRIX, [[], (1, 2)], [[1], [2, True]]),
        (MATRIX, [[1], [2]], [[1], 2]),
        (list_of(list_of(STR)), [["ab"], []], [["ab"], "cd"]),
        (list_of(TREE), [[1, None, 2], []], [[1, None, 2], [None, "3"]]),
        (list_of(Type("set", (INT,))), [{1}, [2]], [{1}, {"2"}]),
        (list_of(Type("dict", (STR, INT))), [{}, {"a": 1}], [{"a": 1}, {2: 2}]),
        (list_of(Type("dict", (STR, INT))), [{"a": 1}], [{"a": 1}, {"b": None}]),
    ],
)
def test_one_item_of_the_wrong_type_is_found_at_any_depth(kind, good, bad):
    assert has_type(good, kind)
    assert not has_type(bad, kind)
