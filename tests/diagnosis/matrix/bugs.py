"""The edits that put each bug into a plain solution.

The key "" is the default, and the others name several katas. Edits for one kata are in its folder.
"""

from textwrap import indent

from tests.diagnosis.matrix.plain import SEARCH

PUSH = "queue.append((other, steps + 1))"
POP = "state, steps = queue.popleft()"
UNSEEN = "if other not in seen:"
GOAL = "if is_goal(state):"
STEP = "yield word[:i] + letter + word[i + 1 :]"
NEAR = "return [other for other in changed(word) if other in words and other != word]"
ADD_TO_BUCKET = 'table[word[:i] + "*" + word[i + 1 :]].append(word)'
END = "if end not in words:"
TABLES = "buckets word_graph"


def hook(code):
    return [("HOOK", code)]


def late_mark(skip="if state in seen:\n    continue\n"):
    return [
        ("seen = set(starts)", "seen = set()"),
        ("seen.add(other)", "pass"),
        (GOAL, f"{skip}seen.add(state)\n{GOAL}"),
    ]


def per_step(code):
    """Return edits that run this code once for each state or word that is processed."""
    return {
        "": [(GOAL, f"{code}\n{GOAL}")],
        TABLES: [
            (
                ADD_TO_BUCKET,
                f"{code}\n{ADD_TO_BUCKET}".replace("seen", "words").replace("state", "word"),
            )
        ],
    }


ONE_EDIT = """def is_near(a, b):
    if a == b or abs(len(a) - len(b)) > 1:
        return False
    same = next((at for at, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))
    return a[same + (len(a) >= len(b)) :] == b[same + (len(b) >= len(a)) :]
"""
ALL_PAIRS = (
    "return [other for other in words if len(other) == len(word)"
    " and sum(map(str.__ne__, other, word)) == 1]"
)
BIDIRECTIONAL = """near, far, steps, seen = set(starts), {GOAL}, 0, {*starts, GOAL}
while near != far and near and far:
    following = set()
    for state in near:
        for other in neighbors(state):
            if other in seen:
                continue
            if other in far:
                return FOUND + 1
            seen.add(other)
            following.add(other)
    near, far, steps = far, following, steps + 1
return FOUND if near == far != set() else NO_PATH"""


def bidirectional(goal):
    """Return an edit to a bidirectional BFS whose visited check hides the meeting point."""
    return [
        (
            indent(SEARCH.replace("LINK", "pass"), "    ").strip(),
            BIDIRECTIONAL.replace("GOAL", goal),
        )
    ]


