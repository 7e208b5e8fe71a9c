"""The mock interview and the editorial for bfs_body."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import WHY_BFS
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "bfs_body",
    "You are given a start, a goal, and a function that returns the neighbors of any state. "
    "What is the minimum number of steps from the start to the goal?",
    answers={
        ask.NO_PATH: "Return -1.",
        Clarification(
            "Can the graph be directed, or have cycles?",
            "cycl; loop; circle; directed; one.?way",
        ): "Yes, steps can be one-way, and there can be cycles.",
        Clarification(
            "What is a state?", "hash; type; compar; what (?:is|are) (?:a |the )?state"
        ): "Any value that can be hashed and compared for equality.",
        ask.SIZE: "Up to 100,000 states.",
    },
    editorial=Editorial(
        "Keep a queue of (state, distance) pairs, and always dequeue the oldest.",
        WHY_BFS,
        "Mark a state as visited on enqueue, not on dequeue, so that it is enqueued only once.",
        "O(N + M) time for N nodes and M edges, often written O(V + E): each node is dequeued "
        "once, and each edge is checked once.",
        ["Level-order BFS keeps one list per level and one counter, instead of pairs."],
    ),
    complexity=ComplexityPrompt(
        "For a graph with N nodes and M edges, what is the time complexity?", ("O(N + M)",)
    ),
    sizes={"V": "N", "E": "M"},
    follow_ups={
        "word_ladder": "Now the states are words, and you must find the neighbors yourself."
    },
    recognition=RecognitionPrompt(
        "converters",
        "Each tool converts some file formats to others. Every conversion loses the same amount "
        "of quality. Which sequence of conversions turns format A into B with the least loss?",
        state="a file format",
        step="one conversion",
        reason=(
            "It sounds weighted, but all weights are equal, "
            "so the fewest steps give the least loss."
        ),
    ),
)
