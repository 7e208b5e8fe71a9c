"""The mock interview and the editorial for count_ladders."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    LADDER_PROMPT,
    LADDER_SIZES,
    START_NEED_NOT_BE_LISTED,
)
from graders.catalog.interviews.script import Editorial, FollowUpPrompt, InterviewScript

SCRIPT = InterviewScript(
    "count_ladders",
    "You are given two words and a word list. How many shortest sequences lead from the first "
    "word to the second, changing one letter at a time?",
    answers={
        ask.PATH_COUNT: "Far too many to list. Return the exact number, with no modulo.",
        ask.NO_PATH: "Return 0.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.DUPLICATES: "No, the words in the list are unique.",
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "Run level-order BFS, and count the shortest paths that reach each word.",
        "Each shortest path arrives from one neighbor in the previous level, so add up the "
        "counts of those neighbors.",
        "Finish a level before you mark it as visited or use its counts.",
        "O(N·L²) time, or 26 times that if you try each letter. No path is ever built.",
        ["Find the distances first, then count with memoized recursion."],
    ),
    complexity=LADDER_PROMPT,
    sizes=LADDER_SIZES,
    follow_ups={
        "all_ladders": "Now the list is short, and there are few shortest paths. Return them all."
    },
    as_follow_up=FollowUpPrompt(
        "How many shortest paths are there? There are far too many to list.",
        key_points=(
            "Keep a count for each word, starting with 1 for the begin word.",
            "A word's count is the sum of the counts of its neighbors in the previous level.",
            "Finish a level before you use its counts. No path is ever built.",
        ),
    ),
)
