"""The mock interview and the editorial for flood_fill."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "flood_fill",
    "Write the paint bucket of an image editor. The user picks a color, and clicks a pixel.",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} Paint spreads only over the clicked pixel's old color.",
        Clarification(
            "What if the pixel already has the new color?",
            r"already; same colou?r; colou?rs? (?:\w+ ){0,3}(?:same|equal)",
        ): "That can happen. The image then stays as it is.",
        Clarification(
            "Is the clicked pixel always inside the image?",
            r"inside; outside; out of (?:bounds|range); in bounds; valid",
        ): "Yes. You get its row and its column.",
        ask.MODIFY_INPUT: "Yes. You may modify the image and return it.",
        ask.SIZE: "Up to 50 by 50. A color is a number from 0 to 65,535.",
    },
    editorial=Editorial(
        "Run BFS or DFS from the clicked pixel, over the pixels that have its old color.",
        "A painted pixel no longer has the old color, so the paint serves as the visited set.",
        "If the new color equals the old one, painting marks nothing and the search never ends. "
        "Return early.",
        "O(M·N) time: each pixel is enqueued at most once.",
        [
            "Recursive DFS is shorter, but can go M·N calls deep.",
            "With a separate visited set, equal colors need no special case.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("image"),
    follow_ups={"number_of_islands": "Now there is no start. Count the regions of one color."},
)
