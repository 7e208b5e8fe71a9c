"""The mock interview and the editorial for snakes_and_ladders."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import square_sizes
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "snakes_and_ladders",
    "You play Snakes and Ladders, and can choose the result of each die roll. What is the "
    "minimum number of moves to finish?",
    answers={
        Clarification(
            "How are the squares numbered?",
            r"number(?:ed|ing); label; zig; boustro; layout; rows?\b",
        ): "From 1 at the bottom left, and the direction alternates in each row.",
        Clarification(
            "Can one jump lead to another jump?",
            r"chain; another (?:snake|ladder|jump); again; in a row; consecutive",
        ): "No. A move ends after one snake or ladder, even if another one starts there.",
        Clarification(
            "Must I take a snake or a ladder?",
            r"must; have to; optional; skip; forced; mandatory; choose",
        ): "Yes, always.",
        Clarification(
            "What about rolling past the end?", r"past; overshoot; beyond; exact"
        ): "That is not allowed. A roll is 1 to 6, and cannot pass the last square.",
        ask.NO_PATH: "Return -1.",
        ask.SIZE: "Up to 20 by 20.",
    },
    editorial=Editorial(
        "Flatten the board into a list. Each square has up to six directed edges. Run BFS.",
        "Every move costs 1, no matter how far it jumps, so BFS finds the shortest path.",
        "Mark the square where the move ends as visited, and take only one jump per move.",
        "O(N²) time for an N by N board: each square is enqueued once, and has six rolls.",
        [
            "Computing the row and column of each square avoids the extra list.",
            "Dynamic programming from square 1 is wrong: a snake can lead to a useful ladder.",
        ],
    ),
    complexity=ComplexityPrompt("For an N by N board, what is the time complexity?", ("O(N²)",)),
    sizes=square_sizes("board"),
    follow_ups={"jump_game": "Now the board is an array, and you can jump between equal values."},
    recognition=RecognitionPrompt(
        "chutes",
        "On a board of 100 squares, some squares send you to another square, forward or backward. "
        "If you can choose each die roll, what is the minimum number of rolls to reach the end?",
        state="the square where a move ends",
        step="one roll, with any jump that follows it",
        reason="A jump is part of its roll, so every edge costs 1. Backward jumps create cycles.",
    ),
)
