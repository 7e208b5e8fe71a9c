"""The mock interview and the editorial for all_ladders."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    LADDER_SIZES,
    LADDER_TIME,
    START_NEED_NOT_BE_LISTED,
    WHY_PARENTS,
)
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
)

SCRIPT = InterviewScript(
    "all_ladders",
    "You are given two words and a word list. Return all the shortest sequences from the "
    "first word to the second, changing one letter at a time.",
    answers={
        ask.RETURNS: "A list of paths in any order. Each includes its first and last word.",
        ask.NO_PATH: "Return an empty list.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.PATH_COUNT: (
            "Few enough to return. But there can be billions of paths that lead to dead ends."
        ),
        ask.SIZE: "Up to 500 words, with up to 5 letters each.",
    },
    editorial=Editorial(
        "Run level-order BFS, and record all the parents of each word in the previous level. "
        "Then backtrack from the end word.",
        WHY_PARENTS,
        "Mark words as visited only when their level is finished. Build the paths backward, "
        "to avoid dead ends.",
        "O(N·L²) time for the BFS, plus the size of the output.",
        [
            "Store only distances, and backtrack through neighbors that are one step closer.",
            "Storing whole paths in the queue, or building them forward, can take exponential "
            "time on dead ends.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For N words of L letters, what is the time complexity of the BFS alone?", LADDER_TIME
    ),
    sizes=LADDER_SIZES,
    follow_ups={"count_ladders": "Now there are too many paths to list. Just count them."},
    as_follow_up=FollowUpPrompt(
        "Now return all the shortest paths. What changes?",
        key_points=(
            "Record every parent from the previous level. With only one, you lose paths.",
            "Enqueue each word once, and stop after the level that contains the end word.",
            "Backtrack from the end word to avoid dead ends. The output size adds to the cost.",
        ),
    ),
)
