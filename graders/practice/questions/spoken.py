"""Questions on Word Ladder itself: its complexity, and buckets versus all pairs."""

from graders.catalog.interviews.phrases import LADDER_SIZES
from graders.practice.questions.kinds import ComplexityQuestion, OpenQuestion

TRADEOFF = OpenQuestion(
    "buckets-against-pairs",
    "Why do you find neighbors with wildcard buckets instead of comparing all pairs of words? "
    "When is comparing all pairs good enough?",
    (
        "All pairs takes O(N²·L) time: about 250 million operations for 5,000 words of 10 letters.",
        "Buckets take O(N·L²) time, but need extra space for N·L entries.",
        "Buckets are faster when N is much larger than L. For 10 genes, all pairs is fine.",
    ),
    needed=3,
    limit=30,
)

BUCKETS_TIME = ComplexityQuestion(
    "buckets-time",
    "For N words of L letters, what is the time complexity of BFS with wildcard buckets?",
    ("O(N·L²)",),
    "There are N·L patterns, and each takes O(L) to build and hash.",
    LADDER_SIZES,
)

BUCKETS_SPACE = ComplexityQuestion(
    "buckets-space",
    "For N words of L letters, what is the space complexity of the wildcard buckets?",
    ("O(N·L²)", "O(N·L)"),
    "Both count: there are N·L entries. That is O(N·L) if a key is one unit of space, and O(N·L²) "
    "if you count its L characters. Say which you mean.",
    LADDER_SIZES,
)

OTHER_COMPLEXITIES = (
    ComplexityQuestion(
        "pairs-time",
        "For N words of L letters, what is the time complexity of comparing all pairs?",
        ("O(N²·L)",),
        "There are about N²/2 pairs, and each comparison reads up to L letters.",
    ),
    ComplexityQuestion(
        "pairs-space",
        "For N words over an alphabet of any size, what is the maximum number of edges?",
        ("O(N²)",),
        "If all the words differ only in the same position, every pair is an edge.",
    ),
    ComplexityQuestion(
        "substitution-time",
        "For N words of L letters and an alphabet of size A, what is the time complexity of BFS "
        "that tries every letter at every position?",
        ("O(N·A·L²)", "O(26·N·L²)"),
        "Each word has A·L candidates, and each takes O(L) to build and hash.",
    ),
    ComplexityQuestion(
        "substitution-space",
        "For N words of L letters, what is the space complexity of BFS with letter substitution, "
        "if you count characters?",
        ("O(N·L)",),
        "It needs no index, only the word set and the queue. Each has O(N) words of L letters.",
    ),
)
