"""The result of grading a file. Renderers and the history read only these records.

Any text here may quote the learner's code or output, so renderers must escape all of it.
"""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from graders.text import clip, series

GENERIC_BUG_ID = "slip"  # for a bug that no check and no kind of edit has a better id for
NO_CAUSE = "The grader could not find the line that causes this."


class Verdict(str, Enum):
    """The outcome for a whole file."""

    PASSED = "passed"
    WRONG = "wrong"
    CRASHED = "crashed"
    TOO_SLOW = "too_slow"
    NOT_LOADED = "not_loaded"
    NOT_STARTED = "not_started"


class Status(str, Enum):
    """The outcome of one test, or of one input."""

    PASSED = "passed"
    WRONG = "wrong"
    CRASHED = "crashed"
    TOO_SLOW = "too_slow"
    SKIPPED = "skipped"


class Severity(str, Enum):
    ERROR = "error"  # explains a failed verdict
    WARNING = "warning"  # an interviewer would object
    NOTE = "note"  # advice, which never fails anything


class CaseResult(NamedTuple):
    """The result of one test, which is a named group of inputs."""

    name: str
    status: Status
    seconds: float  # the CPU time of the slowest input
    limit: float  # seconds allowed for each input
    inputs: int
    is_large: bool
    problem: str = ""  # one sentence, unless the test passed
    note: str = ""  # explains a term in the name


class LineNote(NamedTuple):
    line: int
    label: str  # a few words to print beside the line, such as "marked too late"


class Finding(NamedTuple):
    """One bug, warning or note about a solution."""

    id: str
    severity: Severity
    title: str  # one line that stands alone
    message: str  # what happened on which input, and why that is wrong
    advice: str  # what to try; may be empty
    lines: tuple[LineNote, ...] = ()  # the main line comes first
    proved: bool = True  # by a fix or by direct observation; otherwise it is only a symptom
    lesson: str | None = None  # a topic of `kata explain`, if the id is too general
    cause: str = ""  # if an edit fixes the bug, a sentence about the bug that a hint can show
    subject: str = ""  # the exact part of the line that the edit changes, for a hint
    kind: str | None = None  # such as "comparison", to tell apart bugs that have the generic id

    @property
    def has_fix(self) -> bool:
        return bool(self.cause)

    @property
    def line(self) -> int | None:
        return self.lines[0].line if self.lines else None


class Fix(NamedTuple):
    """Small edits that fix one or more bugs."""

    lines: tuple[int, ...]  # in the original file; for an added statement, the line before it
    diff: str
    source: str  # the whole fixed file


class Edge(NamedTuple):
    source: str
    target: str
    is_one_way: bool = False  # from `source` to `target`
    costs: tuple[int, ...] = ()  # in a weighted graph: forward, then backward if allowed


class Square(NamedTuple):
    text: str
    is_wall: bool
    distance: int | None  # steps from the start; None if it is unreachable
    is_goal: bool = False
    label: str = ""  # see Board.label_title


class Board(NamedTuple):
    """An input drawn as a grid, cropped if it is too large."""

    rows: tuple[tuple[Square, ...], ...]
    squares: dict[str, tuple[int, int]]  # each state's row and column; states may share a square
    origin: tuple[int, int] | None  # the numbers of the first row and column, if numbered
    is_cropped: bool = False
    label_title: str = ""  # if set, the squares' labels are drawn instead of their distances
    label_legend: str = ""


class TreeNode(NamedTuple):
    text: str
    depth: int
    column: int  # its position in an inorder traversal
    parent: int | None  # an index into Picture.tree


class Picture(NamedTuple):
    """An input's graph, arranged by BFS layer and reduced to a size that can be drawn."""

    layers: tuple[tuple[str, ...], ...]  # layers[0] holds the starts
    goals: tuple[str, ...]
    unreached: tuple[str, ...]  # states that no start can reach
    edges: tuple[Edge, ...]
    path: tuple[str, ...]  # a correct path; empty if there is none
    left_out: int = 0  # states that did not fit
    board: Board | None = None  # if set, it is drawn instead of the graph
    is_traversal: bool = False  # then the layers only arrange the states, and are no distances
    is_directed: bool = False
    legend: str = ""
    tree: tuple[TreeNode, ...] = ()  # in level order; if set, it is drawn instead of the graph


