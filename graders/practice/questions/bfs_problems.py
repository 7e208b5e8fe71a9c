"""Recognition questions whose answer is BFS on an implicit graph."""

from graders.catalog.interviews import all_interview_scripts
from graders.practice.questions.kinds import RecognitionQuestion


def _bfs(
    name: str, statement: str, state: str, step: str, reason: str, kata: str | None = None
) -> RecognitionQuestion:
    return RecognitionQuestion(name, statement, None, reason, state, step, kata)


_WITH_A_KATA = tuple(
    _bfs(*script.recognition, kata=script.kata)
    for script in all_interview_scripts()
    if script.recognition
)
_WITHOUT_A_KATA = (
    _bfs(
        "water-jugs",
        "You have a 7-liter jug, an 11-liter jug and a tap. In one action you can fill a jug, "
        "empty it, or pour it into the other. What is the minimum number of actions to get "
        "exactly 6 liters in a jug?",
        "the amount of water in each jug",
        "one fill, empty or pour action",
        "Every action costs 1, no matter how much water it moves.",
    ),
    _bfs(
        "lift-buttons",
        "An elevator in a building with F floors has two buttons: up U floors and down D floors. "
        "What is the minimum number of presses to get from floor S to floor G?",
        "a floor",
        "one button press",
        "The problem counts presses, not floors traveled, so every edge has the same cost.",
    ),
    _bfs(
        "pancakes",
        "Seven pancakes of different sizes are in a stack. One flip reverses any number of "
        "pancakes at the top. What is the minimum number of flips to sort the stack?",
        "the order of the stack",
        "reversing one prefix",
        "There are only 5,040 states. Greedily placing the largest pancake first is not optimal.",
    ),
    _bfs(
        "ferry",
        "Three farmers and three wolves must cross a river in a boat that carries one or two. "
        "Wolves may never outnumber farmers on a bank. What is the minimum number of crossings?",
        "the farmers and wolves on the starting bank, and the side that the boat is on",
        "one crossing that leaves both banks safe",
        "The rule only removes some states. Every crossing costs 1.",
    ),
    _bfs(
        "ice-rink",
        "A puck on an ice rink with obstacles can be pushed in four directions, and slides until "
        "it hits something. What is the minimum number of pushes to stop it on the target?",
        "the cell where the puck stops",
        "one push, no matter how far the puck slides",
        "The problem counts pushes. If it asked for the distance, the graph would be weighted.",
    ),
    _bfs(
        "lamp-panel",
        "A panel has 16 lamps. Each button turns some lamps on and others off, and works only "
        "while a certain lamp is on. What is the minimum number of presses to turn all lamps off?",
        "the set of lamps that are on, as a bitmask",
        "pressing one button that currently works",
        "The order of presses matters, every press costs 1, and there are at most 65,536 states.",
    ),
    _bfs(
        "ones-and-zeros",
        "Given N up to 100,000, find a positive multiple of N whose decimal digits are all 0 or "
        "1. What is the minimum number of digits?",
        "the number so far, modulo N",
        "appending a 0 or a 1",
        "Numbers with the same remainder are equivalent, so there are only N states.",
    ),
    _bfs(
        "crate",
        "A worker in a grid can walk one cell, or push the only box one cell by walking into it. "
        "Each takes one second. What is the minimum time to get the box to the target?",
        "the worker's cell and the box's cell",
        "one walk or one push",
        "Both kinds of move cost 1, so the first level that reaches the target gives the answer.",
    ),
    _bfs(
        "clipboard",
        "An editor contains one character. A keystroke copies all the text, pastes it, or deletes "
        "one character. What is the minimum number of keystrokes to get exactly N characters?",
        "the length of the text and the length of the clipboard",
        "one keystroke",
        "Every keystroke costs 1. Deleting creates cycles, so a simple DP table does not work.",
    ),
)
BFS_PROBLEMS = _WITH_A_KATA + _WITHOUT_A_KATA
