"""Small puzzles, each designed to expose one kind of bug. They use the letters a, b, c and d."""

from contextlib import suppress
from functools import cache
from random import Random

from graders.inputs.words.builder import NoRoomToGrow, WordGraphBuilder
from graders.inputs.words.large import block
from graders.inputs.words.puzzle import Puzzle, differences, with_letter, word_graph

_ = Puzzle.parse

SINGLE_STEPS = [_("a b: b"), _("aa ba: ba"), _("a c: a b c"), _("aa ab: ba ab bb")]
END_MISSING = [_("a b: a"), _("aa bb: ab ba"), _("aa ab: ba bb"), _("aaa bbb: baa bba")]
NO_PATH = [
    _("aa bb: bb"),
    _("aaa ccc: baa bba ccc"),
    _("aaa ccc: ccd cdd ccc"),
    _("aaa ccc: aaa baa ccd ccc"),
]
CYCLES = [
    _("aaa ddd: baa caa ddd"),
    _("aaa ddd: baa bba aba ddd"),
    _("aaa ddd: aab bab cab dab ddd"),
    _("aaa ddd: aaa baa bba aba ddd cdd ccd dcd"),
]
SIDEWAYS = _("aa bb: ca cb bb")
AWAY = _("aaa bba: aab bab bbb bba")
FAR_AWAY = _("aaaa bbaa: aaab aabb babb bbbb bbba bbaa")
TEMPTING_DEAD_END = _("aaa bbb: baa aca ccc acc cbc cbb bbb")
DETOURS = [SIDEWAYS, AWAY, FAR_AWAY, TEMPTING_DEAD_END]
BOTH_WAYS = _("abab baba: bbab baab babb baba")  # needs both letters, from either end
TWO_PATHS = [
    _("aa bb: ba ca bb"),
    _("aaa bbb: baa caa bba bca bbb"),
    _("aaa bba: baa aab abb bbb bba"),
    _("aaaa bbba: baaa bbaa bbba aaab aabb abbb bbbb"),
    _("aaaa bbbb: baaa caaa aaca baca bbca bbaa bbba bbbb"),
    _("aaa bbb: aab acb baa bba bcb bbb"),  # both first steps look equally good
]
# A greedy search, guided by the letters left to change, misses a shortest path on each of these.
MISLEADING = [
    _("aaa bbb: aac aba abc acb acc bbb bcb"),
    _("aaaa bbbb: aaab aaac abab abac bbac bbbb bbbc"),
    _("aaaa bbbb: aaab acaa acba acbb adab adbb bbbb bcbb"),
    _("aaaa bbaa: aaab abab adaa bbaa bbab bcaa ccaa cdaa"),
    _("aaa bab: aba abb bab bac bbb caa cac"),
]
# The first position changes at every other step, and returns to letters that it had before.
REVISITED_LETTERS = _("aaaaa bbbbb: baaaa bbaaa cbaaa cbbaa dbbaa dbbba abbba abbbb bbbbb")
EQUAL_PATHS = [
    _("aa bb: ab ba bb"),
    _("aaa bbb: aba baa bba bbb"),
    _("aaa bbb: aab abb bab bbb"),
    _("aaa bbb: aab aba baa abb bab bba bbb"),
    _("aaaa bbbb: abaa baaa bbaa bbab bbba bbbb"),
    _("aa bb: ab ba ca cb bb"),
    _("aaa ddb: baa caa bba cba dba dda ddb"),  # both parents of dba match one pattern
]
# Words that a buggy neighbor test accepts. Their positions must not be shuffled.
NEAR_MISSES = [
    _("ab ba: ba"),
    _("abc bcd: bcd"),
    _("abb bba: bba"),
    _("aab abb: aba bba abb"),
    _("aaa bba: bba"),
    _("aaa abb: abb"),
    _("aaa bab: bab"),
    _("abca acba: acba"),
]
# Only a search that is guided by the end word dequeues bbaa before aaac.
GREEDY_TRAP = _("aaaa bbbb: aaac baaa bbaa aacc bbbb")
# Many equally short paths around each end, but no path between them.
TWO_CUBES = Puzzle("aaa", "ccc", block("ab", 3) + block("cd", 3))
ONE_CUBE = Puzzle("aaa", "ccc", [*block("ab", 3), "ccc"])