class Frame(NamedTuple):
    """One level of a traceback, always in the learner's own code."""

    file: str
    line: int
    function: str
    code: str
    repeats: int = 1


class Counterexample(NamedTuple):
    """A small input on which the solution fails, with what happened on it."""

    args: list[Any]  # args, expected and actual are plain JSON data
    expected: Any
    actual: Any  # None if the call never returned
    call: str  # code that the learner can paste; may be several lines, and long
    expected_text: str  # shortened for display
    actual_text: str  # empty if the call never returned
    problem: str  # one sentence; empty if the two values are explanation enough
    path: tuple[str, ...] = ()
    path_noun: str = "ladder"
    path_note: str = ""  # how the answer follows from the path, if that is easy to get wrong
    printed: str = ""
    traceback: tuple[Frame, ...] = ()
    earlier_calls: tuple[str, ...] = ()  # must run first, when state leaks between calls
    picture: Picture | None = None
    search_note: str = ""  # see Replay.search_note
    literal: str = ""  # the arguments exactly, as Python; empty if they are large
    imports: tuple[str, ...] = ()  # that LeetCode supplies, and the file needs to run elsewhere
    summary: str = ""  # the sentence about this failure that a finding's message starts with
    has_replay: bool = False  # whether the kata is a search, which `kata trace` can show
    problem_file: str = ""  # for a learner's own problem, the file whose constraints allow it
    is_in_place: bool = False  # so `actual` is the changed argument, and was not returned


class WorkDone(NamedTuple):
    """How many lines a passing solution and the reference each execute on one input."""

    input: str  # such as "80 words in a corridor"
    lines: int
    reference_lines: int
    is_cut_short: bool = False  # the solution ran more lines than were counted


class HotLine(NamedTuple):
    line: int
    share: float  # of all the work, from 0 to 1


class Growth(NamedTuple):
    """How work grows with the input. Points are (size, work), with work in `unit`."""

    summary: str  # compares the growth of the solution and of the reference
    family: str  # what was grown, such as "words in a corridor"
    unit: str  # "steps" or "seconds"
    exponent: float
    exponential: bool
    points: tuple[tuple[int, float], ...]
    reference_exponent: float
    reference_points: tuple[tuple[int, float], ...]
    hot_lines: tuple[HotLine, ...]


class Queued(NamedTuple):
    """One entry in the learner's queue."""

    state: str
    layer: int  # steps from the start, or from the goal if `from_goal`
    repeat: bool = False  # the state had been enqueued before
    from_goal: bool = False  # it belongs to a search that runs back from the goal
    is_legal: bool = True  # if not, `state` is a raw value, such as a wall or an unlisted word


class Step(NamedTuple):
    """One iteration of the learner's search: a state is dequeued, and others are enqueued."""

    dequeued: Queued
    enqueued: tuple[Queued, ...]
    queue: tuple[Queued, ...]  # after the step, oldest first; at most 60 entries
    missed: tuple[str, ...] = ()  # unvisited neighbors that should have been enqueued
    marked: tuple[str, ...] = ()  # states first marked as visited in this step


class Divergence(NamedTuple):
    """The first difference between the learner's search and a correct one."""

    step: int  # an index into Replay.steps
    message: str


class TracedSearch(NamedTuple):
    """One search of a traversal, such as the one that covers an island."""

    visited: tuple[Queued, ...]  # in order
    reachable: tuple[str, ...]  # from its roots, but for what earlier searches took; () if unknown
    missed: tuple[str, ...] = ()  # neighbors that it should have visited
    has_first_difference: bool = False


