"""Encodes a call as a request to a harness, and decodes the reply as an `Outcome`."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from graders.catalog.base.signature import GRAPH_NODE, LETTER_GRID, NOTHING, Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.crashes import crash_text
from graders.languages.braces.hooks import Site, SiteKind
from graders.languages.braces.program import BracesProgram
from graders.languages.braces.snapshots import SnapshotDecoder
from graders.languages.braces.syntax import lines_of
from graders.languages.braces.toolchain import Unit
from graders.languages.braces.values import as_answer
from graders.languages.braces.wire import Reply
from graders.linked import InvalidStructure
from graders.sandbox.log import Coverage, Loop, Work
from graders.sandbox.messages import (
    OVERFLOW,
    CountSteps,
    Ending,
    Limits,
    MeasureWork,
    Outcome,
    RecordEvents,
    StackFrame,
)

_NO_BUDGET = 1 << 50
_MAX_FRAMES = 8


class Request(NamedTuple):
    """One call for a harness to make."""

    args: Args | None  # None only loads the unit
    limits: Limits
    observe: RecordEvents | MeasureWork | CountSteps | None = None
    is_fresh: bool = False  # reset the file's global state first
    switches: Sequence[int] = ()  # those of a schema that are on

    def with_seconds(self, seconds: float) -> "Request":
        return self._replace(limits=self.limits._replace(seconds=seconds))


def encode_request(program: BracesProgram, unit: Unit, request: Request) -> list[str]:
    """Return the lines to send, in the format that wire.py describes."""
    calls = [] if request.args is None else program.file.typed_calls(request.args)
    mode, budget = "call" if calls else "load", _NO_BUDGET
    if isinstance(request.observe, RecordEvents):
        mode, budget = "trace", request.observe.max_lines
    elif request.observe:
        mode, budget = "count", request.observe.max_steps
    lines = [
        " ".join(map(str, request.switches)),
        mode,
        str(budget),
        str(int(request.is_fresh)),
        unit.name,
        program.owner,
        str(len(calls)),
    ]
    changes = program.file.kata.signature.changes
    for name, values in calls:
        changed = next((index for index, given in enumerate(values) if given[0] == changes), -1)
        lines += [name, str(len(values)), str(changed)]
        for _, kind, value in values:
            lines += program.language.argument_lines(kind, value, program.file)
    return lines


def decode_reply(
    program: BracesProgram, sites: Sequence[Site], request: Request, reply: Reply
) -> Outcome:
    facts, observe = reply.facts, request.observe
    error, seconds = facts.get("error"), facts.get("seconds", 0.0)
    outcome = Outcome(Ending.RETURNED, seconds, printed=reply.printed)
    if observe:
        outcome = outcome._replace(observed=_observed(program, sites, observe, reply))
    if error is None:
        if seconds > request.limits.seconds:
            return outcome._replace(ending=Ending.OUT_OF_TIME)
        if request.args is None:
            return outcome
        return _with_answer(outcome, program.file.kata.signature, request.args, facts["value"][1:])
    last_counted = [sites[facts["site"]].line] if sites and facts.get("site", -1) >= 0 else []
    outcome = outcome._replace(stack=stack_at(program, facts.get("lines") or last_counted))
    if error == "stop":
        is_as_time = isinstance(observe, CountSteps) and observe.as_time
        return outcome._replace(ending=Ending.OUT_OF_TIME if is_as_time else Ending.OVER_BUDGET)
    if error == "memory":
        return outcome._replace(ending=Ending.OUT_OF_MEMORY)
    error = OVERFLOW if error == "overflow" else error
    detail = facts.get("detail", "")[:300]
    text = crash_text(error, detail, reply.printed)
    return outcome._replace(ending=Ending.RAISED, error=error, detail=detail, crash_text=text)


def stack_at(program: BracesProgram, lines: Sequence[int]) -> tuple[StackFrame, ...]:
    """Return the stack for these line numbers, which come innermost first."""
    own = (line for line in lines if 0 < line <= program.file.text.count("\n") + 1)
    frames = [(line, len(list(repeats))) for line, repeats in groupby(own)][:_MAX_FRAMES]
    function_at = program.file.syntax.function_at
    return tuple(
        StackFrame(program.path, line, function_at(line), n) for line, n in reversed(frames)
    )


def _with_answer(outcome: Outcome, signature: Signature, args: Args, results: list[Any]) -> Outcome:
    """Add the solution's answer, given what each call returned.

    The result of an in-place call is its changed argument, and then perhaps what it returned.
    """
    if signature.methods:
        returns = {method.name: method.returns for method in signature.methods}
        answers = ((answer, returns[name]) for (name, *_), answer in zip(args[1:], results[1:]))
        value = [_answer(answer, kind) for answer, kind in answers if kind != NOTHING]
        return outcome._replace(value=value)
    if signature.changes:
        kind, returned = signature.answer_type, next(iter(results[1:]), None)
        ignored = None if returned is None else _answer(returned, kind)
        return outcome._replace(value=_answer(results[0], kind), ignored_value=ignored)
    graphs = [
        given for kind, given in zip(signature.parameters.values(), args) if kind == GRAPH_NODE
    ]
    return outcome._replace(value=_answer(results[0], signature.returns, *graphs[-1:]))


def _answer(value: Any, kind: Type, given_graph: Sequence[Sequence[int]] = ()) -> Any:
    try:
        return as_answer(value, kind, given_graph)
    except InvalidStructure as invalid:
        return invalid.with_traceback(None)


def _observed(
    program: BracesProgram,
    sites: Sequence[Site],
    observe: RecordEvents | MeasureWork | CountSteps,
    reply: Reply,
) -> Any:
    counts = reply.facts.get("counts", [])
    if isinstance(observe, CountSteps):
        lines = (site.line for site, times in zip(sites, counts) if times and observe.detail)
        return Coverage(reply.facts.get("steps", 0), frozenset(lines))
    if isinstance(observe, MeasureWork):
        return _work(counts, sites)
    snapshots = SnapshotDecoder(
        sites,
        observe.states,
        copies=program.language.copies_containers,
        has_letter_rows=LETTER_GRID in program.file.kata.signature.parameters.values(),
    )
    node = program.file.entry.node
    return snapshots.log(reply.records, lines_of(node) if node else range(0))


def _work(counts: Sequence[int], sites: Sequence[Site]) -> Work:
    by_line: Counter[int] = Counter()
    scans: Counter[tuple[int, str]] = Counter()
    loops = []
    first_statements: dict[int, tuple[int, int]] = {}  # by function: a line, and its count
    for number, (site, times) in enumerate(zip(sites, counts)):
        if site.kind is SiteKind.STATEMENT:
            first_statements.setdefault(site.function, (site.line, times))
        if times:
            by_line[site.line] += times
            if site.kind is SiteKind.SCAN:
                scans[site.line, site.names[0]] += times
            elif site.kind is SiteKind.ITERATION:
                loops.append(Loop(site.line, str(number), max(counts[site.start], 1), times))
    calls = dict(reversed(first_statements.values()))  # on a shared line, the outer function's
    return Work(dict(by_line), dict(scans), loops, calls)
