"""The mock interview and the editorial for weighted_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import ALL_LISTED, START_NEED_NOT_BE_LISTED
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
)

SCRIPT = InterviewScript(
    "weighted_ladder",
    "Transform one word into another, one letter at a time, using only words from a list. "
    "Each change has a cost. What is the minimum total cost?",
    answers={
        Clarification(
            "What does the cost depend on?",
            r"depend; (?:what|how) (?:\w+ ){0,4}(?:cost|price); new letter; position",
        ): "Only on the new letter, not on the letter that it replaces.",
        Clarification(
            "Can a cost be zero, or negative?", r"negative; zero; positive; free"
        ): "Costs are integers from 0 to 100.",
        ask.NO_PATH: "Return -1.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "The edges are weighted, so use Dijkstra's algorithm with a min-heap of total costs.",
        "No cost is negative, so the cheapest word in the heap cannot be reached for less.",
        "A word's cost is final when you pop it, not when you push it. Skip stale entries.",
        "O(M·log N) time for N words and M edges, plus O(N·L²) to build the buckets.",
        [
            "Enqueuing a word again whenever its cost drops (Bellman-Ford with a queue) needs "
            "no heap, but can be much slower."
        ],
    ),
    complexity=ComplexityPrompt(
        "For a graph with N words and M edges, what is the time complexity of the search?",
        ("O(M·log N)", "O((N + M)·log N)", "O(M + N·log N)"),
    ),
    sizes={"wordList": "N", "V": "N", "edges": "M", "E": "M"},
    follow_ups={
        "edit_ladder": (
            "Now all steps cost the same, but a step can also insert or delete a letter."
        )
    },
    as_follow_up=FollowUpPrompt(
        "Writing each letter now has its own cost. Does BFS still work?",
        key_points=(
            "No. In a weighted graph, the path with the fewest steps may not be the cheapest.",
            "Use Dijkstra's algorithm, with a min-heap ordered by total cost.",
            "A word's cost is final when you pop it, not when you push it. Skip stale entries.",
        ),
    ),
)
