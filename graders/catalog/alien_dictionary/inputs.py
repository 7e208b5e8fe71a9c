"""A list of words that may be sorted by some unknown order of the letters."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from graders.graphs.graph import Graph
from graders.graphs.traversal import traversal
from graders.inputs.base import Args, GraphOf, InputType, sublists
from graders.inputs.limits import Violations, check_number, shown


class SortedWords(InputType):
    example = '["ba","bc","ac"]'
    noun = "letter"
    takes_plain_words = True

    def violations(self, args: Args) -> Violations:
        [words] = args
        yield from check_number("The number of words", len(words), range(1, 101))
        for word in words:
            if not re.fullmatch("[a-z]{1,100}", word):
                yield f"Every word must be 1 to 100 lowercase letters, but one is {shown(word)}."

    def graph(self, args: Args) -> Graph:
        [words] = args
        legend = "Each arrow leads from a letter to one that must come after it"
        return traversal(_letters(words), list(rules(words)), is_directed=True, legend=legend)

    def strings(self, args: Args) -> frozenset[str]:
        return frozenset(_letters(args[0]))

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        [words] = args
        for fewer in sublists(words):
            yield (fewer,)
        for columns in sublists(range(max(map(len, words)))):
            cut = ("".join(word[at] for at in columns if at < len(word)) for word in words)
            yield (list(filter(None, cut)),)
        letters = _letters(words)
        for letter in letters:
            yield (list(filter(None, (word.replace(letter, "") for word in words))),)
        for index, word in enumerate(words):
            for shorter in map("".join, sublists(word)):
                yield ([*words[:index], shorter, *words[index + 1 :]],)
        for ordered in (letters, sorted(letters)):  # the second keeps a bug that uses our alphabet
            table = str.maketrans(dict(zip(ordered, ascii_lowercase)))
            yield ([word.translate(table) for word in words],)

    def draw(self, rng: Random, size: int) -> Args:
        """Return `size` words that are sorted, except that sometimes two are swapped."""
        alphabet = rng.sample(ascii_lowercase, rng.randint(2, min(size + 2, 12)))
        words = sorted_words(rng, alphabet, size, longest=rng.choice((2, 3, 5)))
        if rng.random() < 0.35:
            one, other = rng.choices(range(size), k=2)
            words[one], words[other] = words[other], words[one]
        return (words,)


def rules(words: Sequence[str]) -> dict[tuple[str, str], tuple[str, str]]:
    """Map each (earlier letter, later letter) to two adjacent words that show that order."""
    found: dict[tuple[str, str], tuple[str, str]] = {}
    for pair in pairwise(words):
        if letters := next(((one, other) for one, other in zip(*pair) if one != other), None):
            found.setdefault(letters, pair)
    return found


def sorted_words(rng: Random, alphabet: Sequence[str], count: int, longest: int) -> list[str]:
    """Return random words in the order of this alphabet. Many share a prefix."""
    words = [""]
    for _ in range(count):
        prefix = rng.choice(words)[: rng.randrange(longest)]
        words.append(
            prefix + "".join(rng.choices(alphabet, k=rng.randint(1, longest - len(prefix))))
        )
    ranks = str.maketrans(dict(zip(alphabet, ascii_lowercase)))
    return sorted(words[1:], key=lambda word: word.translate(ranks))


def words_for(alphabet: Sequence[str], pairs: Sequence[tuple[int, int]]) -> list[str]:
    """Return words whose rules are exactly these pairs of positions in the alphabet.

    The first word has the earlier letter of every pair. Each other word ends one position sooner
    than the word before it, with the later letter of that position's pair.
    """
    first = "".join(alphabet[earlier] for earlier, _ in pairs)
    return [first, *(first[:at] + alphabet[pairs[at][1]] for at in reversed(range(len(pairs))))]


def _letters(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys("".join(words)))
