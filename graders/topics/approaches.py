"""The pages on ways to solve Word Ladder, each with its complexity and reference code."""

from graders.resources import REFERENCE
from graders.topics.patch import KEPT, DiffLine
from graders.topics.topic import Section, Topic

GROUP = "Approaches"
_SYMBOLS = "N is the number of words, and L is the word length."


def with_all_pairs_complexity(topic: Topic) -> Topic:
    """Return the `all-pairs` page extended as an approach, since it is fine on small inputs."""
    complexity = Section(
        "Complexity",
        "O(N²·L) time for N words of L letters. That is 250 million operations at N = 5,000 and "
        "L = 10. For a bank of 10 genes it is fast enough, and the quickest to write. Compare "
        "with `kata explain buckets`.",
    )
    return topic._replace(groups=[*topic.groups, GROUP], sections=[*topic.sections, complexity])


def approach_topics() -> list[Topic]:
    return [
        solution_page(
            "buckets",
            "Finding neighbors with wildcard buckets",
            "word_ladder.py",
            idea="Store each word in a hash map under its L wildcard patterns: hot goes under "
            "`*ot`, `h*t` and `ho*`. Two different words share a pattern if and only if they "
            "differ in one letter, so a word's buckets contain all its neighbors.",
            complexity="O(N·L²) time: there are N·L patterns, and each takes O(L) to build and "
            "hash. The space is N·L entries, or O(N·L²) if you count the characters of the keys. "
            f"{_SYMBOLS}",
            when="By default. It does not depend on the size of the alphabet, and one index can "
            "answer many queries. For a single search, clear each bucket after use, so that it "
            "is scanned only once.",
            aliases=("wildcard", "wildcards", "patterns"),
        ),
        solution_page(
            "substitution",
            "Trying every letter at every position",
            "approaches/substitution.py",
            idea="Generate every string that differs in one letter, and keep those that are in "
            "the word set. Removing a word from that set marks it as visited.",
            complexity="O(N·A·L²) time: each word has A·L candidates, and each takes O(L) to "
            "build and hash. The set takes O(N·L) space. A is the alphabet size: 26 for words "
            f"and 4 for genes. {_SYMBOLS}",
            when="When the alphabet is small, or when you can look words up but cannot list them. "
            "It needs no index, so a search that ends early does little work.",
            aliases=("substitute",),
        ),
        solution_page(
            "two-ended",
            "Bidirectional BFS: searching from both ends",
            "approaches/two_ended.py",
            idea="Keep one frontier at the start and one at the goal. Expand the smaller one by "
            "a whole level, until they meet. If you switch sides in the middle of a level, they "
            "can meet on a path that is not the shortest.",
            complexity="It visits about 2·b^(d/2) words instead of b^d, where b is the branching "
            "factor and d is the distance. The worst-case time and space are the same as for "
            "ordinary BFS.",
            when="When the graph is huge, the branching factor is high, the goal is known, and "
            "every step can be reversed. It works with any way of finding neighbors. It gains "
            "nothing if the graph has no branches.",
            aliases=("bidirectional", "two-way", "meet-in-the-middle"),
        ),
        solution_page(
            "trie",
            "Searching a trie with one mismatch",
            "approaches/trie.py",
            idea="Store the words in a trie (a prefix tree). Follow the current word down the "
            "trie. At each position, also try the other children, and require the rest of the "
            "word to match exactly.",
            complexity="The trie has O(N·L) nodes, and fewer when words share prefixes. Finding "
            "the neighbors of a word takes O(26·L²) time at worst, as in substitution. It is "
            f"usually much faster, because only existing children are tried. {_SYMBOLS}",
            when="At about a million words, when N·L bucket keys take too much memory. For 5,000 "
            "words, it is not worth the extra code.",
            aliases=("prefix-tree",),
        ),
    ]


def solution_page(
    id: str,
    title: str,
    file: str,
    *,
    idea: str,
    complexity: str,
    when: str,
    aliases: tuple[str, ...],
    group: str = GROUP,
    solves: str = "word_ladder",
) -> Topic:
    """Return a page that shows a file of reference/ whole, without its docstring."""
    _, _, code = (REFERENCE / file).read_text(encoding="utf-8").split('"""', 2)
    sections = [
        Section("", idea, [DiffLine(KEPT, line) for line in code.strip().split("\n")]),
        Section("Complexity", complexity),
        Section("When to use it", when),
    ]
    return Topic(id, title, [group], sections, aliases, solves=solves)
