"""A test that runs in the typed languages must give them numbers that fit their `int`."""

from graders.catalog import find_kata


def test_word_frequencies_fit_in_32_bits():
    kata = find_kata("did_you_mean")
    cases = [case for case in kata.all_cases() if not case.needs_big_integers]
    inputs = [one for case in cases if not case.large_limit for one in kata.solved_inputs(case, 0)]
    frequencies = [count for one in inputs for count in one.args[0][1].values()]
    assert 0 < max(frequencies) < 2**31
