"""Parts of the katas' plain solutions. They share one form, so one edit puts a bug into many."""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import NamedTuple

SEARCH = """\
seen = set(starts)
queue = deque((start, 0) for start in starts)
while queue:
    state, steps = queue.popleft()
    if is_goal(state):
        return FOUND
    for other in neighbors(state):
        LINK
        if other not in seen:
            seen.add(other)
            queue.append((other, steps + 1))
return NO_PATH
"""
CHEAPEST = """\
seen = set()
queue = [(0, start) for start in starts]
while queue:
    steps, state = heappop(queue)
    if is_goal(state):
        return FOUND
    if state in seen:
        continue
    seen.add(state)
    for other in neighbors(state):
        if other in seen:
            continue
        price = sum(cost[new] for old, new in zip(state, other) if old != new)
        heappush(queue, (steps + price, other))
return NO_PATH
"""
WORDS = """\
words = set(listed)
if end not in words:
    return NO_PATH
starts, is_goal = [begin], end.__eq__
def changed(word):
    for i in range(len(word)):
        for letter in LETTERS:
            yield word[:i] + letter + word[i + 1 :]
    EDITS
def neighbors(word):
    return [other for other in changed(word) if other in words and other != word]
"""
LADDERS = """\
level, parents = {begin: 0}, defaultdict(list)
def ladders(word):
    if word == begin:
        return [[begin]]
    return [[*ladder, word] for parent in parents[word] for ladder in ladders(parent)]
"""
SAME_LAYER = "if level.setdefault(other, steps + 1) == steps + 1:\n            "
GRID = """\
rows, cols = len(grid), len(grid[0])
cells = [(r, c) for r in range(rows) for c in range(cols)]
def beside(cell):
    for down, across in MOVES:
        r, c = cell[0] + down, cell[1] + across
        if 0 <= r < rows and 0 <= c < cols:
            yield r, c
"""
FOUR = "[(0, 1), (1, 0), (0, -1), (-1, 0)]"
LENGTH = {"FOUND": "steps + 1", "NO_PATH": "0"}
ALL_LADDERS = {
    "FOUND": "ladders(state)",
    "NO_PATH": "[]",
    "LINK": SAME_LAYER + "parents[other].append(state)",
}
GENES = {"LETTERS": '"ACGT"'}

USUAL = {
    "FOUND": "steps",
    "NO_PATH": "-1",
    "LINK": "pass",
    "EDITS": "pass",
    "MOVES": FOUR,
    "LETTERS": "ascii_lowercase",
    "HOOK": "pass",
}


class PlainSolution(NamedTuple):
    """A kata's solution, with upper-case slots, into which the matrix puts each bug."""

    parameters: str
    body: str
    slots: Mapping[str, str] = {}  # those that differ from USUAL
    wrapper: str = ""  # the class that the kata asks for, which calls the body as `answer`
    bugs: Mapping[str, Sequence[tuple[str, str]]] = {}  # by id: edits that replace those of bugs.py

    def text(self, kata, changes=()):
        """Return the solution with each (old, new) edit made, and its slots filled."""
        slots = {**USUAL, **self.slots}
        text = f"HOOK\n{self.body}"
        for slot in ("LINK", "EDITS", "MOVES"):
            text = text.replace(slot, slots[slot])
        function = "answer" if self.wrapper else kata.signature.name
        text = f"def {function}({self.parameters}):\n{indent(text, '    ')}{self.wrapper}"
        for old, new in changes:
            assert old in text, (kata.name, old)
            margin = next(line for line in text.split("\n") if old.split("\n")[0] in line)
            text = text.replace(
                old, new.replace("\n", "\n" + " " * (len(margin) - len(margin.lstrip())))
            )
        for slot, value in slots.items():
            text = text.replace(slot, value)
        return text
