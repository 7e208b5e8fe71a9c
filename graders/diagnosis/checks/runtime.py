"""Faults that lie in how the code runs, whatever the problem: leaks, exits, waits, old dialects."""

import re

from graders.catalog.base.kata import Kata
from graders.catalog.base.searching import LadderKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.registry import FAILED, PASSED, SLOW, WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.judging import Run, judge
from graders.record import Severity
from graders.sandbox.messages import SWALLOWED, Ending, Outcome
from graders.sandbox.observers.log import Act
from graders.text import series

_TINY_INPUT = 8  # states, which even trying every route would get through at once
_PYTHON_2 = re.compile(
    r"name '(xrange|unichr|unicode|basestring|long|raw_input|cmp)' is not defined"
    r"|'string' has no attribute '(lowercase|uppercase|letters)'"
    r"|no attribute '(iteritems|iterkeys|itervalues|has_key|maxint|izip|imap|ifilter)'"
    r"|No module named '(Queue|sets)'"
)


def is_python_2(outcome: Outcome) -> bool:
    return outcome.ending is Ending.RAISED and _PYTHON_2.search(outcome.detail) is not None


def _is_tiny(kata: Kata, run: Run) -> bool:
    if len(kata.states(run.args)) <= _TINY_INPUT:
        return True
    search = kata.search(run.args)  # where the states are not listed, only those nearby count
    steps = search and search.steps()
    return search is not None and (steps in (0, 1) or len(search.distances()) <= _TINY_INPUT)


def _at_the_failure(lab: Lab, run: Run, why: str, advice: str, label: str) -> Evidence:
    return Evidence(f"{tell(lab.seen, run)}. {why}", advice, [(lab.prober.last_line(run), label)])


@check("python-2", rank=1, on=WRONG)
def python_2(lab: Lab, kata: Kata) -> Evidence | None:
    """A crash on a name that only Python 2 had."""
    run = next((run for run in lab.seen.failures if is_python_2(run.outcome)), None)
    return run and _at_the_failure(
        lab,
        run,
        "That name exists only in Python 2.",
        "Port it to Python 3: `range` for `xrange`, `string.ascii_lowercase` for "
        "`string.lowercase`, `.items()` for `.iteritems()`.",
        "Python 2",
    )


@check("old-signature", rank=2, on=WRONG, kind=LadderKata)
def old_signature(lab: Lab, kata: LadderKata) -> Evidence | None:
    """A crash on the list that goes away when the words come as a set."""
    run = lab.seen.failure
    if not run or run.outcome.error not in ("AttributeError", "TypeError"):
        return None
    if "list" not in run.outcome.detail or not isinstance(run.args[2:3] and run.args[2], list):
        return None
    as_set = (*run.args[:2], set(run.args[2]), *run.args[3:])
    if not lab.prober.call(as_set).returned:
        return None
    return _at_the_failure(
        lab,
        run,
        "It runs when the words come as a set, as they did in LeetCode's old signature. They are "
        "a list now.",
        "Make a set of the list first. Mind that the end word now has to be listed.",
        "expects a set",
    )


@check("state-leak", rank=6, on=FAILED)
def state_leak(lab: Lab, kata: Kata) -> Evidence | None:
    """An input passes alone, and fails after another call."""
    trials = (
        [(lab.seen.failure.args, lab.seen.earlier_calls)]
        if lab.seen.failure and lab.seen.earlier_calls
        else []
    )
    trials += [(run.args, (run.args,)) for run in lab.seen.survey[:12:3] if run.outcome.returned]
    for args, earlier in trials:
        if not lab.prober.run(args).is_right or (run := lab.prober.run(args, earlier)).is_right:
            continue
        # A solution that is random would get here by chance, but not three times over.
        again = [lab.prober.call(args, calls) for calls in ((), earlier) * 3]
        if [judge(kata, run.trial, outcome).is_right for outcome in again] != [True, False] * 3:
            continue
        log = lab.prober.log(lab.prober.run(earlier[-1]))
        changes = [e for e in log.events if e.act is not Act.BIND and e.container in log.kept]
        what = f"`{log.kept[changes[0].container]}`" if changes else "Something"
        when = "a second time" if earlier == (args,) else "after another call"
        return Evidence(
            f"{tell(lab.seen, run)}, when called {when}. Alone, that call is right. {what} outlives "
            "the call, and a judge loads your file only once.",
            "Create all of the search's state afresh inside the call: not in the class body, in a "
            "global or in a default argument.",
            [(change.line, "changes lasting state") for change in changes[:1]],
        )
    return None


