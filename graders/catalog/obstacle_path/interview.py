"""The mock interview and the editorial for obstacle_path."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, grid_sizes
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "obstacle_path",
    "How long is the shortest path across a grid, if you can remove a few of its obstacles?",
    answers={
        ask.MOVES: FOUR_DIRECTIONS,
        Clarification(
            "Does removing an obstacle cost extra?",
            r"cost; extra; longer; free; take (?:a|more) (?:step|time)",
        ): "No, it is one step, like any other move.",
        Clarification(
            "How many obstacles can I remove?",
            r"how many (?:walls|obst|can); k\b; exactly; a few; use all",
        ): "At most k, where k is at least 1. You do not have to use all k.",
        ask.COUNTING: "The steps from the top-left cell to the bottom-right cell.",
        ask.BLOCKED: "No, both are open.",
        ask.NO_PATH: "Return -1.",
        ask.SIZE: "Up to 40 by 40.",
    },
    editorial=Editorial(
        "The state is (row, column, remaining removals). Run BFS.",
        "Every step costs 1, and the state determines which moves are still possible.",
        "A visited set of cells alone is wrong: you may need to visit a cell again with more "
        "removals left.",
        "O(M·N·K) time for an M by N grid and K removals, which is the number of states.",
        [
            "Store the most removals left at each cell, and revisit it only with more.",
            "If k is at least rows + columns - 3, return the Manhattan distance immediately.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For an M by N grid and K removals, what is the time complexity?", ("O(M·N·K)",)
    ),
    sizes=grid_sizes("grid"),
    follow_ups={
        "all_keys": "Now the walls stay, but there are keys and locks. Collect all the keys."
    },
    recognition=RecognitionPrompt(
        "sledgehammer",
        "You move through a maze at one cell per second, and may pass through at most three walls "
        "at no extra cost. What is the minimum time to reach the opposite corner?",
        state="your cell and the number of walls that you may still pass through",
        step="moving to an adjacent cell",
        reason="With the remaining walls in the state, every edge costs 1.",
    ),
)
