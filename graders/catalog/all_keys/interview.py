"""The mock interview and the editorial for all_keys."""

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
    "all_keys",
    "A maze contains keys and locks. How many moves do you need to collect all the keys?",
    answers={
        ask.MOVES: FOUR_DIRECTIONS,
        Clarification(
            "How many keys are there?", r"(?:many|number of) keys"
        ): "One to six. Each key has one lock.",
        Clarification(
            "Can I reuse a key?",
            r"used up; consum; keep; reus; lose; once; which (?:lock|door); match",
        ): "Yes, you keep every key. It opens only the lock with the same letter.",
        Clarification(
            "Where does the path end?",
            r"finish; end\b; exit; (?:return|back) to; order; open (?:all|every)",
        ): "On the last key. Any order is fine, and locks do not have to be opened.",
        ask.REVISITS: "Yes, as often as you like.",
        ask.NO_PATH: "Return -1.",
        ask.SIZE: "Up to 30 by 30.",
    },
    editorial=Editorial(
        "The state is the cell together with a bitmask of the keys that you hold. Run BFS.",
        "Every step costs 1, and the cell and the keys determine which moves are possible.",
        "Pick up the key before you mark the state as visited, and never mark only the cell.",
        "O(M·N·2^K) time for an M by N grid and K keys, which is the number of states.",
        [
            "Precompute the distances between keys and locks, then run Dijkstra's algorithm.",
            "Greedily going to the nearest key is wrong.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For an M by N grid and K keys, what is the time complexity?", ("O(M·N·2^K)",)
    ),
    sizes=grid_sizes("grid") | {"keys": "K"},
    follow_ups={"obstacle_path": "Now there are no keys, but you can remove up to k obstacles."},
    recognition=RecognitionPrompt(
        "keys-and-doors",
        "A grid has walls, up to five keys, and doors that each need their key. You move one cell "
        "at a time. What is the minimum number of steps to reach the exit?",
        state="your cell together with the set of keys that you hold",
        step="moving to an adjacent cell",
        reason=(
            "You may need to visit a cell again with more keys, so the keys are part of the state."
        ),
    ),
)
