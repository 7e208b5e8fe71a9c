"""The mock interview and the editorial for nearest_zero."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript, RecognitionPrompt

SCRIPT = InterviewScript(
    "nearest_zero",
    "For each cell in a grid of zeros and ones, find the distance to the nearest zero.",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} A path can pass through any cell.",
        Clarification(
            "Is there always a zero?", r"(?:no|a|one|any) (?:zero|0); all (?:ones|1)"
        ): "Yes, at least one.",
        ask.MODIFY_INPUT: "Yes. You may modify it and return it.",
        ask.SHAPE: "Any rectangle, even a single row or column.",
        ask.SIZE: "Up to 10,000 cells.",
    },
    editorial=Editorial(
        "Reverse the direction: use multi-source BFS, starting from all the zeros.",
        "BFS visits cells in order of distance, so the nearest zero reaches each cell first.",
        "A separate BFS from each 1 is correct, but takes quadratic time.",
        "O(M·N) time: each cell is enqueued at most once.",
        [
            "Dynamic programming in two passes, from the top left and from the bottom right, "
            "needs no queue. It works only because there are no walls."
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("mat"),
    follow_ups={
        "rotting_oranges": (
            "Now some cells block the spread, and I want only the largest distance."
        )
    },
    recognition=RecognitionPrompt(
        "hydrants",
        "A town is a grid, and some cells have a fire hydrant. For every cell, find the distance "
        "to the nearest hydrant, moving up, down, left or right.",
        state="a cell",
        step="moving to an adjacent cell",
        reason=(
            "Multi-source BFS from all the hydrants reaches each cell first from its nearest one."
        ),
    ),
)
