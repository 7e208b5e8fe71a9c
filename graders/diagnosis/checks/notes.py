"""Checks for things that fail no test, but that an interviewer might ask about."""

from random import Random

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import FAILED, PASSED, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import is_a_traversal, run_one, trace_equal_paths
from graders.graphs.shapes import Shape
from graders.inputs.words import small_puzzles
from graders.inputs.words.builder import WordGraphBuilder
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle
from graders.judging import Run
from graders.record import Severity
from graders.syntax.code import Code
from graders.syntax.nodes import Call
from graders.syntax.search import Search
from graders.text import clip, series

_SHIFT = (".shift()", "Keep the index of the front, and read `{queue}[head++]` in O(1) time.")
_SLOW_DEQUEUES = {
    "python": (".pop(0)", "Make `{queue}` a `collections.deque`. Its `popleft()` takes O(1) time."),
    "javascript": _SHIFT,
    "typescript": _SHIFT,
}


def _rejects_the_input(run: Run) -> bool:
    """Return whether the solution refused an input outside the constraints, as it may."""
    return run.outcome.error in ("AssertionError", "ValueError")


@check(
    "begin-revisited",
    on=PASSED,
    needs=SearchAnswer,
    severity=Severity.NOTE,
    explained_by=["visited-on-dequeue"],
)
def begin_revisited(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search in which the start, and no other state, is dequeued twice."""
    if frontier := trace_equal_paths(context)[1].frontier:
        graph, counts = frontier.graph, frontier.pop_counts()
        start = graph.starts[0]
        lines = [push.event.line for push in frontier.pushes if push.state == start]
        highest = sorted(count for state, count in counts.items() if state != graph.goal)[-2:]
        if frontier.is_sound and lines and counts[start] == 2 and highest == [1, 2]:
            evidence = Evidence(
                None,
                "the start is not marked as visited, so it is enqueued again",
                f"In a search from `{graph.label(start)}`, line {lines[0]} adds it to "
                f"`{frontier.name}` a second time. Your answers are still correct.",
                "Mark the start as visited before the loop.",
                [(lines[0], "enqueues the start again")],
                is_proved=True,
            )
            return _with_a_split_start(context.observed.submission.code, frontier.search, evidence)
    return None


def _with_a_split_start(code: Code, search: Search, evidence: Evidence) -> Evidence:
    """Name the cause if the visited set begins as `set(beginWord)`."""
    visited = filter(None, (mark.operation.variable for mark in search.marks))
    for value in (value for variable in visited for value in variable.values):
        match value:
            case Call("set" | "Set", [word]) if code.types.is_a(word, "str"):
                return evidence._replace(
                    title=f"`{code.of(value)}` makes a set of letters, not a set with one word",
                    advice=f"Pass a list that holds the word: `[{code.of(word)}]`.",
                    lines=[(code.line_of(value), "splits the word"), *evidence.lines],
                )
    return evidence


@check("end-checked-late", on=PASSED, needs=WordPuzzles, severity=Severity.NOTE)
def end_checked_late(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a search that runs even though the end word is not in the list."""
    grower = WordGraphBuilder(Random(0), words.vocabulary.letters, words.vocabulary.length_near(3))
    chain, isolated, end = grower.path(grower.island(), 9), grower.island(), grower.island()
    from_chain, from_isolated = (
        context.prober.count(words.as_args(Puzzle(begin, end, chain[1:])), scans=False).total
        for begin in (chain[0], isolated)
    )
    if from_chain - from_isolated < 4 * len(chain):
        return None
    return Evidence(
        None,
        "the search runs even when the end word is not in the word list",
        f"No ladder can exist then, but your code ran {from_chain:,.0f} lines on a chain of "
        f"{len(chain)} words.",
        "Return early if the end word is not in the list.",
        is_proved=True,
    )


@check("duplicates-in-list", on=PASSED, needs=WordPuzzles, severity=Severity.NOTE)
def duplicates_in_list(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect an answer that changes when every word is listed twice."""
    puzzle = small_puzzles.straight(2, 2)
    run = context.prober.probe(puzzle._replace(words=puzzle.words * 2))
    if run.is_right or _rejects_the_input(run):
        return None
    return Evidence(
        run,
        "your code fails if the word list has duplicates",
        "No hidden test repeats a word, but an interviewer may ask about it.",
        "Ask whether the words are unique, or remove duplicates first with a set.",
        is_proved=True,
    )


@check("begin-equals-end", on=PASSED, needs=SearchAnswer, severity=Severity.NOTE)
def begin_equals_end(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect code that fails when the start is the goal, an edge case that no hidden test has."""
    run = run_one(context, Shape.SAME_ENDS)
    if run.is_right or _rejects_the_input(run):
        return None
    return Evidence(
        run,
        "your code fails if the start is already the goal",
        "No hidden test has this edge case, but an interviewer may ask about it.",
        "Say that you assume they differ, or check for the goal before the first step.",
        is_proved=True,
    )


@check("list-as-queue", on=PASSED, severity=Severity.NOTE)
def list_as_queue(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a queue that is a plain list, dequeued from the front."""
    submission = context.observed.submission
    if not (isinstance(kata.answer, SearchAnswer) or is_a_traversal(context)):
        return None
    call, advice = _SLOW_DEQUEUES.get(submission.language.id, ("", ""))
    if not call or call not in submission.text:
        return None
    if frontier := trace_equal_paths(context)[1].frontier:
        line = frontier.pops[0].event.line
        if frontier.removes_on_pop and frontier.name + call in submission.code_at(line):
            return Evidence(
                None,
                f"`{frontier.name}{call}` can take O(N) time",
                "Removing the first item moves all the others. That is fast enough for these "
                "tests, but interviewers notice it.",
                advice.format(queue=frontier.name),
                [(line, "moves every remaining item")],
                is_proved=True,
            )
    return None


@check("input-changed", on=PASSED, severity=Severity.NOTE)
def input_changed(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect an argument that is different after the call."""
    if kata.signature.methods or kata.signature.changes or kata.resource_limits.may_change_input:
        return None
    if (changed := context.prober.changed_argument(kata.first_example)) is None:
        return None
    position, line = changed
    return Evidence(
        None,
        f"your code modifies its input, `{list(kata.signature.parameters)[position]}`",
        "The caller sees the change. The tests allow this, but an interviewer may not.",
        "Ask whether you may modify the input, or work on a copy.",
        [(line, "modified here")],
        is_proved=True,
    )


@check("leftover-print", on=PASSED, severity=Severity.NOTE)
def leftover_print(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a solution that prints."""
    outputs = (run.outcome.printed.strip() for run in context.observed.small_runs)
    if not (printed := next(filter(None, outputs), "")):
        return None
    message = f"The output begins with `{clip(printed.splitlines()[0], 40)}`."
    advice = "Remove your debugging output before you say that you are done."
    return Evidence(None, "your code still prints while it runs", message, advice, is_proved=True)


@check("left-running", on=PASSED + FAILED, severity=Severity.NOTE)
def left_running(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a solution that starts a process, or leaves a thread running."""
    if not (started := sorted(context.prober.left_running)):
        return None
    title = f"your code starts {series(f'a {kind}' for kind in started)}"
    message = "The grader stopped whatever was still running."
    advice = "Do all the work in one thread. These problems need no concurrency."
    return Evidence(None, title, message, advice, is_proved=True)
