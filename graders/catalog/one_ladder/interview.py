"""The mock interview and the editorial for one_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    LADDER_PROMPT,
    LADDER_SIZES,
    SAME_LENGTH,
    START_NEED_NOT_BE_LISTED,
)
from graders.catalog.interviews.script import Editorial, FollowUpPrompt, InterviewScript

SCRIPT = InterviewScript(
    "one_ladder",
    "You are given two words and a word list. Return a shortest sequence from the first word "
    "to the second, changing one letter at a time.",
    answers={
        ask.RETURNS: (
            "The words from begin to end. If there are several shortest paths, return any one."
        ),
        ask.NO_PATH: "Return an empty list.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.LENGTHS: SAME_LENGTH,
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "Run BFS, and record the parent of each word when you enqueue it.",
        "Each parent is one level closer to the start, so the parents form a shortest path.",
        "Set each parent only once. The parent map also serves as the visited set.",
        "O(N·L²) time, or 26 times that if you try each letter. Rebuilding the path is O(N).",
        ["Storing whole paths in the queue is simpler, but copies a path on every enqueue."],
    ),
    complexity=LADDER_PROMPT,
    sizes=LADDER_SIZES,
    follow_ups={
        "all_ladders": "Now return all the shortest paths.",
        "count_ladders": "Now count the shortest paths.",
    },
    as_follow_up=FollowUpPrompt(
        "Now return one shortest path, not just its length. What changes?",
        key_points=(
            "Record each word's parent when you enqueue it. That map is also the visited set.",
            "Follow the parents back from the end word, then reverse the path.",
            "Storing whole paths in the queue would copy a path on every enqueue.",
        ),
    ),
)
