"""The mock interview and the editorial for huge_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    COUNTS_WORDS,
    LADDER_SIZES,
    LADDER_TIME,
    START_NEED_NOT_BE_LISTED,
)
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "huge_ladder",
    "Find the length of the shortest word ladder. This time the dictionary is huge, and you "
    "can access it only through an API.",
    answers={
        Clarification(
            "What can the API do?",
            r"service; api\b; iterat; list (?:all|the); copy; download; enumerat",
        ): "It can look up a word and count the words, but it cannot list them.",
        Clarification(
            "Is there a budget for lookups?",
            r"budget; look.?ups; quer; calls; rate; cost; expensive",
        ): "You get one million lookups per call.",
        ask.COUNTING: COUNTS_WORDS,
        ask.NO_PATH: "Return 0.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.SIZE: "Up to a million words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "Use bidirectional BFS with letter substitution. Always expand the smaller frontier.",
        "Each frontier is a complete level, so they first meet on a shortest path.",
        "Expand a whole level at a time, and check the other frontier before the visited set.",
        "It visits about 2·b^(d/2) words instead of b^d, for branching factor b and distance "
        "d. Expanding each word takes O(26·L²) time.",
        ["A* with the Hamming distance as its heuristic helps only if detours are short."],
    ),
    complexity=ComplexityPrompt(
        "If the search expands N words of L letters, what is the time complexity?", LADDER_TIME
    ),
    sizes=LADDER_SIZES,
    follow_ups={"weighted_ladder": "Now the word list is small again, but each letter has a cost."},
    recognition=RecognitionPrompt(
        "co-authors",
        "An API returns the co-authors of any researcher. You cannot download its whole database. "
        "How long is the shortest chain of co-authors between two given people?",
        state="a researcher",
        step="going to a co-author",
        reason="The API is the neighbor function. Bidirectional BFS saves most of the calls.",
    ),
    as_follow_up=FollowUpPrompt(
        "The dictionary now has a million words. What do you do?",
        key_points=(
            "Use bidirectional BFS, which visits about 2·b^(d/2) words instead of b^d.",
            "Always expand the smaller frontier, a whole level at a time.",
            "Do not build buckets for a single query. Use letter substitution or a trie.",
        ),
    ),
)