def straight(steps: int, length: int) -> Puzzle:
    """Return a puzzle that is a single path, such as aaa, baa, bba, bbb."""
    return Puzzle.along([("b" * done).ljust(length, "a") for done in range(steps + 1)])


def long_detour(far: int) -> Puzzle:
    """Return a puzzle whose only ladder changes `far` letters and then changes them back."""
    out = ["aa" + "c" * done + "a" * (far - done) for done in range(far + 1)]
    back = ["bb" + "a" * done + "c" * (far - done) for done in range(far + 1)]
    return Puzzle.along([*out, "ba" + "c" * far, *back])


def even_cycles(rng: Random, steps: int) -> list[Puzzle]:
    """Return puzzles between opposite words of one random cycle, so each has two disjoint paths."""
    while True:
        builder = WordGraphBuilder(rng, "abc", 5)
        with suppress(NoRoomToGrow):
            chain = builder.path(builder.island(), 2 * steps - 2)
            first, last = chain[0], chain[-1]
            for link in (
                with_letter(first, position, last[position])
                for position in differences(first, last)
            ):
                if [word for word in chain if len(differences(link, word)) <= 1] == [first, last]:
                    cycle = [*chain, link]
                    return [Puzzle(word, cycle[at - steps], cycle) for at, word in enumerate(cycle)]


def with_branches(puzzle: Puzzle, rng: Random, size: int) -> Puzzle:
    """Add dead ends until the list has up to `size` words. They create no new path."""
    builder = WordGraphBuilder(
        rng, "abcd", len(puzzle.begin), dict.fromkeys([puzzle.begin, *puzzle.words])
    )
    known = len(builder.words)
    for _attempt in range(size - len(puzzle.words)):
        with suppress(NoRoomToGrow):
            builder.path(rng.choice(builder.words), 1)
    return puzzle.with_words(*builder.words[known:])


def odd_cycle(steps: int) -> Puzzle:
    """Return a puzzle with two paths that share only their ends. One is a step longer."""
    short = straight(steps - 1, steps)
    long = [("b" * done).rjust(steps - 1, "a") + "c" for done in range(steps)]
    end = "b" * steps
    return Puzzle(short.begin, end, [*short.words, *long, end])


@cache
def _space(letters: str, length: int) -> list[str]:
    return block(letters, length)


def scattered(rng: Random, size: int, longest: int) -> Puzzle:
    """Return a puzzle of random words, so short and of so few letters that most have neighbors."""
    spaces = [
        (letters, length)
        for letters in ("ab", "abc", "abcd")
        for length in range(1, min(longest, 6) + 1)
        if size < len(letters) ** length <= 6 * size + 4
    ]
    words = rng.sample(_space(*rng.choice(spaces)), size + 1)
    return _with_ends(words, rng)


def wandering(rng: Random, size: int, longest: int) -> Puzzle:
    """Return words from a random walk, which gives long paths with some cycles."""
    length = min(rng.randint(3, 5), longest)
    words = ["a" * length]
    while len(words) <= size:
        parent = words[-1 - int(rng.random() ** 3 * len(words))]
        position, letter = divmod(int(rng.random() * length * 4), 4)
        if (word := with_letter(parent, position, "abcd"[letter])) not in words:
            words.append(word)
    return _with_ends(words, rng)


def with_holes(rng: Random, letters: str, length: int, size: int) -> Puzzle:
    """Return a puzzle of random words over these letters, with its end far from its begin."""
    begin, *words = rng.sample(_space(letters, length), size + 1)
    *_, last = word_graph(Puzzle(begin, begin, words)).distances()
    return Puzzle(begin, words[0] if last == begin else last, words)


def _with_ends(words: list[str], rng: Random) -> Puzzle:
    """Return a puzzle from the first word to the last, whose list omits one of the words."""
    left_out = rng.choices([0, len(words) // 2, len(words) - 1], [10, 9, 1])[0]
    return Puzzle(words[0], words[-1], words[:left_out] + words[left_out + 1 :])