BUGS = {
    "slip": {
        "": [("seen.add(", "seen.append(")],
        TABLES: [(".append(word)", ".add(word)")],
    },
    "off-by-one": {"": [("(start, 0)", "(start, 1)")]},
    "no-path-value": {"": [("return NO_PATH", "return None")]},
    "end-not-checked": {
        "": [
            (END, "if False:"),
            ("if other in words and", "if (other in words or other == end) and"),
        ]
    },
    "begin-assumed-listed": {"": [(END, "if end not in words or begin not in words:")]},
    "return-shape": {
        "": [("return FOUND", "return str(FOUND)")],
        "one_ladder all_ladders all_mutations nearest_zero": [
            ("FOUND", "iter(FOUND)"),
            ("return NO_PATH", "return iter(NO_PATH)"),
        ],
        TABLES: [("FOUND", "list(FOUND.items())")],
    },
    "wildcard-mismatch": {
        "": [
            (
                "def neighbors(word):",
                "table = defaultdict(list)\nfor word in words:\n    for i in range(len(word)):\n"
                '        table[word[:i] + "*" + word[i + 1 :]].append(word)\ndef neighbors(word):',
            ),
            (
                NEAR,
                'return [other for i in range(len(word)) for other in table[word[:i] + "_" + '
                "word[i + 1 :]] if other != word]",
            ),
        ],
        TABLES: [("word[i + 1 :]", "word[i:]")],
    },
    "letter-gap": {
        "": [("for letter in LETTERS:", "for letter in LETTERS[:-1]:")],
        TABLES: [(ADD_TO_BUCKET, f'if word[i] == "z":\n    continue\n{ADD_TO_BUCKET}')],
    },
    "position-gap": {"": [("for i in range(len(word)):", "for i in range(1, len(word)):")]},
    "repeated-letters": {
        "": [(STEP, "yield word.replace(word[i], letter, 1)")],
        TABLES: [('word[:i] + "*" + word[i + 1 :]', 'word.replace(word[i], "*")')],
    },
    "letter-not-restored": {
        "": [
            ("def changed(word):", "def changed(word):\n    chars = list(word)"),
            (STEP, 'chars[i] = letter\nyield "".join(chars)'),
        ]
    },
    "no-wraparound": {"": [("digit % 10", "min(max(digit, 0), 9)")]},
    "edit-gap": {"": [("range(len(word) + 1)", "range(len(word))")]},
    "false-neighbour": {
        "": [(STEP, f"{STEP}\nyield word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :]")],
    },
    "order-dependent": {
        "": [
            ("def changed(word):", "pool = list(listed)\ndef changed(word):"),
            (
                NEAR,
                "near = set(changed(word))\nfor other in pool:\n    if other in near:\n"
                "        pool.remove(other)\n        yield other",
            ),
        ],
    },
    "self-loop": {"": [(" if other != word", "")]},
    "isolated-missing": {"": [("FOUND", "{word: near for word, near in graph.items() if near}")]},
    "move-gap": {
        "": [(", (-1, 0)", "")],
    },
    "bad-bounds": {
        "": [("0 <= r < rows", "0 <= r <= rows")],
        "grid_path all_keys": [("0 <= c < cols", "c < cols")],
    },
    "no-visited": {
        "": [(UNSEEN, "if True:"), ("seen.add(other)", "pass")],
    },
    "not-shortest": {"": [("popleft()", "pop()")]},
    "no-detour": {"": [(STEP, f"if letter == end[i : i + 1]:\n    {STEP}")]},
    "layer-miscount": {
        "": [
            ("while queue:", "count = -1\nwhile queue:"),
            (POP, "state, _ = queue.popleft()\ncount += 1\nsteps = count"),
        ]
    },
    "gives-up-early": {
        "": [
            (
                "for other in neighbors(state):",
                "for other in [*neighbors(state), ...]:\n    if other is ...:\n"
                "        return NO_PATH",
            )
        ],
    },
    "unlisted-step": {"": [("if other in words and other != word", "if other != word")]},
    "depth-cap": {
        "": [(GOAL, f"if steps > 6:\n    return NO_PATH\n{GOAL}")],
    },
    "bad-meeting": {
        "": bidirectional("end"),
    },
    "state-too-coarse": {
        "": [
            ("seen = set(starts)", "seen = {starts[0][:2]}"),
            (UNSEEN, "if other[:2] not in seen:"),
            ("seen.add(other)", "seen.add(other[:2])"),
        ],
    },
    "one-source-at-a-time": {
        "": [
            (
                "queue = deque((start, 0) for start in starts)",
                "queue, left = deque([(start, 0) for start in starts[:1]]), starts[1:]",
            ),
            (
                "while queue:",
                "while queue or left:\n    if not queue:\n        queue = deque([(left.pop(), 0)])",
            ),
        ]
    },
    "illegal-step": {
        "": [("[*ladder, word]", "[word, *ladder]")],
    },
    "missing-paths": {"": [("if level.setdefault(other, steps + 1) == steps + 1:", UNSEEN)]},
    "longer-paths": {
        "": [
            ("== steps + 1:", "== steps + 1 or other == end:"),
            (
                "return FOUND",
                "if queue:\n    queue.append((state, steps))\n    continue\nreturn FOUND",
            ),
        ]
    },
    "repeated-paths": {
        "": [
            (
                "parents[other].append(state)",
                "parents[other] += [state] * (1 + (state == begin and begin in words))",
            )
        ]
    },
    "state-leak": {
        "": hook(
            'calls = globals().setdefault("CALLS", [])\ncalls.append(1)\nif calls[1:]:\n'
            "    return None"
        ),
    },
    "all-pairs": {
        "": [(NEAR, ALL_PAIRS)],
        TABLES: [
            (ADD_TO_BUCKET, f"for other in words:\n    if other is word:\n        {ADD_TO_BUCKET}")
        ],
    },
    "list-membership": {
        "": [("seen = set(starts)", "seen = list(starts)"), ("seen.add(", "seen.append(")],
        "word_ladder one_ladder count_ladders edit_ladder weighted_ladder": [
            ("set(listed)", "listed")
        ],
        TABLES: [(ADD_TO_BUCKET, f"if word in words:\n    {ADD_TO_BUCKET}")],
    },
    "costly-line": per_step("backup = sorted(map(str, seen))"),
    "path-explosion": {
        "": [
            ("(start, 0) for start in starts)", "([start], 0) for start in starts)"),
            (POP, "path, steps = queue.popleft()\nstate = path[-1]"),
            (UNSEEN, "if depth.setdefault(other, steps + 1) == steps + 1:"),
            ("seen = set(starts)", "seen, depth = set(starts), dict.fromkeys(starts, 0)"),
            (PUSH, "queue.append((path + [other], steps + 1))"),
        ],
        "all_ladders all_mutations": [
            ("(start, 0) for start in starts)", "([start], 0) for start in starts)"),
            (POP, "path, steps = queue.popleft()\nstate = path[-1]"),
            ("return FOUND", "return [path] + [rest for rest, _ in queue if rest[-1] == end]"),
            (UNSEEN, "if level[other] == steps + 1:"),
            (PUSH, "queue.append((path + [other], steps + 1))"),
        ],
    },
    "python-2": {"": hook("xrange(1)")},
    "old-signature": {"": [("words = set(listed)", "words = listed - set()")]},
    "exits": {"": hook("sys.exit()")},
    "waits": {"": hook("input()")},
    "crash": {"": hook("1 / 0")},
    "deep-recursion": {"": hook("def down(n):\n    return down(n + 1)\ndown(0)")},
    "out-of-memory": {"": hook("hoard = bytearray(4 << 30)")},
    "endless-loop": {"": hook("n = 1\nwhile n:\n    pass")},
    "runaway": {"": hook("for n in range(10**15):\n    pass")},
    "visited-on-dequeue": {
        "": late_mark(),
    },
    "begin-revisited": {
        "": [("seen = set(starts)", "seen = set()")],
    },
    "end-checked-late": {"": [(END, "if False:")]},
    "duplicates-in-list": {"": hook("if len(set(listed)) < len(listed):\n    return None")},
    "begin-equals-end": {
        "": [("seen = set(starts)", "if is_goal(starts[0]):\n    return None\nseen = set(starts)")],
    },
    "list-as-queue": {"": [("deque(", "list("), ("popleft()", "pop(0)")]},
    "leftover-print": {"": hook('print("here")')},
    "left-running": {
        "": hook(
            'if not globals().setdefault("STARTED", []):\n    import threading\n'
            "    STARTED.append(threading.Thread(target=time.sleep, args=(5,), daemon=True))\n"
            "    STARTED[0].start()"
        )
    },
}


def changes_for(bug, name, plain):
    """Return the edits for this bug and kata, or None if reference/mistakes/ is the only test."""
    ways = BUGS.get(bug, {})
    shared = (changes for names, changes in ways.items() if name in names.split())
    return plain.bugs.get(bug) or next(shared, ways.get(""))
