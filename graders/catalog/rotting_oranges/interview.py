"""The mock interview and the editorial for rotting_oranges."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript, RecognitionPrompt

SCRIPT = InterviewScript(
    "rotting_oranges",
    "In a grid of oranges, each rotten orange rots its fresh neighbors every minute. How long "
    "does it take until all are rotten?",
    answers={
        ask.MOVES: FOUR_DIRECTIONS,
        ask.NO_PATH: "If some orange never rots, return -1.",
        Clarification(
            "Can several be rotten at the start?",
            r"(?:several|multiple|many|more than one|only one|exactly one|no) (?:\w+ )?rotten; "
            r"same time; simultaneous; at once; parallel; sources",
        ): "Yes, any number, or none. They all spread at the same time.",
        Clarification(
            "What if there are no fresh oranges?",
            r"no (?:fresh|orange); none (?:\w+ )?fresh; already; all rotten",
        ): "Return 0. Rot does not spread through empty cells.",
        ask.SIZE: "Up to 10 by 10.",
    },
    editorial=Editorial(
        "Use multi-source BFS: enqueue every rotten orange at minute 0.",
        "Level t is exactly the oranges that rot at minute t, so the last level is the answer.",
        "Do not count a minute in which nothing rots, and check for fresh oranges at the end.",
        "O(M·N) time: each cell is enqueued at most once.",
        ["Scanning the whole grid once per minute is O((M·N)²), which is fine for 10 by 10."],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("grid"),
    follow_ups={
        "nearest_zero": "Now return a result for every cell: its distance to the nearest 0."
    },
    recognition=RecognitionPrompt(
        "mould",
        "Loaves of bread lie in a grid, and some are moldy. Each night, mold spreads to the "
        "adjacent loaves. After how many nights are all the loaves moldy?",
        state="the position of a loaf",
        step="spreading to an adjacent loaf",
        reason="Use multi-source BFS from all the moldy loaves. The last level gives the answer.",
    ),
)