class Replay(NamedTuple):
    """The learner's search on one input, step by step."""

    call: str
    expected_text: str
    actual_text: str  # empty if the call never returned
    is_right: bool
    problem: str = ""
    printed: str = ""
    picture: Picture | None = None  # holds the correct layers
    buckets: tuple[tuple[str, tuple[str, ...]], ...] = ()
    queue_name: str = ""
    initial_queue: tuple[Queued, ...] = ()
    initially_visited: tuple[str, ...] | None = None  # None if no visited set was found
    steps: tuple[Step, ...] = ()
    enqueues_whole_layers: bool = False  # the steps then show each state under its parent
    layers: tuple[tuple[Queued, ...], ...] = ()  # every entry of the search from the start
    goal_layers: tuple[tuple[Queued, ...], ...] = ()  # and of any search from the goal
    expected_goal_layers: tuple[tuple[str, ...], ...] = ()
    divergence: Divergence | None = None
    no_steps_reason: str = ""  # why the search could not be followed
    is_recursive: bool = False  # there are no steps, and `layers` holds the calls by depth
    notes: tuple[str, ...] = ()  # what the steps leave out, such as later searches
    is_in_place: bool = False  # as in a Counterexample
    truncated: bool = False  # the search went on after the last step
    search_note: str = ""  # set if the search is correct but the answer is wrong
    searches: tuple[TracedSearch, ...] = ()  # of a traversal, which has no `layers`


def incomplete_notice(steps: Sequence[str]) -> str:
    """Return the notice that these steps of the diagnosis did not finish."""
    return (
        f"The diagnosis was cut short: {series(steps)} did not finish. The verdict is not "
        "affected, but some details may be missing. Set KATA_TIME_SCALE=3 for more time."
    )


class Result(NamedTuple):
    """The verdict on one file, with the tests' results and the diagnosis."""

    kata: str | None  # None when the file does not say which kata it solves
    title: str
    file: str
    seed: int
    verdict: Verdict
    source: str = ""  # as graded; line numbers refer to source.split("\n")
    cases: tuple[CaseResult, ...] = ()
    findings: tuple[Finding, ...] = ()  # the one that best explains the verdict comes first
    counterexample: Counterexample | None = None
    growth: Growth | None = None
    replay: Replay | None = None
    repair: Fix | None = None  # with it, every hidden test passes, with no warning
    is_repair_withheld: bool = False  # there is a fix, but a timed attempt hides it
    milestones: frozenset[Any] = frozenset()  # what the code already does, to choose hints
    language: str = "python"
    work: WorkDone | None = None
    is_diagnosis_withheld: bool = False  # until the attempt's debrief
    unfinished_steps: tuple[str, ...] = ()  # of the diagnosis, such as "the search for a fix"
    partial_repair: Fix | None = None  # fixes the bugs that were found, but another problem remains

    @property
    def diagnosis_complete(self) -> bool:
        return not self.unfinished_steps

    @property
    def incomplete_text(self) -> str:
        """The notice that the diagnosis was cut short. Empty if it is complete."""
        return "" if self.diagnosis_complete else incomplete_notice(self.unfinished_steps)

    @property
    def has_warning(self) -> bool:
        return any(finding.severity is Severity.WARNING for finding in self.findings)

    @property
    def failure_text(self) -> str:
        """The failing input and its outcome, in a few lines. Empty for a pass."""
        if example := self.counterexample:
            returned = f", returned {example.actual_text}" if example.actual_text else ""
            outcome = f"Expected {example.expected_text}{returned}. {example.problem}"
            return f"{clip(example.call, 400)}\n{outcome.rstrip()}"
        failed = (case for case in self.cases if case.status not in (Status.PASSED, Status.SKIPPED))
        return next((f"On {case.name}: {case.problem}" for case in failed), "")

    def code_at(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()

    def verdict_only(self) -> "Result":
        """Return a copy with only the verdict. Even the failed tests' names would be a hint."""
        kept = self.kata, self.title, self.file, self.seed, self.verdict, self.source
        return Result(*kept, language=self.language, is_diagnosis_withheld=True)

    def without_diagnosis(self) -> "Result":
        """Return a copy with only the verdict, the tests' results and the counterexample."""
        example = self.counterexample and self.counterexample._replace(search_note="")
        return self.verdict_only()._replace(cases=self.cases, counterexample=example)

    def without_repair(self) -> "Result":
        has_one = bool(self.repair or self.partial_repair)
        return self._replace(repair=None, partial_repair=None, is_repair_withheld=has_one)

    def passes(self, *, strict: bool = False) -> bool:
        """Return whether the file passed. With `strict`, a warning fails it."""
        return self.verdict is Verdict.PASSED and not (strict and self.has_warning)
