from hypothesis import given
from hypothesis import strategies as st

from graders.languages.cpp.macros import with_loops_written_out
from tests.kit import seeded

DEFINITIONS = (
    "#define FOR(i, a, b) for (int i = a; i < (b); i++)\n#define UP(k,n) for (k = 0; k < n; )\n"
)


def test_a_loop_is_written_out_with_its_arguments():
    text = with_loops_written_out(DEFINITIONS + "FOR(r, 0, max(n, m)) UP (c, r) go(r, c);")
    assert (
        text == DEFINITIONS + "for (int r = 0; r < (max(n, m)); r++) for (c = 0; c < r; ) go(r, c);"
    )


@seeded
@given(st.lists(st.sampled_from(["FOR", "UP", "(", ")", ",", "\n", " ", "n"])))
def test_no_line_moves(pieces):
    text = DEFINITIONS + "".join(pieces)
    assert with_loops_written_out(text).count("\n") == text.count("\n")