@check("exits", rank=4, on=WRONG)
def exits(lab: Lab, kata: Kata) -> Evidence | None:
    """The call ends the process instead of returning."""
    run = lab.seen.failure
    if not run or not (run.outcome.ending is Ending.DIED or run.outcome.error == "SystemExit"):
        return None
    if run.outcome.detail.startswith("signal"):
        why = "The interpreter itself crashed, so no traceback was left."
        advice = "Look for very deep recursion through a C function, or a misuse of `ctypes`."
    else:
        why = "A judge needs a returned value, and an exit gives it none."
        advice = "Use `return`, not `sys.exit`, `exit` or `os._exit`."
    return _at_the_failure(lab, run, why, advice, "exits")


@check("waits", rank=5, on=FAILED)
def waits(lab: Lab, kata: Kata) -> Evidence | None:
    """The call sleeps, blocks or asks for input."""
    for run in [*lab.seen.failures[:1], *lab.seen.load_failures]:
        if run.outcome.error == "EOFError":
            why, advice = "There is no `input()` to read.", "Take everything from the arguments."
        elif run.outcome.ending is Ending.IDLE:
            why, advice = "No search needs to wait.", "Remove the `sleep`, or whatever else blocks."
            if ".get(" in lab.seen.source.code_at(lab.prober.last_line(run) or 0):
                why = "`get()` on an empty `Queue` waits for ever, and a `Queue` is always truthy."
                advice = "Loop while it is not `.empty()`, or use a `deque`."
        else:
            continue
        return _at_the_failure(lab, run, why, advice, "waits here")
    return None


@check("deep-recursion", rank=95, on=WRONG)
def deep_recursion(lab: Lab, kata: Kata) -> Evidence | None:
    """The stack overflows, and no more specific check knows why."""
    run = lab.seen.failure
    if not run or run.outcome.error != "RecursionError":
        return None
    why = "The calls went far deeper than any route in this input."
    advice = "Check that every path of the recursion reaches a base case, or use a loop."
    return _at_the_failure(lab, run, why, advice, "recurses")


@check("out-of-memory", rank=11, on=SLOW)
def out_of_memory(lab: Lab, kata: Kata) -> Evidence | None:
    """Memory runs out on a small input."""
    tiny = (run for run in lab.seen.failures if _is_tiny(kata, run))
    run = next((run for run in tiny if run.outcome.ending is Ending.OUT_OF_MEMORY), None)
    why = f"The limit is {kata.memory_mb:,} MB, and an input this small needs next to none."
    advice = "Look for a table sized by all possible words, or a container that only ever grows."
    return run and _at_the_failure(lab, run, why, advice, "ran out here")


@check("endless-loop", rank=12, on=SLOW)
def endless_loop(lab: Lab, kata: Kata) -> Evidence | None:
    """Time runs out on an input so small that no search could need it."""
    run = lab.seen.failure
    if not run or run.outcome.ending is not Ending.OUT_OF_TIME or not _is_tiny(kata, run):
        return None
    why = "An input this small should take under a millisecond."
    advice = "Find the loop around that line, and ask what is meant to end it."
    if run.outcome.error == SWALLOWED:
        why += " A bare `except` also swallowed every order to stop."
    elif not run.outcome.stack:
        why += " It never came back from one long call, so there is no line to show."
        advice = "Look for a built-in that was given a huge or endless input."
    return _at_the_failure(lab, run, why, advice, "stopped here")


@check("left-running", rank=120, on=PASSED + FAILED, severity=Severity.NOTE)
def left_running(lab: Lab, kata: Kata) -> Evidence | None:
    """The solution starts a process, or leaves a thread running."""
    if not lab.prober.left_running:
        return None
    started = series(f"a {what}" for what in sorted(lab.prober.left_running))
    return Evidence(
        f"Your code started {started}. The grader ended whatever was left running.",
        "These problems need neither threads nor processes.",
    )
