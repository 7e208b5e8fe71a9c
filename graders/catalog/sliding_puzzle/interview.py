"""The mock interview and the editorial for sliding_puzzle."""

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
    "sliding_puzzle",
    "A board has numbered tiles in random order, and one empty cell. What is the minimum "
    "number of moves to put the tiles in order?",
    answers={
        ask.SIZE: "2 by 3: five tiles and the empty cell.",
        Clarification(
            "What is the goal state?",
            r"goal; target; solved (?:state|board|look); when solved; "
            r"final; in order; (?:gap|empty cell) (?:\w+ ){0,2}(?:end|go)",
        ): "The first row is 1 2 3. The second row is 4 5 and the empty cell.",
        ask.MOVES: "A tile slides up, down, left or right into the empty cell.",
        ask.NO_PATH: "Return -1. Half of all boards cannot be solved.",
        ask.SAME_ENDS: "Yes, and that takes 0 moves.",
    },
    editorial=Editorial(
        "The state is the whole board, stored as a string or a tuple. Run BFS.",
        WHY_BFS,
        "Indices 2 and 3 are adjacent in the flattened string, but not on the board.",
        "O(N·L) time for N boards of L cells: each is copied and hashed. N is at most 360.",
        [
            "For a larger board, use A* with the Manhattan distance as its heuristic.",
            "The parity of the number of inversions tells you whether a board can be solved.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For N reachable boards of L cells each, what is the time complexity?", ("O(N·L)",)
    ),
    sizes={"boards": "N", "cells": "L"},
    follow_ups={"open_lock": "Now the state is the code on a lock, and some codes are forbidden."},
    recognition=RecognitionPrompt(
        "tile-tray",
        "A 3 by 3 board has eight numbered tiles and one empty space. A tile next to the space "
        "can slide into it. What is the minimum number of moves to put the tiles in order?",
        state="the arrangement of the whole board",
        step="sliding one tile into the empty space",
        reason="Every move costs 1, and you generate each board when the search reaches it.",
    ),
)
