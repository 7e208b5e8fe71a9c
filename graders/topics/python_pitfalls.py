"""The pages for `slip` and `wrong-answer`, and on Python pitfalls that a finding can refer to."""

from graders.topics.patch import DiffLine
from graders.topics.topic import Section, Topic

GROUP = "Small bugs and Python pitfalls"


def _pitfall(id: str, title: str, what: str, fix: str, diff: str) -> Topic:
    lines = [DiffLine(line[0], line[2:]) for line in diff.splitlines()]
    return Topic(id, title, [GROUP], [Section("", what), Section("The fix", fix, lines)])


PITFALLS = (
    _pitfall(
        "slip",
        "A small bug with no id of its own",
        "The grader found a small edit that fixes a bug in your code, and the bug is not one of "
        "those with their own page. The finding shows the line and says what is wrong.",
        "Trace the failing input through that line by hand. `kata hint` gives a hint, and "
        "`kata fix` shows the edit. You will remember the bug better if you find it yourself.",
        "",
    ),
    _pitfall(
        "wrong-answer",
        "A wrong answer whose cause was not found",
        "The finding says what your code was seen to do. Several bugs can have that effect, and "
        "the grader could not prove any of them, so it names none.",
        "Work out the failing input by hand, then follow your code on it until a value differs. "
        "`kata trace` compares your queue with that of a correct search.",
        "",
    ),
    _pitfall(
        "split-value",
        "A string or tuple is split into its elements",
        "`deque`, `set`, `list`, `extend`, `update` and `+=` iterate over their argument. So "
        "`set(word)` is a set of letters, and `deque((0, 0))` holds two numbers, not one cell.",
        "Wrap the value in a list.",
        "- queue = deque(word)        # 'h', 'i', 't'\n+ queue = deque([word])      # 'hit'",
    ),
    _pitfall(
        "in-place-none",
        "An in-place method returns None",
        "`append`, `add`, `reverse` and `sort` modify the object and return `None`. `sorted`, "
        "`union` and string methods do the opposite: they return a new value and modify nothing.",
        "When you need a value, use the form that returns one, and keep the result.",
        "- return path.reverse()\n+ return path[::-1]",
    ),
    _pitfall(
        "missing-return",
        "A missing return statement",
        "A function that reaches its end without `return` returns `None`. Printing the answer, or "
        "calling a helper that computes it, does not return it.",
        "End every branch with a `return`, including the code after the loop.",
        "  while queue:\n      ...\n+ return 0",
    ),
    _pitfall(
        "shared-object",
        "Several references to the same list or set",
        "`dict.fromkeys(keys, set())`, `[[]] * n` and `a = b = []` each create one object with "
        "several references to it. A default argument or a class attribute is also one object, "
        "shared by all calls.",
        "Create a new object each time, in a comprehension or inside the function.",
        "- graph = dict.fromkeys(words, set())\n+ graph = {word: set() for word in words}",
    ),
    _pitfall(
        "missing-copy",
        "Using a list without copying it",
        "Storing a list stores a reference, not a copy. When backtracking empties the list, every "
        "stored path becomes empty too. Also, removing from a list while you iterate over it "
        "skips elements.",
        "Store a copy, or iterate over a copy.",
        "- ladders.append(path)\n+ ladders.append(path[:])",
    ),
    _pitfall(
        "shadowed-name",
        "A loop variable overwrites another variable",
        "A `for` loop does not create a scope. Its variable overwrites any local variable with the "
        "same name, and keeps its last value after the loop.",
        "Give the loop variable a different name.",
        "  word = queue.popleft()\n- for word in buckets[key]:\n+ for other in buckets[key]:",
    ),
    _pitfall(
        "misspelt-name",
        "A misspelled variable name",
        "Reading a misspelled name raises `NameError`, but only when that line runs. Assigning to "
        "one raises no error: it creates a new variable, and the original keeps its old value.",
        "Use the same spelling as in the definition.",
        "  visited = set()\n- if word not in visted:\n+ if word not in visited:",
    ),
    _pitfall(
        "missing-self",
        "A method without self",
        "A method gets the object as its first argument. If it has no `self` parameter, the call "
        "passes one argument too many. If you call it without `self.`, the name is not found.",
        "Add `self` and call it as `self.name(...)`, or move it out of the class.",
        "- def neighbors(word):\n+ def neighbors(self, word):",
    ),
    _pitfall(
        "is-for-equals",
        "Comparing with `is` instead of `==`",
        "`is` checks whether two values are the same object. Python reuses small integers and "
        "some strings, so `is` can seem to work. It fails for a word that your code builds.",
        "Compare values with `==`. Use `is` for `None`.",
        "- if word is endWord:\n+ if word == endWord:",
    ),
    _pitfall(
        "precedence",
        "Wrong operator precedence",
        "`%` and `*` have higher precedence than `+` and `-`. `in` is higher than `and`, which is "
        "higher than `or`. So `a and b in c` never checks whether `a` is in `c`.",
        "Add parentheses.",
        "- digit + step % 10\n+ (digit + step) % 10",
    ),
    _pitfall(
        "indentation",
        "A statement with the wrong indentation",
        "A statement that is indented too little runs once after the loop, with the values from "
        "the last iteration. One that is indented too much runs on every iteration.",
        "Decide which loop or `if` the statement belongs to, and indent it to match.",
        "  for i in range(len(word)):\n      key = word[:i] + '*' + word[i + 1:]\n"
        "- buckets[key].append(word)\n+     buckets[key].append(word)",
    ),
)
