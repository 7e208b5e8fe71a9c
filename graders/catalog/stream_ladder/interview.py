"""The mock interview and the editorial for stream_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import (
    COUNTS_WORDS,
    LADDER_SIZES,
    SAME_LENGTH,
    START_NEED_NOT_BE_LISTED,
)
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
)

SCRIPT = InterviewScript(
    "stream_ladder",
    "Words are added over time, and in between I ask for the length of the shortest ladder "
    "between two words. Design a class that does both efficiently.",
    answers={
        Clarification("Are words ever removed?", r"remov; delet; only add"): "No, only added.",
        Clarification(
            "How many adds and queries are there?", r"quer; ratio; frequen; often; reads"
        ): "Up to 5,000 adds and 1,000 queries, in any order. Most paths are short.",
        ask.END_LISTED: "Yes. Every word after the first must have been added before the query.",
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.COUNTING: COUNTS_WORDS,
        ask.NO_PATH: "Return 0.",
        ask.LENGTHS: SAME_LENGTH,
    },
    editorial=Editorial(
        "Keep the wildcard buckets between queries. Add each new word to its L buckets, and "
        "run a BFS for each query.",
        "The buckets contain exactly the words added so far, and queries do not modify them.",
        "Each query needs its own visited set, and must not clear the shared buckets.",
        "O(L²) time per add. The time of a query depends only on the words that it reaches.",
        [
            "Union-find can tell you quickly that two words are not connected.",
            "Cached answers become stale, because a new word can shorten a path.",
        ],
    ),
    complexity=ComplexityPrompt(
        "With N words stored, what is the time complexity of adding a word of L letters?",
        ("O(L²)", "O(L)"),
    ),
    sizes=LADDER_SIZES,
    follow_ups={"huge_ladder": "Now there are a million words, and you can only look them up."},
    as_follow_up=FollowUpPrompt(
        "Words are added over time, with queries in between. How do you handle both efficiently?",
        key_points=(
            "Keep the buckets between queries, and add each new word to its L buckets.",
            "Each query has its own visited set, and must not clear the shared buckets.",
            "A new word can shorten a path, so cached answers become stale.",
        ),
    ),
)
