"""The mock interview and the editorial for jump_game."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import WHY_BFS
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "jump_game",
    "You move along an array of integers, and can also jump between equal values. What is the "
    "minimum number of jumps to reach the last index?",
    answers={
        ask.MOVES: "One index left or right, or to any other index with the same value.",
        ask.SAME_ENDS: "Yes. An array with one element takes 0 jumps.",
        ask.DUPLICATES: "Yes. Almost all the elements can be equal.",
        ask.NO_PATH: "That cannot happen: you can always move right.",
        ask.SIZE: "Up to 50,000 elements, each from -100 million to 100 million.",
    },
    editorial=Editorial(
        "Each index is a node. Group the indices by value in a hash map, and run BFS.",
        WHY_BFS,
        "Clear each bucket after you scan it, or many equal values take quadratic time.",
        "O(N) time: each index is enqueued once, and each bucket is scanned once.",
        ["A set of visited values works as well as clearing the buckets."],
    ),
    complexity=ComplexityPrompt("For N elements, what is the time complexity?", ("O(N)",)),
    sizes={"arr": "N"},
    follow_ups={"bus_routes": "Now a node can be in many groups, and the groups are bus routes."},
    recognition=RecognitionPrompt(
        "portals",
        "Each room in a row has a colored portal. In one move you walk to an adjacent room, or "
        "jump to any room of the same color. What is the minimum number of moves to reach the "
        "last room?",
        state="a room",
        step="one walk or one jump",
        reason="Every move costs 1. Group the rooms by color, and scan each group only once.",
    ),
)
