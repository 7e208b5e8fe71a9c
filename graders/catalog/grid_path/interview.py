"""The mock interview and the editorial for grid_path."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import WHY_BFS, square_sizes
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "grid_path",
    "A robot must cross a grid from one corner to the opposite corner, and some cells are "
    "blocked. How long is the shortest path?",
    answers={
        ask.MOVES: "All eight directions. A diagonal move can pass between two blocked cells.",
        ask.COUNTING: "The cells on the path, including both corners.",
        ask.BLOCKED: "Yes, either one. Then there is no path.",
        ask.NO_PATH: "Return -1.",
        ask.SAME_ENDS: "Yes. A single open cell is a path of length 1.",
        ask.SHAPE: "It is square.",
        ask.SIZE: "Up to 100 by 100.",
    },
    editorial=Editorial(
        "Each open cell is a node with up to eight neighbors. Run BFS from the top-left cell.",
        WHY_BFS,
        "Check that the start is open, and mark each cell as visited when you enqueue it.",
        "O(N²) time for an N by N grid: each cell is enqueued once, and has eight moves.",
        [
            "A* with max(row distance, column distance) as its heuristic visits fewer cells.",
            "Dynamic programming from the top left is wrong: a path may have to turn back.",
        ],
    ),
    complexity=ComplexityPrompt("For an N by N grid, what is the time complexity?", ("O(N²)",)),
    sizes=square_sizes("grid"),
    follow_ups={
        "obstacle_path": "Now you move in four directions, and can remove up to k obstacles."
    },
    recognition=RecognitionPrompt(
        "warehouse",
        "A robot crosses a grid in which some cells are blocked. In one second it moves to any "
        "adjacent free cell, including diagonally. What is the minimum time to reach the door?",
        state="a free cell",
        step="moving to one of up to eight adjacent cells",
        reason="A diagonal move takes as long as a straight one, so every edge costs 1.",
    ),
)
