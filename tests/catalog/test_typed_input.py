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


def test_nothing_is_evaluated(tmp_path):
    with pytest.raises(KataError, match="Cannot read"):
        parse_input(LADDER, f"'a', 'b', [open({str(tmp_path / 'made')!r}, 'w').name]")
    assert not (tmp_path / "made").exists()


def test_words_of_different_lengths_are_outside_the_limits():
    with pytest.raises(KataError, match="same length"):
        parse_input(LADDER, "hit cogs hot")
