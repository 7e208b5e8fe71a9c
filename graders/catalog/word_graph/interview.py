"""The mock interview and the editorial for word_graph."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import LADDER_SIZES, LADDER_TIME
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
)

SCRIPT = InterviewScript(
    "word_graph",
    "For every word in a dictionary, find the words that differ from it in one letter.",
    answers={
        ask.LENGTHS: "No, but only words of the same length can be neighbors.",
        ask.RETURNS: "A map from each word to the set of its neighbors.",
        Clarification(
            "What about a word with no neighbors?", r"no neighbo; isolated; alone; empty; none"
        ): "It maps to an empty set.",
        Clarification("Is a word its own neighbor?", r"itself; own\b; self"): "No.",
        ask.SIZE: "Over 100,000 English words.",
    },
    editorial=Editorial(
        "Group the words by wildcard pattern, and connect the words in each bucket.",
        "Two different words share a pattern if and only if they differ in only that position.",
        "Create an entry for every word first, and do not connect a word to itself.",
        "O(N·L²) time, plus the edges. All pairs would be five billion comparisons.",
        ["Trying 26 letters at each position needs no index, but is several times slower."],
    ),
    complexity=ComplexityPrompt(
        "For N words of L letters, what is the time complexity, not counting the output?",
        LADDER_TIME,
    ),
    sizes=LADDER_SIZES,
    follow_ups={
        "word_ladder": "Now find the length of the shortest path between two of the words."
    },
    as_follow_up=FollowUpPrompt(
        "How would you build the adjacency list for 100,000 words of different lengths?",
        key_points=(
            "Comparing all pairs would take billions of comparisons.",
            "Group the words by wildcard pattern. Different lengths never share a pattern.",
            "The words in a bucket are all neighbors. It takes O(N·L²) time, plus the edges.",
        ),
    ),
)
