"""The mock interview and the editorial for knight_moves."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "knight_moves",
    "A knight is on a chessboard. What is the minimum number of moves to reach a given square?",
    answers={
        Clarification(
            "Is the board finite?", r"infinite; edge; boundar; finite; 8 ?(?:x|by); board"
        ): "The board is infinite. The knight starts at (0, 0).",
        Clarification(
            "Can coordinates be negative?", r"negative; positive; sign; quadrant"
        ): "Yes.",
        ask.NO_PATH: "That cannot happen: every square is reachable.",
        ask.SAME_ENDS: "Yes, and that takes 0 moves.",
        ask.SIZE: "abs(x) + abs(y) is at most 300.",
    },
    editorial=Editorial(
        "Each square has eight neighbors. Run BFS, and use symmetry to search one quadrant.",
        "Mirror-image squares are at the same distance, and BFS finds shortest paths.",
        "Do not forbid negative coordinates: the shortest path to (1, 1) needs one.",
        "O(N²) time for a target N squares away, because O(N²) squares are closer.",
        [
            "Memoized recursion that always moves toward the origin, with base cases near it.",
            "There is an O(1) formula, but it is hard to derive or prove in an interview.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For a target that is N squares away, what is the time complexity?", ("O(N²)",)
    ),
    sizes={"x": "N", "y": "N"},
    follow_ups={"grid_path": "Now the piece is a king, on a finite board with some blocked cells."},
    recognition=RecognitionPrompt(
        "knight",
        "A knight is on a 300 by 300 board with some squares removed. What is the minimum number "
        "of moves to reach a given square?",
        state="a square",
        step="one knight move to a square that is not removed",
        reason="Every move costs 1, and the removed squares rule out a formula.",
    ),
)
