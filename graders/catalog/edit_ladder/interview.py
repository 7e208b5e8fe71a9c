"""The mock interview and the editorial for edit_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    COUNTS_WORDS,
    LADDER_PROMPT,
    LADDER_SIZES,
    START_NEED_NOT_BE_LISTED,
    WHY_BFS,
)
from graders.catalog.interviews.script import Editorial, FollowUpPrompt, InterviewScript

SCRIPT = InterviewScript(
    "edit_ladder",
    "Transform one word into another by small edits, using only words from a list. How long "
    "is the shortest sequence?",
    answers={
        ask.MOVES: "Replace, insert or delete any one letter. A swap is two edits.",
        ask.LENGTHS: "No. A step can insert, delete or replace a letter.",
        ask.COUNTING: COUNTS_WORDS,
        ask.NO_PATH: "Return 0.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "It is Word Ladder with more neighbors. Also try deleting each letter, and inserting "
        "a wildcard at each position.",
        f"Every edit costs 1. {WHY_BFS}",
        "There are L + 1 positions for an insertion, including the start and the end.",
        "O(N·L²) time: each word generates about 3·L strings of about L letters.",
        [
            "Trying 26 letters at each position needs no index.",
            "Grouping only by deletions is wrong: it can connect words two edits apart.",
        ],
    ),
    complexity=LADDER_PROMPT,
    sizes=LADDER_SIZES,
    follow_ups={"did_you_mean": "Now build a spell checker that suggests the closest known word."},
    as_follow_up=FollowUpPrompt(
        "A step may now also insert or delete a letter. What changes?",
        key_points=(
            "Only the neighbors change. Every step still costs 1, so BFS still works.",
            "Deletion gives L candidates to look up in the word set.",
            "For insertion, put a wildcard in each of the L + 1 positions and use the buckets.",
        ),
    ),
)
