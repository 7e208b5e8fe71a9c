import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.catalog import all_katas, find_kata
from graders.catalog.base.typed_input import parse_input
from graders.errors import KataError
from tests.kit import seeded

LADDER = find_kata("word_ladder")
words = st.text("abc", min_size=2, max_size=2)


@seeded
@given(
    st.lists(words, min_size=2, max_size=2, unique=True), st.lists(words, min_size=1, unique=True)
)
def test_every_way_of_writing_an_input_reads_the_same(ends, listed):
    begin, end = ends
    as_json = [json.dumps(value) for value in (begin, end, listed)]
    for text in (
        "beginWord = {}, endWord = {}, wordList = {}".format(*as_json),
        "Input: beginWord = {}, endWord = {}, wordList = {}\nOutput: 5".format(*as_json),
        "beginWord =\n{}\nendWord =\n{}\nwordList =\n{}\n".format(*as_json),
        "\r\n".join(as_json),
        f"Solution().ladderLength({begin!r}, {end!r}, {listed})",
        f"{begin} {end} {','.join(listed)}",
        f"{begin} {end} [{', '.join(listed)}]",
        f"{begin} {end} {' '.join(listed)}",
    ):
        assert parse_input(LADDER, text) == (begin, end, listed)


@seeded
@given(st.sampled_from(all_katas()), st.text("ab01 ,=\"'[](){}:\n-", max_size=30))
def test_any_text_is_a_legal_input_or_a_clear_error(kata, text):
    try:
        assert kata.inputs.is_legal(parse_input(kata, text))
    except KataError as error:
        assert error.next_step


@pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
def test_the_suggested_form_is_accepted(kata):
    assert kata.inputs.is_legal(parse_input(kata, kata.inputs.example))


@pytest.mark.parametrize(
    ("name", "args", "texts"),
    [
        ("knight_moves", (2, -1), ["2 -1", "x = 2, y = -1", "2\n-1", "minKnightMoves(2, -1)"]),
        ("obstacle_path", ([[0, 0]], 1), ["grid = [[0,0]], k = 1", "[[0,0]]\n1", "[[0, 0]] 1"]),
        ("bus_routes", ([[1, 2]], 1, 2), ["routes =\n[[1,2]]\nsource =\n1\ntarget =\n2"]),
        ("all_keys", (["@aA"],), ['Input: grid = ["@aA"]\nOutput: 1']),
    ],
)
def test_numbers_and_grids_are_read_as_they_are_pasted(name, args, texts):
    assert [parse_input(find_kata(name), text) for text in texts] == [args] * len(texts)


def test_nothing_is_evaluated(tmp_path):
    with pytest.raises(KataError, match="Cannot read"):
        parse_input(LADDER, f"'a', 'b', [open({str(tmp_path / 'made')!r}, 'w').name]")
    assert not (tmp_path / "made").exists()


def test_words_of_different_lengths_are_outside_the_limits():
    with pytest.raises(KataError, match="same length"):
        parse_input(LADDER, "hit cogs hot")
