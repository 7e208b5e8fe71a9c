"""The ways to solve a ladder, each with its cost and the code that ships with the kit."""

from graders.resources import REFERENCE
from graders.topics.patch import KEPT, DiffLine
from graders.topics.topic import Section, Topic

GROUP = "Approaches"
_SYMBOLS = "N is the number of words, and L their length."


def with_all_pairs_cost(fault: Topic) -> Topic:
    """Comparing all pairs is a fault in most katas, and a fair approach in a few."""
    cost = Section(
        "Cost",
        "O(N²·L) time for N words of L letters, and O(N²) edges at worst if the graph is stored. "
        "That is 250 million steps at N = 5,000 and L = 10. For a bank of 10 genes it is fine, "
        "and the quickest to write. Compare `kata explain buckets`.",
    )
    return fault._replace(groups=[*fault.groups, GROUP], sections=[*fault.sections, cost])


def approach_topics() -> list[Topic]:
    return [
        _approach(
            "buckets",
            "Meeting neighbours under wildcard patterns",
            "word_ladder.py",
            idea="File each word under its L patterns: hot goes under `*ot`, `h*t` and `ho*`. Two "
            "words share a pattern exactly when they are one letter apart, so a word's buckets "
            "hold its neighbours and no pair is ever compared.",
            cost="O(N·L²) time: there are N·L patterns, and each takes O(L) to build and hash. "
            "The index has N·L entries, or O(N·L²) counting the characters of its keys. "
            f"{_SYMBOLS}",
            when="By default. It does not depend on the size of the alphabet, and one index can "
            "serve many queries. In a single search, empty each bucket once it is used, so that "
            "none is read twice.",
            aliases=("wildcard", "wildcards", "patterns"),
        ),
        _approach(
            "substitution",
            "Trying every letter at every position",
            "approaches/substitution.py",
            idea="Build every string that is one letter away, and keep those that are in the set "
            "of words. Removing a word from that set marks it as visited.",
            cost="O(N·A·L²) time: each word makes A·L candidates, at O(L) each. The set takes "
            f"O(N·L) space. A is 26 for words and 4 for genes. {_SYMBOLS}",
            when="When the alphabet is small, or when you can test words but not list them. It "
            "needs no index, so a search that ends early pays only for what it reached.",
            aliases=("substitute",),
        ),
        _approach(
            "two-ended",
            "Searching from both ends at once",
            "approaches/two_ended.py",
            idea="Keep a frontier at each end, and grow the smaller one by a whole layer until "
            "they touch. Taking turns by single words can meet on a longer route.",
            cost="About 2·b^(d/2) words against b^d from one end, where each word has b "
            "neighbours and the ends are d steps apart. The worst case, in time and in space, is "
            "that of a search from one end.",
            when="When the graph is huge and branches widely, the goal is known, and steps can be "
            "reversed. It works with any way of finding neighbours, and gains nothing on a chain.",
            aliases=("bidirectional", "two-way", "meet-in-the-middle"),
        ),
        _approach(
            "trie",
            "Walking a trie with one mismatch",
            "approaches/trie.py",
            idea="Store the words in a tree of prefixes. Follow a word down it, and at each "
            "position also try the other branches, where the rest must match exactly.",
            cost="The trie has at most N·L nodes, and fewer where words share prefixes. The time "
            "depends on the words: a walk tries only branches that exist, so a word costs "
            f"O(26·L²) at worst, as in substitution, and usually far less. {_SYMBOLS}",
            when="As an option at a million words, where N·L bucket keys take too much memory. At "
            "5,000 words it is more code than it is worth.",
            aliases=("prefix-tree",),
        ),
    ]


def _approach(
    id: str, title: str, file: str, *, idea: str, cost: str, when: str, aliases: tuple[str, ...]
) -> Topic:
    _, _, code = (REFERENCE / file).read_text(encoding="utf-8").split('"""', 2)
    lines = [DiffLine(KEPT, line) for line in code.strip().split("\n")]
    sections = [
        Section("", idea, lines),
        Section("Cost", cost),
        Section("When to use it", when),
    ]
    return Topic(id, title, [GROUP], sections, aliases, solves="word_ladder")
