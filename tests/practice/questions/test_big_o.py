from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.practice.questions.big_o import BigOSyntaxError, parse_big_o
from graders.practice.questions.kinds import ComplexityQuestion
from graders.practice.questions.spoken import BUCKETS_TIME

RIGHT = [
    "O(N*L^2)", "n l²", "O(M^2 * N)", "O(N·L²)", "NL^2", "nl2", "N*L*L", "o(l**2 * n)", "N x L^2",
    "O(N \u00d7 L²)", "Θ(n k^2)", "O(M * L^2)", "O(26 * N * L^2)", "O(N*L^2 + N*L)",
    "n times l squared", "big O of N L squared", "Time: O(N*L^2)", "O(N*L^2).", "O(N*L^2",
    "O(N*L^2), where N is the number of words", r"$O(N \cdot L^{2})$", "N.L^2", "O (N L ^ 2)",
    "O(N*L^2) time", "big-O(NL²)", "`O(n*l^2)`", "O(NL^2) where L is the length", "ONL^2",
    "O(N L (L + 1))",
]  # fmt: skip
WRONG = [
    "O(N^2 L)", "O(N*L)", "O((N*L)^2)", "O(N + L^2)", "O(N L^3)", "O(N^2 * M)", "O(L^2)", "O(1)",
    "O(N L^2 log N)", "O(N*L^2 + N^2)", "O(2^N)", "O(26^L)", "O(N*L*2)",
]  # fmt: skip


@pytest.mark.parametrize("typed", RIGHT)
def test_equivalent_spellings_are_accepted(typed):
    assert BUCKETS_TIME.accepts(typed)


@pytest.mark.parametrize("typed", WRONG)
def test_a_different_complexity_is_rejected(typed):
    assert not BUCKETS_TIME.accepts(typed)


@pytest.mark.parametrize(
    "typed", ["", "O()", "no idea", "N^", "N +", "N)", "O(V+E)", "N^99999", "(" * 199, "n" * 999]
)
def test_text_that_is_not_an_expression_is_a_syntax_error(typed):
    with pytest.raises(BigOSyntaxError):
        parse_big_o(typed)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("nlmaO()^*+2 ²log", max_size=30) | st.text(max_size=10))
def test_any_text_parses_or_raises_a_syntax_error(typed):
    with suppress(BigOSyntaxError):
        assert parse_big_o(typed)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    st.lists(st.sampled_from("NL"), min_size=1, max_size=6), st.sampled_from(["", " ", "*", "·"])
)
def test_a_product_counts_exactly_when_it_has_one_n_and_two_ls(factors, sign):
    assert BUCKETS_TIME.accepts(f"O({sign.join(factors)})") == (sorted(factors) == ["L", "L", "N"])


@pytest.mark.parametrize("typed", ["e+v", "O(|V| + |E|)", "O(n + m)", "O(V + E \u03b1(V))"])
def test_a_graphs_size_can_be_written_in_several_ways(typed):
    question = ComplexityQuestion("id", "prompt", ("O(V + E)",), "reason")
    assert question.accepts(typed) and not question.accepts(typed.replace("+", "*"))
