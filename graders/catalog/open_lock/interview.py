"""The mock interview and the editorial for open_lock."""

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
    "open_lock",
    "A combination lock gets stuck on certain codes. What is the minimum number of turns to "
    "reach the code that opens it?",
    answers={
        ask.MOVES: "A move turns one wheel up or down by one digit.",
        Clarification(
            "Do the wheels wrap around?", r"wrap; 9 (?:\w+ ){1,2}0; 0 (?:\w+ ){1,2}9; circular"
        ): "Yes, 9 and 0 are adjacent.",
        ask.BLOCKED: (
            "The lock starts at 0000, which can be a dead end. The target is never a dead end."
        ),
        ask.SAME_ENDS: "Yes, and that takes 0 turns.",
        ask.NO_PATH: "Return -1.",
        ask.SIZE: "Four wheels of ten digits, and up to 500 dead ends.",
    },
    editorial=Editorial(
        "Each code is a node with eight neighbors. Run BFS, and treat dead ends as visited.",
        WHY_BFS,
        "The start can be a dead end, or can be the target.",
        "O(N·L²) time for N codes and L wheels: each code has 2·L neighbors of L digits.",
        [
            "Bidirectional BFS usually visits fewer codes.",
            "Storing codes as integers avoids building strings.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For N possible codes and L wheels, what is the time complexity?", ("O(N·L²)", "O(N·L)")
    ),
    sizes={"target": "L", "wheels": "L", "codes": "N"},
    follow_ups={"sliding_puzzle": "Now the state is a board of tiles, and a move slides one tile."},
    recognition=RecognitionPrompt(
        "calculator",
        "A four-digit calculator has three keys: multiply by 3, subtract 7, and reverse the "
        "digits. What is the minimum number of key presses to turn A into B?",
        state="the number on the display",
        step="one key press",
        reason=(
            "There are 10,000 states, each press costs 1, and cycles rule out a simple recurrence."
        ),
    ),
)
